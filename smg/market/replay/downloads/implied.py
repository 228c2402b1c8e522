"""The dividends and splits that a file's adjusted closes imply.

Adj Close ÷ Close stays level between actions. On the day of one, every earlier figure has been multiplied by what the
action left of a share: 1 - dividend ÷ the previous close, or a half for a 2:1 split.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise, product
from typing import NamedTuple

from smg.market.replay.downloads.history import Day
from smg.rules.money import TICKS_PER_DOLLAR

# Yahoo works in single precision, so its ratio wanders by this much, however many digits it prints.
NOISE = 2e-6
# A source may round a split's factor before it adjusts by it.
SLACK = 1e-4
SMALLEST_YIELD = 2e-5
LARGEST_DIVIDEND_WITH_SPLIT = 0.05
SMALL_SPLITS = [Fraction(5, 4), Fraction(4, 3), Fraction(3, 2), Fraction(5, 3), Fraction(5, 2), Fraction(7, 2)]
# A cash dividend can be as large as these, so the step must match them as closely as the file's rounding allows.
STOCK_DIVIDENDS = [Fraction(21, 20), Fraction(11, 10), Fraction(6, 5), Fraction(7, 5), Fraction(8, 5), Fraction(7, 4)]
# These lie so close together that some cash dividends would match one by chance, unless the figures are fine.
RARE_SPLITS = [
    *(Fraction(100 + percent, 100) for percent in range(1, 50)),
    *(Fraction(new, old) for old, new in product(range(2, 11), range(3, 20)) if old < new < 2 * old),
]
FINE_ERROR = 1e-5
SAME_SPLIT_WITHIN_DAYS = 7


def is_same_split_day(stepped: date, listed: date) -> bool:
    """A step in the adjusted closes this near to a listed split is that split."""
    return abs((stepped - listed).days) <= SAME_SPLIT_WITHIN_DAYS


@dataclass
class Level:
    """A run of days that can all have one ratio, and the bounds that their rounded figures put on it."""

    first_day: date
    close_before: float
    low: float
    high: float

    @property
    def ratio(self) -> float:
        return (self.low + self.high) / 2

    @property
    def error(self) -> float:
        return abs(self.high - self.low) / 2 / self.ratio

    def meets(self, low: float, high: float) -> bool:
        """Whether a day whose ratio lies between these bounds can belong to the run."""
        return low <= self.high * (1 + NOISE) and self.low <= high * (1 + NOISE)


class Adjustment(NamedTuple):
    """A step in Adj Close ÷ Close, which marks a dividend, a split, or both."""

    day: date
    close_before: float
    left: float  # of a share's price
    error: float  # how far off `left` may be, as a part of it

    def split(self) -> Fraction | None:
        """The split that it shows, if any: a step of a simple ratio, or one that a dividend has taken just past it."""
        ratio = 1 / self.left
        simple = [*SMALL_SPLITS, Fraction(max(round(ratio), 2))]
        simple += [1 / split for split in (*SMALL_SPLITS, Fraction(max(round(self.left), 2)))]
        nearest = min(simple, key=lambda split: abs(split * self.left - 1))
        unexplained = 1 - nearest * self.left
        if abs(unexplained) <= self.error + SLACK:
            return nearest

        exact = self._exact_split()
        if exact:
            return exact
        is_small = Fraction(2, 3) < nearest < Fraction(3, 2)
        if not is_small and 0 < unexplained < LARGEST_DIVIDEND_WITH_SPLIT:
            return nearest
        # No dividend raises the earlier prices.
        return 1 / Fraction(self.left).limit_denominator(100) if self.left > 1.2 else None

    def _exact_split(self) -> Fraction | None:
        could_be_cash = self.left < 1 and self._is_a_round_sum()
        ratios = STOCK_DIVIDENDS if self.error > FINE_ERROR or could_be_cash else STOCK_DIVIDENDS + RARE_SPLITS
        for ratio in ratios:
            split = ratio if self.left < 1 else 1 / ratio
            if abs(1 - self.left * split) <= self.error + NOISE:
                return split
        return None

    def _is_a_round_sum(self) -> bool:
        """Funds pay in tenths of a cent."""
        return self.dividend(Fraction(1)) % (TICKS_PER_DOLLAR // 1000) == 0

    def dividend(self, split: Fraction) -> Fraction:
        """In ten-thousandths of a dollar for each share before the split: the roundest sum that fits."""
        part = 1 - self.left * split
        error = self.error if split == 1 else self.error + SLACK
        if part < max(SMALLEST_YIELD, error):
            return Fraction(0)

        dollars = self.close_before * part
        slack = self.close_before * (self.error + NOISE / 10)
        for places in (2, 3, 4, 5, 6):
            if round(dollars, places) and abs(round(dollars, places) - dollars) <= slack:
                break
        return Fraction(f"{dollars:.{places}f}") * TICKS_PER_DOLLAR


class Rounding:
    """How finely a column is written. Spreadsheets drop final zeros, so its longest figures tell."""

    def __init__(self, figures: Iterable[Decimal]) -> None:
        written = [figure.normalize().as_tuple() for figure in set(figures)]
        self.places = max([2, *(-int(figure.exponent) for figure in written)])
        self.digits = max([1, *(len(figure.digits) for figure in written)])

    def error(self, figure: Decimal) -> float:
        """How far off a figure can be. Some sources keep so many decimal places, and others so many digits in all."""
        places = min(self.places, max(2, self.digits - figure.adjusted() - 1))
        return 0.5 / 10.0**places


def steps_in(days: Mapping[date, Day]) -> list[Adjustment]:
    """Each day on which Adj Close ÷ Close moves by more than the file's rounding explains."""
    adjusted = {day: row for day, row in days.items() if row.adjusted}
    if all(row.adjusted == row.close for row in adjusted.values()):
        return []
    of_adjusted = Rounding(row.adjusted for row in adjusted.values())
    of_closes = Rounding(row.close for row in adjusted.values())
    # Closes in cents beside longer adjusted ones are usually exact. If not, the ratio wobbles both ways.
    if of_closes.places < of_adjusted.places:
        steps = _steps(_levels(adjusted, of_adjusted, None))
        if not any(1 < step.left < 1.01 for step in steps):
            return _without_blips(steps)
    return _without_blips(_steps(_levels(adjusted, of_adjusted, of_closes)))


