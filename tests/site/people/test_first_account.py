from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts import adults
from accounts.models import User
from tests.support.tabs import open_tab

SPENT = "This link no longer works"


@pytest.fixture
def page(db):
    return open_tab(None, "setup", adults.setup_token())


def create(page, **changes):
    typed = {"name": "Mx. Sample", "username": "sample", "password": "right horse", "again": "right horse"}
    return page.press("Create my account", **(typed | changes))


def test_it_makes_an_operator_who_can_teach_and_signs_them_in(page):
    home = create(page)
    user = User.objects.get()
    assert (user.username, user.role, user.is_operator) == ("sample", "teacher", True)
    assert home.follow("Site status").response.status_code == 200


def test_passwords_that_differ_make_no_account(page):
    assert "The two passwords differ." in create(page, again="right house").text
    assert not User.objects.exists()


def test_a_short_password_is_refused_and_the_link_still_works(page):
    refused = create(page, password="hor5e", again="hor5e")
    assert "too short" in refused.text
    assert create(refused).path == "/"


def test_a_second_person_with_the_page_open_is_too_late(page):
    second_page = open_tab(None, "setup", adults.setup_token())
    create(page)
    assert SPENT in create(second_page, username="second").text
    assert User.objects.count() == 1


def test_the_link_lasts_a_day(page):
    with time_machine.travel(timezone.now() + timedelta(hours=23)):
        assert "Welcome to smg" in page.reload().text
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        assert SPENT in page.reload().text


def test_a_forged_link_is_refused(db):
    assert open_tab(None, "setup", "forged").response.status_code == 404
