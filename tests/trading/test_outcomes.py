"""Each order has one outcome, whatever befalls it (T5, A3)."""

from datetime import date

import pytest
from django.db import IntegrityError, transaction

from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.rules.money import to_price
from smg.rules.securities import ActionKind
from smg.trading import clock, competitions, forced_sales, interventions
from smg.trading.audit import audit
from smg.trading.errors import Conflict
from smg.trading.models import Order, Pace
from tests.support.cast import api_of
from tests.support.markets import at
from tests.support.tabs import open_tab


@pytest.fixture(autouse=True)
def the_audit_passes(cast):
    yield
    assert list(audit()) == []


def outcome(order):
    order.refresh_from_db()
    return order.status, order.reason, order.filled_quantity


def correct(cast, correction):
    cast.competition.refresh_from_db()
    posting.post(cast.competition, cast.teacher, correction, "Checked")


def add_action(cast, symbol, day, kind, value):
    cast.competition.refresh_from_db()
    correct(cast, corrections.action(cast.competition, cast.teacher, symbol, date(2026, 10, day), kind, value))


def force_sale(cast, symbol):
    forced_sales.force_sale(cast.competition, cast.teacher, symbol, "Too wild")
    return Order.objects.filter(forced=True).last()


def test_disqualifying_a_team_cancels_its_orders_and_its_pages_offer_no_trade(cast):
    cast.go("10-05 10:00").order("buy", 10, "RISE")
    waiting = cast.go("10-05 20:00").order("buy", 10, "CALM")
    interventions.act_on_team(cast.otters, cast.teacher, "disqualify", "Shared a password")
    cast.go("10-06 10:00")
    assert outcome(waiting) == ("cancelled", "disqualified", None)
    assert api_of(cast.ada).get(f"/api/v1/orders/{waiting.pk}/").data["reason"] is None
    pages = [("summary", cast.otters), ("holdings", cast.otters), ("trade", cast.otters), ("order", waiting)]
    for route, *subjects in [*pages, ("market", cast.competition), ("security", cast.competition, "CALM")]:
        assert not open_tab(cast.ada, route, *subjects).page.select("[href*='/trade/'], #ticket"), route
    assert "disqualified before this order was priced" in open_tab(cast.ben, "summary", cast.otters).text


def test_an_archived_competition_stands_still(cast):
    ticket = open_tab(cast.ada, "trade", cast.go("10-05 10:00").otters, query="symbol=CALM&amount=10")
    competitions.set_archived(cast.competition, True)
    order = {"side": "buy", "symbol": "CALM", "quantity": 10}
    assert api_of(cast.ada).post(f"/api/v1/teams/{cast.otters.pk}/orders/", order).status_code == 409
    assert "is archived" in ticket.press("Buy 10 shares").text
    with pytest.raises(Conflict, match="archived"):
        clock.advance(cast.competition, at("10-06 10:00"))
    with pytest.raises(Conflict, match="archived"):
        clock.play(cast.competition, Pace.MINUTE, "UTC")
    assert not Order.objects.exists()
    competitions.set_archived(cast.competition, False)
    assert cast.go("10-06 10:00").order("buy", 10, "CALM").status == "filled"


@pytest.mark.parametrize(("ratio", "sold"), [("1:4", 25), ("3:1", 300)])
def test_a_forced_sale_closes_whatever_a_split_leaves(cast, ratio, sold):
    cast.go("10-05 10:00").order("buy", 100, "CALM")
    add_action(cast.go("10-05 20:00"), "CALM", 6, ActionKind.SPLIT, ratio)
    sale = force_sale(cast, "CALM")
    cast.go("10-06 10:00")
    assert outcome(sale) == ("filled", "", sold)
    assert (sale.quantity, sale.source, sale.cut_to) == (100, "forced_sale", None)
    assert not cast.otters.positions.exists()


def test_a_forced_sale_still_closes_everything_after_a_correction(cast):
    cast.go("10-01 10:00").order("short", 100, "CALM")
    sale = force_sale(cast.go("10-05 20:00"), "CALM")
    add_action(cast.go("10-06 10:00"), "CALM", 2, ActionKind.SPLIT, "2:1")
    assert outcome(sale) == ("filled", "", 200)
    assert not cast.otters.positions.exists()


