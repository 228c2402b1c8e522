"""Switching standing orders on, at the start or in mid-term."""

from django.db import transaction
from django.utils import timezone

from smg.trading import restatement, switching_on
from smg.trading.models import Competition
from tests.support.cast import api_of
from tests.support.tabs import open_tab

SWITCH = "Switch standing orders on"


def settings_page(cast):
    return open_tab(cast.teacher, "settings", cast.competition)


def under_way(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    return cast


def stored_rules():
    return Competition.objects.get().rules


def test_before_the_first_order_it_is_a_box_on_the_rules_form(cast):
    page = settings_page(cast)
    assert page.value_of("standing_orders") is None
    page.press("Save the rules", standing_orders="on")
    assert stored_rules().standing_orders


def test_every_team_is_told_and_can_use_them(cast):
    landed = settings_page(under_way(cast)).press(SWITCH)
    assert "Every team can use stops" in landed.text
    assert "Every team can now use stops" in open_tab(cast.cleo, "summary", cast.foxes).text
    assert "Switched standing orders on" in open_tab(cast.teacher, "log", cast.competition).text
    assert cast.order("sell", 10, "CALM", stop="45").status == "pending"


def test_a_second_click_announces_nothing_more(cast):
    stale = settings_page(under_way(cast))
    settings_page(cast).press(SWITCH)
    stale.press(SWITCH)
    assert cast.competition.announcements.count() == 1


def test_bonds_that_were_switched_on_meanwhile_stay_on(cast):
    as_it_was = under_way(cast).competition
    settings_page(cast).press("Switch bonds on")
    switching_on.allow_standing_orders(as_it_was, cast.teacher)
    assert (stored_rules().bonds, stored_rules().standing_orders) == (True, True)


def test_a_stop_that_was_refused_stays_refused_when_the_books_are_played_again(cast):
    refused = under_way(cast).order("sell", 10, "CALM", stop="60", until="10-09")
    switching_on.allow_standing_orders(cast.competition, cast.teacher)
    cast.go("10-07 10:00")
    with transaction.atomic():
        restatement.restate(Competition.objects.get(), [cast.otters.pk])
    refused.refresh_from_db()
    assert (refused.status, refused.reason) == ("rejected", "no_standing")


def test_it_is_too_late_after_the_end(cast):
    stale = settings_page(under_way(cast))
    cast.go("11-30 16:00")
    assert "has ended, so standing orders cannot be switched on" in stale.press(SWITCH).text
    assert not stored_rules().standing_orders


def test_it_is_too_late_once_the_results_are_published(cast):
    stale = settings_page(under_way(cast))
    cast.go("11-30 16:00")
    Competition.objects.update(published_at=timezone.now())
    assert "published" in stale.press(SWITCH).text
    assert not stored_rules().standing_orders


def test_the_api_switches_them_on(cast):
    address = f"/api/v1/competitions/{under_way(cast).competition.pk}/allow-standing-orders/"
    assert api_of(cast.teacher).post(address).json()["rules"]["standing_orders"] is True
