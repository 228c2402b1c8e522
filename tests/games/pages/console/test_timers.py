from datetime import timedelta

import pytest
from django.utils import timezone

from games.lessons.models import Lesson, Logged
from tests.support.lessons import board_of, console_of, moves_at, refusals_on, seated_lesson, table_of, text_of
from tests.support.markets import at

HOW_TO_FILL_IN = "Give the bell as a time of day, and 15 to 300 seconds for a move or none."


def test_a_new_limit_starts_the_timer_again(cast, lesson, clock):
    clock.wait(10)
    console_of(lesson).press("Change timers", move_seconds=60)
    assert text_of(board_of(cast.ada, lesson), ".timer") == ["60 s"]


def test_the_same_limit_leaves_the_timer_running(cast, lesson, clock):
    clock.wait(10)
    console_of(lesson).press("Change timers", bell="11:00")
    assert text_of(board_of(cast.ada, lesson), ".timer") == ["5 s"]


def test_an_empty_limit_turns_the_timer_off(cast, lesson, clock):
    console_of(lesson).press("Change timers", move_seconds="")
    clock.wait(20)
    assert text_of(board_of(cast.ada, lesson), ".timer") == []
    assert moves_at(lesson) == []


@pytest.mark.parametrize(
    "typed", [{"move_seconds": 14}, {"move_seconds": 301}, {"move_seconds": "soon"}, {"bell": "25:00"}]
)
def test_timers_that_make_no_sense_are_refused(lesson, typed):
    assert refusals_on(console_of(lesson).press("Change timers", **typed)) == [HOW_TO_FILL_IN]
    assert console_of(lesson).value_of("move_seconds") == "15"


def test_the_bell_is_in_the_time_zone_of_the_teachers_browser(lesson):
    console = console_of(lesson).press("Change timers", bell="09:45", time_zone="America/Chicago")
    assert Lesson.objects.get().bell_at == at("10-05 10:45")
    assert console.value_of("bell") == "09:45"


def test_an_unknown_time_zone_keeps_the_lessons_own(lesson):
    console_of(lesson).press("Change timers", bell="10:45", time_zone="Atlantis/Harbor")
    assert Lesson.objects.get().bell_at == at("10-05 10:45")


def test_an_unchanged_bell_is_accepted_however_near_it_is(lesson, clock):
    console_of(lesson).press("Change timers", bell="10:15")
    clock.skip(timedelta(minutes=8))
    console = console_of(lesson).press("Change timers", move_seconds=30)
    assert refusals_on(console) == []
    assert console.value_of("bell") == "10:15"


def test_play_ends_on_equal_turns_about_ten_minutes_before_the_bell(cast, clock):
    lesson = seated_lesson(cast, "rate-board", market="dice")
    console_of(lesson).press("Start", bell="09:17", move_seconds=15, time_zone="America/Chicago")
    while not table_of(lesson).over:
        clock.wait(15)
    assert timedelta(minutes=9.5) <= at("10-05 10:17") - timezone.now() <= timedelta(minutes=12)
    assert len({Logged.objects.filter(seat=seat, name="roll").count() for seat in range(3)}) == 1
