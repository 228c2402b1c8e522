"""Stops and orders that wait, on the ticket. On Monday, October 5, RISE and FALL both open at $100."""

from datetime import date

import pytest

from accounts.models import User
from smg.rules.orders import NO_CONDITIONS
from smg.trading import terms
from smg.trading.models import Competition, Order
from tests.support.cast import browser_of
from tests.support.markets import conditions
from tests.support.tabs import open_tab
from tests.support.ticket import open_ticket, place_button, preview_of

SELL = {"side": "sell", "symbol": "FALL", "amount": "10"}
BUY = {"side": "buy", "symbol": "RISE", "amount": "10"}


def holding_fall(cast, **settings):
    cast.start(standing_orders=True, **settings)
    cast.go("10-02 10:00").order("buy", 10, "FALL")
    return cast.go("10-05 10:00")


@pytest.fixture
def otters(cast):
    return holding_fall(cast)


def newest_order():
    return Order.objects.latest("pk")


def height_of(ticket, level):
    """From the top of the picture."""
    return float(ticket.page.select_one(f".chart .{level}")["d"].split()[1].partition("H")[0])


def test_without_the_setting_there_is_no_kind_to_choose_and_a_link_to_a_stop_is_refused(cast):
    ticket = open_ticket(cast.go("10-05 10:00"), **BUY, stop="110")
    assert not ticket.page.select("[name=kind], .chart")
    assert "This competition has no stops" in preview_of(ticket)
    assert place_button(ticket) is None


def test_the_ticket_starts_as_an_ordinary_one_and_ignores_the_fields_that_it_hides(otters):
    ticket = open_ticket(otters, **BUY).press("Preview", stop="90", trail="nonsense", until="2020-01-01")
    assert not ticket.page.select(".chart")
    assert "Done, at $100.00" in ticket.press("Buy 10 shares").text
    assert newest_order().conditions == NO_CONDITIONS


def test_a_stop_waits_to_the_end_unless_told_otherwise_even_if_the_end_is_moved(cast):
    ticket = open_ticket(holding_fall(cast, ends_on=date(2026, 10, 9)), **SELL).press(
        "Preview", kind="stop", stop="$30"
    )
    assert "It waits until Fri, Oct 9, 4:00 p.m. ET, and then expires." in preview_of(ticket)
    assert "It sets no cash or shares aside." in preview_of(ticket)
    placed = ticket.press("Sell 10 shares of FALL, stop $30.00")

    terms.change(cast.competition, cast.teacher, {"ends_on": date(2026, 10, 16)})
    assert "Expires Fri, Oct 16" in placed.reload().text


def test_what_is_typed_is_what_is_stored(otters):
    for typed, limit, stored in [
        ({"kind": "stop", "stop": " $1,000 ", "limit": "5"}, None, conditions(stop="1000", until="10-09")),
        ({"kind": "stop_limit", "stop": "110", "limit": "112.5"}, 1_125_000, conditions(stop="110", until="10-09")),
        ({"kind": "trailing", "trail": "5 %", "stop": "110"}, None, conditions(trail="0.05", until="10-09")),
        ({"kind": "trailing", "trail": "0.5%"}, None, conditions(trail="0.005", until="10-09")),
        ({"kind": "waiting_limit", "limit": "90", "until": "10/9/2026"}, 900_000, conditions(until="10-09")),
        ({"kind": "waiting_limit", "limit": "90", "lasts": "one_day"}, 900_000, conditions(until="10-05")),
    ]:
        open_ticket(otters, **BUY | {"lasts": "day", "until": "2026-10-09"} | typed).press("Buy 10 shares")
        order = newest_order()
        assert (order.status, order.limit, order.conditions) == ("pending", limit, stored)


def test_an_order_that_is_wrong_or_unfinished_says_so_and_cannot_be_placed(otters):
    for typed, message in [
        ({"stop": "90", "until": "2026-10-02"}, "That day has passed. In this competition, today is Mon, Oct 5, 2026."),
        ({"stop": "90", "until": "soon"}, "Choose a day"),
        ({"stop": "0"}, "A stop price must be above $0."),
        ({"stop": "5%"}, "and not a percent"),
        ({"trail": "0"}, "above 0% and below 100%"),
        ({"trail": "100%"}, "above 0% and below 100%"),
        ({"trail": "$5"}, "A trail is a percent"),
        ({"trail": "0.05"}, "Do you mean 5% or 0.05%?"),
        ({"stop": "90", "trail": "5"}, "a stop price or a trail, not both"),
        ({"kind": "other"}, "Select a valid choice"),
        ({"kind": "stop"}, "Now type the stop price."),
        ({"kind": "stop_limit", "stop": "90"}, "Now type the limit price."),
        ({"stop": "90", "lasts": "day"}, "Now choose the last day."),
        ({"stop": "10", "symbol": "FUND"}, "Only an order for a stock or an ETF can have a stop"),
    ]:
        ticket = open_ticket(otters, **SELL | typed)
        assert message in preview_of(ticket)
        assert place_button(ticket) is None


