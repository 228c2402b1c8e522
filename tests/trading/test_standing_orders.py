"""Standing orders as they are stored: between steps of the clock, and through corrections."""

import pytest

from smg.oversight import notices
from smg.reports.preview import preview_order
from smg.rules.orders import Side
from smg.trading import orders, restatement, suspensions, terms
from smg.trading.audit import audit
from smg.trading.errors import Conflict
from smg.trading.models import Order
from tests.support.correcting import correct, october, post_action
from tests.support.markets import at, conditions


@pytest.fixture
def cast(cast):
    cast.start(standing_orders=True)
    yield cast.go("10-05 10:00")
    assert list(audit()) == []


def fresh(order):
    return Order.objects.get(pk=order.pk)


def test_a_trailing_stop_is_kept_between_steps(cast):
    order = cast.order("short", 10, "RISE", trail="0.1", until="10-30")
    stops = [order.current_stop]
    for when in ("10-05 16:00", "10-06 09:30", "10-20 12:00"):
        cast.go(when)
        stops.append(fresh(order).current_stop)
    assert stops == [900_000, 990_000, 1_080_000, 1_125_000]


def test_a_stop_that_moves_is_no_notice_but_one_that_fills_is(cast):
    cast.order("short", 10, "RISE", trail="0.1", until="10-30")
    filling = cast.order("short", 10, "FALL", stop="90", until="10-30")
    cast.go("10-07 10:00")
    assert notices._changed_orders(cast.ada.memberships.get(competition=cast.competition)) == [filling]


def test_what_a_split_did_is_kept_between_steps(cast):
    fixed = cast.order("short", 10, "TWIN", stop="70", until="10-30")
    trailing = cast.order("short", 10, "TWIN", trail="0.1", until="10-30")
    cast.go("10-07 10:00").go("10-08 10:00")
    assert [(order.status, order.current_quantity, order.current_stop) for order in map(fresh, (fixed, trailing))] == [
        ("pending", 20, 350_000),
        ("pending", 20, 360_000),
    ]


def test_it_can_be_canceled_while_it_waits_and_not_after(cast):
    waiting = cast.order("buy", 10, "CALM", stop="60", until="10-09")
    filling = cast.order("short", 10, "FALL", stop="90", until="10-09")
    cast.go("10-06 09:30")
    assert orders.cancel_order(waiting, cast.ben).status == "cancelled"
    with pytest.raises(Conflict, match="already filled"):
        orders.cancel_order(filling, cast.ben)


@pytest.mark.parametrize(("last_day", "expires"), [(7, "10-07 16:00"), (30, "10-23 16:00")])
def test_its_last_test_follows_the_competitions_last_day(cast, last_day, expires):
    cast.start(standing_orders=True, ends_on=october(9))
    order = cast.go("10-05 10:00").order("buy", 10, "CALM", stop="60", until="10-23")
    terms.change(cast.competition, cast.teacher, {"ends_on": october(last_day)})
    cast.competition.read_again()
    cast.go("10-30 16:00")
    assert (fresh(order).reason, fresh(order).settled_at) == ("expired", at(expires))


def test_only_orders_that_wait_count_toward_the_most_that_a_team_can_have(cast, monkeypatch):
    monkeypatch.setattr(orders, "MAX_PENDING", 1)
    cast.order("buy", 10, "CALM", stop="60")
    with pytest.raises(Conflict, match="1 orders waiting"):
        cast.order("buy", 10, "CALM", stop="61")
    assert cast.order("buy", 10, "CALM", stop="50").status == "filled"
    assert cast.otters.orders.count() == 2


def test_a_restatement_with_nothing_corrected_changes_nothing(cast):
    cast.order("short", 10, "FALL", stop="90", until="10-09")
    cast.order("short", 10, "FALL", limit="85", trail="0.1", until="10-30")
    cast.order("short", 15, "TWIN", trail="0.1", until="10-30")
    cast.order("buy", 10, "CALM", stop="50", limit="40", until="10-30")
    cast.order("buy", 10, "CALM", stop="60")
    cast.go("10-08 12:00")
    before = list(Order.objects.order_by("pk").values())
    assert restatement.restate(cast.competition, [cast.otters.pk]) == set()
    assert list(Order.objects.order_by("pk").values()) == before


def test_a_stops_fill_stands_at_the_corrected_price(cast):
    order = cast.order("short", 10, "FALL", stop="90", until="10-09")
    correct(cast.go("10-06 12:00"), "FALL", 6, opening=95)
    assert (fresh(order).status, fresh(order).price) == ("filled", 950_000)


