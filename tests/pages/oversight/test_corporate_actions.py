"""Entering a corporate action by hand, and removing it again."""

import pytest

from tests.support.programs import listed
from tests.support.tabs import open_tab


@pytest.fixture
def menu(cast):
    """Otters hold 100 CALM."""
    cast.go("10-05 10:00").order("buy", 100, "CALM")
    return open_tab(cast.teacher, "corrections", cast.go("10-06 10:00").competition)


def preview(menu, **typed):
    typed = {"symbol": "CALM", "day": "2026-10-06", "kind": "dividend", "value": "2", "reason": "Missed"} | typed
    return menu.follow("Enter a corporate action").press("Preview", **typed)


def test_a_missed_dividend_is_paid_and_listed(cast, menu):
    cash = cast.otters.cash
    preview(menu).press("Post the correction")
    assert cast.otters.cash == cash + 200_00
    assert "CALM: dividend on Tue, Oct 6, 2026" in menu.reload().text


def test_a_day_with_no_trading_is_refused(menu):
    assert "Choose a trading day in the competition." in preview(menu, day="2026-10-04").text


def test_the_same_action_cannot_be_entered_twice(menu):
    preview(menu).press("Post the correction")
    assert "CALM already has a dividend on that day." in preview(menu).text


def test_removing_it_takes_the_dividend_back(menu):
    preview(menu).press("Post the correction")
    removal = menu.reload().follow("Remove").press("Preview", reason="A slip")
    assert listed(removal)[0].endswith("−$200.00")
    removal.press("Post the correction")
    assert "Actions entered by hand" not in menu.reload().text


def test_one_that_was_removed_meanwhile_says_so(menu):
    preview(menu).press("Post the correction")
    old = menu.reload()
    old.follow("Remove").press("Preview", reason="A slip").press("Post the correction")
    assert "That action has been removed already." in old.follow("Remove").text
