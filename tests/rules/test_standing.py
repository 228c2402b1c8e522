"""RISE goes 100, 110 at the close of October 5, then 120, 125. FALL drops from 100 to 40 overnight, on October 6."""

from datetime import date
from fractions import Fraction

import pytest

from smg.rules import standing
from smg.wording import words
from tests.support.markets import PRICES, at, market_data, prices_csv
from tests.support.paper import NO_COSTS, Paper


def trading(steps=None, actions=None, **settings):
    """On Monday, October 5, at ten. `steps` are RISE's opens and closes, from each day of October on."""
    changed = {"prices": prices_csv(PRICES | {"RISE": steps})} if steps else {}
    if actions:
        changed["actions"] = f"date,symbol,kind,value,other_symbol\n{actions}\n"
    return Paper(market_data(**changed), **NO_COSTS | {"standing_orders": True} | settings).go("10-05 10:00")


def last(paper):
    """What has become of the latest order: its status, and its price in dollars or its reason."""
    order = paper.orders[-1]
    if order.status == "filled":
        return "filled", Fraction(order.price, 10_000)
    return order.status, order.refusal and order.refusal.reason


def stop_of(paper):
    order = paper.orders[-1]
    return standing.stop_price(order.side, order.standing) / Fraction(10_000)


def told(paper):
    return words(paper.orders[-1].refusal.fact)


WAITING = ("pending", None)
EXPIRED = ("cancelled", "expired")


@pytest.mark.parametrize("waiting", [{"stop": "60"}, {"trail": "0.1"}, {"until": "10-09"}])
def test_they_are_refused_where_the_setting_is_off(waiting):
    assert trading(standing_orders=False).order("buy", 10, "CALM", **waiting).reason == "no_standing"


@pytest.mark.parametrize(("symbol", "quantity"), [("FUND", 10), ("TBOND", 1000)])
def test_funds_and_bonds_have_none(symbol, quantity):
    assert trading(bonds=True).order("buy", quantity, symbol, until="10-09").reason == "no_standing"


def test_that_check_comes_after_the_one_on_shorts_and_before_the_one_on_size():
    assert trading().order("short", 10, "FUND", until="10-09").reason == "no_short"
    assert trading().order("buy", 1, "FUND", until="10-09").reason == "no_standing"
    assert trading().order("buy", 1, "CALM", until="10-09").reason == "bad_quantity"


def test_a_stop_fills_at_the_price_that_it_meets_and_not_at_its_own():
    paper = trading()
    paper.order("buy", 100, "FALL")
    paper.order("sell", 100, "FALL", stop="90", until="10-09")
    assert last(paper.go("10-06 09:29")) == WAITING
    assert last(paper.go("10-06 09:30")) == ("filled", 40)
    assert paper.cash == "94,000.00"
    assert paper.orders[-1].standing.trigger == (at("10-06 09:30"), 400_000)


@pytest.mark.parametrize(
    ("side", "stop", "fills"),
    [("buy", "100", True), ("buy", "100.0001", False), ("short", "100", True), ("short", "99.9999", False)],
)
def test_a_price_exactly_at_the_stop_triggers_it(side, stop, fills):
    paper = trading()
    paper.order(side, 10, "RISE", stop=stop)
    assert last(paper) == (("filled", 100) if fills else WAITING)


def test_a_limit_waits_for_its_price():
    paper = trading()
    paper.order("short", 10, "RISE", limit="121", until="10-09")
    assert last(paper.go("10-06 09:30")) == WAITING
    assert last(paper.go("10-06 16:00")) == ("filled", 125)


def test_a_stop_limit_stays_triggered_while_it_waits_for_its_limit():
    paper = trading({0: (100, 100), 6: (70, 70), 8: (95, 95)})
    paper.order("short", 10, "RISE", limit="85", stop="90", until="10-09")
    assert last(paper.go("10-07 16:00")) == WAITING
    assert last(paper.go("10-08 09:30")) == ("filled", 95)


def test_a_trailing_stop_follows_the_highest_price_and_never_goes_back():
    paper = trading({0: (100, 100), 5: (100, 110), 6: (120, 109), 7: (108, 200)})
    paper.order("short", 10, "RISE", trail="0.1", until="10-09")
    stops = [stop_of(paper.go(when)) for when in ("10-05 12:00", "10-05 16:00", "10-06 09:30", "10-06 16:00")]
    assert stops == [90, 99, 108, 108]
    assert last(paper.go("10-07 16:00")) == ("filled", 108)


def test_a_buyers_trailing_stop_follows_the_lowest_price():
    paper = trading({0: (100, 100), 6: (80, 87.99), 7: (88, 88)})
    paper.order("buy", 10, "RISE", trail="0.1", until="10-09")
    assert (stop_of(paper.go("10-06 16:00")), last(paper)) == (88, WAITING)
    assert last(paper.go("10-07 09:30")) == ("filled", 88)


def test_a_trailing_stop_is_not_rounded():
    """It stands at 95.000095, which rounds to the price that comes next."""
    paper = trading({0: (100.0001, 100.0001), 6: (95.0001, 95)})
    paper.order("short", 10, "RISE", trail="0.05", until="10-09")
    assert last(paper.go("10-06 09:30")) == WAITING
    assert last(paper.go("10-06 16:00")) == ("filled", 95)


