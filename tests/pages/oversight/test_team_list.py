"""Finding a competition's teams."""

import pytest

from smg.trading import teams
from smg.trading.models import Team
from tests.support.programs import buttons, listed
from tests.support.statewide import rows_in
from tests.support.tabs import open_tab


def team_list(statewide, query=""):
    return open_tab(statewide.coordinator, "team_list", statewide.competition, query=query)


def names(tab):
    return [row.split()[0] for row in listed(tab)]


def test_teams_are_listed_by_school_without_adults_portfolios(statewide):
    teams.own_portfolio(statewide.competition, statewide.coordinator)
    statewide.go("10-05 10:00").order("buy", 10, "CALM")
    assert listed(team_list(statewide)) == [
        "Foxes Period 1 Ms. Example Example High North No trades yet",
        "Otters Period 1 Ms. Example Example High North Trading",
        "Owls Elsewhere other Sample Middle South No trades yet",
    ]


@pytest.mark.parametrize(("text", "found"), [("ott", ["Otters"]), ("sample", ["Owls"]), ("ms.", ["Foxes", "Otters"])])
def test_search_finds_a_team_a_school_or_a_teacher(statewide, text, found):
    assert names(team_list(statewide, f"q={text}")) == found


def test_search_never_finds_a_student(statewide):
    assert listed(team_list(statewide, "q=cleo")) == ["No team matches."]


@pytest.mark.parametrize(
    ("state", "change", "badge"),
    [
        ("disqualified", {"disqualified": True}, "Disqualified"),
        ("margin_call", {"margin_call_since": "2026-10-01"}, "Margin call"),
    ],
)
def test_only_teams_in_one_state(statewide, state, change, badge):
    Team.objects.filter(name="Owls").update(**change)
    assert listed(team_list(statewide, f"state={state}")) == [f"Owls Elsewhere other Sample Middle South {badge}"]


def test_the_export_has_the_teachers_of_the_teams_that_were_found(statewide):
    download = team_list(statewide, "q=owls").follow("Export teachers' contacts").response
    assert [(row["Teacher"], row["Class"]) for row in rows_in(download)] == [("other", "Elsewhere")]


def test_a_classs_own_competition_has_no_places_to_set(cast):
    page = open_tab(cast.teacher, "team_list", cast.competition)
    assert buttons(page) == ["Filter"]
    assert not page.page.select("[name=region], [name=rows]")
