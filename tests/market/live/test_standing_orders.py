"""Stops on the live market, where each quote is a test. CALM opens and closes at $50."""

from datetime import timedelta

import pytest

from smg.market.live import quotes
from smg.trading import orders, restatement
from smg.trading.errors import Conflict
from smg.trading.models import Order, QueuedQuote
from tests.support.markets import at


@pytest.fixture
def live(live):
    live.cast.start("live", standing_orders=True)
    return live


def trades(live, symbol, day, prices):
    """The symbol's trades on one day, by their time."""
    live.yahoo.listed[symbol].ticks += [(at(f"{day} {time}"), price) for time, price in prices.items()]


def each_minute(live, count):
    for _ in range(count):
        live.tick(minutes=1)


def outcome(order):
    order.refresh_from_db()
    return order.status, order.reason or order.price


def test_a_stop_fills_at_the_first_quote_past_it_and_a_restatement_agrees(live):
    trades(live, "CALM", "10-01", {"11:00:01": 50, "11:01": 49, "11:02": 47, "11:03": 51})
    order = live.tick("10-01 11:00").order("short", 10, "CALM", stop="48")
    each_minute(live, 3)
    assert outcome(order) == ("filled", 470_000)
    assert (order.trigger_price, order.quote, order.source) == (470_000, 470_000, "quote")
    assert order.triggered_at == order.quoted_at == order.entries.get().at == at("10-01 11:02")
    assert not QueuedQuote.objects.exists()

    live.through("10-02 17:00")
    assert restatement.restate(live.cast.competition, [order.team_id]) == set()
    assert outcome(order) == ("filled", 470_000)


def test_its_first_test_comes_within_seconds_and_never_at_an_older_quote(live):
    trades(live, "CALM", "10-01", {"10:59": 45, "11:00:05": 49})
    live.tick("10-01 10:59:30").order("buy", 10, "CALM", by=live.cast.cleo)
    order = live.tick("10-01 11:00").order("buy", 10, "CALM", limit="49.50", until="10-09")
    live.tick(seconds=3)
    assert outcome(order) == ("pending", None)
    live.tick(seconds=4)
    assert outcome(order) == ("filled", 490_000)


def test_a_trailing_stop_follows_the_quotes_and_keeps_the_one_that_it_rests_on(live):
    trades(live, "CALM", "10-01", {"11:00:01": 50, "11:01": 55, "11:02": 53})
    order = live.tick("10-01 11:00").order("short", 10, "CALM", trail="0.1", until="10-09")
    each_minute(live, 2)
    live.through("10-01 17:00")
    restatement.restate(live.cast.competition, [order.team_id])
    assert (outcome(order), order.current_stop, order.best_at) == (("pending", None), 495_000, at("10-01 11:01"))


def test_one_quote_triggers_a_stop_limit_and_a_later_one_fills_it(live):
    trades(live, "CALM", "10-01", {"11:01": 45, "11:02": 46, "11:03": 49})
    order = live.tick("10-01 11:00").order("short", 10, "CALM", limit="47", stop="48")
    each_minute(live, 3)
    assert (outcome(order), order.trigger_price) == (("filled", 490_000), 450_000)


def test_a_quote_that_changes_no_order_plays_no_team(live):
    trades(live, "CALM", "10-01", {"11:01": 49, "11:02": 51})
    live.tick("10-01 10:58").order("buy", 10, "CALM", by=live.cast.cleo)
    live.tick("10-01 11:00").order("short", 10, "CALM", stop="40")
    before = live.cast.otters.done_through
    each_minute(live, 2)
    assert (live.cast.otters.done_through, QueuedQuote.objects.count()) == (before, 0)


def test_the_open_is_tested_before_the_quotes_that_came_while_it_was_awaited(live):
    live.prices("CALM", {0: (50, 50), 2: (47, 50)})
    order = live.through("10-01 20:00").order("short", 10, "CALM", stop="48", until="10-09")
    trades(live, "CALM", "10-02", {"09:35": 45})
    live.tick("10-02 09:33").tick("10-02 09:36")
    assert outcome(order) == ("pending", None)
    live.tick("10-02 10:06")
    assert (outcome(order), order.source) == (("filled", 470_000), "open")


def test_a_quote_that_came_while_the_open_was_awaited_is_not_lost(live):
    order = live.through("10-01 20:00").order("short", 10, "CALM", stop="48", until="10-09")
    trades(live, "CALM", "10-02", {"09:35": 45, "09:50": 50})
    live.tick("10-02 09:33").tick("10-02 09:36").tick("10-02 10:06")
    assert (outcome(order), order.settled_at) == (("filled", 450_000), at("10-02 09:35"))


