"""The award lists, their files and their certificates."""

from decimal import Decimal
from io import BytesIO

import openpyxl
import pytest

from smg.oversight import publishing
from smg.trading.models import Competition
from tests.support.programs import END
from tests.support.statewide import race, rows_in
from tests.support.tabs import open_tab


@pytest.fixture
def leading(statewide):
    """Only Otters have traded, and one day has closed."""
    statewide.go("10-05 10:00").order("buy", 100, "RISE")
    return statewide.go("10-05 20:00")


@pytest.fixture
def published(leading):
    publishing.publish(leading.go(END).competition, leading.coordinator, "Audited")
    return leading


def awards(statewide, user, query=""):
    return open_tab(user, "awards", statewide.competition, query=query)


def test_before_any_trade(statewide):
    assert "No team is ranked and eligible yet." in awards(statewide, statewide.coordinator).text


def test_the_coordinator_sees_the_lists_as_things_stand(leading):
    page = awards(leading, leading.coordinator)
    assert page.page.h1.text.strip() == "Awards, as things stand"
    assert [title.text for title in page.page.select("main h2")] == ["Overall", "Region: North", "One per school"]
    assert "1 Otters Example High (North) Ms. Example, Period 1" in page.text


def test_nobody_else_sees_them_before_they_are_published(leading):
    for user in (leading.teacher, leading.ada):
        page = awards(leading, user, "export=csv")
        assert "The winners appear here when they are published." in page.text


def test_an_audited_team_has_a_badge(leading):
    open_tab(leading.coordinator, "audit", leading.otters).press("Warn", reason="Loud")
    assert "Audited" not in awards(leading, leading.coordinator).text
    open_tab(leading.coordinator, "audit", leading.otters).press("Mark as audited", reason="Checked")
    assert "Otters Audited" in awards(leading, leading.coordinator).text


def test_a_file_says_that_it_is_provisional(leading):
    download = awards(leading, leading.coordinator).follow("CSV").response
    assert "autumn-provisional-winners.csv" in download["Content-Disposition"]


def test_students_see_published_winners_without_teachers_or_a_file(published):
    page = awards(published, published.outsider, "export=csv")
    assert "Winners Overall 1 Otters Example High (North)" in page.text
    assert "Ms. Example" not in page.text


def test_a_teacher_prints_certificates_for_their_own_teams_only(published):
    own = awards(published, published.teacher).follow("Certificates")
    assert "Otters Example High · Ms. Example 1st place · Region: North Mx. Sample" in own.text
    others = awards(published, published.other_teacher).follow("Certificates")
    assert "None of your teams has a published award." in others.text


@pytest.mark.parametrize(("ranking", "unit"), [("equity", "Equity ($)"), ("vs_benchmark", "Against the index (%)")])
def test_an_exported_result_is_the_number_that_is_shown(statewide, ranking, unit):
    Competition.objects.update(settings=statewide.competition.settings | {"ranking": ranking})
    statewide.competition = Competition.objects.get()
    page = awards(race(statewide), statewide.coordinator)
    winner = rows_in(page.follow("CSV").response)[0]
    assert winner["Result is"] == unit
    assert f"{abs(Decimal(winner['Result'])):,}" in page.text
    workbook = page.client.get(page.path, {"export": "xlsx"}).getvalue()
    assert openpyxl.load_workbook(BytesIO(workbook)).active["D2"].value == float(winner["Result"])
