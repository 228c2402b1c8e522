"""A form that comes twice is carried out once."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.models import Classroom
from accounts.signin import check_sign_in
from smg.once import receipts
from smg.once.models import Receipt
from smg.trading.models import Competition
from tests.support.cast import browser_of
from tests.support.stored_text import everything_stored
from tests.support.tabs import Tab, open_tab


def new_competition(cast, **typed):
    tab = open_tab(cast.teacher, "new_competition", query=f"market={cast.market.pk}")
    return tab, tab.fill_in("Start the competition", name="Spring", **typed)


def passwords_on(tab):
    return [password.text for password in tab.page.select("[data-password]")]


def test_a_repeat_gets_the_first_answer_and_says_so(cast):
    _, form = new_competition(cast)
    first = form.send()
    second = form.send()
    assert Competition.objects.filter(name="Spring").count() == 1
    assert second.address == first.address
    assert "sent twice" not in first.text
    assert "sent twice" in second.text
    assert "sent twice" not in second.reload().text


def test_a_used_form_with_other_values_asks_first_and_keeps_them(cast):
    tab, form = new_competition(cast)
    first = form.send()
    asked = tab.press("Start the competition", name="Summer")
    assert "You have sent this form already" in asked.text
    assert not Competition.objects.filter(name="Summer").exists()
    assert asked.follow("See what the first one did").address == first.address
    asked.press("Send this one as well")
    assert Competition.objects.filter(name="Summer").count() == 1


def test_a_form_that_was_refused_can_be_mended_from_the_same_page(cast):
    tab, form = new_competition(cast, ends_on="2020-01-01")
    assert "must not be before" in form.send().text
    tab.press("Start the competition", name="Spring")
    assert Competition.objects.filter(name="Spring").count() == 1


def test_a_previewed_class_is_imported_once(cast):
    roster = open_tab(cast.teacher, "new_class").fill_in("Preview", name="Period 9", names="Zed Example")
    for _ in range(2):
        roster.send().press("Import")
    assert Classroom.objects.get(name="Period 9").students.count() == 1


def test_new_cards_can_be_shown_again_for_a_while_and_are_not_stored_in_the_clear(cast):
    button = open_tab(cast.teacher, "class", cast.classroom).fill_in("Make 3 cards")
    cards = button.send()
    passwords = passwords_on(cards)
    assert passwords_on(cards.reload()) == passwords_on(button.send()) == passwords
    assert check_sign_in(cast.ada.username, passwords[0]) == cast.ada
    secret = cards.address.rpartition("=")[2]
    assert not any(text in everything_stored() for text in [*passwords, secret, button.values["form_key"][0]])

    with time_machine.travel(timezone.now() + timedelta(minutes=11)):
        assert "no longer kept" in cards.reload().text
        receipts.forget_expired()
    assert not Receipt.objects.exists()
    assert check_sign_in(cast.ada.username, passwords[0]) == cast.ada


def test_only_the_browser_that_asked_gets_an_answer(cast):
    cards = open_tab(cast.teacher, "class", cast.classroom).press("Make 3 cards")
    assert not passwords_on(Tab(browser_of(cast.teacher), cards.address))
    cards.press("Sign out")
    assert not passwords_on(cards.reload())


def test_a_sign_in_whose_answer_was_lost_still_signs_in(cast):
    cast.teacher.set_password("a long password")
    cast.teacher.save()
    form = open_tab(None, "sign_in").fill_in("Sign in", username="teacher", password="a long password")
    before = {name: cookie.value for name, cookie in form.client.cookies.items()}
    form.send()
    form.client.cookies.clear()
    form.client.cookies.load(before)
    assert "Hello, Ms. Example" in form.send().text


def test_a_form_that_failed_on_our_side_can_be_sent_again(cast, monkeypatch):
    _, form = new_competition(cast)
    form.client.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr("smg.trading.competitions.disguises.remember_if_revealed", lambda market: 1 / 0)
        assert form.send().response.status_code == 500
    form.send()
    assert Competition.objects.filter(name="Spring").count() == 1


@pytest.mark.parametrize(("minutes", "words"), [(0, "Still working"), (3, "has not been answered")])
def test_a_repeat_of_an_unanswered_form_is_never_carried_out(cast, monkeypatch, minutes, words):
    monkeypatch.setattr(receipts, "WAIT_SECONDS", 0)
    _, form = new_competition(cast)
    form.send()
    Receipt.objects.update(sealed_answer=None)
    with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
        assert re.search(words, form.send().text)
    assert Competition.objects.filter(name="Spring").count() == 1


def test_a_form_from_someone_who_was_signed_out_says_that_it_was_not_done(cast):
    journal = open_tab(cast.ada, "journal", cast.competition)
    del journal.client.cookies["sessionid"]
    assert "so that was not done" in journal.press("Hand it in", text="My week").text