def _levels(days: Mapping[date, Day], of_adjusted: Rounding, of_closes: Rounding | None) -> list[Level]:
    levels: list[Level] = []
    previous = 0.0
    for day, row in days.items():
        close = float(row.close)
        ratio = float(row.adjusted) / close
        error = of_adjusted.error(row.adjusted) / close
        if of_closes:
            error += ratio * of_closes.error(row.close) / close
        low = max(ratio - error, ratio / 2)
        high = ratio + error
        if levels and levels[-1].meets(low, high):
            levels[-1].low = max(levels[-1].low, low)
            levels[-1].high = min(levels[-1].high, high)
        else:
            levels.append(Level(day, previous, low, high))
        previous = close
    # After the last action there is nothing to adjust for.
    if levels[-1].meets(1, 1):
        levels[-1].low = 1
        levels[-1].high = 1
    return levels


def _steps(levels: list[Level]) -> list[Adjustment]:
    return [
        Adjustment(after.first_day, after.close_before, before.ratio / after.ratio, before.error + after.error)
        for before, after in pairwise(levels)
    ]


def _without_blips(steps: list[Adjustment]) -> list[Adjustment]:
    """A step that the next one soon undoes is a wrong figure, not an action."""
    kept: list[Adjustment] = []
    for step in steps:
        if kept and _undoes(step, kept[-1]):
            kept.pop()
        else:
            kept.append(step)
    return kept


def _undoes(step: Adjustment, last: Adjustment) -> bool:
    is_soon = (step.day - last.day).days <= 7
    cancels_out = abs(last.left * step.left - 1) <= last.error + step.error + NOISE
    return is_soon and cancels_out and max(last.left, step.left) > 1
