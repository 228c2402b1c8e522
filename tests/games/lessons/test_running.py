from datetime import timedelta

import pytest

from games.engine.moves import Illegal
from games.lessons import play, running
from games.lessons.models import Lesson
from smg.coursework import erasure
from tests.support.lessons import table_of


def test_options_that_the_game_does_not_allow_make_no_lesson(cast):
    with pytest.raises(Illegal, match="does not allow"):
        running.create(cast.teacher, "futures-pit", {"minutes": 1}, None)
    assert not Lesson.objects.exists()


def test_a_student_is_sent_to_their_classs_lesson_only_while_it_is_played(cast, ready):
    assert running.in_progress_for(cast.ada) is None
    running.start(ready)
    assert running.in_progress_for(cast.ada) == ready
    assert running.in_progress_for(cast.outsider) is None
    running.pause(ready)
    assert running.in_progress_for(cast.ada) is None


def test_nobody_is_sent_to_a_finished_game(cast, lesson):
    play.stop(table_of(lesson).pk)
    assert running.in_progress_for(cast.ada) is None


def test_nobody_is_sent_to_a_game_that_was_left_yesterday(cast, lesson, clock):
    clock.skip(timedelta(hours=12))
    assert running.in_progress_for(cast.ada) is None


@pytest.mark.parametrize(("days", "kept"), [(365, True), (366, False)])
def test_a_lesson_is_kept_for_a_year(lesson, clock, days, kept):
    clock.skip(timedelta(days=days))
    running.forget_old_lessons()
    assert Lesson.objects.exists() is kept


def test_an_old_lesson_that_was_played_lately_is_kept(ready, clock):
    clock.skip(timedelta(days=400))
    running.start(ready)
    running.forget_old_lessons()
    assert Lesson.objects.exists()


def test_erasing_a_class_erases_its_lessons(cast, lesson):
    erasure.erase(cast.classroom, cast.teacher)
    assert not Lesson.objects.exists()
