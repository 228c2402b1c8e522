from datetime import timedelta

from django.db.models import F

from games.engine.game import STOP
from games.lessons import expiry, running
from games.lessons.locking import locked_table
from games.lessons.models import Logged
from tests.support.lessons import table_of


def is_in_use(lesson):
    return expiry.lessons_in_use({lesson.pk}) == {lesson.pk}


def finish(lesson):
    with locked_table(table_of(lesson).pk) as locked:
        locked.play(None, STOP, Logged.By.FACILITATOR)


def let_pass(lesson, **time):
    lesson.tables.update(step_at=F("step_at") - timedelta(**time))


def test_a_lesson_that_has_not_started_is_in_use_even_with_no_tables(ready):
    ready.tables.all().delete()
    assert is_in_use(ready)


def test_a_lesson_that_was_paused_a_week_ago_is_in_use(lesson):
    running.pause(lesson)
    let_pass(lesson, days=7)
    assert is_in_use(lesson)


def test_a_finished_lesson_is_in_use_for_twelve_hours(lesson):
    finish(lesson)
    let_pass(lesson, hours=11)
    assert is_in_use(lesson)
    let_pass(lesson, hours=2)
    assert not is_in_use(lesson)


def test_a_deleted_lesson_is_not_in_use(lesson):
    lesson_id = lesson.pk
    lesson.delete()
    assert expiry.lessons_in_use({lesson_id}) == set()
