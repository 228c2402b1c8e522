"""The loop and the decks are built to be fair."""

from collections import Counter
from statistics import mean

import pytest

from games.rules.futures_pit.content import ANALYSIS, COMMODITIES, EXPIRY, LOOP, changes_of

each_deck = pytest.mark.parametrize("cards", ANALYSIS.values(), ids=ANALYSIS)


def test_the_loop_has_its_share_of_each_square():
    kinds = Counter(square.kind for square in LOOP)
    wanted = {"commodity": 26, "technical": 6, "fundamental": 6, "expiry": 3, "commission": 2}
    assert {kind: kinds[kind] for kind in wanted} == wanted


def test_no_four_commodities_are_in_a_row():
    assert "cccc" not in "".join("c" if square.kind == "commodity" else "-" for square in LOOP)


def test_deposits_average_5000_to_6000():
    assert 5000 <= mean(commodity.deposit for commodity in COMMODITIES.values()) <= 6000


def test_each_commodity_is_on_two_expiry_cards():
    assert Counter(map(len, EXPIRY)) == {3: 12, 2: 8}
    assert Counter(name for card in EXPIRY for name in card) == dict.fromkeys(COMMODITIES, 2)


def test_nine_commodities_lean_up_and_nine_lean_down():
    assert Counter(commodity.rises for commodity in COMMODITIES.values()) == {36: 9, 24: 9, 30: 8}
    for name, commodity in COMMODITIES.items():
        changes = changes_of(name)
        assert (sum(changes) > 0, sum(changes) < 0) == (commodity.rises > 30, commodity.rises < 30)


def test_a_change_is_whole_hundreds_and_less_than_the_deposit():
    for name, commodity in COMMODITIES.items():
        changes = changes_of(name)
        assert all(change % 100 == 0 and 0.1 <= abs(change) / commodity.deposit <= 0.9 for change in changes)


@each_deck
def test_each_commodity_is_on_five_cards_of_a_deck(cards):
    assert Counter(len(card.changes) for card in cards) == {3: 30, 4: 10}
    assert Counter(name for card in cards for name in card.changes) == dict.fromkeys(COMMODITIES, 5)


@each_deck
def test_a_deck_favors_neither_side(cards):
    changes = [change for card in cards for rows in card.changes.values() for change in rows]
    assert sum(changes) == 0
    assert sum(change > 0 for change in changes) == len(changes) / 2


@each_deck
def test_most_of_a_cards_rows_agree_with_its_headline(cards):
    for card in cards:
        for rows in card.changes.values():
            assert sum((change > 0) == (card.points == "up") for change in rows) >= 4
