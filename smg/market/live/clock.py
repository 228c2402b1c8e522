"""Checking the server's clock against the source's, and keeping the live market on the source's time."""

import logging
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

from django.db import transaction
from django.utils.translation import ngettext

from smg.market import wall_clock
from smg.market.live import budget, timetable
from smg.market.live.source import BENCHMARK
from smg.market.models import FeedState

logger = logging.getLogger(__name__)

# No reply is dated after it arrives, but one can be slow on the way or come from a cache.
SLOW_BY = timedelta(seconds=2)
FAST_BY = timedelta(seconds=30)
MOST_ON_ONE_STAMP = timedelta(hours=1)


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
    if now - FAST_BY <= dated <= now + SLOW_BY:
        return
    # A reply from before a trade that is already known can only be an old copy.
    if not FeedState.objects.filter(traded_through__gt=dated + FAST_BY).exists():
        _set_to(dated)


def note_stamps(stamps: Mapping[str, datetime]) -> None:
    """Take the times of the latest trades in a reply that had no date. None of them can lie in the future."""
    call = budget.current_call()
    if not stamps or (call and call.dated):
        return

    now = wall_clock.now()
    newest = max(stamps.values())
    if newest > now + SLOW_BY:
        if _are_credible(stamps, now):
            _set_to(newest)
        return

    state = FeedState.objects.get()
    if state.clock_error < timedelta() and _is_too_old(newest, now, state):
        _set_to(max(newest, wall_clock.on_the_server()))  # the clock was slow, and has been put right since


def _is_too_old(stamp: datetime, now: datetime, state: FeedState) -> bool:
    """Whether the latest trade is older than it could be, if the corrected clock were right."""
    if not timetable.is_open(stamp):
        return now > timetable.bell_after(stamp) + timetable.OPEN_AFTER
    is_new = state.traded_through is None or stamp > state.traded_through
    return is_new and stamp < now - FAST_BY


def _are_credible(stamps: Mapping[str, datetime], now: datetime) -> bool:
    """Whether stamps in the future show a slow clock. One symbol's stamp may simply be wrong."""
    ahead = [symbol for symbol, stamp in stamps.items() if stamp > now + SLOW_BY]
    if len(ahead) > 1 or ahead == [BENCHMARK]:
        return True
    return len(stamps) == 1 and stamps[ahead[0]] <= now + MOST_ON_ONE_STAMP


@transaction.atomic
def _set_to(true_time: datetime) -> None:
    """Store the server's error, so that every process's `wall_clock.now()` gives the true time."""
    state = FeedState.objects.select_for_update().get()
    error = wall_clock.on_the_server() - true_time
    if -SLOW_BY <= error <= FAST_BY:
        error = timedelta()

    change = state.clock_error - error
    if abs(change) > SLOW_BY:  # or else another process has just done this
        FeedState.objects.update(clock_error=error, clock_set_at=true_time, lag=timedelta())
        wall_clock.read_again()
        budget.follow_correction(change)
        logger.warning("The server's clock is %s. The live market goes by the price feed's", _for_the_log(error))
    wall_clock.read_again()


def _for_the_log(error: timedelta) -> str:
    if error > timedelta():
        return f"{in_words(error)} fast"
    if error < timedelta():
        return f"{in_words(-error)} slow"
    return "right again"


def in_words(span: timedelta) -> str:
    """In the largest unit of which it has at least two, such as "90 minutes"."""
    if span >= timedelta(days=2):
        count = round(span / timedelta(days=1))
        text = ngettext("{count} day", "{count} days", count)
    elif span >= timedelta(hours=2):
        count = round(span / timedelta(hours=1))
        text = ngettext("{count} hour", "{count} hours", count)
    elif span >= timedelta(minutes=2):
        count = round(span / timedelta(minutes=1))
        text = ngettext("{count} minute", "{count} minutes", count)
    else:
        count = round(span.total_seconds())
        text = ngettext("{count} second", "{count} seconds", count)
    return text.format(count=f"{count:,}")
