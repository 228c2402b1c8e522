import pytest

from games.lessons import drafts
from games.rules.venture import worksheet
from tests.support.lessons import (
    board_of,
    console_of,
    exported,
    game_at,
    moves_at,
    play_defaults,
    refusals_on,
    reseat,
    started_lesson,
    table_of,
    take_turn,
    text_of,
)


@pytest.fixture
def two_tables(ready):
    console_of(ready).press("Add a table", names="Red, Blue").press("Start")
    return ready


def test_the_last_round_is_announced_and_played_out(cast, lesson):
    take_turn(cast.ada, lesson)
    console_of(lesson).press("Last round")
    board = board_of(cast.ben, lesson)
    assert text_of(board, ".news li")[0] == "Time is called. This round is the last."
    assert "Game 1 of 3 · last round" in board.text
    board.press("Keep")
    assert text_of(take_turn(cast.cleo, lesson), "#turn") == ["Game over: Ada E and Ben E tied"]


def test_last_round_is_for_one_table(two_tables):
    console_of(two_tables).press("Last round")
    assert [game_at(two_tables, table).time_called for table in (1, 2)] == [True, False]


def test_call_time_is_for_every_table(two_tables):
    console_of(two_tables).press("Call time")
    assert [game_at(two_tables, table).time_called for table in (1, 2)] == [True, True]


def test_calling_time_twice_stops_nothing(lesson):
    console_of(lesson).press("Call time").press("Call time")
    assert moves_at(lesson) == [(None, "facilitator")]
    assert not game_at(lesson).over


def test_stop_now_ends_one_table_at_once(two_tables):
    console_of(two_tables).press("Call time").press("Stop now")
    assert [game_at(two_tables, table).over for table in (1, 2)] == [True, False]


def test_stop_now_grades_a_worksheet_that_was_being_filled_in(cast, clock):
    lesson = started_lesson(cast, "venture", months=2, accounting="worksheet")
    board = board_of(cast.ada, lesson)
    board.submission(board.page.select_one(".dock button[name=move]")).send()
    while game_at(lesson).phase != "worksheet":
        play_defaults(table_of(lesson))
    game = game_at(lesson)
    problems = worksheet._problems(game.owners[0].closed_books)
    drafts.keep(table_of(lesson), 0, game.step, {blank.name: answer for blank, answer in problems[:9]})
    moves = len(moves_at(lesson))

    console_of(lesson).press("Stop now")
    assert exported(lesson, "Notes")[0] == ("Worksheets: 9 of 11",)
    assert moves_at(lesson)[moves:] == [(0, "timer"), (None, "facilitator")]


def test_stopping_a_finished_table_does_nothing(lesson):
    console_of(lesson).press("Last round")
    second_tab = console_of(lesson)
    console_of(lesson).press("Stop now")
    assert refusals_on(second_tab.press("Stop now")) == []
    assert table_of(lesson).moves == 2


def test_whatever_ends_a_game_asks_first(lesson):
    asking = text_of(console_of(lesson), "#live button[data-confirm]")
    assert asking == ["Call time", "Last round", "Stop now", "Delete the lesson"]


def test_a_last_round_can_be_taken_back_and_its_moves_stand(cast, lesson):
    console_of(lesson).press("Last round")
    take_turn(cast.ada, lesson)
    console_of(lesson).press("Take back last round")
    assert moves_at(lesson) == [(0, "player")]
    assert "Your teacher took back the last round." in board_of(cast.ben, lesson).text

    take_turn(cast.ben, lesson)
    take_turn(cast.cleo, lesson)
    assert not game_at(lesson).over


def test_a_game_that_a_last_round_has_ended_can_go_on(cast, lesson):
    console_of(lesson).press("Last round")
    for student in (cast.ada, cast.ben, cast.cleo):
        take_turn(student, lesson)
    assert table_of(lesson).over
    console_of(lesson).press("Take back last round")
    assert text_of(board_of(cast.ada, lesson), "#turn") == ["Your turn"]


def test_a_last_round_that_the_clock_would_call_again_stays(cast, clock):
    lesson = started_lesson(cast, "rate-board", market="dice", minutes=5, move_seconds=0)
    clock.skip(300)
    clock.wait(1)
    assert refusals_on(console_of(lesson).press("Take back last round"))[0].startswith("The clock would call time")
    assert moves_at(lesson) == [(None, "timer")]
    assert game_at(lesson).time_called


def test_a_stop_can_be_taken_back_and_the_last_round_stands(cast, lesson):
    console = console_of(lesson).press("Last round").press("Stop now").press("Take back the stop")
    assert "Period 1: playing" in console.text
    assert game_at(lesson).time_called
    assert "Your teacher took back the stop." in board_of(cast.ada, lesson).text


@pytest.mark.parametrize(("act", "taking_back"), [("Last round", "Take back last"), ("Stop now", "Take back the stop")])
def test_taking_back_from_a_second_tab_takes_nothing_more(cast, lesson, act, taking_back):
    take_turn(cast.ada, lesson)
    first_tab = console_of(lesson).press(act)
    second_tab = console_of(lesson)
    first_tab.press(taking_back)
    assert refusals_on(second_tab.press(taking_back)) == []
    assert moves_at(lesson) == [(0, "player")]


def test_a_result_stands_once_someone_has_left_the_table(cast, two_tables):
    console_of(two_tables).press("Stop now")
    console = reseat(two_tables, cast.ada, None).press("Take back the stop")
    assert refusals_on(console) == ["Someone has left this table since its game ended, so its result stands."]
