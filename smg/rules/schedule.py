"""A competition's trading days, and the instants at which something happens (O1, D1, D2)."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from enum import IntEnum
from typing import NamedTuple
from zoneinfo import ZoneInfo

EASTERN = ZoneInfo("America/New_York")


class Session(NamedTuple):
    """One trading day."""

    day: date
    opens_at: datetime
    closes_at: datetime


class Phase(IntEnum):
    """The part of a calendar day. A day without trading is all NIGHT."""

    NIGHT = 0
    OPEN = 1
    CLOSED = 2


class Point(NamedTuple):
    """An instant, with the day and phase that it falls in."""

    at: datetime
    day: date
    phase: Phase


def midnight(day: date) -> datetime:
    """When the day begins in New York."""
    return datetime.combine(day, time(), EASTERN).astimezone(UTC)


def day_of(instant: datetime) -> date:
    """The date in New York."""
    return instant.astimezone(EASTERN).date()


class Schedule:
    """A competition's sessions. A bell is an open or a close."""

    def __init__(self, starts_on: date, sessions: Sequence[Session]) -> None:
        self.starts_on = starts_on
        self.sessions = sessions
        self.begins_at = midnight(starts_on)
        self.ends_at = sessions[-1].closes_at
        self._by_day = {session.day: session for session in sessions}

    def point(self, instant: datetime) -> Point:
        """Where an instant falls. Time stands still at the final close."""
        at = min(instant, self.ends_at)
        day = day_of(at)
        session = self._by_day.get(day)
        if session is None or at < session.opens_at:
            return Point(at, day, Phase.NIGHT)
        return Point(at, day, Phase.OPEN if at < session.closes_at else Phase.CLOSED)

    def points(self, after: datetime, through: datetime) -> Iterator[Point]:
        """Every midnight, open and close in the period."""
        through = min(through, self.ends_at)
        day = max(day_of(after), self.starts_on)
        last = day_of(through)
        while day <= last:
            points = [Point(midnight(day), day, Phase.NIGHT)]
            session = self._by_day.get(day)
            if session:
                points += [Point(session.opens_at, day, Phase.OPEN), Point(session.closes_at, day, Phase.CLOSED)]
            yield from (point for point in points if after < point.at <= through)
            day += timedelta(days=1)

    def closed_by(self, instant: datetime) -> Sequence[Session]:
        """The sessions that have closed by this instant."""
        return self.sessions[: bisect_right(self.sessions, instant, key=lambda session: session.closes_at)]

    def next_open(self, after: datetime) -> datetime | None:
        index = bisect_right(self.sessions, after, key=lambda session: session.opens_at)
        return self.sessions[index].opens_at if index < len(self.sessions) else None

    def next_close(self, after: datetime) -> datetime | None:
        index = bisect_right(self.sessions, after, key=lambda session: session.closes_at)
        return self.sessions[index].closes_at if index < len(self.sessions) else None

    def next_bell(self, after: datetime) -> datetime | None:
        return self.next_close(after) if self.point(after).phase is Phase.OPEN else self.next_open(after)

    def last_test(self, due_at: datetime, good_until: date | None) -> datetime:
        """The close at which a standing order expires (S2). It is never before that of its pricing moment's day."""
        last_day = max(day_of(due_at), good_until or date.min)
        index = bisect_right(self.sessions, last_day, key=lambda session: session.day)
        return self.sessions[max(index - 1, 0)].closes_at

    def pricing_moment(self, entered_at: datetime, *, at_close: bool) -> datetime | None:
        """When an order is priced (O1), or None outside the competition."""
        if entered_at < self.begins_at:
            return None
        if at_close:
            return self.next_close(entered_at)
        return entered_at if self.point(entered_at).phase is Phase.OPEN else self.next_open(entered_at)
