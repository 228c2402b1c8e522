"""Publishing the lists that were shown, and what a published award keeps."""

from decimal import Decimal
from io import BytesIO

import openpyxl
import pytest

from accounts.models import Classroom
from smg.coursework import erasure
from smg.oversight import corrections, posting, publishing
from smg.trading import interventions
from smg.trading.models import Competition
from tests.support.cast import browser_of
from tests.support.season import hidden_fields, race, rows_in, won, words_on


@pytest.fixture
def ended(season):
    return race(season).go("11-30 16:00")


def awards_url(season):
    return f"/competitions/{season.competition.pk}/awards/"


def first_winner(season):
    return rows_in(browser_of(season.coordinator).get(awards_url(season), {"export": "csv"}))[0]


def test_lists_that_changed_are_shown_again_and_not_published(ended):
    browser = browser_of(ended.coordinator)
    old = hidden_fields(browser.get(awards_url(ended)))
    interventions.act_on_team(ended.otters, ended.coordinator, "disqualify", "Shared a password")
    again = browser.post(f"{awards_url(ended)}publish/", old | {"reason": "All checked"})
    assert "The lists have changed" in again.text
    assert "Otters" not in again.text
    assert 'value="All checked"' in again.text
    assert not ended.competition.awards.exists()
    browser.post(f"{awards_url(ended)}publish/", hidden_fields(again) | {"reason": "All checked"})
    assert ended.competition.awards.first().team.name == "Owls"


def test_erasing_a_class_keeps_its_winners_place_school_and_teacher(ended):
    publishing.publish(ended.competition, ended.coordinator, "Audited")
    before = first_winner(ended)
    assert (before["Team"], before["School"], before["Teacher"]) == ("Otters", "Example High", "Ms. Example")
    erasure.erase(Classroom.objects.get(pk=ended.classroom.pk), ended.teacher)
    assert first_winner(ended) == before | {"Team": f"Team {before['Team ID']}", "Class": ""}


def test_handing_a_class_over_leaves_the_award_with_the_teacher_who_won_it(ended):
    publishing.publish(ended.competition, ended.coordinator, "Audited")
    Classroom.objects.filter(pk=ended.classroom.pk).update(teacher=ended.other_teacher)
    assert first_winner(ended)["Teacher"] == "Ms. Example"


def test_a_rename_after_publishing_reaches_winners_certificates_and_the_public_board(ended):
    Competition.objects.update(public=True)
    publishing.publish(ended.competition, ended.coordinator, "Audited")
    browser = browser_of(ended.coordinator)
    urls = [awards_url(ended), f"{awards_url(ended)}certificates/", f"/leaderboard/{ended.competition.pk}/"]
    assert all("Otters" in browser.get(url).text for url in urls)
    browser.post(f"/teams/{ended.otters.pk}/audit/", {"action": "rename", "name": "Seals", "reason": "Asked for"})
    for page in (browser.get(url).text for url in urls):
        assert ("Seals" in page, "Otters" in page) == (True, False)


@pytest.mark.parametrize(("ranking", "unit"), [("equity", "Equity ($)"), ("vs_benchmark", "Against the index (%)")])
def test_an_exported_result_is_the_number_that_is_shown(season, ranking, unit):
    Competition.objects.update(settings=season.competition.settings | {"ranking": ranking})
    season.competition = Competition.objects.get()
    browser = browser_of(race(season).coordinator)
    winner = first_winner(season)
    assert winner["Result is"] == unit
    assert f"{abs(Decimal(winner['Result'])):,}" in words_on(browser.get(awards_url(season)))
    sheet = openpyxl.load_workbook(BytesIO(browser.get(awards_url(season), {"export": "xlsx"}).getvalue())).active
    assert sheet["D2"].value == float(winner["Result"])


def test_a_team_is_not_marked_as_audited_if_its_books_changed_meanwhile(ended):
    browser = browser_of(ended.coordinator)
    url = f"/teams/{ended.otters.pk}/audit/"
    sent = {"action": "audited", "reason": "Checked"}
    old = hidden_fields(browser.get(url))
    posting.post(ended.competition, ended.coordinator, corrections.void(ended.otters.orders.first()), "Why")
    again = browser.post(url, old | sent)
    assert "books have changed" in again.text
    assert not ended.otters.log.filter(what=interventions.AUDITED).exists()
    browser.post(url, hidden_fields(again) | sent)
    assert ended.otters.log.filter(what=interventions.AUDITED).count() == 1


def test_disqualifying_from_two_tabs_does_not_reinstate(ended):
    browser = browser_of(ended.coordinator)
    sent = {"action": "disqualify", "reason": "Shared a password"}
    browser.post(f"/teams/{ended.otters.pk}/audit/", sent)
    assert "already" in browser.post(f"/teams/{ended.otters.pk}/audit/", sent).text
    assert "Otters" not in [name for _, _, name in won(ended)]


def test_a_new_name_is_not_dropped_by_another_button(ended):
    sent = {"action": "warn", "reason": "Unkind name", "name": "Seals"}
    page = browser_of(ended.coordinator).post(f"/teams/{ended.otters.pk}/audit/", sent).text
    assert "Press Rename" in page
    assert not ended.otters.log.exists()
