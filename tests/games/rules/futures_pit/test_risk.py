"""The options that make a lesson risky, and the meter that says how near a margin call is."""

from random import Random

import pytest

from games.engine import simulation
from games.rules.futures_pit.balance import reckless
from games.rules.futures_pit.game import FuturesPit
from games.rules.futures_pit.risk import CARDS, Account, Risk
from tests.games.rules.futures_pit import positions as at
from tests.games.rules.futures_pit.positions import ADA, BEN, is_bankrupt, land, pit


def gold_falls(game):
    """By $8,800 on the card, against a deposit of $10,000."""
    return land(at.put_on_top(game, "technical", "Higher highs, higher lows"), BEN, at.CHART, 3)


def test_a_lesson_stored_without_the_options_has_the_published_rules():
    game = FuturesPit(2, {"minutes": 35, "move_seconds": 30}, "seed")
    assert (game.cash[ADA], game.options["volatility"]) == (100_000, 1)


def test_the_starting_cash_can_be_less():
    game = pit(starting_cash=40_000)
    assert (game.cash[:3], game.unaccounted()) == ([40_000] * 3, 0)


def test_every_price_move_is_multiplied():
    game = gold_falls(pit({"Gold": 1}, volatility=2))
    assert (game.wealth(ADA), game.history["Gold"], game.card.changes["Gold"]) == (82_400, [-17_600], -17_600)


@pytest.mark.parametrize(("volatility", "is_out"), [(1, False), (2, True)])
def test_only_a_multiplied_card_can_cost_more_than_the_deposit(volatility, is_out):
    assert is_bankrupt(gold_falls(pit({"Gold": 1}, cash=0, volatility=volatility)), ADA) == is_out


@pytest.mark.parametrize(
    ("loss", "level", "percent"),
    [(0, "safe", 0), (500, "safe", 50), (600, "near", 60), (1000, "near", 100), (1100, "call", 100)],
)
def test_the_meter_fills_as_the_loss_nears_the_cash(loss, level, percent):
    risk = Risk(loss, cash=1000, deposits=3000)
    assert (risk.level, risk.percent) == (level, percent)


def test_the_meter_warns_of_bankruptcy_once_the_deposits_would_not_be_enough():
    assert [Risk(loss, cash=0, deposits=3000).level for loss in (3000, 3100)] == ["call", "ruin"]


def test_a_long_fears_the_biggest_fall_and_a_short_the_biggest_rise():
    changes = [change for card in CARDS for change in card.changes.get("Milk", [])]
    assert Account({"Milk": 2}, 0, volatility=3).risk_in("Milk").loss == -6 * min(changes)
    assert Account({"Milk": -2}, 0, volatility=3).risk_in("Milk").loss == 6 * max(changes)


def test_the_worst_card_adds_up_the_contracts_that_it_names():
    """One row lowers Gold by $8,800 and Silver by $7,000."""
    assert Account({"Gold": 1, "Silver": 1}, 0, volatility=1).risk.loss >= 15_800


def test_cash_that_is_owed_is_not_counted():
    game = at.prices_move(pit({"Corn": 1, "Cotton": 1}, cash=1000), Corn=-3500)
    assert Account.of(game, ADA).cash == -2500


def test_no_card_does_worse_than_the_meter_said():
    met = set()
    for seed in range(10):
        game = FuturesPit(4, FuturesPit.about.practice, str(seed))
        random = Random(seed)
        while not game.over:
            before = [(Account.of(game, seat).risk, game.traders[seat].margin_calls) for seat in game.seats]
            solvent = game.solvent_seats()
            card = game.card
            next(simulation.moves_of(game, [reckless] * 4, random))
            for seat in solvent if game.card is not card else []:
                risk, calls = before[seat]
                if is_bankrupt(game, seat):
                    assert risk.level == "ruin"
                    met.add("bankruptcy")
                elif game.traders[seat].margin_calls > calls:
                    assert risk.level in ("call", "ruin")
                    met.add("margin call")
    assert met == {"margin call", "bankruptcy"}
