"""Real threads and real commits."""

import time

import pytest
from django.db import IntegrityError, connection

from smg.rules import settling
from smg.trading import catch_up, clock, orders, teams
from smg.trading.audit import audit
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry, Order
from tests.support.cast import Cast
from tests.support.markets import at
from tests.support.threads import at_once


@pytest.fixture
def cast(committed, monkeypatch):
    """The rules dawdle between reading and writing, so that a missing lock would show."""

    def slowly(function):
        return lambda *arguments: (time.sleep(0.05), function(*arguments))[1]

    monkeypatch.setattr(settling, "try_order", slowly(settling.try_order))
    return Cast()


def test_teammates_spending_the_same_cash_get_one_fill_and_one_refusal(cast):
    cast.go("10-05 10:00")
    both = at_once(lambda: cast.order("buy", 2000, "CALM"), lambda: cast.order("buy", 1000, "RISE", by=cast.ben))
    assert sorted((order.status, order.reason) for order in both) == [("filled", ""), ("rejected", "buying_power")]
    assert (cast.otters.cash, list(audit())) == (-500, [])


def test_a_double_click_makes_one_order(cast):
    cast.go("10-05 10:00")
    clicks = at_once(*[lambda: cast.order("buy", 10, "CALM", key="click")] * 4)
    assert {order.pk for order in clicks} == {Order.objects.get().pk}
    assert cast.otters.cash == 9949500


def test_two_advances_at_once_pay_everything_once(cast):
    cast.order("buy", 100, "DIVI")
    at_once(*[lambda: clock.advance(Competition.objects.get(), at("10-10 00:00"))] * 3)
    assert sorted(LedgerEntry.objects.values_list("kind", flat=True)) == ["buy", "dividend", "interest", "interest"]
    assert list(audit()) == []


def test_an_order_during_an_advance_waits_and_gets_the_later_price(cast):
    cast.order("buy", 10, "CALM")
    Competition.objects.update(target=at("10-06 10:00"))
    _, order = at_once(
        lambda: catch_up.catch_up(cast.competition.pk), lambda: cast.order("buy", 10, "RISE", by=cast.cleo)
    )
    assert (order.entered_at, order.price) == (at("10-06 10:00"), 1200000)


def test_a_cancel_racing_the_open_has_one_outcome(cast):
    order = cast.order("buy", 10, "CALM")
    cancelled, _ = at_once(lambda: orders.cancel_order(order, cast.ada), lambda: cast.go("10-01 09:30"))
    assert Order.objects.get().status == ("filled" if isinstance(cancelled, Conflict) else "cancelled")
    assert list(audit()) == []


def test_a_cancel_racing_the_open_that_triggers_a_stop_has_one_outcome(cast):
    cast.start(standing_orders=True)
    order = cast.go("10-05 10:00").order("short", 10, "FALL", stop="90", until="10-09")
    cancelled, _ = at_once(lambda: orders.cancel_order(order, cast.ada), lambda: cast.go("10-06 09:30"))
    stored = Order.objects.values_list("status", "trigger_price").get()
    assert stored == (("filled", 400_000) if isinstance(cancelled, Conflict) else ("cancelled", None))
    assert list(audit()) == []


def test_a_team_that_joins_during_an_advance_is_not_left_behind(cast):
    cast.order("buy", 10, "CALM")
    _, team = at_once(lambda: cast.go("10-09 16:00"), lambda: teams.own_portfolio(cast.competition, cast.teacher))
    team.refresh_from_db()
    assert team.done_through == at("10-09 16:00")


def test_the_database_itself_guards_the_ledger(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    for sql in ("UPDATE trading_ledgerentry SET cash = 0", "DELETE FROM trading_ledgerentry"):
        with pytest.raises(IntegrityError, match="append-only"):
            connection.cursor().execute(sql)
    again = LedgerEntry.objects.get()
    again.pk = None
    with pytest.raises(IntegrityError):
        again.save()
