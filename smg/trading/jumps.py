"""Where a teacher can send the clock, and which moves are large enough to ask about first."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from smg.once import previews
from smg.rules.schedule import EASTERN
from smg.trading.models import Competition

CLOSES_WITHOUT_ASKING = 5  # as many as a week holds
USUAL_CLOSE = time(16)


class Stops(NamedTuple):
    """The instants that the clock's buttons go to. Near the end there may be no bell left."""

    open: datetime | None
    close: datetime | None
    week: datetime


class Jump(NamedTuple):
    to: datetime
    closes: int  # how many it passes
    ends_the_competition: bool

    @property
    def needs_confirming(self) -> bool:
        return self.closes > CLOSES_WITHOUT_ASKING or self.ends_the_competition

    @property
    def basis(self) -> str:
        """What a confirmation agrees to. The last day can move, and so turn an agreed jump into the end."""
        return previews.basis(self.to, self.ends_the_competition)


def next_stops(competition: Competition) -> Stops:
    """Where the clock can jump to: the next open, the next close, and a week ahead."""
    now = competition.clock
    same_time_next_week = now.astimezone(EASTERN) + timedelta(weeks=1)  # even if daylight saving ends meanwhile
    return Stops(
        open=competition.schedule.next_open(now),
        close=competition.schedule.next_close(now),
        week=min(same_time_next_week, competition.ends_at),
    )


def close_on(competition: Competition, day: date) -> datetime:
    """When the market closes that day, or when it usually would if it does not open."""
    for session in competition.schedule.sessions:
        if session.day == day:
            return session.closes_at
    return datetime.combine(day, USUAL_CLOSE, EASTERN)


def plan(competition: Competition, to: datetime) -> Jump:
    """It stops at the final close."""
    to = min(to, competition.ends_at)
    closes = len(competition.schedule.closed_by(to)) - competition.days_played
    return Jump(to, closes, ends_the_competition=closes > 0 and to == competition.ends_at)
