"""A program's class that is taken out can come back, and a removed teacher cannot."""

from datetime import date

import pytest

from smg.coursework import sharing
from smg.oversight.programs import removals
from smg.trading import entries, terms
from smg.trading.errors import Conflict
from smg.wording.log import BROUGHT_CLASS_BACK
from tests.support.tabs import open_tab


@pytest.fixture
def under_way(cast):
    """Registration has closed, and the Otters have traded."""
    cast.join_program(owner=cast.coordinator, registration_closes=date(2020, 1, 1))
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    return cast


def test_its_teacher_brings_it_back_after_registration(under_way):
    cast = under_way
    otters = cast.otters
    programs = open_tab(cast.teacher, "programs").follow("Take out Period 1").press("Take it out", reason="A slip")
    assert "Entered, with 2 teams" in programs.press("Enter Period 1").text
    assert cast.otters == otters
    assert [line.what for line in cast.competition.log.of_kind(BROUGHT_CLASS_BACK)] == [
        "Brought back a class taught by Ms. Example"
    ]


def test_while_teams_are_locked_only_the_coordinator_does(under_way):
    cast = under_way
    otters = cast.otters
    terms.change(cast.competition, cast.coordinator, {"rosters_locked": True})
    asking = open_tab(cast.coordinator, "audit", otters).follow("Take its class out")
    assert "only the coordinator could bring it back" in asking.text
    settings = asking.press("Take it out", reason="A slip")
    assert "Enter Period 1" not in open_tab(cast.teacher, "programs").text
    settings.press("Bring back Period 1")
    assert cast.otters == otters


def test_a_class_is_not_handed_to_a_removed_teacher_while_it_plays(under_way):
    cast = under_way
    removals.remove_teacher(cast.admit(cast.other_teacher, "Elsewhere"), cast.coordinator, "Left")
    cast.classroom.co_teachers.add(cast.other_teacher)
    with pytest.raises(Conflict, match="cannot have a class in Example State"):
        sharing.hand_over(cast.classroom, cast.other_teacher, cast.teacher, stay_on=False)
    entries.take_class_out(cast.competition, cast.classroom, cast.teacher, "Handing over")
    sharing.hand_over(cast.classroom, cast.other_teacher, cast.teacher, stay_on=False)
    assert cast.other_teacher.classrooms.get() == cast.classroom


def test_teachers_who_wait_need_the_coordinators_attention(under_way):
    assert "Nothing needs you" in open_tab(under_way.coordinator, "attention").text
    under_way.program.participants.create(teacher=under_way.other_teacher)
    assert "wait for your approval Example State: 1" in open_tab(under_way.coordinator, "attention").text


def test_a_team_that_is_over_a_later_limit_comes_back_whole(under_way):
    cast = under_way
    terms.change(cast.competition, cast.coordinator, {"max_team_size": 1})
    entries.take_class_out(cast.competition, cast.classroom, cast.teacher, "A slip")
    open_tab(cast.teacher, "programs").press("Enter Period 1")
    assert cast.otters.memberships.count() == 2
