"""Deals in units of stock, and in shares of a business."""

import pytest

from games.engine.moves import Illegal
from tests.games.rules.venture import positions
from tests.games.rules.venture.positions import ADA, BEN, deal, earn, lose_stock, shop, spend, venture
from tests.support.games import play
from tests.support.screens import moves_of, news


def offer(game, **terms):
    return play(game, ADA, "offer", **{"to": BEN, "side": "buy", "what": "units", "n": 1, "price": 5} | terms)


def test_units_are_still_worth_5_each_whatever_was_paid():
    game = deal(venture(), "buy", "units", 1000, price=8000)
    assert (shop(game).units, shop(game, BEN).units) == (3000, 1000)
    assert (game.wealth(ADA), game.wealth(BEN)) == (32_000, 38_000)
    assert news(game) == "A deal: Ben sells Ada 1,000 units for $8,000 in all."


def test_units_bought_below_cost_are_a_gain():
    assert deal(venture(), "buy", "units", 100, price=0).wealth(ADA) == 35_500


def test_bought_units_go_to_the_business_with_fewest():
    game = lose_stock(positions.with_two_businesses(venture()), ADA, 500)
    deal(game, "buy", "units", 100, price=500)
    assert [business.units for business in game.owners[ADA].businesses] == [1600, 2000]


def test_sold_units_come_first_from_the_business_with_most():
    game = lose_stock(positions.with_two_businesses(venture()), ADA, 500)
    deal(game, "sell", "units", 2100, price=500)
    assert [business.units for business in game.owners[ADA].businesses] == [1400, 0]


def test_a_share_moves_score_from_one_seat_to_another():
    game = lose_stock(play(venture(), ADA, "borrow", amount=10_000), ADA, 1100)
    deal(earn(earn(game, ADA, 17_000), BEN, 5000), "sell", "percent", 20, price=0)
    assert (game.equity(ADA), game.wealth(ADA), game.wealth(BEN)) == (46_500, 37_200, 49_300)
    assert news(game) == "A deal: Ada sells Ben 20% of their business for $0 in all."


def test_a_share_of_negative_equity_is_worth_nothing():
    game = spend(deal(venture(), "sell", "percent", 20, price=0), ADA, 45_000)
    assert (game.wealth(ADA), game.wealth(BEN)) == (-10_000, 35_000)


def test_49_percent_can_be_sold_in_all():
    game = deal(deal(venture(), "buy", "percent", 40, price=0), "buy", "percent", 9, price=0)
    with pytest.raises(Illegal, match="can sell 0% more"):
        offer(game, what="percent")


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"n": -1}, "from 1 to"),
        ({"n": 2001}, "has 2,000 units"),
        ({"what": "percent", "n": 50}, "49% more"),
        ({"price": 25_001}, "takes"),
    ],
)
def test_a_bad_offer_is_refused_with_the_reason(terms, reason):
    with pytest.raises(Illegal, match=reason):
        offer(venture(), **terms)


def test_an_offer_is_checked_again_when_it_is_accepted():
    game = lose_stock(offer(venture(), n=2000), BEN, 1)
    with pytest.raises(Illegal, match="has 1,999 units"):
        play(game, BEN, "accept", offer=1)


def test_offers_lapse_at_the_end_of_the_step():
    with pytest.raises(Illegal, match="no longer open"):
        play(positions.time_runs_out(offer(venture())), BEN, "accept", offer=1)


def test_deals_can_be_turned_off():
    assert moves_of(venture(deals=False), ADA) == {"set_price", "borrow"}
