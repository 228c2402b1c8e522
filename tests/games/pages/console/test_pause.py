from datetime import timedelta

from tests.support.lessons import board_of, buttons_of, console_of, live_buttons_of, moves_at, refusals_on, text_of
from tests.support.tabs import open_tab


def test_every_screen_says_that_play_is_paused(cast, lesson):
    assert "Period 1: paused" in console_of(lesson).press("Pause").text
    assert text_of(board_of(cast.ada, lesson), "#turn") == ["Paused"]
    assert "Paused" in open_tab(cast.teacher, "room", lesson).text


def test_a_move_from_before_the_pause_is_refused(cast, lesson):
    board = board_of(cast.ada, lesson)
    console_of(lesson).press("Pause")
    assert refusals_on(board.press("Keep")) == ["The game is paused."]
    assert moves_at(lesson) == []


def test_the_timer_stands_still_through_a_week_of_pause(lesson, clock):
    clock.wait(10)
    console_of(lesson).press("Pause")
    clock.skip(timedelta(weeks=1))
    console_of(lesson).press("Resume")
    clock.wait(4)
    assert moves_at(lesson) == []
    clock.wait(1)
    assert moves_at(lesson) == [(0, "timer")]


def test_a_paused_board_shows_the_seconds_that_were_left(cast, lesson, clock):
    clock.wait(4)
    console_of(lesson).press("Pause")
    clock.skip(60)
    assert text_of(board_of(cast.ada, lesson), ".timer") == ["11 s"]


def test_pausing_again_from_a_second_tab_keeps_the_first_pause(cast, lesson, clock):
    second_tab = console_of(lesson)
    console_of(lesson).press("Pause")
    clock.skip(5)
    second_tab.press("Pause").press("Resume")
    assert text_of(board_of(cast.ada, lesson), ".timer") == ["15 s"]


def test_the_last_lessons_bell_is_not_offered_on_resuming(ready, clock):
    console_of(ready).press("Start", bell="10:45").press("Pause")
    clock.skip(timedelta(days=1))
    console = console_of(ready)
    assert console.value_of("bell") == ""
    assert "Period 1: playing" in console.press("Resume").text


def test_resuming_with_a_bell_that_is_now_too_near_is_refused(ready, clock):
    console = console_of(ready).press("Start", bell="10:15").press("Pause")
    clock.skip(timedelta(minutes=5))
    console = console.press("Resume")
    assert refusals_on(console) == ["Games end ten minutes before the bell. Give a later time, or leave it empty."]
    assert "Period 1: paused" in console.text


def test_a_paused_board_offers_no_moves(cast, lesson):
    console_of(lesson).press("Pause")
    assert buttons_of(board_of(cast.ada, lesson), within="#live") == []


def test_pause_and_resume_each_keep_their_own_place(lesson):
    playing = console_of(lesson)
    paused = console_of(lesson).press("Pause")
    assert buttons_of(playing, "#lesson-acts") == buttons_of(paused, "#lesson-acts") == ["Call time", "Pause", "Resume"]
    assert live_buttons_of(playing, "#lesson-acts") == ["Call time", "Pause"]
    assert live_buttons_of(paused, "#lesson-acts") == ["Call time", "Resume"]


def test_changing_the_timers_does_not_resume(lesson):
    console = console_of(lesson).press("Pause").press("Change timers", move_seconds=60)
    assert "Period 1: paused" in console.text
    assert console.value_of("move_seconds") == "60"


def test_resuming_from_a_second_tab_keeps_the_first_tabs_timers(lesson):
    first_tab = console_of(lesson).press("Pause")
    second_tab = console_of(lesson)
    first_tab.press("Resume", bell="11:45")
    assert second_tab.press("Resume").value_of("bell") == "11:45"
