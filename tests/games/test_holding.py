from collections import Counter

import pytest

from games.engine.loans import Loan
from games.engine.money import BANK
from games.engine.moves import Illegal
from games.rules.holding import cards
from games.rules.holding.cards import CARDS, COMPANIES, CRIMES, EVENTS, SPECULATIONS
from games.rules.holding.dealing import Lot
from games.rules.holding.firm import Firm, outcome
from games.rules.holding.game import Holding
from tests.support.games import Loaded, play


def key_of(name):
    return next(key for key, card in CARDS.items() if card["name"] == name)


def dealing(seats=2, capital=100, **options):
    game = Holding(seats, options, "seed")
    game.priority = list(game.seats)
    game.cash.pay(0, BANK, game.cash[0] - capital)
    game.next_lot()
    return game


def stake(game, key, k):
    game.cash.pay(BANK, 0, k)
    game.cash[0] -= k
    game.firms[0].stakes[key] = k


def finish_deals(game):
    for seat in game.seats:
        play(game, seat, "done")
    return game


@pytest.mark.parametrize(("dice", "back"), [((1, 6), None), ((2, 2), 0), ((2, 3), 52)])
def test_example_1_stuck_lost_or_returned(dice, back):
    key = key_of("Commodities")
    assert [CARDS[key][name] for name in ("stick", "risk", "profit")] == [2, 3, 120]
    assert outcome([Firm(stakes={key: 24})], 0, key, [], dice) == back


def test_example_2_crowding():
    key = key_of("Blue chips")
    firms = [Firm(stakes={key: k}) for k in (25, 25, 9)]
    assert [outcome(firms, seat, key, [], (6, 6)) - firms[seat].stakes[key] for seat in range(3)] == [12, 12, 3]


def test_example_3_doubling_wins_in_round_10():
    game = Holding(2, {}, "seed")
    game.cash.pay(BANK, 0, 1000)
    while not game.over:
        seat = game.waiting()[0]
        if (seat, game.phase) == (0, "pay"):
            play(game, 0, "pay", k=2 * game.firms[0].last_paid)
        else:
            game.play(seat, game.default(seat))
    assert (game.round, game.wealth(0)) == (10, 1023)


def test_example_4_the_rising_payment_and_being_fired():
    assert Firm(last_paid=16).payments(40) == range(16, 33)
    game = dealing(capital=15)
    game.firms[0].last_paid = 16
    stake(game, "s2", 200)
    assert (finish_deals(game).wealth(0), game.cash[0], game.firms[0].payments(15)) == (0, 15, range(1, 2))


@pytest.mark.parametrize(("inspection", "gained", "seized"), [(3, 48, False), (2, -3, True)])
def test_example_5_a_crime(monkeypatch, inspection, gained, seized):
    monkeypatch.setitem(CARDS["c0"], "profit", 70)
    monkeypatch.setitem(CARDS["c0"], "dividend", 6)
    game = dealing(crimes="on")
    game.firms[0].companies = {"c0": [key_of("A stolen design")]}  # its fine is 3k
    stake(game, "c0", 20)
    game.dice = Loaded(inspection, 6, 6)
    game.resolve()
    assert (game.cash[0] - 100, game.unaccounted()) == (gained, 0)
    assert (game.phase, game.waiting()) == (("lot", [1]) if seized else ("deals", [0, 1]))


def test_the_highest_sealed_bid_wins_and_priority_breaks_ties():
    game = dealing(3)
    game.priority = [2, 0, 1]
    game.lots = [Lot("c0", 1)]
    game.next_lot()
    for seat, k in enumerate((40, 30, 40)):
        play(game, seat, "bid", k=k)
    assert (list(game.firms[2].companies), game.cash[:3]) == (["c0"], [100, 100, 60])


def test_a_presenter_who_declines_the_privilege_may_not_bid():
    game = dealing(3, edition="old")
    game.lots = [Lot("c0", 1), Lot("c0", 1)]
    game.next_lot()
    assert play(game, 1, "take").cash[1] == 20 - CARDS["c0"]["price"]
    assert play(game, 1, "pass").waiting() == [0, 2]


def test_a_company_is_swapped_with_its_stake_and_bad_offers_are_refused():
    game = dealing()
    game.firms[0].companies = {"c29": []}
    stake(game, "c29", 7)
    nothing = dict.fromkeys(game.belongings(0) + game.belongings(1), 0) | {"to": 1, "give": 0, "get": 0}
    for terms, reason in (({"get": -5}, "from 0 to"), ({"get": 101}, r"takes \$101k"), ({}, "Choose something")):
        with pytest.raises(Illegal, match=reason):
            play(game, 0, "offer", **nothing | terms)
    play(play(game, 0, "offer", **nothing | {"c29": 1, "get": 30}), 1, "accept", offer=1)
    assert (game.firms[1].stakes, game.cash[:2]) == ({"c29": 7}, [130, 70])


def test_a_loans_shortfall_stays_due_and_forfeiting_cancels_it():
    for options, loans, capital in (({}, [Loan(1, 0, 0, 2, 1)], 10), ({"firing_forfeits": "on"}, [], 100)):
        game = dealing(capital=8, **options)
        game.loans = [Loan(1, 0, 5, 10, 1)]
        assert (finish_deals(game).loans, game.cash[0]) == (loans, capital)


def test_last_rounds_split_is_offered_again_for_todays_capital():
    again = Firm(last_orders={"s1": 30, "s2": 20, "c0": 10}, last_capital=100).orders_again(50)
    assert {key: k for key, k in again.items() if k} == {"s1": 15, "s2": 10}


def test_the_cards_are_built_to_their_specification():
    def above_target(card):
        growth = (7 - card["stick"]) / 6 * ((7 - card["risk"]) / 6 * (100 + card["profit"]) - 100)
        return growth - (15 if card["risk"] == 1 else 25 + 5 * card["risk"])

    assert [len(kind) for kind in (SPECULATIONS, COMPANIES, EVENTS, CRIMES)] == [16, 30, 40, 12]
    assert len({(card["stick"], card["risk"]) for card in SPECULATIONS.values()}) == 16
    assert [card["risk"] for card in SPECULATIONS.values()].count(1) == 3
    assert all(abs(above_target(card)) <= 3 for card in SPECULATIONS.values())
    assert all(
        3 <= above_target(card) <= 8 and 0.2 <= card["dividend"] / card["price"] <= 0.3 for card in COMPANIES.values()
    )
    named = Counter(target for event in EVENTS.values() for target in event["targets"])
    assert set(named) == {cards.group(key) for key in SPECULATIONS | COMPANIES}
    assert min(named.values()) >= 2
    assert {sum(e["by"] for e in EVENTS.values() if e["changes"] == kind) for kind in ("stick", "risk", "profit")} == {
        0
    }
