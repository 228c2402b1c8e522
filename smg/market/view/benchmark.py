"""The index that teams are compared with."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple


class Close(NamedTuple):
    day: date
    close: int


class Benchmark:
    """The index's closes, in date order."""

    def __init__(self, name: str, bars: Sequence[Close]) -> None:
        self.name = name
        self.bars = bars
        self._days = [bar.day for bar in bars]

    def on(self, day: date) -> int:
        """The last close on or before the day, or the first if there is none that early."""
        later = bisect_right(self._days, day)
        return self.bars[max(later - 1, 0)].close
