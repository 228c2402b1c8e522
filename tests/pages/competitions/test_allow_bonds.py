"""Switching bonds on in mid-term."""

from datetime import date

from django.db import transaction

from smg.market.models import Security
from smg.trading import restatement, switching_on
from smg.trading.models import Competition
from tests.support.tabs import open_tab


def settings_page(cast):
    return open_tab(cast.teacher, "settings", cast.competition)


def under_way(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    return cast


def test_every_team_is_told_and_can_buy_them(cast):
    landed = settings_page(under_way(cast)).press("Switch bonds on")
    assert "Every team can buy bonds." in landed.text
    assert "Every team can now buy bonds." in open_tab(cast.cleo, "summary", cast.foxes).text
    assert "Switched bonds on" in open_tab(cast.teacher, "log", cast.competition).text

    order = cast.order("buy", 1000, "TBOND")
    cast.go("10-05 16:00")
    order.refresh_from_db()
    assert order.status == "filled"


def test_a_second_teachers_click_announces_nothing_more(cast):
    stale = settings_page(under_way(cast))
    settings_page(cast).press("Switch bonds on")
    stale.press("Switch bonds on")
    assert cast.competition.announcements.count() == 1


def test_an_order_that_was_refused_stays_refused_when_the_books_are_played_again(cast):
    refused = under_way(cast).order("buy", 1000, "TBOND")
    switching_on.allow_bonds(cast.go("10-06 10:00").competition, cast.teacher)
    cast.go("10-07 10:00")
    with transaction.atomic():
        changed = restatement.restate(Competition.objects.get(), [cast.otters.pk])
    refused.refresh_from_db()
    assert (changed, refused.status, refused.reason) == (set(), "rejected", "bonds_off")


def test_a_market_without_bonds_says_so(cast):
    Security.objects.exclude(maturity=None).update(maturity=date(2026, 10, 2))
    assert "This market has no bonds" in settings_page(under_way(cast)).text


def test_it_is_too_late_after_the_end(cast):
    stale = settings_page(under_way(cast))
    cast.go("11-30 16:00")
    assert "has ended, so bonds cannot be switched on" in stale.press("Switch bonds on").text
    assert not Competition.objects.get().rules.bonds


def test_a_practice_market_has_bonds_to_switch_on(cast):
    cast.start("practice", ends_on=date(2026, 10, 9))
    switching_on.allow_bonds(cast.competition, cast.teacher)
    assert "Treasury" in open_tab(cast.ada, "market", cast.competition, query="sector=Bonds").text


def test_the_live_market_gets_its_example_bonds_and_prices_them(live):
    cast = live.through("10-05 10:06").cast
    switching_on.allow_bonds(cast.competition, cast.teacher)
    bond = Security.objects.filter(scope=cast.competition.pk, kind="treasury").first()
    order = live.order("buy", 1000, bond.symbol)
    live.through("10-06 06:41")
    order.refresh_from_db()
    assert order.status == "filled"
