"""Checking the server's clock against the source's, and keeping the live market on the source's time."""

import logging
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

from django.db import transaction

from smg.market import wall_clock
from smg.market.live import budget
from smg.market.models import FeedState

logger = logging.getLogger(__name__)

# No reply is dated after it arrives, but one can be slow on the way or come from a cache.
SLOW_BY = timedelta(seconds=2)
FAST_BY = timedelta(seconds=30)


def note_date(header: str | None) -> None:
    """Take the `Date` header of a reply that has just come. Outside a call through `feed`, do nothing."""
    call = budget.current_call()
    if call is None:
        return
    try:
        dated = parsedate_to_datetime(header or "")
    except ValueError:
        return
    dated = dated.replace(tzinfo=dated.tzinfo or UTC)
    call.dated = True
    now = wall_clock.now()
    if not now - FAST_BY <= dated <= now + SLOW_BY:
        _set_to(dated)


@transaction.atomic
def _set_to(true_time: datetime) -> None:
    state = FeedState.objects.select_for_update().get()
    error = wall_clock.on_the_server() - true_time
    if -SLOW_BY <= error <= FAST_BY:
        error = timedelta()
    change = state.clock_error - error
    FeedState.objects.update(clock_error=error, clock_set_at=true_time)
    wall_clock.read_again()
    budget.follow_correction(change)
    if error:
        logger.warning("The server's clock is %+.0f seconds off the price feed's", error.total_seconds())
