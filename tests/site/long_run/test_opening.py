"""A teacher opens Long Run from lesson 10."""

from datetime import date

import pytest

from games.lessons import play
from games.lessons.models import Lesson
from smg.teaching.models import Band
from tests.support.cast import make_class
from tests.support.lesson_game import class_game
from tests.support.lessons import table_of
from tests.support.tabs import open_tab
from tests.support.units import assign, make_unit


def plan_of(teacher, lesson):
    return open_tab(teacher, "lesson_plan", lesson.unit.band, lesson.lesson)


@pytest.mark.parametrize(
    ("band", "options"),
    [(Band.ELEMENTARY, ("5", "simple", 90)), (Band.MIDDLE, ("2", "simple", 45)), (Band.HIGH, ("2", "full", 45))],
)
def test_one_press_on_the_plan_seats_the_class_with_the_bands_options(cast, band, options):
    lesson = assign(make_unit(cast, band=band), "lesson", lesson="10-forty-years")
    console = plan_of(cast.teacher, lesson).press("Open Long Run")

    game = Lesson.objects.get()
    assert (game.options["years_per_turn"], game.options["accounts"], game.move_seconds) == options
    assert game.players.exclude(seat=None).count() == 3
    assert console.path == f"/lessons/{game.pk}/"
    assert plan_of(cast.teacher, lesson).follow("Console").path == console.path


def test_two_teachers_and_a_stale_page_all_get_one_game(cast, colleague, lesson):
    theirs = open_tab(colleague, "lesson_writing", lesson)
    stale = plan_of(cast.teacher, lesson)
    game = class_game(lesson, cast)
    assert theirs.press("Open Long Run").path == f"/lessons/{game.pk}/"

    play.stop(table_of(game).pk)
    assert stale.press("Open Long Run").path == f"/lessons/{game.pk}/"
    assert Lesson.objects.count() == 1


def test_a_finished_game_leads_to_its_debrief_and_can_be_followed_by_one_more(cast, lesson):
    game = class_game(lesson, cast)
    play.stop(table_of(game).pk)
    first, second = (open_tab(cast.teacher, "lesson_writing", lesson) for _tab in range(2))
    assert first.follow("Debrief").path.endswith("/debrief/")
    assert first.press("Open a new game").path == second.press("Open a new game").path
    assert Lesson.objects.count() == 2


def test_the_teacher_is_told_that_a_short_game_does_not_count(cast, lesson):
    game = class_game(lesson, cast)
    plan = plan_of(cast.teacher, lesson)
    assert "only if it runs for 10 years" in plan.text
    assert "does not count" not in plan.text
    play.stop(table_of(game).pk)
    assert "ended before year 10, so it does not count" in plan.reload().text


def test_the_teacher_is_warned_while_the_lesson_has_not_opened(cast, lesson):
    assert "does not open until" not in plan_of(cast.teacher, lesson).text
    lesson.opens_on = date(2099, 3, 9)
    lesson.save()
    for page in (plan_of(cast.teacher, lesson), open_tab(cast.teacher, "lesson_writing", lesson)):
        assert "does not open until March 9" in page.text


def test_a_co_teacher_cannot_open_it_for_a_class_that_is_not_theirs(cast, colleague, lesson):
    second = make_class(cast.teacher, "Period 2")
    lesson.unit.classrooms.add(second)
    plan = plan_of(colleague, lesson)
    assert "Period 2" not in plan.text

    form = plan.fill_in("Open Long Run")
    form.address = form.address.replace(f"/class/{cast.classroom.pk}/", f"/class/{second.pk}/")
    assert form.send().response.status_code == 404
    assert not Lesson.objects.exists()


def test_a_plan_that_is_not_assigned_says_how_to_open_the_game(cast):
    assert "Assign this lesson in a unit" in open_tab(cast.teacher, "lesson_plan", Band.HIGH, "10-forty-years").text
    assert "Long Run" not in open_tab(cast.teacher, "lesson_plan", Band.HIGH, "09-luck").text
