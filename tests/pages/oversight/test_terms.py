"""Saving a competition's information, registration and conditions for awards."""

from datetime import date

import pytest
from django.utils import timezone

from smg.trading.models import Competition
from tests.support.tabs import open_tab


def terms(cast):
    return open_tab(cast.competition.owner, "terms", cast.competition)


def test_conditions_are_saved(cast):
    page = terms(cast).press("Save", min_trades=3, award_places=5)
    assert "Saved." in page.text
    assert (page.value_of("min_trades"), Competition.objects.get().award_places) == ("3", 5)


def test_turning_on_the_public_leaderboard_links_to_it(cast):
    assert "The public leaderboard" not in terms(cast).text
    assert terms(cast).press("Save", public="on").follow("The public leaderboard").page.h1.text == "Autumn"


@pytest.mark.parametrize(
    ("name", "typed", "problem"),
    [
        ("award_places", 0, "Choose a number from 1 to 1,000."),
        ("min_trades", 10_001, "Choose a number from 0 to 10,000."),
        ("min_holdings", 1001, "Choose a number from 0 to 1,000."),
        ("first_trade_by_week", 301, "Choose a number from 0 to 300."),
        ("holdings_by_week", -1, "Choose a number from 0 to 300."),
        ("max_team_size", 51, "Choose a number from 0 to 50."),
    ],
)
def test_a_number_past_its_limit_saves_nothing(statewide, name, typed, problem):
    page = terms(statewide).press("Save", information="Play fair.", **{name: typed})
    assert "Nothing was saved." in page.text
    assert problem in page.text
    assert (page.value_of("information"), Competition.objects.get().information) == ("Play fair.", "")


def test_a_program_has_a_registration_window(statewide):
    terms(statewide).press("Save", registration_opens="2026-09-01", registration_closes="2026-09-30")
    assert Competition.objects.get().registration_closes == date(2026, 9, 30)


def test_registration_cannot_close_before_it_opens(statewide):
    page = terms(statewide).press("Save", registration_opens="2026-09-02", registration_closes="2026-09-01")
    assert "Registration must not close before it opens." in page.text


def test_a_classs_own_competition_has_no_registration(cast):
    assert "Registration" not in terms(cast).text
    terms(cast).press("Save", rosters_locked="on")
    assert not Competition.objects.get().rosters_locked


def test_conditions_are_fixed_once_the_results_are_published(cast):
    Competition.objects.update(published_at=timezone.now())
    assert "the award conditions are fixed" in terms(cast).press("Save", min_trades=3).text


def test_after_a_refusal_an_announcement_can_still_be_made(cast):
    terms(cast).press("Save", award_places=0).press("Announce", text="Quiz on Friday")
    assert cast.competition.announcements.count() == 1
