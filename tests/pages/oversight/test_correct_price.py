"""Correcting a day's open or close."""

import pytest

from tests.support.programs import listed
from tests.support.tabs import open_tab


@pytest.fixture
def form(cast):
    """Otters bought 100 RISE at the open of October 5, at $100."""
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    return open_tab(cast.teacher, "corrections", cast.go("10-05 20:00").competition).follow("Correct a price")


def preview(form, **typed):
    return form.press("Preview", **({"symbol": "RISE", "day": "2026-10-05", "reason": "A typo"} | typed))


def test_the_preview_shows_the_difference_and_posts_nothing(cast, form):
    cash = cast.otters.cash
    page = preview(form, open="$90")
    assert "1 team would change" in page.text
    assert listed(page)[0].endswith("+$1,000.00")
    assert cast.otters.cash == cash


def test_posting_it_reprices_the_fill_and_is_logged(cast, form):
    cash = cast.otters.cash
    log = preview(form, open="90").press("Post the correction")
    assert "Corrected RISE's open to $90.00" in listed(log)[0]
    assert cast.otters.cash == cash + 1000_00


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ({}, "Give the right open, the right close, or both."),
        ({"open": "0"}, "greater than or equal to 0.0001"),
        ({"open": "90", "symbol": "NOPE"}, "Nothing in this competition trades under that symbol."),
        ({"close": "90", "day": "2026-10-06"}, "Choose a trading day whose price has been played."),
    ],
)
def test_a_refusal_keeps_the_reason(form, typed, problem):
    page = preview(form, **typed)
    assert problem in page.text
    assert page.value_of("reason") == "A typo"


def test_only_the_markets_owner_is_offered_to_change_it_everywhere(statewide):
    choice = "Change the market itself"
    assert choice not in open_tab(statewide.coordinator, "correct_price", statewide.competition).text
    assert choice in open_tab(statewide.teacher, "correct_price", statewide.start()).text


def test_a_change_to_the_market_warns_of_other_competitions(form):
    assert "Every other competition on this market" in preview(form, open="90", everywhere="on").text
