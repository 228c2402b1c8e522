"""How bumpy a portfolio's ride was, from its equity at each close."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from statistics import pstdev
from typing import NamedTuple

WIPED_OUT = 0.01  # of the starting cash


class Risk(NamedTuple):
    """Both in percent."""

    typical_day: float
    worst_drop: float


def risk_of(equities: Sequence[int]) -> Risk | None:
    """None if the equity was all but wiped out, since a percent of nearly nothing says nothing."""
    if min(equities) <= WIPED_OUT * equities[0]:
        return None
    return Risk(100 * typical_day(equities), 100 * worst_drop(equities))


def typical_day(equities: Sequence[int]) -> float:
    """Volatility: the standard deviation of daily returns."""
    daily_returns = [after / before - 1 for before, after in pairwise(equities) if before > 0]
    return pstdev(daily_returns) if daily_returns else 0.0


def worst_drop(equities: Sequence[int]) -> float:
    """Drawdown: the largest fall from an earlier high, as a share of that high."""
    highs = accumulate(equities, max)
    drops = [1 - equity / high for equity, high in zip(equities, highs, strict=True) if high > 0]
    return max(drops, default=0.0)
