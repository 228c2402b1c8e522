"""Asking for one security's history, and telling its own fault from the feed's."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from smg.market import wall_clock
from smg.market.live import clock, feed, reuse, watched
from smg.market.live.budget import Need
from smg.market.live.reported import LATE_ACTIONS_WITHIN
from smg.market.live.source import BENCHMARK, FeedDown, History, PriceSource, RateLimited
from smg.market.models import Security, Tracking
from smg.rules.schedule import day_of
from smg.wording import market as wording

CLAIM_LASTS = timedelta(minutes=1)


class Fetched(NamedTuple):
    history: History  # empty if the feed failed on this one symbol
    asked_at: datetime


def claim(tracking: Tracking, now: datetime) -> bool:
    """Whether this worker gets to fetch it, so that two never do. A claim that is never finished runs out."""
    unclaimed = Tracking.objects.filter(pk=tracking.pk, next_fetch_at=tracking.next_fetch_at)
    return bool(unclaimed.update(next_fetch_at=now + CLAIM_LASTS))


def ask(tracking: Tracking, need: Need) -> Fetched:
    """A security's history since it was last final. Raises FeedDown only if the whole feed is failing."""
    symbol = watched.feed_symbols([tracking])[tracking.pk]
    since = day_of(tracking.final_through) - LATE_ACTIONS_WITHIN
    asked_at = wall_clock.now()
    with feed.calling(need) as source:
        try:
            history = _its_own(source, tracking.security, symbol, source.history(symbol, since))
        except RateLimited:
            raise
        except FeedDown:
            _ask_for_another(source, symbol, since)
            history = History()
        if symbol == BENCHMARK and history.as_of:
            clock.note_stamps({symbol: history.as_of})
    # The reply may have shown that the clock was fast.
    return Fetched(history, min(asked_at, wall_clock.now()))


def _its_own(source: PriceSource, security: Security, symbol: str, history: History) -> History:
    """Empty if the symbol has passed to another company."""
    if not reuse.is_in_question(security, history):
        return history
    profile = source.describe(symbol)
    if profile is None or reuse.same_company(profile.name, security.name):
        return history
    reuse.retire(security, symbol)
    return History()


def _ask_for_another(source: PriceSource, failed: str, since: date) -> None:
    """Raises if the fault is the whole feed's."""
    if failed != BENCHMARK:
        source.history(BENCHMARK, since)
    elif other := watched.securities().order_by("misses", "pk").first():
        source.history(watched.feed_symbols([other])[other.pk], since)
    elif not source.quotes({BENCHMARK}):
        raise FeedDown(wording.NO_BENCHMARK())
