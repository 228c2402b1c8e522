"""Which of the dividends and splits in a history are new to the site."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from fractions import Fraction

from smg.market.gate import dividends
from smg.market.settlements import SAME_EVENT_WITHIN

LATE_ACTIONS_WITHIN = timedelta(days=14)


def new(reported: Mapping[date, Fraction], seen: Collection[date], today: date) -> dict[date, Fraction]:
    """Those of `unseen` that are not a repeat: of the same action on neighboring days, only the first counts."""
    found: dict[date, Fraction] = {}
    for day, size in unseen(reported, seen, today).items():
        if not dividends.twin_of(day, [*seen, *found], reported):
            found[day] = size
    return found


def unseen(reported: Mapping[date, Fraction], seen: Collection[date], today: date) -> dict[date, Fraction]:
    """The recent ones that are not among the days `seen`, and are not one of those with its date corrected."""
    moved = set(seen) - reported.keys()
    return {
        day: size
        for day, size in sorted(reported.items())
        if size
        and today - LATE_ACTIONS_WITHIN <= day <= today
        and day not in seen
        and not any(abs(day - other) <= SAME_EVENT_WITHIN for other in moved)
    }
