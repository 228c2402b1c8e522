"""On the live market the ticket says how far the price may move, and that holds."""

import pytest

from smg.trading import competitions
from smg.trading.models import Order
from tests.support.markets import at
from tests.support.tabs import open_tab


def ticket_at_fifty(live, then, query="symbol=CALM&amount=10"):
    live.yahoo.listed["CALM"].ticks = [(at("10-01 10:59"), 50), (at("10-01 11:00:30"), then)]
    live.tick("10-01 11:00")
    return open_tab(live.cast.ada, "trade", live.cast.otters, query=query)


@pytest.mark.parametrize(
    ("then", "outcome"), [(52.5, ("filled", "")), (52.6, ("rejected", "limit_not_met")), (45, ("filled", ""))]
)
def test_a_buy_never_fills_above_the_price_that_was_stated(live, then, outcome):
    ticket = ticket_at_fifty(live, then)
    assert "never above $52.50" in ticket.text
    ticket.press("Buy 10 shares")
    live.tick("10-01 11:01")
    assert Order.objects.values_list("status", "reason").get() == outcome


def test_a_short_sale_never_fills_below_it(live):
    ticket = ticket_at_fifty(live, 47, "symbol=CALM&amount=10&side=short")
    assert "never below $47.50" in ticket.text
    ticket.press("Sell short 10 shares")
    live.tick("10-01 11:01")
    assert "past the $47.50 that your ticket allowed" in Order.objects.get().message


@pytest.mark.parametrize(("then", "orders"), [(51, 1), (56, 0)])
def test_a_ticket_left_open_holds_only_while_the_price_is_near(live, then, orders):
    ticket = ticket_at_fifty(live, then, "symbol=CALM&amount=5000&unit=dollars")
    live.tick("10-01 11:03")
    answer = ticket.press("Buy 99 shares")
    assert Order.objects.filter(quantity=99).count() == Order.objects.count() == orders
    assert ("so nothing was placed" in answer.text) == (orders == 0)


def test_an_archived_competition_waits_and_catches_up_when_it_is_brought_back(live):
    order = live.tick("10-01 08:00").order("buy", 10, "CALM")
    competitions.set_archived(live.cast.competition, True)
    live.through("10-02 17:00")
    assert Order.objects.get().status == "pending"
    competitions.set_archived(live.cast.competition, False)
    live.tick(minutes=1).tick(minutes=1)
    order.refresh_from_db()
    assert (order.status, order.settled_at) == ("filled", at("10-01 09:30"))
