import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import time_machine
from django.db import connections
from django.utils import timezone

from accounts import classes, signin
from accounts.models import User
from accounts.rosters import Pupil
from smg.trading import access
from smg.trading.models import Order
from tests.support.cast import Cast, browser_of, make_class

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
    link = link_in(operator().post("/site/people/", {"do": "coordinator"}).text)
    assert "required" in browser_of(None).post(link, NEWCOMER | {"adult": ""}).text
    assert browser_of(None).post(link, NEWCOMER).url == "/"
    assert User.objects.get(username="sample").role == "coordinator"
    assert browser_of(None).post(link, NEWCOMER | {"username": "second"}).status_code == 404


def test_the_operator_can_open_sign_up(db):
    operator().post("/site/people/", {"do": "open"})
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


def test_a_co_teacher_shares_one_class_and_no_more(cast):
    link = link_in(browser_of(cast.teacher).post(f"/classes/{cast.classroom.pk}/options/", {"do": "share"}).text)
    assert browser_of(None).post(link, NEWCOMER).url.startswith("/sign-in/")
    colleague = browser_of(cast.other_teacher)
    colleague.post(link)
    assert "Ada Example" in colleague.get(f"/competitions/{cast.competition.pk}/").text
    assert access.runs(cast.other_teacher, cast.competition)
    private = make_class(cast.teacher, "Period 2", Owls=["Secret"])
    both = cast.start(classrooms=[cast.classroom, private])
    assert "Secret" not in colleague.get(f"/competitions/{both.pk}/").text
    assert not access.runs(cast.other_teacher, both)
    assert (
        colleague.post(f"/classes/{cast.classroom.pk}/options/", {"do": "erase", "name": "Period 1"}).status_code == 403
    )


def test_an_idle_student_is_signed_out_however_often_their_page_polls(cast):
    browser = browser_of(cast.ada)
    start = timezone.now()
    clock = f"/competitions/{cast.competition.pk}/clock/"

    def status(minutes, **headers):
        with time_machine.travel(start + timedelta(minutes=minutes)):
            return browser.get(clock, headers=headers).status_code

    assert [status(0), status(15), *(status(minutes, x_background="1") for minutes in (25, 34, 36))] == [200] * 4 + [
        302
    ]


def test_a_teacher_sees_what_a_student_sees_and_can_change_nothing(cast):
    order = cast.order("buy", 10, "CALM")
    browser = browser_of(cast.teacher)
    page = browser.post(f"/students/{cast.ada.pk}/do/", {"do": "view"}, follow=True).text
    assert "Only looking" in page
    assert browser.get(f"/teams/{cast.foxes.pk}/").status_code == 404
    assert browser.post(f"/orders/{order.pk}/cancel/").status_code == 403
    assert Order.objects.get().status == "pending"
    browser.post("/stop-viewing/")
    assert browser.get(f"/teams/{cast.foxes.pk}/").status_code == 200


def test_a_class_signing_in_at_once_with_typos_gets_in_and_the_teacher_unlocks_a_guessed_account(committed):
    cast = Cast()
    cards = classes.issue_cards(classes.create_students(cast.classroom, [Pupil("Kid")] * 30))

    def sign_in(card):
        browser = browser_of(None)
        tries = [
            (card.student.username + "x", card.password),
            (card.student.username, "oops"),
            (card.student.username, card.password),
        ]
        statuses = [browser.post("/sign-in/", {"username": name, "password": word}).status_code for name, word in tries]
        connections.close_all()
        return statuses

    with ThreadPoolExecutor(30) as pool:
        assert list(pool.map(sign_in, cards)) == [[200, 200, 302]] * 30
    victim, password = cards[0]
    for _ in range(signin.FREE_TRIES):
        signin.check_sign_in(victim.username, "guess")
    teacher = browser_of(cast.teacher)
    assert "Locked out" in teacher.get("/attention/").text
    teacher.post(f"/students/{victim.pk}/do/", {"do": "unlock"})
    assert signin.check_sign_in(victim.username, password)
