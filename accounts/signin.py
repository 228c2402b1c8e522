"""Checking a password, for the pages and the API alike. Guessing at one account is slowed."""

from datetime import timedelta
from math import ceil

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone
from django.utils.translation import ngettext

from accounts.credentials import as_on_card
from accounts.models import MAX_USERNAME, SignInFailures, User

FREE_TRIES = 8
FIRST_WAIT = timedelta(seconds=30)
LONGEST_WAIT = timedelta(minutes=15)
FORGOTTEN_AFTER = timedelta(hours=12)


class Slowed(Exception):
    """The username must wait before its next try. The message is for the user."""

    def __init__(self, seconds: int) -> None:
        super().__init__(_ask_to_wait(seconds))
        self.seconds = seconds


def _ask_to_wait(seconds: int) -> str:
    if seconds <= 90:
        return ngettext(
            "Too many wrong tries for this username. Wait {count} second, or ask your teacher to unlock it.",
            "Too many wrong tries for this username. Wait {count} seconds, or ask your teacher to unlock it.",
            seconds,
        ).format(count=seconds)

    minutes = ceil(seconds / 60)
    return ngettext(
        "Too many wrong tries for this username. Wait {count} minute, or ask your teacher to unlock it.",
        "Too many wrong tries for this username. Wait {count} minutes, or ask your teacher to unlock it.",
        minutes,
    ).format(count=minutes)


def check_sign_in(username: str, password: str) -> User | None:
    """The user, or None if either is wrong. Raises Slowed after too many wrong tries."""
    username = User.normalize_username(username)[:MAX_USERNAME]
    _count_try(username)
    user = User.objects.filter(username=username, is_active=True).first()
    if user is None:
        make_password(password)  # take as long as a real check, so that timing does not reveal who exists
        return None

    if user.is_student:
        password = as_on_card(password)
    if not user.check_password(password):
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
        next_try_at = failures.last_at + _wait_after(failures.count)
        if next_try_at > now:
            raise Slowed(ceil((next_try_at - now).total_seconds()))

    failures.count += 1
    failures.last_at = now
    failures.save()


def _wait_after(failures: int) -> timedelta:
    """It doubles with each failure past the free ones."""
    doublings = min(failures - FREE_TRIES, 10)  # More would pass the longest wait anyway, and could overflow.
    wait: timedelta = FIRST_WAIT * 2**doublings
    return min(wait, LONGEST_WAIT)


def forget_old_failures() -> None:
    SignInFailures.objects.filter(last_at__lt=timezone.now() - FORGOTTEN_AFTER).delete()
