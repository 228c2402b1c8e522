"""How a week went, and what counts as going wrong."""

from collections import Counter
from typing import NamedTuple

from smg.rules.schedule import day_of


class Report(NamedTuple):
    books: dict
    requests: Counter  # by day
    peak_hour: int
    refusals: int
    closed_at: dict  # when each day's ranks were written
    searches: Counter
    real_time_orders: Counter


def faults(perfect, yahoo, limit):
    """What went wrong on Yahoo, in words."""
    found = []
    for name, right in perfect.books.items():
        got = yahoo.books[name]
        if got != right:
            found.append(f"The {name} differ: {list(got - right)[:3]} instead of {list(right - got)[:3]}")
    for day in perfect.closed_at:
        if day not in yahoo.closed_at or day_of(yahoo.closed_at[day]) != day:
            found.append(f"{day:%A} did not close the same evening")
    if yahoo.peak_hour > limit or yahoo.refusals:
        found.append(f"One hour had {yahoo.peak_hour} requests, and {yahoo.refusals} were refused")
    return found
