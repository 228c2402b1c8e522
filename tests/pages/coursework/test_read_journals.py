import re

import pytest

from smg.coursework import moves
from tests.support.reading import words
from tests.support.tabs import open_tab
from tests.support.term import add_student, save


def read(cast, query=""):
    return open_tab(cast.teacher, "journals", cast.competition, query=query)


def card_of(student, page):
    return words(page.page.select_one(f"#student-{student.pk}"))


@pytest.mark.parametrize(("now", "week"), [("10-01 10:00", "Week 1"), ("10-14 10:00", "Week 2")])
def test_it_opens_at_the_last_week_that_is_over(cast, now, week):
    assert words(read(cast.go(now)).page.select_one("[aria-label=Weeks] [aria-current=true]")) == week


def test_it_shows_who_has_handed_in(cast, term):
    term.writes(cast.ada, 1)
    page = read(cast)
    assert re.match(r"Ada Example Handed in \w+ \d+ My thoughts", card_of(cast.ada, page))
    assert card_of(cast.ben, page).startswith("Ben Example Not handed in")


def test_a_teacher_never_sees_a_draft(cast):
    save(cast, "Half a thought")
    assert "Half a thought" not in read(cast).response.text


def test_a_week_before_a_student_joined_is_not_called_missing(cast):
    fay = add_student(cast.go("10-05 10:00"), "Fay")
    assert "Joined in week 2" in card_of(fay, read(cast, "week=1"))
    assert "Not handed in" in card_of(fay, read(cast, "week=2"))


def test_nor_is_a_week_after_one_left(cast):
    moves.withdraw(cast.ben, cast.go("10-05 10:00").teacher)
    assert "Not handed in" in card_of(cast.ben, read(cast, "week=1"))
    assert "Left in week 2" in card_of(cast.ben, read(cast, "week=2"))


def test_changing_class_keeps_the_week(cast, term):
    term.writes(term.second_period.students.get(), 1)
    page = read(cast.go("10-14 10:00"), "week=1").follow("Period 2")
    assert "Zed Example Handed in" in page.text
    assert "Ada" not in page.text


def test_a_co_teacher_cannot_ask_for_a_class_that_is_not_shared(cast, term, colleague):
    page = open_tab(colleague, "journals", cast.competition, query=f"class={term.second_period.pk}")
    assert "Ada Example" in page.text
    assert "Zed" not in page.text


@pytest.mark.parametrize("route", ["journals", "gradebook", "certificates"])
def test_a_coordinator_has_no_class_to_see(cast, route):
    page = open_tab(cast.join_program().coordinator, route, cast.competition)
    assert "None of your classes has a team in this competition." in page.text
