"""How returns are spread, for a chart or its table."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

RANGES = 20
NARROWEST_SPAN = 0.001  # so that returns that are all the same still make a chart
STRETCH = 1.0001  # so that the highest return falls inside the last range


class ReturnRange(NamedTuple):
    low: Fraction
    high: Fraction
    portfolios: int


def histogram(returns: Sequence[float], marks: Sequence[float] = ()) -> list[ReturnRange]:
    """Counts sorted returns into equal ranges, which are wide enough to cover any marks too."""
    lowest = min([returns[0], *marks])
    highest = max([returns[-1], *marks])
    width = max(highest - lowest, NARROWEST_SPAN) * STRETCH / RANGES
    edges = [Fraction(lowest + width * step) for step in range(RANGES + 1)]

    ranges = []
    for low, high in pairwise(edges):
        portfolios = bisect_left(returns, high) - bisect_left(returns, low)
        ranges.append(ReturnRange(low, high, portfolios))
    return ranges
