"""The New York Stock Exchange's trading days, opens and closes."""

from datetime import date, datetime, timedelta
from functools import cache, lru_cache

from smg.rules.schedule import Schedule, Session, day_of

FIRST_DAY = date(1971, 1, 1)
LAST_DAY = date(2099, 12, 31)
LAST_KNOWN_YEAR = 2249  # pandas can hold no date after 2262


def sessions_between(first: date, last: date) -> list[Session]:
    """The trading days from `first` to `last`, both included."""
    first_decade = max(first.year, FIRST_DAY.year) // 10 * 10
    last_year = min(last.year, LAST_KNOWN_YEAR)
    sessions = []
    for decade in range(first_decade, last_year + 1, 10):
        sessions += [session for session in _decade(decade) if first <= session.day <= last]
    return sessions


@lru_cache(1000)
def schedule(first: date, last: date) -> Schedule:
    return Schedule(first, sessions_between(first, last))


@cache
def session_on(day: date) -> Session | None:
    """None if the exchange is closed that day."""
    return next(iter(sessions_between(day, day)), None)


def session_opening_after(instant: datetime) -> Session:
    day = day_of(instant)
    while True:
        session = session_on(day)
        if session and session.opens_at > instant:
            return session
        day += timedelta(days=1)


@cache
def _decade(year: int) -> tuple[Session, ...]:
    import exchange_calendars  # It loads pandas, which commands that need no calendar should not wait for.

    table = exchange_calendars.get_calendar("XNYS", start=f"{year}-01-01", end=f"{year + 9}-12-31").schedule
    return tuple(
        Session(day.date(), opens.to_pydatetime(), closes.to_pydatetime())
        for day, opens, closes in zip(table.index, table["open"], table["close"], strict=True)
    )
