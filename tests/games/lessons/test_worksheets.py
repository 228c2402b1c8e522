"""Whose grade a worksheet is, when its seat changes hands."""

import pytest

from games.engine.moves import move
from games.lessons import drafts, play
from games.rules.venture import worksheet
from tests.support.lessons import (
    board_of,
    console_of,
    exported,
    game_at,
    play_defaults,
    reseat,
    seat_at,
    seat_names,
    started_lesson,
    table_of,
)


@pytest.fixture
def venture(cast, clock):
    """Everyone has the last worksheet of the game to fill in."""
    lesson = started_lesson(cast, "venture", months=1, accounting="worksheet")
    board = board_of(cast.ada, lesson)
    board.submission(board.page.select_one(".dock button[name=move]")).send()
    while game_at(lesson).phase != "worksheet":
        play_defaults(table_of(lesson))
    return lesson


def ada_types_nine_answers(lesson):
    game = game_at(lesson)
    problems = worksheet._problems(game.owners[0].closed_books)
    drafts.keep(table_of(lesson), 0, game.step, {blank.name: answer for blank, answer in problems[:9]})


def notes_on(name, lesson):
    return dict(exported(lesson, "Name", "Notes"))[name]


def test_what_was_typed_is_handed_in_before_a_bot_is_added(venture, clock):
    ada_types_nine_answers(venture)
    console_of(venture).press("Add bot for Ada")
    clock.wait(1)
    assert notes_on("Ada Example", venture) == "Worksheets: 9 of 11"


def test_and_before_the_student_is_moved(cast, venture, clock):
    ada_types_nine_answers(venture)
    reseat(venture, cast.ada, None)
    clock.wait(1)
    reseat(venture, cast.ada, seat_at(venture, 0))
    assert notes_on("Ada Example", venture) == "Worksheets: 9 of 11"


def test_a_teammate_who_stays_can_finish_it(cast, venture):
    ada_types_nine_answers(venture)
    reseat(venture, cast.ben, seat_at(venture, 0))
    reseat(venture, cast.ada, None)
    assert 0 in game_at(venture).waiting()


@pytest.mark.parametrize("to_bens_seat", [False, True])
def test_a_student_whose_worksheet_ends_the_game_has_finished_it(cast, venture, to_bens_seat):
    ada_types_nine_answers(venture)
    console_of(venture).press("Skip Ben").press("Skip Cleo")
    reseat(venture, cast.ada, seat_at(venture, 1) if to_bens_seat else None)
    assert table_of(venture).over
    assert seat_names(venture) == ["Ada E", "Ben E", "Cleo E"]
    assert notes_on("Ada Example", venture) == "Worksheets: 9 of 11"


def test_the_export_says_when_a_bot_handed_it_in(venture, clock):
    console_of(venture).press("Add bot for Ada")
    clock.wait(1)
    assert notes_on("Ada Example", venture) == "Worksheets: 0 of 11 (Worksheet 1 was handed in by a bot for Ada E.)"


def test_the_export_says_when_it_was_an_earlier_players(cast, venture):
    ada_types_nine_answers(venture)
    reseat(venture, cast.ada, None)
    reseat(venture, cast.ben, seat_at(venture, 0))
    play.make_move(
        table_of(venture).pk, 0, move("borrow", amount=5000), play.stamp(table_of(venture), game_at(venture), 0)
    )
    notes = [notes for name, notes in exported(venture, "Name", "Notes") if name == "Ben Example" and notes]
    assert notes == ["Worksheets: 9 of 11 (Worksheet 1 was handed in by the timer for Ada E.)"]
