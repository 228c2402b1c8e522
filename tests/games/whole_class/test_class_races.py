"""Real threads and real commits."""

from functools import partial

import pytest

from games.lessons import guests, play, running
from games.lessons.models import Lesson
from tests.support.cast import Cast
from tests.support.lessons import game_at, seat_names, table_of
from tests.support.one_table import assert_replays, decide, go_on, stop, turn_stamp
from tests.support.threads import at_once


@pytest.fixture
def cast(committed):
    return Cast()


def test_two_guests_are_admitted_while_a_student_decides(cast, lesson):
    asking = [guests.ask_to_join(lesson, nickname) for nickname in ("Red", "Blue")]
    admissions = [partial(guests.admit, Lesson.objects.get(), guest.pk) for guest in asking]
    assert at_once(*admissions, partial(decide, cast.ada, lesson)) == [None] * 3
    assert sorted(seat_names(lesson)[3:]) == ["Blue", "Red"]
    assert game_at(lesson).waiting() == [1, 2, 3, 4]
    assert_replays(lesson)


def test_two_teachers_go_on_by_one_turn_and_two_tabs_start_one_replay(cast, lesson):
    press = partial(play.go_on, table_of(lesson).pk, turn_stamp(lesson))
    assert at_once(press, press).count(None) == 1
    assert game_at(lesson).round == 2

    go_on(lesson)
    stop(lesson)
    press = partial(running.play_again, cast.ada, table_of(lesson))
    assert at_once(press, press) == [cast.ada.lessons.get()] * 2
