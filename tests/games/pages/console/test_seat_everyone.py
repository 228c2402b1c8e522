import pytest

from games.lessons import running
from tests.support.lessons import console_of, join, refusals_on, seat_names


def test_tables_of_two_split_three_students(ready):
    console_of(ready).press("Seat everyone", size=2)
    assert [table.seats.exclude(players=None).count() for table in ready.tables.all()] == [2, 1]


def test_each_team_can_share_a_seat(ready):
    console_of(ready).press("Seat everyone", by_team="on")
    assert sorted(seat_names(ready)) == ["Foxes", "Otters", "Seat 3", "Seat 4"]


def test_bots_can_fill_the_empty_seats(ready):
    console_of(ready).press("Seat everyone", fill="on")
    assert sorted(seat_names(ready)) == ["Ada E", "Ben E", "Bot 4", "Cleo E"]


def test_a_table_of_typed_names_stays(ready):
    console_of(ready).press("Add a table", names="Red, Blue").press("Seat everyone")
    assert seat_names(ready, table=2) == ["Red", "Blue"]


def test_tables_are_numbered_from_one_with_typed_names_last(ready):
    console_of(ready).press("Add a table", names="Red, Blue").press("Seat everyone").press("Seat everyone", size=2)
    assert [table.number for table in ready.tables.all()] == [1, 2, 3]
    assert seat_names(ready, table=3) == ["Red", "Blue"]


def test_a_stale_page_does_not_remove_the_table_that_now_has_that_number(ready):
    stale = console_of(ready).press("Add a table", names="Red, Blue")
    console_of(ready).press("Seat everyone", size=2)
    assert refusals_on(stale.press("Remove table 2")) == ["The tables have changed, so none was removed."]
    assert ready.tables.count() == 3


def test_a_guest_who_was_not_admitted_gets_no_seat(ready):
    join(ready, "Zed")
    console_of(ready).press("Seat everyone")
    assert sorted(seat_names(ready)) == ["Ada E", "Ben E", "Cleo E", "Seat 4"]


@pytest.mark.parametrize("size", [1, 5, "many"])
def test_a_size_that_the_game_does_not_have_is_refused(ready, size):
    console = console_of(ready).press("Seat everyone", size=size)
    assert refusals_on(console) == ["A table has 2 to 4 seats."]


def test_nobody_is_reseated_once_play_has_started(ready):
    console = console_of(ready)
    running.start(ready)
    assert refusals_on(console.press("Seat everyone")) == ["The lesson has started. Move students one at a time."]
    assert seat_names(ready) == ["Ada E", "Ben E", "Cleo E"]