def test_a_splits_new_price_does_not_trigger_the_old_stop(live):
    live.yahoo.listed["CALM"].splits[at("10-02 00:00").date()] = (5, 4)
    live.prices("CALM", {0: (50, 50), 2: (40, 40)})
    order = live.through("10-01 20:00").order("short", 12, "CALM", stop="45", until="10-09")
    trades(live, "CALM", "10-02", {"09:31": 40})
    live.tick("10-02 09:32").through("10-02 17:00")
    assert (outcome(order), order.current_quantity, order.current_stop) == (("pending", None), 15, 360_000)


def test_a_quote_that_cannot_be_believed_triggers_nothing(live):
    trades(live, "CALM", "10-01", {"11:01": 5})
    order = live.tick("10-01 11:00").order("short", 10, "CALM", stop="48", until="10-09")
    each_minute(live, 2)
    assert (outcome(order), order.triggered_at) == (("pending", None), None)


def test_with_end_of_day_pricing_no_quote_is_a_test(live):
    live.cast.start("live", standing_orders=True, pricing="end_of_day")
    trades(live, "CALM", "10-02", {"11:01": 45, "11:03": 50})
    order = live.tick("10-01 11:00").order("short", 10, "CALM", stop="48", until="10-02")
    live.through("10-02 11:02").through("10-02 17:00")
    assert outcome(order) == ("cancelled", "expired")


def test_a_stop_that_frees_money_goes_before_an_order_that_was_quoted_later(live):
    live.through("10-01 11:00").order("buy", 2900, "CALM")
    live.tick(seconds=5).through("10-01 20:00")
    stop = live.order("sell", 2900, "CALM", stop="49", until="10-09")
    trades(live, "CALM", "10-02", {"09:35": 49})
    live.tick("10-02 09:33").tick("10-02 09:36")
    purchase = live.tick("10-02 09:40").order("buy", 1000, "RISE")
    live.tick(seconds=5).tick("10-02 10:06")
    assert [outcome(stop)[0], outcome(purchase)[0]] == ["filled", "filled"]


def test_a_waiting_stop_is_canceled_at_once_when_no_test_is_outstanding(live):
    order = live.tick("10-01 11:00").order("short", 10, "CALM", stop="48", until="10-09")
    each_minute(live, 2)
    assert orders.cancel_order(order, live.cast.ada).status == "cancelled"


@pytest.mark.parametrize(("close", "ends"), [(47, ("filled", 470_000)), (49, ("cancelled", "by_team"))])
def test_canceling_does_not_escape_a_close_that_has_rung(live, close, ends):
    live.prices("CALM", {0: (50, 50), 1: (50, close), 2: (40, 40)})
    trades(live, "CALM", "10-01", {"11:00:01": 50})
    order = live.tick("10-01 11:00").order("short", 10, "CALM", stop="48", until="10-09")
    live.tick(seconds=5).at("10-01 16:01")
    assert orders.cancel_order(order, live.cast.ada).canceling
    with pytest.raises(Conflict, match="already being canceled"):
        orders.cancel_order(order, live.cast.ben)
    live.tick("10-01 16:21")
    assert outcome(order) == ends


@pytest.mark.parametrize(("falls_at", "ends"), [("11:25", ("filled", 470_000)), ("11:31", ("cancelled", "by_team"))])
def test_on_a_delayed_feed_canceling_escapes_only_later_prices(live, falls_at, ends):
    live.yahoo.delay = timedelta(minutes=15)
    trades(live, "CALM", "10-01", {"10:40": 50, "11:05": 50, falls_at: 47})
    order = live.tick("10-01 11:00").order("buy", 10, "CALM", limit="48", until="10-09")
    live.tick("10-01 11:21").tick("10-01 11:30")
    assert orders.cancel_order(order, live.cast.ada).canceling
    live.tick("10-01 11:41").tick("10-01 11:47")
    assert outcome(order) == ends


def test_a_stop_costs_one_request_a_minute(live):
    live.tick("10-01 11:00").order("short", 10, "CALM", stop="40", until="10-09")
    live.tick(seconds=5).tick(minutes=1)
    before = len(live.yahoo.asked_at)
    for _ in range(15):
        live.at(f"{live.yahoo.now + timedelta(seconds=20):%m-%d %H:%M:%S}").run("quotes")
    assert len(live.yahoo.asked_at) - before == 5


def test_when_not_all_can_be_quoted_those_with_stops_come_first(live, monkeypatch):
    live.tick("10-01 11:00")
    for symbol in ("RISE", "DIVI", "TWIN", "FALL"):
        live.order("buy", 10, symbol, by=live.cast.cleo)
    order = live.order("short", 10, "CALM", stop="48")
    live.tick(seconds=5).tick("10-01 11:30")
    monkeypatch.setattr(quotes, "PER_REQUEST", 3)
    monkeypatch.setattr("smg.market.live.yahoo.Yahoo.quotes_per_request", 3, raising=False)
    for minute in range(31, 35):
        live.tick(f"10-01 11:{minute}")
        assert Order.objects.get(pk=order.pk).security.tracking.asked_at >= at(f"10-01 11:{minute - 1}:30")
