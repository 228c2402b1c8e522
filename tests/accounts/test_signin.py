from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.db import connections
from django.utils import timezone

from accounts import adults, classes, signin
from accounts.models import Role, SignInFailures
from accounts.rosters import ListedStudent
from tests.support.cast import Cast, api_of, browser_of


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


def fail(username, times, minutes_ago=0):
    last_at = timezone.now() - timedelta(minutes=minutes_ago)
    SignInFailures.objects.create(username=username, count=times, last_at=last_at)


@pytest.mark.parametrize(
    ("failures", "wait"), [(8, "30 seconds"), (9, "60 seconds"), (10, "2 minutes"), (99, "15 minutes")]
)
def test_the_wait_doubles_up_to_a_quarter_of_an_hour(db, failures, wait):
    with time_machine.travel(timezone.now(), tick=False):
        fail("nobody", failures)
        with pytest.raises(signin.Slowed, match=f"Wait {wait}, or ask your teacher"):
            signin.check_sign_in("nobody", "guess")


def test_signing_in_wipes_the_slate(cast):
    [card] = classes.issue_cards([cast.ada])
    fail(cast.ada.username, 7)
    assert signin.check_sign_in(cast.ada.username, card.password) == cast.ada
    assert not SignInFailures.objects.exists()


def test_yesterdays_failures_no_longer_count(db):
    fail("nobody", 20, minutes_ago=12 * 60 + 1)
    signin.check_sign_in("nobody", "guess")
    assert SignInFailures.objects.get().count == 1


def test_only_old_failures_are_deleted(db):
    fail("old", 1, minutes_ago=12 * 60 + 1)
    fail("recent", 1, minutes_ago=12 * 60 - 1)
    signin.forget_old_failures()
    assert SignInFailures.objects.get().username == "recent"


def test_an_adults_password_is_checked_exactly(db):
    adult = adults.create_adult("sample", "Chalk dust 42", Role.TEACHER)
    assert signin.check_sign_in("Sample", "Chalk dust 42") == adult
    assert signin.check_sign_in("sample", "chalk dust 42") is None


def test_a_whole_class_signs_in_at_once_with_typos(committed):
    cards = classes.issue_cards(classes.create_students(Cast().classroom, [ListedStudent("Kid")] * 30))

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


def test_an_unknown_username_costs_a_hash_too_so_that_timing_gives_no_hint(db, monkeypatch):
    hashed = []
    monkeypatch.setattr(signin, "make_password", hashed.append)
    assert signin.check_sign_in("nobody", "guess") is None
    assert hashed == ["guess"]


def test_failures_count_for_a_full_twelve_hours(db):
    with time_machine.travel(timezone.now(), tick=False):
        fail("nobody", 3, minutes_ago=12 * 60)
        signin.check_sign_in("nobody", "guess")
    assert SignInFailures.objects.get().count == 4
