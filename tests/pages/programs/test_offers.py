"""What a teacher's Programs page says of each competition and class."""

from datetime import date

import pytest

from smg.trading import teams
from smg.trading.models import Competition
from tests.support.cast import make_class
from tests.support.programs import END
from tests.support.tabs import open_tab


def page(statewide):
    return open_tab(statewide.teacher, "programs").text


def enter_an_empty_class(statewide):
    classroom = make_class(statewide.teacher, "Period 2")
    teams.enter_class(statewide.competition, classroom)
    return classroom


def form_a_team(classroom, *first_names):
    group = classroom.groups.create(name="Newts")
    for first in first_names:
        classroom.students.create(username=first.lower(), role="student", first=first, group=group)
    teams.follow_class(classroom)


@pytest.mark.parametrize(
    ("terms", "shown"),
    [
        ({}, "Registration is open. Period 1"),
        ({"registration_closes": date(2099, 1, 5)}, "Registration is open until Mon, Jan 5, 2099."),
        ({"registration_opens": date(2099, 1, 5)}, "Registration is not open. First day: Mon, Jan 5, 2099."),
        ({"registration_closes": date(2020, 1, 6)}, "Registration is not open. Last day: Mon, Jan 6, 2020."),
        ({"rosters_locked": True}, "The coordinator has locked its teams"),
        ({"information": "Play fair."}, "About it Play fair."),
    ],
)
def test_it_says_whether_registration_is_open(statewide, terms, shown):
    Competition.objects.update(**terms)
    assert shown in page(statewide)


def test_an_archived_competition_is_not_offered(statewide):
    Competition.objects.update(archived=True)
    assert "Autumn" not in page(statewide)


def test_a_teacher_with_no_class_is_asked_to_make_one(cast):
    cast.join_program(owner=cast.coordinator).admit(cast.other_teacher, "Sample Middle")
    assert "Make a class to enter" in open_tab(cast.other_teacher, "programs").text


def test_it_counts_each_classs_teams_and_offers_to_take_it_out(statewide):
    make_class(statewide.teacher, "Period 2", Newts=["Eli"])
    assert "Period 1 Entered, with 2 teams Take out Period 1 Period 2 Not entered Enter Period 2" in page(statewide)


def test_teams_that_form_after_registration_closes_are_counted(statewide):
    classroom = enter_an_empty_class(statewide)
    Competition.objects.update(registration_closes=date(2020, 1, 1))
    assert "Period 2 No teams in it" in page(statewide)
    assert "Form them on its page" in page(statewide)
    form_a_team(classroom, "Eli")
    assert "Period 2 Entered, with 1 team" in page(statewide)


def test_it_says_when_locked_rosters_keep_a_team_out(statewide):
    classroom = enter_an_empty_class(statewide)
    Competition.objects.update(rosters_locked=True)
    form_a_team(classroom, "Eli")
    assert "Period 2 No teams in it" in page(statewide)
    assert "not in it: 1. The teams of Autumn are locked" in page(statewide)


def test_it_says_when_a_team_is_too_large(statewide):
    classroom = enter_an_empty_class(statewide)
    Competition.objects.update(max_team_size=2)
    form_a_team(classroom, "Eli", "Fay", "Gus")
    assert "not in it: 1. A team can have at most 2 students." in page(statewide)


def test_it_says_how_to_put_in_a_team_that_was_left_out(statewide):
    statewide.classroom.groups.create(name="Newts")
    assert "not in it: 1. Save the class's page to put them in." in page(statewide)


def test_after_the_end_nothing_can_be_entered_or_taken_out(statewide):
    enter_an_empty_class(statewide)
    text = page(statewide.go(END))
    assert "It has ended." in text
    assert "This class has no teams. The competition has ended." in text
    assert "Take out" not in text
