"""Restocking from the Supply."""

import pytest

from games.engine.moves import Illegal
from tests.games.rules.venture.positions import ADA, BEN, decide, lose_stock, step, venture, with_two_businesses
from tests.support.games import play


def test_the_supply_is_shared_out():
    game = step(lose_stock(venture(), ADA, 1000), "restock")
    with pytest.raises(Illegal, match="from 0 to 250"):
        play(game, ADA, "buy", b0=251)
    for seat in game.seats:
        play(game, seat, "buy", b0=250)
    assert (game.cash[:4], game.supply) == ([25_000 - 1250] * 4, 0)


def test_buying_stock_leaves_equity_as_it_was():
    game = decide(lose_stock(venture(), BEN, 1000), "restock", "buy", b0=200)
    assert (game.cash[ADA], game.wealth(ADA)) == (24_000, 35_000)


def test_each_business_has_a_share_rounded_down():
    game = lose_stock(with_two_businesses(venture()), BEN, 1004)
    with pytest.raises(Illegal, match="from 0 to 200"):
        decide(game, "restock", "buy", b0=200, b1=201)


def test_nobody_is_asked_when_there_is_not_a_unit_each():
    assert step(lose_stock(venture(), ADA, 3), "restock").waiting() == []
