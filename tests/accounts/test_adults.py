import re
from datetime import timedelta

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts import adults, signin
from accounts.models import Role, User
from tests.support.cast import browser_of

NEWCOMER = {
    "name": "Mx. Sample",
    "email": "sample@school.example",
    "username": "sample",
    "password": "chalk dust 42",
    "again": "chalk dust 42",
    "adult": "on",
}


def link_in(text):
    return re.search(r"http://testserver(/[^\s\"]+)", text)[1]


def operator():
    return browser_of(User.objects.create(username="operator", role="teacher", is_operator=True))


def test_sign_up_needs_an_invitation_that_works_once_and_an_adult(db):
    assert browser_of(None).post("/sign-up/", NEWCOMER).status_code == 404
    link = link_in(operator().post("/site/people/invite/", {"role": "coordinator"}).text)
    assert "required" in browser_of(None).post(link, NEWCOMER | {"adult": ""}).text
    assert browser_of(None).post(link, NEWCOMER).url == "/"
    assert User.objects.get(username="sample").role == "coordinator"
    assert browser_of(None).post(link, NEWCOMER | {"username": "second"}).status_code == 404


def test_the_operator_can_open_sign_up(db):
    operator().post("/site/sign-up/open/")
    assert browser_of(None).post("/sign-up/", NEWCOMER).url == "/"


def reset_with(link):
    browser = browser_of(None)
    form = browser.get(link)
    return (
        form.status_code == 302
        and browser.post(form.url, dict.fromkeys(["new_password1", "new_password2"], "new chalk 43")).url == "/"
    )


def test_a_password_is_reset_by_mail_or_by_a_link_from_the_operator(cast, settings, mailoutbox):
    assert "sends no mail" in browser_of(None).get("/password/forgot/").text
    link = link_in(operator().get(f"/site/people/{cast.teacher.pk}/reset/").text)
    assert [reset_with(link), reset_with(link)] == [True, False]
    settings.MAIL_IS_SET_UP = True
    User.objects.filter(pk=cast.teacher.pk).update(email="example@school.example")
    for who in ("EXAMPLE@school.example", "teacher", "nobody", cast.ada.username):
        browser_of(None).post("/password/forgot/", {"who": who})
    assert len(mailoutbox) == 1
    assert reset_with(link_in(mailoutbox[0].body))
    assert signin.check_sign_in("teacher", "new chalk 43")


@pytest.mark.parametrize(
    ("username", "password", "field"),
    [
        ("TEACHER", "chalk dust 42", "username"),
        ("two words", "chalk dust 42", "username"),
        ("sample", "short", "password"),
    ],
)
def test_a_refusal_names_its_field(cast, username, password, field):
    with pytest.raises(ValidationError) as refusal:
        adults.create_adult(username, password, Role.TEACHER)
    assert list(refusal.value.message_dict) == [field]


def test_the_setup_link_lasts_a_day(db):
    token = adults.setup_token()
    assert adults.setup_token_is_valid(token)
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        assert not adults.setup_token_is_valid(token)
