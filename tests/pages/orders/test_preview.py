"""What the ticket says before anything is placed."""

import pytest

from smg.trading import competitions
from smg.trading.models import Order
from tests.support.cast import browser_of
from tests.support.reading import facts, plain_words, words
from tests.support.ticket import open_ticket, place_button, preview_of


@pytest.fixture
def monday(cast):
    """The market is open. CALM is at $50, and RISE and FALL are at $100."""
    return cast.go("10-05 10:00")


def costs(ticket):
    return facts(ticket.page.select_one("#preview"))


def bar(ticket):
    return plain_words(ticket.page.select_one(".preview-bar"))


def while_typing(cast, **typed):
    address = f"/teams/{cast.otters.pk}/trade/preview/"
    return browser_of(cast.ada).get(address, typed, headers={"HX-Request": "true"}).text


def test_an_empty_ticket_shows_what_there_is_to_spend(monday):
    ticket = open_ticket(monday)
    assert costs(ticket) == {"Cash": "$100,000.00", "Buying power": "$150,000.00"}
    assert place_button(ticket) is None


def test_a_company_alone_gets_its_price(monday):
    ticket = open_ticket(monday, symbol="calm")
    assert "Calm Cereal CALM Makes breakfast cereal. $50.00" in preview_of(ticket)
    assert bar(ticket) == "Calm Cereal: $50.00. Now say how many."


def test_a_purchase(monday):
    ticket = open_ticket(monday, symbol="CALM", amount=10)
    assert costs(ticket) == {
        "10 shares at $50.00": "$500.00",
        "Commission": "$5.00",
        "You pay": "$505.00",
        "Cash afterward": "$99,495.00",
        "Buying power afterward": "$149,492.50",
    }
    assert "It is priced at once." in preview_of(ticket)
    assert bar(ticket) == "10 shares of CALM at $50.00. Check it and place it ↓"


def test_a_sale(monday):
    monday.order("buy", 100, "CALM")
    ticket = open_ticket(monday, side="sell", symbol="CALM", amount=100)
    assert "You own 100 shares." in preview_of(ticket)
    assert (costs(ticket)["SEC fee"], costs(ticket)["You get"]) == ("$0.11", "$4,994.89")
    assert place_button(ticket) == "Sell 100 shares of CALM"


def test_a_short_sale_costs_only_its_fees(monday):
    ticket = open_ticket(monday, side="short", symbol="FALL", amount=100)
    assert costs(ticket)["You pay in fees"] == "$5.21"
    assert "A short sale brings in no cash." in preview_of(ticket)
    assert place_button(ticket) == "Sell short 100 shares of FALL"


@pytest.mark.parametrize(("symbol", "word", "amount"), [("FALL", "Gain", "+$6,000.00"), ("RISE", "Loss", "−$1,000.00")])
def test_a_cover_shows_what_it_settles(monday, symbol, word, amount):
    monday.order("short", 100, symbol)
    ticket = open_ticket(monday.go("10-06 10:00"), side="cover", symbol=symbol, amount=10)
    assert "You are short 100 shares." in preview_of(ticket)
    assert costs(ticket)[f"{word} on the short since it was last settled"] == amount
    assert place_button(ticket) == f"Cover 10 shares of {symbol}"


def test_a_bond_is_counted_in_face_value(cast):
    cast.start(bonds=True)
    assert "Now say how many dollars of face value." in preview_of(open_ticket(cast, symbol="TBOND"))
    shown = costs(open_ticket(cast.go("10-05 10:00"), symbol="TBOND", amount=1000))
    assert shown["$1,000 of face value at $99.50 per $100"] == "$995.00"
    assert (shown["Yield to maturity"], shown["Accrued interest"]) == ("4.12% a year", "$18.91")
    assert shown["You pay about"] == "$1,018.91"


def test_borrowing_is_pointed_out_with_its_cost(monday):
    ticket = open_ticket(monday, symbol="CALM", amount=2500)
    assert "You would borrow $25,005.00, which costs about $33.57 a week in interest." in preview_of(ticket)


def test_with_the_market_closed_the_total_is_an_estimate(cast):
    ticket = open_ticket(cast, symbol="CALM", amount=10)
    assert costs(ticket)["You pay about"] == "$505.00"
    assert "It will be priced on Thu, Oct 1, 9:30 a.m. ET. You can cancel until that time." in preview_of(ticket)
    assert "unless you set a limit" in preview_of(ticket)


def test_a_limit_takes_away_the_advice_to_set_one(cast):
    assert "unless you set a limit" not in preview_of(open_ticket(cast, symbol="CALM", amount=10, limit=51))


