import pytest

from tests.support.lessons import board_of, console_of, game_at, moves_at, refusals_on, table_of, take_turn, text_of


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
    assert text_of(take_turn(cast.cleo, lesson), "#turn") == ["Game over: Ada E and Ben E won"]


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


def test_stopping_a_finished_table_does_nothing(lesson):
    console_of(lesson).press("Last round")
    second_tab = console_of(lesson)
    console_of(lesson).press("Stop now")
    assert refusals_on(second_tab.press("Stop now")) == []
    assert table_of(lesson).moves == 2
