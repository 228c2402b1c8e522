"""Changing the ticked rows of the lists of teachers and teams."""

import pytest

from accounts.models import Role, User
from smg.oversight import places, programs
from smg.trading import teams
from tests.support.cast import browser_of, make_class
from tests.support.season import hidden_fields


def asks_to_join(season, username):
    return programs.join(User.objects.create(username=username, role=Role.TEACHER), season.program.code, "New High")


def waiting(season):
    return list(season.program.participants.filter(approved=False).values_list("teacher__username", flat=True))


@pytest.fixture
def browser(season):
    return browser_of(season.coordinator)


@pytest.fixture
def url(season):
    return f"/programs/{season.program.pk}/teachers/?state=waiting"


def test_all_in_the_list_approves_nobody_who_was_not_shown(season, browser, url):
    asks_to_join(season, "known")
    old = hidden_fields(browser.get(url))
    asks_to_join(season, "stranger")
    again = browser.post(url, old | {"all": "on", "approved": "true"})
    assert "This list has changed" in again.text
    assert "stranger" in again.text
    assert sorted(waiting(season)) == ["known", "stranger"]
    browser.post(url, hidden_fields(again) | {"all": "on", "approved": "true"})
    assert waiting(season) == []


def test_all_in_the_list_places_no_team_that_was_not_shown(season, browser):
    url = f"/competitions/{season.competition.pk}/teams/"
    old = hidden_fields(browser.get(url))
    teams.enter_class(season.competition, make_class(season.teacher, "Period 2", Newts=["Eli"]))
    assert "This list has changed" in browser.post(url, old | {"all": "on", "school": "Elsewhere"}).text
    assert season.otters.school.name == "Example High"


def test_setting_a_school_approves_nobody(season, browser, url):
    joined = asks_to_join(season, "known")
    browser.post(url, {"rows": joined.pk, "school": "Other High"})
    joined.refresh_from_db()
    assert (joined.school.name, joined.approved) == ("Other High", False)


def test_a_region_that_is_gone_saves_nothing_and_keeps_what_was_typed(season, browser, url):
    joined = asks_to_join(season, "known")
    south = season.program.regions.get(name="South")
    sent = {"rows": joined.pk, "school": "Other High", "region": south.pk, "approved": "true"}
    places.merge(south, season.otters.region)
    page = browser.post(url, sent).text
    assert "merged or removed" in page
    assert 'value="Other High"' in page
    joined.refresh_from_db()
    assert (joined.school.name, joined.approved) == ("New High", False)


def test_with_nothing_ticked_the_page_says_so(browser, url):
    assert "Tick the teachers" in browser.post(url, {"school": "Other High"}).text