@pytest.mark.parametrize(("count", "said"), [(1, "your 1 pending order."), (2, "your 2 pending orders.")])
def test_it_counts_pending_orders(cast, count, said):
    for _ in range(count):
        cast.order("buy", 10, "RISE")
    assert said in preview_of(open_ticket(cast, symbol="CALM", amount=10))


def test_it_warns_of_a_pending_order_that_would_be_crowded_out(monday):
    monday.order("buy", 5000, "FUND")
    ticket = open_ticket(monday, symbol="CALM", amount=2000)
    assert "your pending order to buy 5,000 shares of FUND would be refused" in preview_of(ticket)


def test_a_refusal_that_is_not_yet_certain_is_a_warning(cast):
    ticket = open_ticket(cast, symbol="CALM", amount=5000)
    assert "At today's prices this would be refused." in preview_of(ticket)
    assert place_button(ticket) == "Buy 5,000 shares of CALM anyway"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"amount": "0"}, "above 0"),
        ({"amount": "-10"}, "choose Sell"),
        ({"amount": "10.5"}, "Shares come whole. Try 10"),
        ({"amount": "0.5"}, "Shares come whole. Try 1."),
        ({"amount": "1e30"}, "Type a number"),
        ({"amount": "9" * 30}, "too many"),
        ({"amount": "1,5"}, "Type a number"),
        ({"amount": "600.005", "unit": "dollars"}, "Type dollars and cents"),
        ({"amount": "20", "unit": "dollars"}, "Try $505.00 or more"),
        ({"limit": "NaN"}, "Type a number"),
        ({"limit": "0"}, "Leave it empty"),
        ({"amount": "5000"}, "you can buy up to 2,999 shares"),
    ],
)
def test_a_bad_order_gets_plain_words_and_no_button(monday, typed, said):
    ticket = open_ticket(monday, symbol="CALM", amount=10).press("Preview", **typed)
    assert said in preview_of(ticket)
    assert said in bar(ticket)
    assert place_button(ticket) is None


def test_dollars_are_never_taken_for_shares(monday):
    ticket = open_ticket(monday, symbol="CALM", amount="$1000")
    assert "choose Dollars" in ticket.text
    assert "Buy 19 shares" in ticket.press("Preview", unit="dollars").text


def test_part_of_a_name_offers_choices(monday):
    ticket = open_ticket(monday, symbol="rock", amount=10)
    assert "Which one do you mean? Rising Rockets RISE · $100.00" in preview_of(ticket)
    assert bar(ticket) == "Choose the company below ↓"


def test_choosing_a_company_keeps_the_rest(monday):
    ticket = open_ticket(monday, symbol="rock", amount=10).press("Choose Rising Rockets", note="To the moon")
    assert place_button(ticket) == "Buy 10 shares of RISE"
    assert (ticket.value_of("symbol"), ticket.value_of("note")) == ("RISE", "To the moon")
    assert not Order.objects.exists()


def test_an_unknown_name_is_repeated_as_text(monday):
    ticket = open_ticket(monday, symbol="<i>zzz")
    assert "Nothing in this market is called “<i>zzz”. Check the spelling, or browse" in preview_of(ticket)
    assert bar(ticket) == "Nothing was found for “<i>zzz”."


def test_without_margin_there_is_no_shorting_and_no_talk_of_buying_power(cast):
    cast.start(margin=False)
    ticket = open_ticket(cast, symbol="CALM", amount=10)
    assert [choice["value"] for choice in ticket.page.select("[name=side]")] == ["buy", "sell"]
    assert "Buying power afterward" not in costs(ticket)


def test_a_link_to_a_short_sale_without_margin_gets_the_rules_own_refusal(cast):
    cast.start(margin=False)
    ticket = open_ticket(cast.go("10-05 10:00"), side="short", symbol="CALM", amount=10)
    assert "valid choice" not in ticket.text
    assert ticket.page.select_one("#preview .notice.error")
    assert place_button(ticket) is None


@pytest.mark.parametrize(("required", "label"), [(True, "(required)"), (False, "(optional)")])
def test_the_reason_says_whether_it_is_required(cast, required, label):
    cast.competition.plans.create(teacher=cast.teacher, require_reason=required)
    assert words(open_ticket(cast).page.select_one("[for=id_note]")) == f"Why this trade? {label}"


def test_typing_fetches_the_preview_alone(monday):
    html = while_typing(monday, symbol="CALM", amount=10)
    assert "$505.00" in html
    assert "<form" not in html


def test_typing_in_an_archived_competition_fetches_the_reason_alone(monday):
    competitions.set_archived(monday.competition, True)
    html = while_typing(monday, symbol="CALM", amount=10)
    assert "is archived" in html
    assert "<main" not in html
