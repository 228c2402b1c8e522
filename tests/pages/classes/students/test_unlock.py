from django.utils import timezone

from accounts import classes, signin
from accounts.models import SignInFailures
from tests.support.tabs import open_tab


def lock_out(student):
    SignInFailures.objects.create(username=student.username, count=signin.FREE_TRIES, last_at=timezone.now())


def test_it_is_offered_only_for_a_slowed_account(cast):
    lock_out(cast.ada)
    assert "Too many wrong tries" in open_tab(cast.teacher, "student", cast.ada).text
    assert "Unlock" not in open_tab(cast.teacher, "student", cast.ben).text


def test_needs_attention_offers_it_too(cast):
    lock_out(cast.ada)
    page = open_tab(cast.teacher, "attention")
    assert "Locked out" in page.text
    page.press("Unlock")
    assert not signin.is_slowed(cast.ada)


def test_the_student_can_sign_in_at_once(cast):
    [card] = classes.issue_cards([cast.ada])
    lock_out(cast.ada)
    assert "Ada Example can try to sign in again." in open_tab(cast.teacher, "student", cast.ada).press("Unlock").text
    assert signin.check_sign_in(cast.ada.username, card.password) == cast.ada


def test_other_accounts_stay_slowed(cast):
    lock_out(cast.ada)
    lock_out(cast.ben)
    open_tab(cast.teacher, "student", cast.ada).press("Unlock")
    assert signin.is_slowed(cast.ben)
