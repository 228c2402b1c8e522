"""A standing order's page, and the lists that it is in. On October 6, FALL opens at $40 and RISE at $120."""

import pytest

from smg.coursework import privacy
from tests.support.correcting import correct
from tests.support.markets import at
from tests.support.prose import prose
from tests.support.tabs import open_tab
from tests.support.ticket import open_ticket


@pytest.fixture
def otters(cast):
    cast.start(standing_orders=True)
    cast.go("10-05 10:00")
    cast.order("buy", 10, "FALL")
    cast.order("buy", 10, "RISE")
    return cast


def page_of(cast, order):
    return open_tab(cast.ada, "order", order)


def listed(cast, route, by=None):
    return open_tab(by or cast.ada, route, cast.otters).text


def test_a_trailing_stop_says_where_it_stands(otters):
    order = otters.order("sell", 10, "RISE", trail="0.1", until="10-09")
    page = page_of(otters.go("10-06 10:00"), order)
    assert "Sell 10 shares of RISE, trailing stop 10%" in page.text
    assert "waiting for RISE to fall to $108.00 or lower." in page.text
    assert "seen is $120.00, on Tue, Oct 6, 9:30 a.m. ET. That puts its stop 10% lower, at $108.00." in page.text
    assert "Next test Tue, Oct 6, 4:00 p.m. ET Expires Fri, Oct 9, 4:00 p.m. ET" in page.text
    assert page.page.select_one(".chart .stop")
    assert "If the price reaches $108.00 Expires on Fri, Oct 9" in listed(otters, "orders", by=otters.teacher)
    assert listed(otters, "holdings").count("Trailing stop at $108.00 on 10 shares") == 1


def test_a_trailing_stop_that_has_not_been_tested_has_no_stop_yet(otters):
    page = page_of(otters, otters.go("10-05 17:00").order("buy", 10, "RISE", trail="0.1"))
    assert "Its stop is set from the price at its first test." in page.text
    assert "Next test Tue, Oct 6, 9:30 a.m. ET" in page.text


def test_with_end_of_day_pricing_the_next_test_is_a_close(cast):
    cast.start(standing_orders=True, pricing="end_of_day")
    order = cast.go("10-05 10:00").order("buy", 10, "CALM", stop="60", until="10-09")
    assert "Next test Tue, Oct 6, 4:00 p.m. ET" in page_of(cast.go("10-05 17:00"), order).text


def test_a_gap_is_explained_wherever_the_trade_is(otters):
    order = otters.order("sell", 10, "FALL", stop="90", until="10-09")
    page = page_of(otters.go("10-06 10:00"), order)
    assert "Done, at $40.00. Its stop of $90.00 was triggered on Tue, Oct 6, 9:30 a.m. ET, by a price of" in page.text
    gap = "It sold $50.00 a share below its stop, or $500.00 in all."
    assert gap in prose(page.page.main)
    assert gap in prose(open_tab(otters.ada, "explain_entry", otters.otters, order.entries.get()).page.main)
    assert "filled at $40.00. The price reached its stop on Tue, Oct 6" in listed(otters, "summary")


def test_a_buyers_gap_is_above_and_a_fill_at_the_stop_has_none(otters):
    above = otters.order("buy", 10, "RISE", stop="105")
    exact = otters.order("buy", 10, "RISE", stop="110")
    otters.go("10-05 16:00")
    assert "It bought $5.00 a share above its stop, or $50.00 in all." in prose(page_of(otters, above).page.main)
    assert "above its stop" not in page_of(otters, exact).text


def test_a_stop_limit_waits_for_its_limit_and_then_expires(otters):
    order = otters.order("sell", 10, "FALL", limit="85", stop="90", until="10-07")
    page = page_of(otters.go("10-06 10:00"), order)
    assert "has been triggered, and no longer matters. Your order is waiting for its limit" in page.text
    assert [level["class"] for level in page.page.select(".chart .level")] == [["level", "limit"]]
    assert "Triggered, and waiting for its limit" in listed(otters, "orders")

    otters.go("10-07 16:00")
    assert page.reload().text.startswith("Expired")
    assert "reached your stop, but then stayed below your limit of $85.00" in page.reload().text
    assert "already" in page.press("Cancel it").text


def test_a_limit_that_waited_says_when_it_was_met(otters):
    order = otters.order("sell", 10, "RISE", limit="115", until="10-09")
    text = page_of(otters.go("10-06 10:00"), order).text
    assert "On Tue, Oct 6, 9:30 a.m. ET, the price was $120.00, which met its limit of $115.00." in text


def test_a_stop_on_shares_that_a_teammate_sold_warns_and_is_then_refused(otters):
    order = otters.order("sell", 10, "FALL", stop="90", until="10-09")
    assert "does not have this many shares" not in page_of(otters, order).text
    otters.order("sell", 1, "FALL", by=otters.ben)
    assert "Your team does not have this many shares now." in page_of(otters, order).text
    assert "by a price of $40.00. An order gets one try" in page_of(otters.go("10-06 10:00"), order).text


def test_a_split_rescales_it(otters):
    fixed = otters.order("buy", 10, "TWIN", stop="90", until="10-09")
    trailing = otters.order("buy", 10, "TWIN", trail="0.1", until="10-09")
    otters.go("10-07 10:00")
    assert "from 10 shares to 20. Its stop went from $90.00 to $45.00." in page_of(otters, fixed).text
    assert "The lowest price that it has seen is $40.00" in page_of(otters, trailing).text


def test_two_teammates_cancel_it_once(otters):
    order = otters.order("sell", 10, "FALL", stop="90", until="10-09")
    bens = open_tab(otters.go("10-05 17:00").ben, "order", order)
    assert "Your order to sell FALL is canceled." in page_of(otters, order).press("Cancel it").text
    assert "already" in bens.press("Cancel it").text


