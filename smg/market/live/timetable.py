"""How long after a bell the feed can be believed, and so when there is something new to ask it."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import chain, count

from smg.market import calendar
from smg.rules.schedule import EASTERN, Session, day_of
from smg.rules.securities import EXCHANGE_TRADED, Kind

ACTIONS_AFTER = timedelta(minutes=2)
STALE_OPEN_LASTS = timedelta(minutes=30)  # until about 10:00 it may show yesterday's open
OPEN_AFTER = timedelta(minutes=35)
CLOSE_AFTER = timedelta(minutes=20)
FUND_CLOSE_AFTER = timedelta(hours=5)
QUIET_AFTER = timedelta(hours=2)  # after this, an old last trade means a quiet stock and not a late feed
NEXT_MORNING = time(6)
JUST_BEFORE = timedelta(microseconds=1)


def next_morning(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), NEXT_MORNING, EASTERN)


def open_due(session: Session, kind: str) -> datetime:
    """When the day's open can be believed. For a security without one, when its actions can."""
    return session.opens_at + (OPEN_AFTER if kind in EXCHANGE_TRADED else ACTIONS_AFTER)


def close_due(session: Session, kind: str) -> datetime:
    """When the day's close can be believed."""
    return session.closes_at + (FUND_CLOSE_AFTER if kind == Kind.FUND else CLOSE_AFTER)


def sessions_back_from(instant: datetime) -> Iterator[Session]:
    """The trading days that have opened by then, the latest first."""
    for days in count():
        session = calendar.session_on(day_of(instant) - timedelta(days=days))
        if session and session.opens_at <= instant:
            yield session


def last_closed(instant: datetime) -> Session:
    return next(session for session in sessions_back_from(instant) if session.closes_at <= instant)


def session_after(bell: datetime) -> Session:
    """The trading day that the next open or close belongs to."""
    session = calendar.session_on(day_of(bell))
    return session if session and bell < session.closes_at else calendar.session_opening_after(bell)


def bell_after(instant: datetime) -> datetime:
    session = session_after(instant)
    return session.opens_at if instant < session.opens_at else session.closes_at


def is_open(instant: datetime) -> bool:
    return session_after(instant).opens_at <= instant


def last_bell_due(now: datetime, kind: str) -> datetime:
    """The latest open or close whose price can be believed by now."""
    session = next(session for session in sessions_back_from(now) if open_due(session, kind) <= now)
    return session.closes_at if close_due(session, kind) <= now else session.opens_at


def _turning_points(session: Session, kind: str) -> list[datetime]:
    """The times at which the same answer from the feed comes to mean more."""
    points = [close_due(session, kind), next_morning(session.day)]
    if kind in EXCHANGE_TRADED:
        points += [open_due(session, kind), session.closes_at + QUIET_AFTER]
    return sorted(points)


def last_turning_point(now: datetime, kind: str) -> datetime:
    sessions = sessions_back_from(now)
    points = chain.from_iterable(reversed(_turning_points(session, kind)) for session in sessions)
    return next(point for point in points if point <= now)


def next_turning_point(now: datetime, kind: str) -> datetime:
    latest = next(sessions_back_from(now))
    following = calendar.session_opening_after(now)
    points = _turning_points(latest, kind) + _turning_points(following, kind)
    return next(point for point in points if point > now)