def test_with_end_of_day_pricing_only_closes_are_tests():
    paper = trading({0: (100, 100), 6: (50, 100), 7: (100, 80)}, pricing="end_of_day")
    paper.order("short", 10, "RISE", stop="90", until="10-09")
    assert last(paper.go("10-07 15:59")) == WAITING
    assert last(paper.go("10-07 16:00")) == ("filled", 80)


def test_it_waits_through_days_with_no_price():
    paper = trading().go("10-06 10:00")
    paper.order("buy", 10, "HALT", until="10-23")
    assert last(paper.go("10-19 16:00")) == WAITING
    assert last(paper.go("10-20 09:30")) == ("filled", 20)


def test_it_reserves_nothing_and_gets_one_try():
    paper = trading()
    paper.order("buy", 100, "FALL")
    paper.order("sell", 100, "FALL", stop="90", until="10-30")
    paper.order("sell", 100, "FALL")
    paper.go("10-06 10:00").order("buy", 100, "FALL")
    assert paper.go("10-30 16:00").orders[1].refusal.reason == "not_enough_held"
    assert paper.held == {"FALL": 100}


def test_tests_take_their_turn_in_the_order_entered():
    paper = trading()
    paper.order("buy", 100, "FALL")
    paper.order("sell", 100, "FALL", stop="90", until="10-09")
    paper.go("10-05 20:00").order("sell", 100, "FALL")
    assert [order.status for order in paper.go("10-06 09:30").orders] == ["filled", "filled", "rejected"]


@pytest.mark.parametrize(
    ("entered", "until", "last_test"),
    [
        ("10-05 10:00", None, "10-05 16:00"),
        ("10-05 16:00", None, "10-06 16:00"),
        ("10-05 10:00", "10-07", "10-07 16:00"),
        ("10-05 10:00", "10-11", "10-09 16:00"),  # a Sunday
        ("10-05 10:00", "09-01", "10-05 16:00"),
        ("10-09 20:00", "10-10", "10-12 16:00"),
        ("10-05 10:00", "11-27", "11-27 13:00"),  # an early close
        ("10-05 10:00", "12-31", "11-30 16:00"),  # the competition's end
    ],
)
def test_it_expires_after_its_last_test(entered, until, last_test):
    paper = trading().go(entered)
    paper.order("buy", 10, "CALM", stop="60", until=until)
    assert last(paper.go("11-30 16:00")) == EXPIRED
    assert paper.orders[-1].settled_at == at(last_test)


def test_its_last_test_can_fill_it():
    paper = trading()
    paper.order("buy", 10, "RISE", stop="110")
    assert last(paper.go("10-05 16:00")) == ("filled", 110)


def test_the_last_date_that_there_is_means_the_end():
    schedule = trading().schedule
    assert schedule.last_test(at("10-05 10:00"), date.max) == schedule.ends_at


@pytest.mark.parametrize(
    ("side", "symbol", "terms", "why"),
    [
        ("buy", "CALM", {"stop": "60"}, "CALM was below your stop each time it was tested. Your stop was $60.00."),
        (
            "short",
            "RISE",
            {"trail": "0.2"},
            "RISE was above your stop each time it was tested. Your stop was $100.00.",
        ),
        ("buy", "CALM", {"limit": "40"}, "CALM was above your limit of $40.00 each time it was tested."),
        (
            "short",
            "FALL",
            {"stop": "90", "limit": "85"},
            "FALL reached your stop, but then stayed below your limit of $85.00.",
        ),
        ("buy", "HALT", {"stop": "1"}, "HALT had no price while it waited."),
    ],
)
def test_an_expired_order_says_what_it_waited_for(side, symbol, terms, why):
    paper = trading().go("10-05 20:00")
    paper.order(side, 10, symbol, until="10-09", **terms)
    assert told(paper.go("10-09 16:00")) == f"This order expired on Friday, October 9. {why}"


def test_a_split_rescales_a_stop_to_four_decimals():
    paper = trading({0: (90, 90), 7: (30, 30)}, "2026-10-07,RISE,split,3:1,")
    paper.order("short", 10, "RISE", limit="70", stop="80", until="10-09")
    order = paper.go("10-07 09:30").orders[-1]
    assert (order.status, order.quantity, order.limit, order.standing.stop) == ("pending", 30, 233_333, 266_667)


def test_a_split_rescales_a_trails_best_price_without_rounding():
    paper = trading({0: (100, 100), 7: (33, 33)}, "2026-10-07,RISE,split,3:1,")
    paper.order("short", 10, "RISE", trail="0.05", until="10-09")
    assert (stop_of(paper.go("10-07 16:00")), last(paper)) == (Fraction(95, 3), WAITING)


def test_a_dividend_moves_no_stop_and_so_can_trigger_one():
    paper = trading()
    paper.order("short", 10, "DIVI", stop="39.50", until="10-09")
    assert last(paper.go("10-07 09:30")) == ("filled", 39)


def test_a_buyout_cancels_it():
    paper = trading()
    paper.order("buy", 10, "GONE", limit="1", until="10-30")
    assert last(paper.go("10-08 09:30")) == ("cancelled", "corporate_action")
