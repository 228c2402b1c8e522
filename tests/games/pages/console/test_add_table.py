import pytest

from games.lessons import running, tables
from tests.support.lessons import (
    board_of,
    console_of,
    join,
    moves_at,
    refusals_on,
    reseat,
    seat_at,
    seat_names,
    text_of,
)


def test_a_table_without_names_has_four_empty_seats(ready):
    console_of(ready).press("Add a table")
    assert seat_names(ready, table=2) == ["Seat 1", "Seat 2", "Seat 3", "Seat 4"]


def test_names_are_tidied_and_blanks_are_dropped(ready):
    console_of(ready).press("Add a table", names=" Red ,, Blue,Green, ")
    assert seat_names(ready, table=2) == ["Red", "Blue", "Green"]


def test_a_long_name_is_cut_to_thirty_letters(ready):
    console_of(ready).press("Add a table", names=f"{'x' * 31}, Blue")
    assert seat_names(ready, table=2) == ["x" * 30, "Blue"]


def test_one_name_gets_a_bot_to_play_against(ready):
    console_of(ready).press("Add a table", names="Red").press("Start")
    assert seat_names(ready, table=2) == ["Red", "Bot 2"]


def test_a_table_that_stays_empty_goes_when_play_starts(ready):
    console = console_of(ready).press("Add a table").press("Start")
    assert "Table 2" not in console.text


def test_more_names_than_seats_are_refused(ready):
    console = console_of(ready).press("Add a table", names="A, B, C, D, E")
    assert refusals_on(console) == ["A table has at most 4 seats."]
    assert ready.tables.count() == 1


def test_a_lesson_has_only_so_many_tables(ready, monkeypatch):
    monkeypatch.setattr(tables, "MOST_TABLES", 2)
    console = console_of(ready).press("Add a table").press("Add a table")
    assert refusals_on(console) == ["A lesson can have 2 tables."]
    assert ready.tables.count() == 2


def test_two_seats_at_a_table_cannot_have_one_name(ready):
    console = console_of(ready).press("Add a table", names="Emma S, emma s.")
    assert refusals_on(console) == ["Give each seat a different name."]


@pytest.mark.parametrize("name", ["Ben E", "ben example", "ZED"])
def test_a_typed_name_cannot_be_a_students_or_a_guests(ready, name):
    join(ready, "Zed")
    console = console_of(ready).press("Add a table", names=f"Red, {name}")
    assert refusals_on(console) == [f"{name} is already in this lesson. Use Move a student, or type another name."]
    assert ready.tables.count() == 1


def test_two_tables_can_have_the_same_names(ready):
    console_of(ready).press("Add a table", names="Blue, Red").press("Add a table", names="Blue, Red")
    assert seat_names(ready, table=2) == seat_names(ready, table=3) == ["Blue", "Red"]


def test_the_names_suggested_are_the_seats_colors_in_order(ready):
    assert console_of(ready).page.select_one("[name=names]")["placeholder"] == "Blue, Red, Green"


def test_a_table_can_be_added_seated_and_started_during_play(cast, lesson, clock):
    console_of(lesson).press("Add a table")
    reseat(lesson, cast.cleo, seat_at(lesson, 2, table=2))
    assert "You are at table 2" in board_of(cast.cleo, lesson).text

    clock.skip(10)
    console_of(lesson).press("Start table 2")
    assert seat_names(lesson, table=2) == ["Cleo E", "Bot 2"]
    board = board_of(cast.cleo, lesson)
    assert text_of(board, "#turn") == ["Your turn"]
    assert text_of(board, ".timer") == ["15 s"]


def test_a_late_table_has_a_timer(lesson, clock):
    console_of(lesson).press("Add a table", names="Red, Blue").press("Start table 2")
    clock.wait(15)
    assert moves_at(lesson, table=2) == [(0, "timer")]


def test_a_table_started_during_a_pause_loses_no_time(cast, lesson, clock):
    console_of(lesson).press("Add a table").press("Pause")
    reseat(lesson, cast.cleo, seat_at(lesson, 0, table=2))
    clock.skip(60)
    console = console_of(lesson).press("Start table 2")
    clock.skip(60)
    console.press("Resume")
    assert text_of(board_of(cast.cleo, lesson), ".timer") == ["15 s"]


def test_starting_a_table_from_a_second_tab_leaves_its_game_as_it_is(lesson, clock):
    console_of(lesson).press("Add a table", names="Red, Blue")
    second_tab = console_of(lesson)
    console_of(lesson).press("Start table 2")
    clock.wait(10)
    second_tab.press("Start table 2")
    clock.wait(5)
    assert moves_at(lesson, table=2) == [(0, "timer")]


def test_an_empty_table_does_not_start(lesson):
    assert refusals_on(console_of(lesson).press("Add a table").press("Start table 2")) == ["Seat someone first."]


def test_a_table_does_not_start_when_the_bell_is_near(lesson, clock):
    console_of(lesson).press("Change timers", bell="10:11").press("Add a table", names="Red, Blue")
    clock.skip(120)
    assert "ten minutes before the bell" in refusals_on(console_of(lesson).press("Start table 2"))[0]


def test_no_bot_comes_to_a_seat_that_is_left_before_its_table_starts(cast, lesson):
    console_of(lesson).press("Add a table")
    reseat(lesson, cast.cleo, seat_at(lesson, 0, table=2))
    reseat(lesson, cast.cleo, None)
    assert not seat_at(lesson, 0, table=2).bot


def test_the_lesson_goes_on_around_a_table_that_has_not_started(lesson):
    console = console_of(lesson).press("Add a table").press("Pause").press("Resume").press("Call time")
    assert refusals_on(console) == []
    assert moves_at(lesson) == [(None, "facilitator")]
    assert "Table 2" not in console.follow("Debrief").text


def test_a_table_that_has_not_started_can_be_removed(cast, lesson):
    console_of(lesson).press("Add a table")
    reseat(lesson, cast.cleo, seat_at(lesson, 0, table=2))
    assert "Cleo E has no seat." in console_of(lesson).press("Remove table 2").text
    assert lesson.tables.count() == 1


def test_a_table_that_has_started_meanwhile_is_not_removed(ready):
    console = console_of(ready)
    running.start(ready)
    assert refusals_on(console.press("Remove table 1")) == ["That table has started, so it stays."]
