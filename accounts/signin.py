"""Checking a password, for the pages and the API alike. Guessing at one account is slowed."""

from datetime import timedelta
from math import ceil

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from accounts.credentials import as_on_card
from accounts.models import SignInFailures, User

FREE_TRIES = 8
FIRST_WAIT = timedelta(seconds=30)
LONGEST_WAIT = timedelta(minutes=15)
FORGOTTEN_AFTER = timedelta(hours=12)


class Slowed(Exception):
    def __init__(self, seconds: int) -> None:
        wait = f"{seconds} seconds" if seconds <= 90 else f"{ceil(seconds / 60)} minutes"
        super().__init__(f"Too many wrong tries for this username. Wait {wait}, or ask your teacher to unlock it.")
        self.seconds = seconds


def check_sign_in(username: str, password: str) -> User | None:
    username = User.normalize_username(username)[:150]
    _count_try(username)
    user = User.objects.filter(username=username, is_active=True).first()
    if user is None:
        make_password(password)  # take as long as a real check, so that timing does not reveal who exists
        return None
    if not user.check_password(as_on_card(password) if user.is_student else password):
        return None
    unlock(user)
    return user


def unlock(user: User) -> None:
    SignInFailures.objects.filter(username=user.username).delete()


def is_slowed(user: User) -> bool:
    return SignInFailures.objects.filter(username=user.username, count__gte=FREE_TRIES).exists()


@transaction.atomic
def _count_try(username: str) -> None:
    """A try counts as a failure until it succeeds, so that many at once gain nothing."""
    now = timezone.now()
    failures, _ = SignInFailures.objects.select_for_update().get_or_create(username=username, defaults={"last_at": now})
    if now - failures.last_at > FORGOTTEN_AFTER:
        failures.count = 0
    if failures.count >= FREE_TRIES:
        wait = min(FIRST_WAIT * 2 ** min(failures.count - FREE_TRIES, 10), LONGEST_WAIT)
        if (seconds := ceil((failures.last_at + wait - now).total_seconds())) > 0:
            raise Slowed(seconds)
    failures.count = failures.count + 1
    failures.last_at = now
    failures.save()


def forget_old_failures() -> None:
    SignInFailures.objects.filter(last_at__lt=timezone.now() - FORGOTTEN_AFTER).delete()
