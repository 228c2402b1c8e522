"""A teacher enters a class in a program's competition."""

from datetime import date

from smg.trading.models import Competition
from tests.support.cast import make_class
from tests.support.tabs import open_tab


def with_a_second_class(statewide, **teams):
    make_class(statewide.teacher, "Period 2", **teams)
    return open_tab(statewide.teacher, "programs")


def test_its_teams_go_in_at_the_teachers_school(statewide):
    page = with_a_second_class(statewide, Newts=["Eli"]).press("Enter Period 2")
    assert "Period 2's teams are in Autumn." in page.text
    assert statewide.competition.teams.get(name="Newts").school.full_name == "Example High (North)"


def test_a_class_with_no_teams_is_entered_with_a_warning(statewide):
    page = with_a_second_class(statewide).press("Enter Period 2")
    assert "Period 2 is entered in Autumn, but has no teams in it yet." in page.text


def test_from_two_tabs_it_is_entered_once(statewide):
    first = with_a_second_class(statewide, Newts=["Eli"])
    second = first.reload()
    first.press("Enter Period 2")
    second.press("Enter Period 2")
    assert statewide.competition.teams.filter(name="Newts").count() == 1


def test_registration_closed_while_the_page_was_open(statewide):
    page = with_a_second_class(statewide, Newts=["Eli"])
    Competition.objects.update(registration_closes=date(2020, 1, 1))
    refused = page.press("Enter Period 2")
    assert "Period 2 Not entered" in refused.text
    assert "Enter Period 2" not in refused.text


def test_approval_was_withdrawn_while_the_page_was_open(statewide):
    page = with_a_second_class(statewide, Newts=["Eli"])
    statewide.teacher.participations.update(approved=False)
    assert "not approved" in page.press("Enter Period 2").text
    assert not statewide.competition.teams.filter(name="Newts").exists()
