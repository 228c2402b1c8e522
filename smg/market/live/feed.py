"""Calling the price source, and backing off together when it fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.utils.module_loading import import_string

from smg.market import wall_clock
from smg.market.live.source import FeedDown, PriceSource, RateLimited
from smg.market.models import FeedState

# The first wait and the longest. Each failure in a row doubles it.
AFTER_A_RATE_LIMIT = (timedelta(minutes=1), timedelta(minutes=30))
AFTER_A_FAILURE = (timedelta(seconds=10), timedelta(minutes=5))


def source() -> PriceSource:
    made: PriceSource = import_string(settings.PRICE_SOURCE)()
    return made


def state() -> FeedState:
    return FeedState.objects.get_or_create(pk=1)[0]


@contextmanager
def calling() -> Iterator[PriceSource]:
    """Raises FeedDown without a request while backing off. Never use it inside a transaction."""
    before = state()
    if before.retry_at and wall_clock.now() < before.retry_at:
        raise FeedDown(before.error)
    try:
        yield source()
    except FeedDown as error:
        now = wall_clock.now()
        first, longest = AFTER_A_RATE_LIMIT if isinstance(error, RateLimited) else AFTER_A_FAILURE
        FeedState.objects.update(
            failing_since=before.failing_since or now,
            failures=before.failures + 1,
            error=str(error)[:300],
            retry_at=now + min(first * 2 ** min(before.failures, 10), longest),
        )
        raise
    # A failure that another process met meanwhile stands.
    FeedState.objects.filter(failures=before.failures).update(
        answered_at=wall_clock.now(), failing_since=None, failures=0, error="", retry_at=None
    )
