import re

import pytest

from smg.trading.models import Order
from tests.support.cast import browser_of

BUY = {"side": "buy", "symbol": "CALM", "amount": "10", "unit": "shares"}


@pytest.fixture
def ticket(cast):
    browser, url = browser_of(cast.ada), f"/teams/{cast.go('10-05 10:00').otters.pk}/trade/"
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
