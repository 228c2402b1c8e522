"""Giving the checked teams a school, region or division."""

from django.utils import timezone

from smg.trading import teams
from smg.trading.models import Competition
from tests.support.cast import make_class
from tests.support.programs import buttons, listed
from tests.support.tabs import open_tab


def team_list(statewide, query=""):
    return open_tab(statewide.coordinator, "team_list", statewide.competition, query=query)


def test_one_team_moves_without_its_teacher_or_classmates(statewide):
    page = team_list(statewide).press("Set", rows=statewide.foxes.pk, school="Adams Middle")
    assert "Teams changed: 1." in page.text
    assert (statewide.foxes.school.name, statewide.otters.school.name) == ("Adams Middle", "Example High")
    assert statewide.teacher.participations.get().school.name == "Example High"


def test_all_in_a_filtered_list(statewide):
    adult = statewide.program.divisions.get(name="Adult")
    page = team_list(statewide, "q=example").press("Set", all="on", division=adult.pk)
    assert "Teams changed: 2." in page.text
    assert len(listed(page)) == 2
    assert statewide.team_of(statewide.outsider).division is None


def test_all_in_the_list_places_no_team_that_was_not_shown(statewide):
    page = team_list(statewide)
    teams.enter_class(statewide.competition, make_class(statewide.teacher, "Period 2", Newts=["Eli"]))
    assert "This list has changed" in page.press("Set", all="on", school="Elsewhere").text
    assert statewide.otters.school.name == "Example High"


def test_with_no_row_checked_the_page_says_so(statewide):
    assert "the teams to change." in team_list(statewide).press("Set", school="Elsewhere").text


def test_the_results_were_published_while_the_page_was_open(statewide):
    page = team_list(statewide)
    Competition.objects.update(published_at=timezone.now())
    refused = page.press("Set", all="on", school="Elsewhere")
    assert "The results are published, so its teams stay where they were." in refused.text
    assert buttons(refused) == ["Filter"]
