"""One order's page: what was asked for, and what came of it."""

import pytest

from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.trading.models import Order
from tests.support.reading import facts, plain_words
from tests.support.tabs import open_tab


def page_of(cast, order):
    return open_tab(cast.ada, "order", order).page.main


def badge(page):
    return plain_words(page.select_one(".badge"))


@pytest.mark.parametrize(
    ("order", "heading"),
    [
        (("buy", 1000, "CALM"), "Buy 1,000 shares of CALM"),
        (("sell", 1, "CALM"), "Sell 1 share of CALM"),
        (("short", 10, "CALM"), "Sell short 10 shares of CALM"),
        (("cover", 10, "CALM"), "Cover 10 shares of CALM"),
        (("buy", 10, "CALM", "49.125"), "Buy 10 shares of CALM, limit $49.125"),
        (("buy", 1000, "TBOND"), "Buy $1,000 of face value of TBOND"),
        (("buy", 1000, "NOSUCH"), "Buy 1,000 NOSUCH"),
    ],
)
def test_its_heading(cast, order, heading):
    assert plain_words(page_of(cast, cast.order(*order)).h1) == heading


def test_a_filled_order_shows_what_it_did_to_cash(cast):
    page = page_of(cast, cast.go("10-05 10:00").order("buy", 10, "CALM", note="Breakfast"))
    assert badge(page) == "Filled"
    assert facts(page) == {
        "Entered": "Mon, Oct 5, 10:00 a.m. ET",
        "Value": "−$500.00",
        "Fees": "−$5.00",
        "Change in cash": "−$505.00",
        "Why": "Breakfast",
    }


def test_a_bond_adds_its_accrued_interest(cast):
    cast.start(bonds=True)
    order = cast.go("10-05 10:00").order("buy", 1000, "TBOND")
    shown = facts(page_of(cast.go("10-05 16:00"), order))
    assert (shown["Accrued interest"], shown["Change in cash"]) == ("−$18.91", "−$1,018.91")


def test_a_pending_order_says_when_it_will_be_priced(cast):
    page = page_of(cast, cast.order("buy", 10, "CALM"))
    assert badge(page) == "Pending"
    assert "Your order is in. It will be priced on Thu, Oct 1, 9:30 a.m. ET." in plain_words(page)


def test_a_refused_order_says_why(cast):
    page = page_of(cast, cast.go("10-05 10:00").order("buy", 10, "SMALL"))
    assert badge(page) == "Refused"
    assert "too small" in plain_words(page.select_one(".notice.error"))


def test_a_split_shows_the_old_terms_and_the_new(cast):
    order = cast.go("10-06 20:00").order("buy", 10, "TWIN", limit="90")
    text = plain_words(page_of(cast.go("10-07 10:00"), order))
    assert "Buy 20 shares of TWIN, limit $45.00" in text
    assert "A split changed this order from 10 shares to 20. Its limit went from $90.00 to $45.00." in text


def test_a_voided_order_is_not_offered_again(cast):
    order = cast.go("10-05 10:00").order("buy", 10, "CALM")
    posting.post(cast.competition, cast.teacher, corrections.void(order), "A mistake")
    page = page_of(cast, order)
    assert badge(page) == "Voided"
    assert "Make another trade" in plain_words(page)
    assert "Change in cash" not in facts(page)


def sale_after_voiding_a_purchase(cast, kept):
    voided = cast.go("10-05 10:00").order("buy", 20, "CALM")
    if kept:
        cast.order("buy", kept, "CALM")
    sale = cast.order("sell", 20, "CALM")
    posting.post(cast.competition, cast.teacher, corrections.void(voided), "A mistake")
    return page_of(cast, sale)


def test_a_sale_that_a_correction_cut(cast):
    page = sale_after_voiding_a_purchase(cast, kept=12)
    assert badge(page) == "Cut to 12"
    assert "After a correction, only 12 could be traded, at $50.00." in plain_words(page)


def test_a_sale_that_a_correction_cut_to_nothing(cast):
    assert badge(sale_after_voiding_a_purchase(cast, kept=0)) == "Not traded"


def test_a_forced_sale_is_named_and_cannot_be_canceled(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    order = cast.go("10-05 20:00").order("sell", 10, "CALM")
    Order.objects.filter(pk=order.pk).update(forced=True)
    page = page_of(cast, order)
    assert plain_words(page.h1) == "Forced sale: Sell 10 shares of CALM"
    assert "Whoever runs the competition has ordered this." in plain_words(page)
    assert not page.select("form")


def test_a_coordinator_does_not_see_the_students_reason(cast):
    order = cast.join_program(owner=cast.coordinator).order("buy", 10, "CALM", note="Breakfast")
    assert "Breakfast" in open_tab(cast.teacher, "order", order).text
    assert "Breakfast" not in open_tab(cast.coordinator, "order", order).text