def test_each_risk_is_pointed_out(otters):
    for typed, caution in [
        (SELL | {"stop": "90"}, "dropped to $72.00 overnight, you would sell at $72.00, and get $180.00 less."),
        (SELL | {"trail": "10"}, "10 shares, if it trades at $90.00 $900.00"),
        (BUY | {"stop": "110"}, "jumped to $132.00 overnight, you would buy at $132.00, and pay $220.00 more."),
        (SELL | {"stop": "100"}, "would trade right away. To wait for a fall, put the stop below $100.00."),
        (BUY | {"stop": "90"}, "would trade right away. To wait for a rise, put the stop above $100.00."),
        (BUY | {"stop": "90", "limit": "95"}, "it would wait only for your limit."),
        (SELL | {"stop": "90", "limit": "85"}, "If the price drops past your limit too, nothing is sold"),
        (SELL | {"stop": "90", "limit": "95"}, "Your limit is above your stop"),
        (BUY | {"kind": "waiting_limit", "limit": "105"}, "this order would not wait."),
        (SELL | {"stop": "90", "amount": "11"}, "If its price came today, this would be refused."),
        (SELL | {"stop": "90", "lasts": "one_day"}, "This order lasts for one trading day only."),
        (SELL | {"stop": "90", "until": "2026-10-11"}, "It waits until Fri, Oct 9, 4:00 p.m. ET"),
    ]:
        assert caution in preview_of(open_ticket(otters, **typed))


def test_with_end_of_day_pricing_a_trailing_stop_for_one_day_can_never_trade(cast):
    preview = preview_of(open_ticket(holding_fall(cast, pricing="end_of_day"), **SELL, trail="5", lasts="one_day"))
    assert "A trailing stop needs two tests, and this one would get only one." in preview
    assert "You get about" not in preview
    assert "tested at each close, and not in between. The first test is on Mon, Oct 5, 4:00 p.m. ET." in preview


def test_the_chart_widens_to_show_the_stop_and_the_limit_before_a_quantity_is_typed(otters):
    ticket = open_ticket(otters, side="sell", symbol="FALL", stop="60", limit="20")
    assert 12 < height_of(ticket, "stop") < height_of(ticket, "limit") < 238
    assert ticket.page.select_one(".chart")["aria-label"] == (
        "Recent prices of FALL, ending at $100.00. The stop is at $60.00. The limit is at $20.00."
    )


def test_the_chart_follows_the_typing(otters):
    address = f"/teams/{otters.otters.pk}/trade/preview/"
    assert "Stop $107.50" in browser_of(otters.ada).get(address, BUY | {"kind": "trailing", "trail": "7.5"}).text


def test_a_double_click_places_one_stop_and_a_teammate_is_told_of_it(otters):
    click = open_ticket(otters, **SELL, stop="90").fill_in("Sell 10 shares")
    click.send()
    click.send()
    assert Order.objects.standing().count() == 1
    bens = open_ticket(otters, by=otters.ben, **SELL, stop="80")
    assert "an order that your team has waiting: Sell 10 shares of FALL, stop $90.00." in preview_of(bens)


def test_a_stop_is_not_placed_if_it_was_changed_or_the_price_passed_it_after_its_preview(otters):
    ticket = open_ticket(otters, **SELL, stop="90")
    assert "so nothing was placed" in ticket.press("Sell 10 shares", stop="95").text

    ticket = open_ticket(otters, **SELL, stop="90")
    otters.go("10-06 10:00")
    assert "The price has already reached your stop." in ticket.press("Sell 10 shares").text
    assert not Order.objects.standing().exists()


def test_after_the_end_it_is_not_placed(otters):
    ticket = open_ticket(otters, **SELL, stop="30")
    otters.go("11-30 16:00")
    assert place_button(ticket.press("Sell 10 shares")) is None
    assert not Order.objects.standing().exists()


def test_the_code_of_conduct_keeps_the_conditions(otters):
    User.objects.update(accepted_rules_at=None)
    ticket = open_ticket(otters, **SELL, trail="5%", until="2026-10-09").press("I agree")
    ticket.press("Sell 10 shares of FALL, trailing stop 5%")
    assert newest_order().conditions == conditions(trail="0.05", until="10-09")


def test_trying_again_keeps_the_conditions_but_not_a_day_that_has_passed(otters):
    expired = otters.order("sell", 10, "CALM", limit="40", trail="0.005", until="10-06")
    refused = otters.order("sell", 11, "FALL", stop="90", until="10-09")
    otters.go("10-07 10:00")

    def again(order):
        ticket = open_tab(otters.ada, "order", order).follow("Change it and try again")
        return [ticket.value_of(name) for name in ("kind", "stop", "trail", "limit", "lasts", "until")]

    assert again(expired) == ["trailing", "", "0.5%", "40", "day", ""]
    assert again(refused) == ["stop", "90", "", "", "day", "2026-10-09"]


def test_on_plain_pages_the_kinds_are_under_more_choices(otters):
    Competition.objects.update(plain=True)
    assert open_ticket(otters).page.select_one("details:not([open]) [name=kind]")
    assert open_ticket(otters, kind="stop").page.select_one("details[open] [name=kind]")
