"""Refusing a teacher who waits, or removing one who is in the program."""

import pytest

from smg.trading import teams
from tests.support.cast import make_class
from tests.support.programs import asks_to_join, listed
from tests.support.statewide import race, table
from tests.support.tabs import open_tab


@pytest.fixture
def page(statewide):
    return open_tab(statewide.coordinator, "teachers", statewide.program).follow("Remove Ms. Example")


def test_it_names_the_classes_that_will_be_taken_out(page):
    assert "Period 1 , with 2 teams, from Autumn" in page.text


def test_they_leave_the_list(page):
    teachers = page.press("Remove this teacher", reason="Left")
    assert "Ms. Example is not in Example State now." in teachers.text
    assert listed(teachers) == ["other Sample Middle South Approved Remove other"]


def test_without_a_reason_they_stay(statewide, page):
    assert "Give a reason for taking their classes out" in page.press("Remove this teacher").text
    assert statewide.teacher.participations.get().approved


def test_one_who_waits_is_refused_with_no_reason(statewide):
    waiting = asks_to_join(statewide, "stranger")
    page = open_tab(statewide.coordinator, "remove_teacher", statewide.program, waiting)
    assert "Refuse stranger?" in page.text
    assert "None of their classes is in an unfinished competition of Example State." in page.text
    page.press("Refuse this teacher")
    assert "refused or removed you" in open_tab(waiting.teacher, "programs").text
    assert "waiting for approval" not in open_tab(statewide.coordinator, "program", statewide.program).text


def test_a_class_entered_since_the_preview_is_shown_first(statewide, page):
    teams.enter_class(statewide.competition, make_class(statewide.teacher, "Period 2", Newts=["Eli"]))
    again = page.press("Remove this teacher", reason="Left")
    assert "Period 2" in again.text
    assert statewide.teacher.participations.get().approved
    again.press("Remove this teacher")
    assert not statewide.competition.classrooms.filter(teacher=statewide.teacher).exists()


def test_removing_twice_says_so_and_logs_once(statewide, page):
    second = page.reload()
    page.press("Remove this teacher", reason="Left")
    assert "already been refused or removed" in second.press("Remove this teacher", reason="Left").text
    log = open_tab(statewide.coordinator, "log", statewide.competition)
    assert log.text.count("Removed Ms. Example from the program") == 1


def test_approving_them_again_lets_their_class_return_with_its_portfolios(statewide):
    before = [name for _, name, _ in table(race(statewide))]
    participant = statewide.teacher.participations.get()
    page = open_tab(statewide.coordinator, "remove_teacher", statewide.program, participant)
    page.press("Remove this teacher", reason="A mistake")
    removed = open_tab(statewide.coordinator, "teachers", statewide.program, query="state=removed")
    assert "Out since" in removed.text
    removed.press("Approve and set", rows=participant.pk)
    teams.enter_class(statewide.competition, statewide.classroom)
    assert [name for _, name, _ in table(statewide)] == before
