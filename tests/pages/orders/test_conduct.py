"""A student agrees to the code of conduct once, before their first order."""

import pytest

from accounts.models import User
from smg.trading.models import Order
from tests.support.markets import at
from tests.support.tabs import open_tab
from tests.support.ticket import open_ticket, place_button


@pytest.fixture
def newcomers(cast):
    User.objects.update(accepted_rules_at=None)
    return cast


def test_it_comes_before_the_ticket(newcomers):
    page = open_ticket(newcomers)
    assert "I will trade only for my own team." in page.text
    assert page.page.select_one("#ticket") is None


def test_agreeing_leads_on_to_the_order_that_was_wanted(newcomers):
    ticket = open_ticket(newcomers, symbol="CALM", amount=10).press("I agree")
    assert place_button(ticket) == "Buy 10 shares of CALM"


def test_it_is_not_asked_again(newcomers):
    open_ticket(newcomers).press("I agree")
    assert open_ticket(newcomers).page.select_one("#ticket")


def test_reading_it_is_not_agreeing(newcomers):
    open_ticket(newcomers)
    assert "Before your first trade" in open_ticket(newcomers).text


def test_each_teammate_agrees_for_themselves(newcomers):
    open_ticket(newcomers).press("I agree")
    assert "Before your first trade" in open_ticket(newcomers, by=newcomers.ben).text


def test_agreeing_again_keeps_the_first_date(cast):
    open_tab(cast.ada, "conduct", cast.otters).press("I agree")
    cast.ada.refresh_from_db()
    assert cast.ada.accepted_rules_at == at("09-30 12:00")


def test_no_order_is_placed_without_it(cast):
    ticket = open_ticket(cast, symbol="CALM", amount=10)
    User.objects.update(accepted_rules_at=None)
    assert "Before your first trade" in ticket.press("Buy 10 shares").text
    assert not Order.objects.exists()


def test_a_teacher_trades_their_own_portfolio_without_it(cast):
    summary = open_tab(cast.teacher, "competition", cast.competition).press("My portfolio")
    assert summary.follow("Make a trade").page.select_one("#ticket")
