"""The cards are built so that risk is rewarded, and no card is a sure winner."""

from collections import Counter

import pytest

from games.rules.holding.cards import COMPANIES, CRIMES, EVENTS, INVESTMENTS, SPECULATIONS


def above_target(card):
    """Points of expected growth in a round, above what its risk should earn."""
    growth = (7 - card.stick) / 6 * ((7 - card.risk) / 6 * (100 + card.profit) - 100)
    return growth - (15 if card.risk == 1 else 25 + 5 * card.risk)


def test_the_number_of_each_kind():
    assert [len(kind) for kind in (SPECULATIONS, COMPANIES, EVENTS, CRIMES)] == [16, 30, 40, 12]


def test_no_two_speculations_have_the_same_odds_and_three_are_safe():
    assert len({(card.stick, card.risk) for card in SPECULATIONS.values()}) == 16
    assert [card.risk for card in SPECULATIONS.values()].count(1) == 3


def test_a_speculation_earns_about_what_its_risk_should():
    assert all(abs(above_target(card)) <= 3 for card in SPECULATIONS.values())


def test_a_company_earns_a_little_more_and_pays_20_to_30_percent_of_its_price():
    assert all(3 <= above_target(card) <= 8 for card in COMPANIES.values())
    assert all(0.2 <= card.dividend / card.price <= 0.3 for card in COMPANIES.values())


def test_events_name_every_speculation_and_sector_at_least_twice():
    named = Counter(target for event in EVENTS.values() for target in event.targets)
    assert set(named) == {investment.group for investment in INVESTMENTS.values()}
    assert min(named.values()) >= 2


@pytest.mark.parametrize("term", ["stick", "risk", "profit"])
def test_good_and_bad_events_cancel_out(term):
    assert sum(event.by for event in EVENTS.values() if event.changes == term) == 0
