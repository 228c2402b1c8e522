"""A program's own page."""

from smg.trading import teams
from tests.support.programs import asks_to_join
from tests.support.tabs import open_tab


def page(cast):
    return open_tab(cast.coordinator, "program", cast.program)


def test_a_competition_is_listed_without_adults_portfolios_in_its_count(statewide):
    teams.own_portfolio(statewide.competition, statewide.coordinator)
    assert "3 teams · Oct 1 to Nov 30, 2026" in page(statewide).text


def test_it_counts_teachers_schools_and_those_who_wait(statewide):
    asks_to_join(statewide, "newcomer")
    assert "3 teachers 3 schools 1 waiting for approval" in page(statewide).text


def test_with_no_teams_there_is_no_participation_to_show(cast):
    assert "1 teacher 0 schools" in page(cast).text
    assert "Participation" not in page(cast).text
