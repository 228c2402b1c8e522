from datetime import date

import pytest

from smg.teaching.models import Unit
from tests.support.cast import make_class
from tests.support.grades import hand_in
from tests.support.tabs import open_tab
from tests.support.units import assign, march

pytestmark = pytest.mark.usefixtures("real_day")


def test_a_teacher_has_only_to_choose_the_grade_level(cast):
    page = open_tab(cast.teacher, "new_unit").press("Make the unit", band="grades-6-8", time_zone="America/Chicago")
    unit = Unit.objects.get()
    assert list(unit.classrooms.all()) == [cast.classroom]
    assert (unit.competition, unit.calendar, unit.time_zone) == (cast.competition, "real", "America/Chicago")
    assert "Lesson 12" in page.text
    assert "Dates are on the real calendar. Today is Mon, Mar 1, 2027." in page.text


def test_a_link_from_a_bands_lessons_brings_its_grade_level(cast):
    open_tab(cast.teacher, "new_unit", query="band=grades-9-12").press("Make the unit")
    assert Unit.objects.get().band == "grades-9-12"


def test_the_grade_level_is_never_guessed(cast):
    page = open_tab(cast.teacher, "new_unit").press("Make the unit", name="Money")
    assert "Choose your students' grade level." in page.text
    assert page.value_of("name") == "Money"
    assert not Unit.objects.exists()


def test_a_link_chooses_the_competition(cast):
    first = cast.competition
    cast.start()
    assert open_tab(cast.teacher, "new_unit", query=f"competition={first.pk}").value_of("competition") == str(first.pk)


def test_a_class_outside_the_competition_is_refused(cast):
    other = make_class(cast.teacher, "Period 2")
    page = open_tab(cast.teacher, "new_unit").press("Make the unit", band="grades-6-8", classrooms=[other.pk])
    assert "Period 2 is not in this competition." in page.text


def test_a_copy_has_new_dates_and_no_work(cast, unit):
    hand_in(assign(unit, "lesson", opens_on=march(1), due_on=march(3), weight=4), cast.ada, march(2))
    assign(unit, "reasons", goal=3)
    other = make_class(cast.teacher, "Period 2")
    form = open_tab(cast.teacher, "copy_unit", unit)
    form.press("Make the copy", classrooms=[other.pk], competition="", first_day="2027-09-02")
    lesson, reasons = other.units.get().assignments.all()
    assert (lesson.opens_on, lesson.due_on, lesson.weight) == (date(2027, 9, 2), date(2027, 9, 6), 4)
    assert not lesson.works.exists()
    assert reasons.skipped
