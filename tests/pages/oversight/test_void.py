"""Voiding a trade, restoring it, or giving it another price."""

import pytest

from smg.trading.models import Order
from tests.support.programs import listed
from tests.support.tabs import open_tab


@pytest.fixture
def audit(cast):
    """Otters bought 100 CALM at $50."""
    cast.go("10-05 10:00").order("buy", 100, "CALM")
    return open_tab(cast.teacher, "audit", cast.otters)


def void(audit):
    return audit.follow("Void Buy 100 shares of CALM").press("Preview", reason="A slip").press("Post the correction")


def test_the_form_names_the_order(audit):
    assert "Void the order to buy 100 CALM" in audit.follow("Void Buy 100 shares of CALM").text


def test_a_voided_trade_leaves_no_position(cast, audit):
    void(audit)
    assert not cast.otters.positions.exists()


def test_restoring_it_brings_the_position_back(cast, audit):
    void(audit)
    form = audit.reload().follow("Restore Buy 100 shares of CALM")
    assert "Restore the order to buy 100 CALM" in form.text
    form.press("Preview", reason="It stands").press("Post the correction")
    assert cast.otters.positions.get().quantity == 100


def test_another_price_keeps_the_trade(audit):
    preview = audit.follow("Void Buy").follow("Or keep it").press("Preview", price="49", reason="A stale price")
    assert listed(preview)[0].endswith("+$100.00")
    preview.press("Post the correction")
    assert (Order.objects.get().status, Order.objects.get().price) == ("filled", 49_0000)


def test_an_order_that_waits_has_no_trade_to_void(cast):
    order = cast.order("buy", 10, "CALM")
    assert not open_tab(cast.teacher, "audit", cast.otters).page.select("a[href$='void/']")
    assert "That order has not filled" in open_tab(cast.teacher, "void", order).press("Preview", reason="Why").text


def test_a_later_sale_that_would_be_cut_is_named(cast, audit):
    cast.order("buy", 20, "CALM")
    cast.go("10-06 10:00").order("sell", 50, "CALM")
    cuts = (
        audit.follow("Void Buy 100 shares of CALM")
        .press("Preview", reason="A slip")
        .text.partition("Fills that would be cut")[2]
    )
    assert "Otters: Sell 50" in cuts
    assert "on Oct 6, cut to 20" in cuts


def test_another_price_must_be_given(audit):
    page = audit.follow("Void Buy").follow("Or keep it").press("Preview", reason="A stale price")
    assert "Reprice the order to buy 100 CALM" in page.text
    assert "This field is required." in page.text


def test_a_trade_that_was_voided_meanwhile_gets_no_other_price(audit):
    form = audit.follow("Void Buy").follow("Or keep it")
    void(audit)
    assert "That trade is already voided" in form.press("Preview", price="49", reason="A stale price").text
