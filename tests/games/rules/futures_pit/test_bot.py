from random import Random

import pytest

from games.engine import simulation
from games.engine.moves import move
from tests.games.rules.futures_pit.positions import ADA, BEN, GOLD, MILK, land, pit, prices_move
from tests.support.games import play

SUGAR = 15


def choice(game):
    return simulation.bot(game, ADA, Random(1))


@pytest.mark.parametrize(
    ("place", "expected"),
    [(MILK, move("open", side="long", n=1)), (SUGAR, move("open", side="short", n=1)), (GOLD, move("pass"))],
    ids=["mostly rises", "mostly falls", "even"],
)
def test_it_follows_a_commoditys_lean(place, expected):
    assert choice(land(pit(), ADA, place)) == expected


def test_it_keeps_10000_in_cash():
    assert choice(land(pit(cash=18_000, contracts_per_landing=5), ADA, MILK)) == move("open", side="long", n=2)
    assert choice(land(pit(cash=13_900), ADA, MILK)) == move("pass")


def test_on_a_margin_call_it_gives_up_the_contract_that_goes_against_the_lean():
    game = prices_move(pit({"Corn": 1, "Wheat": 1}, cash=0), Corn=-100)
    assert choice(game) == move("surrender", commodity="Wheat")


def test_it_agrees_to_end_the_game():
    assert choice(play(pit(), BEN, "vote_end", vote="yes")) == move("vote_end", vote="yes")


def test_it_opens_no_more_than_its_cash_could_lose():
    """Three would leave $18,000, and their worst card would cost more than that."""
    game = land(pit(cash=30_000, contracts_per_landing=3, volatility=2), ADA, MILK)
    assert choice(game) == move("open", side="long", n=2)
