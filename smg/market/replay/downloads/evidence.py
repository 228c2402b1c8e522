"""What a file says of its own splits and dividends, by its adjusted closes or its layout.

The gate trusts this above a day's move in the price, so where there is doubt nothing is is_as_traded.
"""

from datetime import date
from fractions import Fraction
from itertools import pairwise

from smg.market.gate.series import Series
from smg.market.replay.downloads.history import History
from smg.market.replay.downloads.implied import (
    LARGEST_DIVIDEND_WITH_SPLIT,
    SLACK,
    Adjustment,
    Rounding,
    is_same_split_day,
)
from smg.rules.money import TICKS_PER_DOLLAR

# Some sources measure a dividend against the close before it, and others against the close after.
DIVIDEND_TOLERANCE = 0.25
MOST_TOLERANCE = 0.02
# A step tells something only if it is this many times what rounding could make.
CLEAR = 3


def add_evidence(series: Series, history: History, steps: list[Adjustment], listed_dividends: set[date]) -> None:
    """Fill in the series' `as_traded` for each split, and `implied_dividends` for each listed dividend."""
    by_day = {step.day: step for step in steps}
    errors = _rounding_errors(history) if series.splits else {}
    for day, ratio in series.splits.items():
        is_as_traded = None
        if day in by_day:
            dividend = series.dividends[day] if day in listed_dividends else Fraction(0)
            is_as_traded = _by_step(by_day[day], ratio, dividend)
        elif not _steps_nearby(steps, day, ratio):
            is_as_traded = _without_step(history, ratio, errors.get(day))
        if is_as_traded is not None:
            series.as_traded[day] = is_as_traded

    for day in listed_dividends & by_day.keys():
        paid = _implied_dividend(series, by_day[day])
        if paid:
            series.implied_dividends[day] = paid


def _rounding_errors(history: History) -> dict[date, float]:
    """How large a step rounding could hide on each day. Adjusted closes that only repeat the closes tell nothing."""
    rows = [row for row in history.days.values() if row.adjusted]
    if all(row.adjusted == row.close for row in rows):
        return {}
    of_adjusted = Rounding(row.adjusted for row in rows)
    of_closes = Rounding(row.close for row in rows)
    errors = {}
    for (_, before), (day, after) in pairwise(history.days.items()):
        if before.adjusted and after.adjusted:
            errors[day] = sum(
                of_adjusted.error(row.adjusted) / float(row.adjusted) + of_closes.error(row.close) / float(row.close)
                for row in (before, after)
            )
    return errors


def _steps_nearby(steps: list[Adjustment], day: date, ratio: Fraction) -> bool:
    """Whether a split may be listed on the wrong day, so that its own day's lack of a step proves nothing."""
    nearby = (step for step in steps if is_same_split_day(step.day, day))
    return any(step.split() or _fits(step, ratio, Fraction(0)) for step in nearby)


def _without_step(history: History, ratio: Fraction, error: float | None) -> bool | None:
    """False if the prices must allow for a split that the adjusted closes do not show. Otherwise unknown."""
    if history.is_from_yfinance or "close" not in history.fields:
        return False
    return False if error is not None and _size(ratio) > CLEAR * error else None


def _size(ratio: Fraction) -> float:
    """How much of a price a split takes away, whichever way it goes."""
    return float(1 - min(ratio, 1 / ratio))


def _by_step(step: Adjustment, ratio: Fraction, dividend: Fraction) -> bool | None:
    """Whether the prices are as traded, going by the step on a split's day. None if it could be either."""
    # The dividend may be listed for each old share or for each new one.
    readings = {Fraction(0), dividend, dividend * ratio, dividend / ratio}
    as_traded = any(_fits(step, ratio, paid) for paid in readings)
    adjusted = any(_fits(step, Fraction(1), paid) for paid in readings)
    if not as_traded and not adjusted and _size(ratio) > CLEAR * LARGEST_DIVIDEND_WITH_SPLIT:
        # No ordinary dividend, whatever its sum, could be taken for a split as large as this.
        as_traded = 0 < 1 - step.left * ratio < LARGEST_DIVIDEND_WITH_SPLIT
        adjusted = 0 < 1 - step.left < LARGEST_DIVIDEND_WITH_SPLIT
    return None if as_traded == adjusted else as_traded


def _fits(step: Adjustment, ratio: Fraction, dividend: Fraction) -> bool:
    """Whether the step is this split together with this dividend."""
    part = dividend / TICKS_PER_DOLLAR / step.close_before
    return abs(1 - step.left * ratio - part) <= step.error + SLACK + min(part * DIVIDEND_TOLERANCE, MOST_TOLERANCE)


def _implied_dividend(series: Series, step: Adjustment) -> Fraction | None:
    if step.day in series.splits and step.day not in series.as_traded:
        return None
    split = series.splits[step.day] if series.as_traded.get(step.day) else Fraction(1)
    if 1 - step.left * split < CLEAR * step.error:
        return None
    return step.dividend(split)
