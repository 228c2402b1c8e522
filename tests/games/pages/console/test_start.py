from games.lessons import running
from tests.support.lessons import (
    board_of,
    console_of,
    fetch_changes,
    game_at,
    join,
    refusals_on,
    seat_names,
    send_by_script,
    take_turn,
    text_of,
)


def test_starting_opens_every_board(cast, ready):
    console = console_of(ready).press("Start")
    assert "Period 1: playing" in console.text
    assert text_of(board_of(cast.ada, ready), "#turn") == ["Your turn"]


def test_starting_drops_the_empty_seat(ready):
    console_of(ready).press("Start")
    assert seat_names(ready) == ["Ada E", "Ben E", "Cleo E"]


def test_starting_saves_the_timers_that_were_typed(ready):
    console = console_of(ready).press("Start", bell="10:45", move_seconds=20, quick_bots="on")
    assert console.value_of("bell") == "10:45"
    assert console.value_of("move_seconds") == "20"
    assert console.value_of("quick_bots") == "on"


def test_a_lesson_with_nobody_seated_does_not_start(cast):
    lesson = running.create(cast.teacher, "commodity-ring", {}, None)
    console = console_of(lesson).press("Start", move_seconds=20)
    assert refusals_on(console) == ["Seat someone first."]
    assert "Guests: ready to start" in console.text


def test_a_refused_start_saves_no_timers(cast):
    lesson = running.create(cast.teacher, "commodity-ring", {}, None)
    console_of(lesson).press("Start", move_seconds=20)
    assert console_of(lesson).value_of("move_seconds") == "45"


def test_a_bell_that_leaves_no_time_to_play_is_refused(ready):
    console = console_of(ready).press("Start", bell="10:10")
    assert refusals_on(console) == ["Games end ten minutes before the bell. Give a later time, or leave it empty."]
    assert "Period 1: ready to start" in console.text


def test_the_console_still_works_after_a_refusal(ready):
    console = console_of(ready).press("Start", bell="10:10")
    assert "Period 1: playing" in console.press("Start", bell="10:11").text


def test_starting_from_a_second_tab_leaves_the_game_as_it_is(cast, ready):
    second_tab = console_of(ready)
    console_of(ready).press("Start")
    take_turn(cast.ada, ready)
    assert "Period 1: playing" in second_tab.press("Start").text
    assert game_at(ready).waiting() == [1]


def test_a_script_gets_only_the_part_that_changes(ready):
    reply = send_by_script(console_of(ready).fill_in("Start"))
    assert "Period 1: playing" in reply.text
    assert "<html" not in reply.text


def test_a_script_gets_the_refusal_in_that_part(ready):
    reply = send_by_script(console_of(ready).fill_in("Start", bell="10:05"))
    assert "ten minutes before the bell" in reply.text
    assert "Period 1: ready to start" in reply.text


def test_a_refusal_keeps_what_was_typed(ready):
    console = console_of(ready).press("Start", bell="10:05", move_seconds=20)
    assert console.value_of("bell") == "10:05"
    assert console.value_of("move_seconds") == "20"


def test_the_console_keeps_up_to_date_after_a_refusal(ready):
    console = console_of(ready).press("Start", bell="10:05")
    join(ready, "Zed")
    assert "<b>Zed</b> asks to join." in fetch_changes(console).text
