from collections import Counter
from datetime import timedelta

import time_machine
from django.utils import timezone

from accounts import classes, signin
from accounts.credentials import new_usernames
from accounts.rosters import Pupil
from tests.support.cast import api_of, browser_of


def test_pasting_again_adds_only_who_is_new(cast):
    added = classes.import_students(cast.classroom, [Pupil("ADA", "example"), Pupil("Ben", "Example")] * 2)
    assert len(added) == 2  # a second Ada and a second Ben
    assert classes.import_students(cast.classroom, [Pupil("Ada", "Example")] * 2) == []


def test_namesakes_get_different_usernames_that_are_easy_to_type(db):
    usernames = new_usernames(["Zoë"] * 200 + ["李"])
    assert len(set(usernames)) == 201
    assert {name.rstrip("23456789") for name in usernames} == {"zoe", "student"}


def test_teams_are_dealt_evenly(cast):
    classes.create_students(cast.classroom, [Pupil("Kid", str(number)) for number in range(10)])
    groups = classes.form_groups(cast.classroom, 4)
    assert sorted(group.students.count() for group in groups) == [3, 3, 4]
    assert max(Counter(group.name for group in cast.classroom.groups.all()).values()) == 1


def test_a_card_forgives_capitals_and_spaces_and_is_not_stored(cast):
    ((student, password),) = classes.issue_cards([cast.ada])
    assert signin.check_sign_in(f" {student.username.upper()}", password.replace("-", " ").title()) == student
    assert signin.check_sign_in(student.username, password + "2") is None
    assert student.password.startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$")


def test_a_new_card_signs_the_student_out_everywhere(cast):
    browser = browser_of(cast.ada)
    api = api_of(cast.ada)
    page = f"/teams/{cast.otters.pk}/"
    call = "/api/v1/competitions/"
    assert (browser.get(page).status_code, api.get(call).status_code) == (200, 200)
    classes.issue_cards([cast.ada])
    assert (browser.get(page).status_code, api.get(call).status_code) == (302, 401)


def test_guessing_slows_that_account_only(cast):
    (ada, ada_password), (ben, ben_password) = classes.issue_cards([cast.ada, cast.ben])
    for _ in range(signin.FREE_TRIES):
        assert signin.check_sign_in(ada.username, "guess") is None
    sent = {"username": ada.username, "password": ada_password}
    assert api_of(None).post("/api/v1/tokens/", sent).status_code == 429
    assert browser_of(None).post("/sign-in/", sent).status_code == 429
    assert signin.check_sign_in(ben.username, ben_password) == ben
    with time_machine.travel(timezone.now() + timedelta(seconds=31)):
        assert signin.check_sign_in(ada.username, ada_password) == ada
