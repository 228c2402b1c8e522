from random import Random

import pytest

from games.engine import simulation
from games.engine.moves import move
from tests.games.rules.venture.positions import ADA, BEN, earn, lose_stock, shop, spend, step, venture
from tests.support.games import play


def choice(game, seat=ADA):
    return simulation.bot(game, seat, Random(1))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("marketing", move("invest", b0=1)),
        ("quality", move("invest", b0=1)),
        ("staffing", move("set_employees", b0=3)),
        ("success", move("vote_stop", vote="yes")),
    ],
)
def test_its_usual_choices(name, expected):
    assert choice(step(venture(), name)) == expected


def test_it_does_not_advertise_a_known_brand():
    game = venture()
    shop(game).brand = 1
    assert choice(step(game, "marketing")) == move("invest", b0=0)


def test_it_keeps_8000_in_reserve():
    assert choice(step(spend(venture(), ADA, 12_001), "marketing")) == move("invest", b0=0)


@pytest.mark.parametrize(("spent", "units"), [(0, 200), (24_500, 100)])
def test_it_restocks_to_2200_units_even_from_its_reserve(spent, units):
    game = spend(lose_stock(venture(), BEN, 2000), ADA, spent)
    assert choice(step(game, "restock")) == move("buy", b0=units)


def test_it_repays_what_it_can_spare():
    game = spend(play(venture(), ADA, "borrow", amount=10_000), ADA, 20_000)
    assert choice(step(game, "loan")) == move("repay", amount=5800)


def test_it_opens_no_second_business():
    assert choice(step(earn(venture(), ADA, 100_000), "expand")) == move("pass")


@pytest.mark.parametrize(
    ("side", "what", "n", "accepted", "declined"),
    [
        ("sell", "units", 100, 500, 501),
        ("buy", "units", 100, 1500, 1499),
        ("sell", "percent", 10, 3500, 3501),
        ("buy", "percent", 10, 7000, 6999),
    ],
)
def test_it_buys_at_value_and_sells_well_above_it(side, what, n, accepted, declined):
    def answer(price):
        return choice(play(venture(), ADA, "offer", to=BEN, side=side, what=what, n=n, price=price), BEN).name

    assert (answer(accepted), answer(declined)) == ("accept", "decline")


def test_it_declines_an_offer_that_can_no_longer_be_kept():
    game = play(venture(), ADA, "offer", to=BEN, side="sell", what="units", n=2000, price=0)
    assert choice(lose_stock(game, ADA, 1), BEN).name == "decline"
