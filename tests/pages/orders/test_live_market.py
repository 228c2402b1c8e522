"""On the live market the ticket says how far the price may move, and that holds."""

import pytest

from smg.trading.models import Order
from tests.support.cast import browser_of
from tests.support.markets import at
from tests.support.tabs import open_tab
from tests.support.ticket import preview_of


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


def test_an_order_with_a_limit_is_promised_no_other_price(live):
    ticket = ticket_at_fifty(live, 50, "symbol=CALM&amount=10&limit=60")
    assert "It gets the next live price if that is within your limit, and cannot be canceled." in ticket.text
    ticket.press("Buy 10 shares")
    assert Order.objects.values_list("limit", "worst_price").get() == (600_000, None)


def test_an_order_for_the_open_is_promised_no_price(live):
    live.tick("10-01 08:00").order("buy", 10, "CALM")
    open_tab(live.cast.ada, "trade", live.cast.otters, query="symbol=CALM&amount=20").press("Buy 20 shares")
    assert Order.objects.get(quantity=20).worst_price is None


def test_the_promise_is_from_the_price_that_was_shown(live):
    ticket = ticket_at_fifty(live, 51)
    live.tick("10-01 11:03")
    ticket.press("Buy 10 shares")
    assert Order.objects.get().worst_price == 525_000


def test_a_loan_may_move_a_little_with_the_price(live):
    ticket = ticket_at_fifty(live, 51, "symbol=CALM&amount=2500")
    live.tick("10-01 11:03")
    assert "Your order is in." in ticket.press("Buy 2,500 shares").text


def test_an_order_that_waits_for_its_quote_cannot_be_canceled(live):
    order = ticket_at_fifty(live, 50).press("Buy 10 shares")
    assert "It gets the next live price, usually within seconds." in order.text
    assert "Cancel it" not in order.text
    listed = order.follow("Orders")
    assert "At the next live price" in listed.text
    assert not listed.page.select("main form")


def test_an_order_whose_bell_has_rung_waits_for_its_price_to_be_confirmed(live):
    order = live.tick("10-01 08:00").order("buy", 10, "CALM")
    page = open_tab(live.at("10-01 09:31").cast.ada, "order", order)
    assert "Its price is that of Thu, Oct 1, 9:30 a.m. ET, which is still being confirmed." in page.text
    assert "Cancel it" not in page.text


def test_the_timeline_gives_the_time_of_the_quote(live):
    ticket_at_fifty(live, 51).press("Buy 10 shares")
    timeline = open_tab(live.tick("10-01 11:01").cast.teacher, "timeline", live.cast.otters).text
    assert "Filled $51.00 The quote of Oct 1, 11:00:30 a.m. ET" in timeline
    assert "Real time" not in timeline


def test_typing_never_asks_the_feed(live):
    live.tick("10-01 11:00").yahoo.requests.clear()
    html = browser_of(live.cast.ada).get(f"/teams/{live.cast.otters.pk}/trade/preview/?symbol=RISE").text
    assert "Search Nasdaq and the NYSE for “RISE”" in html
    assert live.yahoo.requests == []


def test_an_unknown_name_may_no_longer_trade(live):
    ticket = open_tab(live.tick("10-01 11:00").cast.ada, "trade", live.cast.otters, query="symbol=zzz")
    assert "Check the spelling (it may no longer trade), or browse the market." in preview_of(ticket)
