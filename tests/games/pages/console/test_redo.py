import pytest

from tests.support.lessons import (
    board_of,
    console_of,
    game_at,
    live_buttons_of,
    moves_at,
    refusals_on,
    reseat,
    table_of,
    take_turn,
    text_of,
)

TOO_LATE = "A new move has been made, so the old one cannot be put back."


def log_of(lesson):
    return list(table_of(lesson).log.values("number", "seat", "name", "args", "by", "player", "seated"))


@pytest.fixture
def played(cast, lesson):
    """Ada and Ben have each moved, and neither made the move that the timer would."""
    board_of(cast.ada, lesson).press("Keep coffee")
    take_turn(cast.ben, lesson)
    return lesson


def test_redo_puts_back_each_move_with_its_mover(cast, played):
    log = log_of(played)
    view = game_at(played).view(0)
    console = console_of(played).press("Undo move 2").press("Undo move 1")
    console = console.press("Redo move 1 by Ada E").press("Redo move 2 by Ben E")
    assert log_of(played) == log
    assert game_at(played).view(0) == view
    assert not any(label.startswith("Redo") for label in live_buttons_of(console))


def test_the_table_is_told(cast, played):
    console_of(played).press("Undo").press("Redo")
    notices = text_of(board_of(cast.ada, played), "#teachers-notice")
    assert notices == ["Your teacher put Ben E's move back on the board."]


def test_the_bots_replies_come_back_too(played, clock):
    console_of(played).press("Add bot for Cleo")
    clock.wait(1)
    log = log_of(played)
    console_of(played).press("Undo move 2").press("Redo move 2")
    assert log_of(played) == log
    assert len(log) == 3


def test_a_new_move_is_never_overwritten(cast, played):
    console = console_of(played).press("Undo")
    take_turn(cast.ben, played)
    assert refusals_on(console.press("Redo")) == [TOO_LATE]


def test_nor_is_a_skip(played):
    console = console_of(played).press("Undo")
    console_of(played).press("Skip Ben")
    assert refusals_on(console.press("Redo")) == [TOO_LATE]


def test_what_the_timer_played_meanwhile_gives_way(played, clock):
    """This process has then read a log of the same length, with other moves in it."""
    log = log_of(played)
    view = game_at(played).view(0)
    console = console_of(played).press("Undo").press("Undo")
    clock.wait(30)
    assert moves_at(played) == [(0, "timer"), (1, "timer")]
    assert game_at(played).view(0) != view

    console.press("Redo").press("Redo")
    assert log_of(played) == log
    assert game_at(played).view(0) == view


def test_a_move_stays_its_makers_though_a_bot_has_the_seat_now(cast, played, clock):
    log = log_of(played)
    console_of(played).press("Undo")
    reseat(played, cast.ben, None)
    clock.wait(1)
    assert moves_at(played)[-1] == (1, "bot")
    console_of(played).press("Redo move 2 by Ben E")
    assert log_of(played) == log


def test_a_last_round_that_was_called_meanwhile_stands(played):
    console_of(played).press("Undo").press("Last round").press("Redo")
    assert moves_at(played) == [(0, "player"), (1, "player"), (None, "facilitator")]


def test_a_last_round_goes_back_to_the_round_that_it_was_called_in(cast, played):
    take_turn(cast.cleo, played)
    console_of(played).press("Last round").press("Undo move 3").press("Redo move 3")
    game = game_at(played)
    assert (game.round, game.time_called, game.over) == (2, True, False)


def test_a_second_tab_does_not_redo_another_move(played):
    first_tab = console_of(played).press("Undo").press("Undo")
    second_tab = console_of(played)
    first_tab.press("Redo")
    assert "nothing was put back" in refusals_on(second_tab.press("Redo"))[0]
    assert moves_at(played) == [(0, "player")]


def test_redo_does_not_take_back_a_stop(played):
    console = console_of(played).press("Undo")
    console_of(played).press("Stop now")
    assert refusals_on(console.press("Redo")) == ["This game has been stopped. Take back the stop first."]