def test_a_trailing_stop_does_not_rest_on_a_price_that_was_wrong(cast):
    order = cast.order("short", 10, "RISE", trail="0.1", until="10-30")
    correct(cast.go("10-05 20:00"), "RISE", 5, close=101)
    assert fresh(order).current_stop == 909_000
    correct(cast, "RISE", 5, opening=104)
    assert fresh(order).current_stop == 936_000


def test_a_close_that_was_tested_still_counts_once_the_security_is_suspended_at_it(cast):
    order = cast.order("short", 10, "RISE", trail="0.1", until="10-30")
    suspensions.suspend(cast.go("10-05 16:00").competition, "RISE", "Checking", cast.teacher)
    correct(cast, "RISE", 5, close=105)
    assert fresh(order).current_stop == 945_000


def test_a_restatement_tells_orders_from_before_a_suspension_from_those_after(cast):
    before = cast.order("short", 10, "RISE", trail="0.1", until="10-30")
    suspensions.suspend(cast.competition, "RISE", "Checking", cast.teacher)
    after = cast.order("short", 10, "RISE", trail="0.1", until="10-30")
    restatement.restate(cast.competition, [cast.otters.pk])
    assert [fresh(order).current_stop for order in (before, after)] == [900_000, None]


def test_a_wrong_price_no_longer_counts_as_its_trigger(cast):
    order = cast.order("short", 10, "FALL", limit="85", stop="90", until="10-30")
    correct(cast.go("10-06 12:00"), "FALL", 6, opening=100)
    assert fresh(order).triggered_at is None


def test_a_price_that_would_have_triggered_it_fills_nothing_in_the_past(cast):
    order = cast.order("buy", 10, "CALM", stop="60", until="10-30")
    correct(cast.go("10-07 12:00"), "CALM", 6, close=60)
    assert (fresh(order).status, fresh(order).triggered_at) == ("pending", at("10-06 16:00"))
    cast.go("10-07 16:00")
    assert (fresh(order).price, fresh(order).settled_at) == (500_000, at("10-07 16:00"))


def test_a_split_that_is_entered_late_rescales_it_and_a_reverse_one_cancels_it(cast):
    forward = cast.order("buy", 10, "CALM", limit="20", until="10-30")
    reverse = cast.order("buy", 10, "RISE", limit="20", until="10-30", by=cast.cleo)
    cast.go("10-07 12:00")
    post_action(cast, "CALM", october(6), "split", "2:1")
    post_action(cast, "RISE", october(6), "split", "1:2")
    assert (fresh(forward).current_quantity, fresh(forward).current_limit) == (20, 100_000)
    assert fresh(reverse).reason == "corporate_action"


def preview(cast, side, symbol, limit=None, quantity=0, dollars=0, **waiting):
    asked = conditions(**waiting)
    return preview_order(
        cast.otters, Side(side), symbol, quantity=quantity, dollars=dollars, limit=limit, conditions=asked
    )


def test_a_preview_supposes_the_first_price_that_could_fill_it(cast):
    cast.order("buy", 100, "FALL")
    stop = preview(cast, "sell", "FALL", quantity=100, stop="90", until="10-11")
    assert (stop.at_once, stop.refusal, stop.gross) == (False, None, 900_000)
    assert stop.wait == (at("10-09 16:00"), 900_000, True, 900_000)
    assert preview(cast, "sell", "FALL", quantity=100, trail="0.05").wait.stop == 950_000
    assert preview(cast, "buy", "CALM", limit=400_000, dollars=40_500, until="10-09").quantity == 10


def test_a_preview_knows_when_a_stop_is_reached_already(cast):
    reached = preview(cast, "buy", "CALM", quantity=10, stop="45")
    assert (reached.at_once, reached.wait.waits, reached.gross) == (True, False, 50_000)


def test_what_a_waiting_order_would_be_refused_for_is_only_a_warning(cast):
    unheld = preview(cast, "sell", "FALL", quantity=10, stop="90")
    assert (unheld.refusal.reason, unheld.certain_to_fail) == ("not_enough_held", False)
    assert preview(cast, "buy", "FUND", quantity=10, stop="90").certain_to_fail


def test_a_preview_counts_no_stop_that_is_still_waiting(cast):
    cast.order("buy", 100, "FALL")
    cast.order("sell", 100, "FALL", stop="90", until="10-09")
    sale = preview(cast, "sell", "FALL", quantity=100)
    assert (sale.refusal, sale.pending_counted) == (None, 0)