def test_a_forced_sale_with_nothing_left_to_close_does_not_say_done(cast):
    cast.go("10-05 10:00").order("buy", 100, "CALM")
    sale = force_sale(cast, "CALM")
    cast.order("sell", 100, "CALM")
    cast.go("10-05 20:00")
    assert "The position was closed already" in open_tab(cast.ada, "order", sale).text


def test_a_forced_sale_cancels_waiting_buys_with_a_reason_and_a_notice(cast):
    waiting = cast.go("10-05 20:00").order("buy", 10, "CALM")
    force_sale(cast, "CALM")
    assert outcome(waiting) == ("cancelled", "blocked", None)
    assert "CALM was blocked before this order was priced" in open_tab(cast.ada, "summary", cast.otters).text


def test_a_forced_sale_can_be_called_off_until_its_bell(cast):
    cast.go("10-05 10:00").order("buy", 100, "CALM")
    sale = force_sale(cast, "CALM")
    form = open_tab(cast.teacher, "corrections", cast.competition).follow("Call it off")
    second = form.reload()
    form.press("Call off", reason="A mistake")
    cast.go("10-06 10:00")
    assert outcome(sale) == ("cancelled", "called_off", None)
    assert cast.otters.positions.get().quantity == 100
    assert "No forced sale of CALM is waiting" in second.press("Call off", reason="Again").text


def test_a_restored_sale_whose_buy_is_voided_is_not_filled_until_the_buy_is_back(cast):
    buy = cast.go("10-05 10:00").order("buy", 100, "RISE")
    sale = cast.go("10-06 10:00").order("sell", 100, "RISE")
    for correction in (corrections.void(sale), corrections.void(buy), corrections.restore(sale)):
        correct(cast, correction)
    assert outcome(sale) == ("cancelled", "cut_to_nothing", None)
    assert list(audit()) == []
    page = open_tab(cast.ada, "order", sale).text
    assert "no longer possible" in page
    assert "Done" not in page
    correct(cast, corrections.restore(buy))
    assert (outcome(sale), sale.price) == (("filled", "", 100), to_price(120))


def test_a_price_that_was_given_by_hand_outlasts_a_void(cast):
    buy = cast.go("10-05 10:00").order("buy", 100, "RISE")
    for correction in (corrections.reprice(buy, to_price(99)), corrections.void(buy), corrections.restore(buy)):
        correct(cast, correction)
    buy.refresh_from_db()
    assert (buy.price, buy.source) == (to_price(99), "correction")


def test_a_split_rescales_an_order_with_a_word_of_it_and_keeps_its_terms(cast):
    order = cast.go("10-06 20:00").order("buy", 10, "TWIN", limit=90)
    cast.go("10-07 10:00")
    assert (outcome(order), order.quantity, order.limit) == (("filled", "", 20), 10, to_price(90))
    told = "A split changed this order from 10 shares to 20. Its limit went from $90.00 to $45.00."
    for route, subject in (("summary", cast.otters), ("orders", cast.otters), ("order", order)):
        assert told in open_tab(cast.ada, route, subject).text


def test_each_fill_says_where_its_price_came_from(cast):
    placed = [cast.order("buy", 10, "CALM"), cast.order("buy", 10, "FUND")]
    cast.go("10-01 20:00")
    assert [Order.objects.get(pk=order.pk).source for order in placed] == ["open", "close"]


@pytest.mark.parametrize("change", [{"price": None}, {"filled_quantity": 0}, {"status": "cancelled"}])
def test_the_database_itself_refuses_half_an_outcome(cast, change):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    with pytest.raises(IntegrityError), transaction.atomic():
        Order.objects.update(**change)


def test_a_forced_sale_is_never_shown_as_the_teams_own_order(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    forced_sales.force_sale(cast.competition, cast.teacher, "CALM", "Not for classrooms")
    orders = open_tab(cast.ada, "orders", cast.go("10-06 10:00").otters)
    order = orders.follow("Forced sale: Sell 10 shares of CALM")
    assert "Not for classrooms" in order.follow("See who did, and why").text
