from datetime import date

import pytest

from smg.market.store import save_market
from smg.reports.account import account_of
from smg.reports.preview import preview_order
from smg.rules.orders import Side
from smg.trading import suspensions
from tests.support.markets import PRICES, SECURITIES, market_data, prices_csv
from tests.support.reading import open_page, team_page, words
from tests.support.tabs import open_tab
from tests.support.ticket import open_ticket


def start_with_fall_to(cast, price, **settings):
    prices = prices_csv(PRICES | {"FALL": {0: (100, 100), 6: (price, price)}})
    cast.start(save_market("A fall", "replay", cast.teacher, market_data(prices=prices)), **settings)
    return cast.go("10-05 10:00")


@pytest.fixture
def called(cast):
    """On margin call since October 6, with a deadline of October 13."""
    start_with_fall_to(cast, 44.37).order("buy", 1490, "FALL")
    return cast.go("10-07 10:00")


def notice(cast):
    return team_page(cast).select_one("#margin-call")


def offers(cast):
    return {offer.quote.listing.symbol: offer for offer in account_of(cast.otters).margin_call.offers}


def was_sold_by_force(cast):
    return cast.go("10-13 16:00").otters.entries.filter(rule="M2").exists()


def effect(cast, quantity):
    said = open_ticket(cast, side="sell", symbol="FALL", amount=quantity).page.select_one("#margin-effect")
    return words(said) if said else ""


def test_the_offer_links_to_the_ticket_and_ends_the_call(called):
    link = notice(called).select_one("li a")
    assert words(link) == "Sell 211 shares of FALL"
    assert link["href"] == f"/teams/{called.otters.pk}/trade/?side=sell&symbol=FALL&amount=211"
    called.order("sell", 211, "FALL")
    assert "The call ends at the next close if prices stay as they are." in words(notice(called))
    assert not was_sold_by_force(called)
    assert notice(called) is None


def test_the_notice_gives_the_deadline(called):
    assert account_of(called.otters).margin_deadline == date(2026, 10, 13)
    assert "at the close on Tue, Oct 13, 2026" in words(notice(called))


def test_a_sale_that_interest_would_undo_is_not_called_enough(called):
    called.order("sell", 206, "FALL")
    assert "interest could soon start another" in words(notice(called))
    assert offers(called)["FALL"].enough


def test_a_treasury_frees_less_than_a_stock(cast):
    cast.start(bonds=True)
    cast.go("10-02 10:00").order("buy", 100_000, "TBOND")
    cast.go("10-05 10:00").order("buy", 1360, "FALL")
    treasury = offers(cast.go("10-07 10:00"))["TBOND"]
    assert treasury.enough
    assert treasury.quantity > 7 * 40 * offers(cast)["FALL"].quantity
    cast.order("sell", treasury.quantity, "TBOND")
    assert not was_sold_by_force(cast)


def test_a_pending_sale_that_is_enough_needs_nothing_more(called):
    called.go("10-07 20:00").order("sell", 300, "FALL")
    assert "With your pending orders , the call ends at the next close" in words(notice(called))
    assert not notice(called).select("li")


def test_a_pending_sale_that_is_too_small_is_taken_off_the_offer(called):
    called.go("10-07 20:00").order("sell", 100, "FALL")
    assert "Even with your pending orders" in words(notice(called))
    assert offers(called)["FALL"].quantity == 112  # with a second commission


def test_a_pending_sale_that_would_miss_its_limit_does_not_count(called):
    before = offers(called.go("10-07 20:00"))["FALL"].quantity
    called.order("sell", 300, "FALL", limit="90")
    assert offers(called)["FALL"].quantity == before


def test_it_says_when_a_holding_is_suspended_and_no_other_is_enough(cast):
    start_with_fall_to(cast, 40).order("buy", 10, "CALM")
    cast.order("buy", 1480, "FALL")
    suspensions.suspend(cast.go("10-07 10:00").competition, "FALL", "A check", cast.teacher)
    text = words(notice(cast))
    assert "No one holding is enough." in text
    assert "Sell 10 shares of CALM (all that you can). This is not enough by itself." in text
    assert "FALL is suspended, so it cannot be traded now." in text


def test_it_says_when_a_holding_has_stopped_trading(cast):
    start_with_fall_to(cast, 40).order("buy", 10, "HALT")
    cast.order("buy", 1480, "FALL")
    assert "HALT is not trading now." in words(notice(cast.go("10-07 10:00")))
    assert "It has not traded since Oct 5, so the order may be refused." in words(notice(cast.go("10-07 20:00")))


def test_a_bond_that_matures_before_it_could_be_sold_is_not_offered(cast):
    securities = SECURITIES.replace("4,2031-04-15", "4,2026-10-08")
    cast.start(save_market("Maturing", "replay", cast.teacher, market_data(securities=securities)), bonds=True)
    cast.go("10-02 10:00").order("buy", 1000, "TBOND")
    cast.go("10-05 10:00").order("buy", 1480, "FALL")
    assert "TBOND will be paid back on Oct 8, before it could be sold." in words(notice(cast.go("10-07 20:00")))


def test_with_negative_equity_only_selling_everything_ends_it(cast):
    start_with_fall_to(cast, 20).order("buy", 1490, "FALL")
    offer = offers(cast.go("10-07 10:00"))["FALL"]
    assert (offer.quantity, offer.enough) == (1490, True)


def test_a_call_that_outlasts_the_competition_threatens_no_sale(cast):
    start_with_fall_to(cast, 40, margin_call_days=100).order("buy", 1490, "FALL")
    assert "The competition ends before anything would be sold" in words(notice(cast.go("10-07 10:00")))


def test_a_teacher_sees_the_offer_without_a_link(called):
    seen = open_page(called.teacher, f"/teams/{called.otters.pk}/holdings/").select_one("#margin-call li")
    assert (words(seen), seen.a) == ("Sell 211 shares of FALL to end the call.", None)


def test_the_preview_says_whether_the_call_ends(called):
    assert "This does not end the margin call." in effect(called, 205)
    assert "would still be $3.53 below" in effect(called, 205)
    assert "sell 211 shares" in effect(called, 205)
    assert "This only just ends the margin call" in effect(called, 209)
    assert "This ends the margin call" in effect(called, 211)


def test_the_preview_takes_no_credit_for_a_call_that_is_ending_anyway(called):
    called.order("sell", 300, "FALL")
    assert "with or without this order" in effect(called, 10)


def test_the_preview_says_nothing_of_a_call_without_one(cast):
    cast.go("10-05 10:00").order("buy", 100, "FALL")
    assert effect(cast, 50) == ""


def test_buying_is_offered_no_better_quantity(called):
    called.order("sell", 1490, "FALL")
    called.order("buy", 10, "CALM")
    assert preview_order(called.otters, Side.BUY, "CALM", quantity=10).margin.instead is None


def test_a_sale_that_cannot_be_enough_says_that_more_is_needed(cast):
    start_with_fall_to(cast, 40).order("buy", 10, "CALM")
    cast.order("buy", 1480, "FALL")
    ticket = open_ticket(cast.go("10-07 10:00"), side="sell", symbol="CALM", amount=10)
    assert "You will need to sell or cover something else too." in ticket.text


def test_a_short_is_offered_a_cover(cast):
    cast.start(maintenance="0.6")
    cast.go("10-05 10:00").order("short", 1490, "RISE")
    ticket = open_tab(cast.ada, "summary", cast.go("10-07 10:00").otters).follow("Cover ")
    assert "This ends the margin call" in ticket.text
    assert "To end it with room for interest, cover " in ticket.press("Preview", amount="1").text
