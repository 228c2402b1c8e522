"""What a student is told when an order is refused at its price, and exactly where each limit lies."""

from dataclasses import replace

import pytest

from smg.rules import settling
from smg.rules.orders import Order, Side, worst_price
from smg.wording import words
from tests.support.paper import NO_COSTS, Paper


def trading(**settings):
    """CALM costs $50. CHEAP costs $4, and last closed at $2."""
    return Paper(**settings).go("10-06 10:00")


def told(refusal):
    return words(refusal.fact)


@pytest.mark.parametrize("side", ["buy", "short"])
def test_a_price_exactly_at_the_limit_fills(side):
    assert trading().order(side, 10, "CALM", limit="50").status == "filled"


def test_a_buyer_is_told_that_the_price_is_above_the_limit():
    assert told(trading().order("buy", 10, "CALM", limit="49.995")) == (
        "The price of $50.00 is above your limit of $49.995. An order gets one try. Use a higher limit, or none."
    )


def test_a_seller_is_told_that_it_is_below():
    assert told(trading().order("short", 10, "CALM", limit="51")) == (
        "The price of $50.00 is below your limit of $51.00. An order gets one try. Use a lower limit, or none."
    )


@pytest.mark.parametrize(
    ("side", "shown", "status"),
    [
        (Side.BUY, 47_6191, "filled"),  # 5% above this is $50.0001
        (Side.BUY, 47_6100, "rejected"),
        (Side.SHORT, 52_6315, "filled"),  # 5% below this is $49.9999
        (Side.SHORT, 52_6400, "rejected"),
    ],
)
def test_a_live_price_may_be_five_percent_worse_than_the_ticket_showed(side, shown, status):
    game = trading()
    order = Order(1, side, game.ids["CALM"], 10, game.now, worst_price=worst_price(side, shown))
    tried = settling.try_order(game.portfolio, order, game.quotes, game.schedule.point(game.now), game.rules)
    assert tried.status == status


def test_a_penny_stock_by_its_price():
    assert told(trading(min_price="5").order("buy", 10, "CHEAP")) == (
        "CHEAP costs $4.00, which makes it a penny stock. Choose one whose price and last close are both $5.00 or more."
    )


@pytest.mark.parametrize(("symbol", "floor"), [("CALM", "50"), ("CHEAP", "2")])
def test_a_price_or_last_close_exactly_at_the_floor_is_no_penny_stock(symbol, floor):
    assert trading(min_price=floor).order("buy", 10, symbol).status == "filled"


def test_a_small_company():
    assert told(trading().order("buy", 10, "SMALL")) == (
        "SMALL is too small: all its shares together are worth $1,000,000. Choose a company worth at least $25,000,000."
    )


def test_a_company_exactly_at_the_floor_is_large_enough():
    assert trading(min_market_cap=1_000_000).order("buy", 10, "SMALL").status == "filled"


def test_a_company_whose_size_the_feed_does_not_know():
    game = trading()
    calm = game.ids["CALM"]
    game.tape.listings[calm] = replace(game.tape.listings[calm], market_cap=0)
    assert (
        told(game.order("buy", 10, "CALM")) == "CALM is of unknown size. Choose a company worth at least $25,000,000."
    )


@pytest.mark.parametrize(
    ("first", "then", "said"),
    [
        ("buy", "sell", "You own only 10 shares of CALM. You can sell that much or less."),
        ("short", "cover", "You are short only 10 shares of CALM. You can cover that much or less."),
        ("short", "sell", "You do not own any CALM. Use Cover to close your short."),
        ("buy", "cover", "You are not short CALM. Use Sell for shares that you own."),
        (None, "sell", "You do not own any CALM. Holdings lists what you can sell."),
        (None, "cover", "You are not short CALM. Cover only closes a short sale."),
        ("short", "buy", "You are short CALM. Use Cover to buy those shares back."),
        ("buy", "short", "You own CALM. Sell all of it before you sell it short."),
    ],
)
def test_an_order_that_does_not_fit_the_position(first, then, said):
    game = trading()
    if first:
        game.order(first, 10, "CALM")
    assert told(game.order(then, 11, "CALM")) == said


def test_the_cap_counts_what_is_held_already():
    game = trading(max_position="0.25", **NO_COSTS)
    game.order("short", 400, "CALM")
    assert told(game.order("short", 101, "CALM")) == (
        "No more than 25% of your equity may be in CALM, and this order goes over that. "
        "At this price you can short up to 100 shares."
    )


def test_no_size_is_suggested_that_would_be_under_the_smallest_order():
    game = trading(max_position="0.25", **NO_COSTS)
    game.order("buy", 491, "CALM")
    assert told(game.order("buy", 10, "CALM")).endswith("Choose something else to spread your risk.")


def test_the_last_cent_of_buying_power_can_be_spent():
    game = trading(margin=False, starting_cash="505")
    assert game.order("buy", 10, "CALM").status == "filled"
    assert game.cash == "0.00"


def test_one_cent_too_little():
    assert told(trading(margin=False, starting_cash="504.99").order("buy", 10, "CALM")) == (
        "This order needs $505.00 with fees, and your buying power is $504.99. "
        "Sell or cover something first, or choose something cheaper."
    )


def test_a_bond_is_suggested_by_its_face_value():
    game = trading(bonds=True, margin=False, starting_cash="1000", **NO_COSTS)
    game.order("buy", 2000, "TBOND")
    [order] = game.go("10-06 16:00").orders
    assert told(order.refusal).endswith("At this price you can buy up to $900 of face value.")
