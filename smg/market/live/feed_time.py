"""How far the feed has got, by its own time stamps. A feed that runs late and a clock that runs fast look alike."""

import logging
from datetime import datetime, timedelta
from typing import NamedTuple

from smg.market import calendar, wall_clock
from smg.market.live import clock, feed, timetable
from smg.market.live.source import History
from smg.market.live.timetable import JUST_BEFORE
from smg.market.models import FeedState

logger = logging.getLogger(__name__)

USUAL_LAG = timedelta(minutes=10)  # the waits after each bell allow for this much already
FAR_BEHIND = timedelta(minutes=20)
LEEWAY = timedelta(minutes=1)  # for a stamp to be ahead of the clock
AT_THE_BELL = timedelta(seconds=10)  # some feeds' last trade of the day is just before it


class Reach(NamedTuple):
    """How far the feed has got."""

    clock: datetime  # less the feed's lag; waits and claims run on this
    time: datetime  # the same, stopping short of any bell that no stamp has passed; prices fall due on this
    traded_through: datetime | None  # the latest stamp on any trade, if the source has ever given one


def reach(now: datetime | None = None, history: History | None = None) -> Reach:
    """How far the feed has got. A history's own stamps count too, for judging that history."""
    now = now or wall_clock.now()
    state = feed.state()
    stamps = [state.traded_through, _stamp_of(history, state, now) if history else None]
    latest = max(filter(None, stamps), default=None)
    if latest is None:
        return Reach(now, now, None)

    heard_through = latest + AT_THE_BELL if timetable.is_open(latest) else latest
    unheard_bell = timetable.bell_after(heard_through)
    unusual_lag = max(state.lag - USUAL_LAG, timedelta())
    lagged = max(now - unusual_lag, min(latest, now))
    return Reach(clock=lagged, time=min(lagged, unheard_bell - JUST_BEFORE), traded_through=latest)


def is_delayed() -> bool:
    """Whether the feed's quotes are older than those that a student could find elsewhere."""
    return feed.state().lag > LEEWAY


def _stamp_of(history: History, state: FeedState, now: datetime) -> datetime | None:
    """How far a history reaches: by its own stamp, or else as far as its last bar is sure to."""
    if history.as_of or not history.bars or not state.traded_through:
        return history.as_of
    # Only this source's quotes have stamps. Had the market been open all this while, their lag would show it.
    session = calendar.session_on(max(history.bars))
    if session is None:
        return None
    return session.closes_at if now - state.lag >= session.closes_at + timetable.QUIET_AFTER else session.opens_at


def note_history(history: History) -> None:
    """Take the time that the index's history shows."""
    if history.as_of:
        note_trade(history.as_of)
        return
    stamp = _stamp_of(history, feed.state(), wall_clock.now())
    if stamp:
        FeedState.objects.filter(traded_through__lt=stamp).update(traded_through=stamp)


def note_trade(stamp: datetime) -> None:
    """Take the newest stamp of a reply about the market as a whole."""
    now = wall_clock.now()
    if stamp > now + LEEWAY:
        return

    state = feed.state()
    known = state.traded_through
    is_new = known is None or stamp > known or known > now + LEEWAY
    age = max(now - stamp, timedelta())

    # Only a market that is still trading shows the lag. Otherwise a stamp's age says just that the lag is no greater.
    is_trading = timetable.is_open(stamp) and timetable.is_open(stamp + AT_THE_BELL)
    lag = age if is_new and is_trading else min(state.lag, age)
    FeedState.objects.filter(traded_through=known).update(traded_through=stamp if is_new else known, lag=lag)

    if state.lag <= FAR_BEHIND < lag:
        logger.warning("The feed's latest trade is %s old: it is late, or the clock is fast", clock.in_words(lag))