def test_holdings_lead_to_a_ticket_for_a_stop(otters):
    ticket = open_tab(otters.ada, "holdings", otters.otters).follow("Add a stop on FALL")
    assert [ticket.value_of(name) for name in ("kind", "symbol", "amount")] == ["stop", "FALL", "10"]
    assert ticket.page.select_one("[name=side][checked]")["value"] == "sell"


def test_a_students_export_has_its_terms(otters):
    otters.order("sell", 10, "FALL", limit="85", stop="90", until="10-09")
    exported = privacy.export(otters.ada)["orders"][-1]
    assert (exported["stop_price"], exported["limit_price"], str(exported["good_until"])) == (90, 85, "2026-10-09")


def test_on_the_live_market_it_is_tested_at_quotes_and_a_late_cancellation_waits(live):
    cast = live.cast
    cast.start("live", standing_orders=True)
    live.yahoo.listed["CALM"].ticks = [(at("10-01 10:59"), 50)]
    live.tick("10-01 11:00")
    ticket = open_ticket(cast, symbol="CALM", amount="10", stop="60")
    assert "and at each live quote in between." in ticket.text
    page = ticket.press("Buy 10 shares")
    assert "Next test At each live quote" in page.text

    live.at("10-01 16:01")
    landed = page.reload().press("Cancel it")
    assert "Your order is being canceled." in landed.text
    assert "Being canceled, unless a test that was already due fills it" in landed.text
    assert "That test may still fill it." in page.reload().text
    assert "Cancel it" not in page.reload().text


def test_on_the_live_market_it_says_while_the_open_is_being_confirmed(live):
    live.cast.start("live", standing_orders=True)
    order = live.tick("10-01 08:00").order("buy", 10, "CALM", stop="60")
    assert "opening prices are still being confirmed" in page_of(live.tick("10-01 09:40").cast, order).text
    assert "still being confirmed" not in page_of(live.through("10-01 10:10").cast, order).text


WOULD_NOT_HAVE_FILLED = "The right prices would not have met its stop or limit then."


@pytest.mark.parametrize(
    ("symbol", "terms", "right_open"),
    [("FALL", {"stop": "90"}, 95), ("FALL", {"stop": "90", "limit": "35"}, 30), ("RISE", {"limit": "115"}, 112)],
)
def test_a_fill_that_a_wrong_price_set_off_stands_and_says_so(otters, symbol, terms, right_open):
    order = otters.order("sell", 10, symbol, until="10-09", **terms)
    [change] = correct(otters.go("10-06 10:00"), symbol, 6, opening=right_open).changes
    assert change.unfounded == [order]
    text = page_of(otters, order).text
    assert f"Done, at ${right_open}.00." in text
    assert WOULD_NOT_HAVE_FILLED in text
    assert "met its limit" not in text
    assert "by a price of $40.00" not in text


def test_a_fill_that_the_right_price_would_have_given_too_only_tells_of_that_price(otters):
    order = otters.order("sell", 10, "FALL", stop="90", until="10-09")
    [change] = correct(otters.go("10-06 10:00"), "FALL", 6, opening=70).changes
    text = page_of(otters, order).text
    assert (change.unfounded, WOULD_NOT_HAVE_FILLED in text) == ([], False)
    assert "by a price of $70.00" in text


def test_a_filled_trailing_stop_forgets_a_high_that_was_corrected_away(otters):
    order = otters.order("sell", 10, "FALL", trail="0.5", until="10-09")
    correct(otters.go("10-06 10:00"), "FALL", 5, opening=70, close=75)
    text = page_of(otters, order).text
    assert "The highest price that it has seen is $75.00" in text
    assert WOULD_NOT_HAVE_FILLED in text


def test_the_preview_of_a_correction_lists_the_trades_that_the_wrong_price_set_off(otters):
    otters.order("sell", 10, "FALL", stop="90", until="10-09")
    form = open_tab(otters.go("10-06 10:00").teacher, "correct_price", otters.competition)
    preview = form.press("Preview", symbol="FALL", day="2026-10-06", open="95", reason="A misprint")
    assert "Otters: Sell 10 shares of FALL, stop $90.00 on Oct 6, at $95.00" in preview.text


def test_a_sale_warns_of_the_stop_that_it_leaves_without_shares_and_the_list_marks_it(otters):
    otters.order("sell", 6, "FALL", stop="90", until="10-09")
    warning = "too few shares for an order that is waiting: Sell 6 shares of FALL, stop $90.00"
    assert warning not in open_ticket(otters, side="sell", symbol="FALL", amount="4").text
    assert warning in open_ticket(otters, side="sell", symbol="FALL", amount="5").text
    assert "no longer has the shares" not in listed(otters, "orders")
    otters.order("sell", 5, "FALL")
    assert "no longer has the shares" in listed(otters, "orders")


def test_between_tests_the_page_says_when_the_price_is_past_the_stop(cast):
    cast.start(standing_orders=True, pricing="end_of_day")
    order = cast.go("10-05 10:00").order("short", 10, "FALL", stop="90", until="10-09")
    assert "past your stop now" not in page_of(cast, order).text
    assert "past your stop now" in page_of(cast.go("10-06 10:00"), order).text


def test_holdings_says_when_a_stop_limit_has_stopped_protecting(otters):
    otters.order("sell", 10, "FALL", stop="90", limit="85", until="10-09")
    assert "Stop-limit at $90.00 on 10 shares" in listed(otters, "holdings")
    assert "Add a stop on FALL" not in listed(otters, "holdings")
    assert "Not protected: its stop was passed, and it waits for $85.00" in listed(otters.go("10-06 10:00"), "holdings")
