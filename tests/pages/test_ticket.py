import re
from datetime import date

import pytest

from smg.once.models import Receipt
from smg.oversight import corrections, posting
from smg.rules.securities import ActionKind
from smg.trading.models import Order
from tests.support.cast import browser_of
from tests.support.tabs import open_tab

BUY = {"side": "buy", "symbol": "CALM", "amount": "10", "unit": "shares"}


@pytest.fixture
def ticket(cast):
    browser = browser_of(cast.ada)
    url = f"/teams/{cast.go('10-05 10:00').otters.pk}/trade/"
    return lambda **sent: browser.post(url, BUY | sent, follow=True).text


def button(page):
    return re.search(r'name="place" value="(\w+)"', page)[1]


def test_only_the_previewed_order_is_placed(ticket):
    assert "changed after its preview" in ticket(place=button(ticket()), amount="1000")
    assert not Order.objects.exists()


def test_a_name_and_dollars_as_people_type_them(ticket):
    sent = {"symbol": "calm cereal", "amount": "$1,005", "unit": "dollars"}
    ticket(place=button(ticket(**sent)), **sent)
    assert Order.objects.values_list("symbol", "quantity", "status").get() == ("CALM", 20, "filled")


def test_part_of_a_name_offers_choices(ticket):
    assert 'name="pick" value="RISE"' in ticket(symbol="rock")
    assert "Buy 10 shares of RISE" in ticket(symbol="rock", pick="RISE")
    assert "Nothing in this market is called “zzz”" in ticket(symbol="zzz")


@pytest.mark.parametrize(
    ("sent", "words"),
    [
        ({"amount": "0"}, "above 0"),
        ({"amount": "-10"}, "choose Sell"),
        ({"amount": "10.5"}, "Shares come whole. Try 10"),
        ({"amount": "1e30"}, "Type a number"),
        ({"amount": "9" * 30}, "too many"),
        ({"amount": "1,5"}, "Type a number"),
        ({"limit": "NaN"}, "Type a number"),
        ({"limit": "0"}, "Leave it empty"),
        ({"amount": "5000"}, "you can buy up to 2,999 shares"),
    ],
)
def test_a_bad_order_gets_plain_words_and_no_button(ticket, sent, words):
    page = ticket(**sent)
    assert words in page
    assert 'name="place"' not in page


def ticket_for(cast, query, by=None):
    return open_tab(by or cast.ada, "trade", cast.otters, query=query)


def test_a_button_pressed_twice_makes_one_order(cast):
    buy = ticket_for(cast.go("10-05 10:00"), "symbol=CALM&amount=10").fill_in("Buy 10 shares")
    assert "Done, at $50.00" in buy.send().text
    assert "Done, at $50.00" in buy.send().text
    assert Order.objects.count() == 1


def test_an_order_is_made_once_even_if_its_receipt_is_lost(cast):
    buy = ticket_for(cast.go("10-05 10:00"), "symbol=CALM&amount=10").fill_in("Buy 10 shares")
    first = buy.send()
    Receipt.objects.all().delete()
    assert buy.send().address == first.address
    assert Order.objects.count() == 1


def test_when_the_clock_has_moved_buy_shows_the_new_preview(cast):
    ticket = ticket_for(cast.go("10-05 10:00"), "symbol=RISE&amount=1000")
    cast.go("10-06 10:00")
    again = ticket.press("Buy 1,000 shares", note="Rockets")
    assert not Order.objects.exists()
    assert "so nothing was placed" in again.text
    assert "You would borrow $20,005.00" in again.text
    assert "Done, at $120.00" in again.press("Buy 1,000 shares").text
    assert Order.objects.get().note == "Rockets"


def test_an_order_that_was_to_wait_does_not_fill_at_once_unasked(cast):
    ticket = ticket_for(cast, "symbol=CALM&amount=10")
    cast.go("10-01 10:00")
    assert "It is priced at once" in ticket.press("Buy 10 shares").text
    assert not Order.objects.exists()


def test_a_teammates_spending_does_not_turn_a_purchase_into_a_loan_unasked(cast):
    ticket = ticket_for(cast.go("10-05 10:00"), "symbol=CALM&amount=1000")
    cast.order("buy", 800, "RISE", by=cast.ben)
    assert "You would borrow $30,010.00" in ticket.press("Buy 1,000 shares").text
    assert Order.objects.count() == 1


def test_a_teammates_small_trade_holds_nothing_up(cast):
    ticket = ticket_for(cast.go("10-05 10:00"), "symbol=CALM&amount=10")
    cast.order("buy", 10, "RISE", by=cast.ben)
    assert "Done" in ticket.press("Buy 10 shares").text


def test_trying_again_keeps_the_limit_and_the_reason(cast):
    refused = cast.go("10-05 10:00").order("buy", 10, "RISE", limit="95.5", note="If it dips")
    ticket = open_tab(cast.ada, "order", refused).follow("Change it and try again")
    assert [ticket.value_of(name) for name in ("symbol", "amount", "limit", "note")] == [
        "RISE",
        "10",
        "95.5",
        "If it dips",
    ]


def test_dollars_are_never_taken_for_shares(cast):
    page = open_tab(cast.ada, "trade", cast.go("10-05 10:00").otters, query="symbol=CALM&amount=$1000")
    assert "choose Dollars" in page.text
    assert "Buy 19 shares" in page.press("Preview", unit="dollars").text


def test_trying_again_after_a_reverse_split_leaves_out_the_old_figures(cast):
    order = cast.go("10-05 17:00").order("buy", 80, "CALM", limit=50)
    split = corrections.action(cast.competition, cast.teacher, "CALM", date(2026, 10, 6), ActionKind.SPLIT, "1:8")
    posting.post(cast.competition, cast.teacher, split, "Announced")
    cast.go("10-06 10:00")
    page = open_tab(cast.ada, "order", order).follow("Change it and try again")
    assert [page.value_of(name) for name in ("symbol", "amount", "limit")] == ["CALM", "", ""]
