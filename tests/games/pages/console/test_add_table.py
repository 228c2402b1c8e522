from games.lessons import running, seating
from tests.support.lessons import console_of, refusals_on, seat_names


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
    monkeypatch.setattr(seating, "MOST_TABLES", 2)
    console = console_of(ready).press("Add a table").press("Add a table")
    assert refusals_on(console) == ["A lesson can have 2 tables."]
    assert ready.tables.count() == 2


def test_no_table_is_added_once_play_has_started(ready):
    console = console_of(ready)
    running.start(ready)
    console = console.press("Add a table")
    assert refusals_on(console) == ["The lesson has started. Give a latecomer a bot's seat, or a share of one."]
