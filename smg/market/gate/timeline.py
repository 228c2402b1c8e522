"""A security's opens and closes in one row, so that each step from one to the next can be judged and fixed."""

from bisect import bisect_left
from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction
from itertools import pairwise

from smg.market.gate.doubts import Step
from smg.market.gate.series import Series
from smg.market.gate.splits import NO_SPLIT, SHOWS_IN_THE_PRICE, is_shown, times_apart
from smg.rules.money import Price, rounded
from smg.rules.prices import is_jump
from smg.rules.securities import Bar

# A smaller move is neither a jump nor a split that was adjusted for on the wrong day.
WORTH_A_LOOK = 1.15


class Timeline:
    """Step number `index` goes from the price before that index to the price at it."""

    def __init__(self, series: Series) -> None:
        self.series = series
        self.days: list[date] = []  # of each price, so a day with an open and a close comes twice
        self.prices: list[int] = []
        for bar in series.bars:
            for price in filter(None, (bar.open, bar.close)):
                self.days.append(bar.day)
                self.prices.append(price)

        self.dividends: dict[date, Fraction] = {}
        self.splits: dict[date, Fraction] = {}
        self.adjusted_for: dict[date, Fraction] = {}  # splits that the prices already allow for
        self.real_moves: set[int] = set()  # steps that the teacher vouches for

        # An action whose own day has no price is judged by the next one.
        for day, amount in series.dividends.items():
            if amount and self.covers(day):
                priced_on = self.days[self.first_on(day)]
                self.dividends[priced_on] = self._with_dividend(priced_on, amount)
        for day, ratio in series.splits.items():
            if ratio != NO_SPLIT and self.covers(day):
                priced_on = self.days[self.first_on(day)]
                self.splits[priced_on] = self.splits.get(priced_on, NO_SPLIT) * ratio

    def _with_dividend(self, day: date, amount: Fraction) -> Fraction:
        """The same amount for a neighboring day that has no price is a repeat."""
        known = self.dividends.get(day, 0)
        return amount if known == amount else known + amount

    def covers(self, day: date) -> bool:
        """Whether there is a price before the day, and one on or after it."""
        return self.days[0] < day <= self.days[-1]

    def first_on(self, day: date) -> int:
        """The index of the first price on or after the day."""
        return bisect_left(self.days, day)

    def price_before(self, day: date) -> int:
        return self.prices[self.first_on(day) - 1]

    def fall_on(self, day: date) -> int:
        """How far the price fell overnight into the day."""
        return self.price_before(day) - self.prices[self.first_on(day)]

    def is_overnight(self, index: int) -> bool:
        return self.days[index] != self.days[index - 1]

    def step(self, index: int) -> Step:
        """The step into this price. Only an overnight one has the day's dividend and split."""
        day = self.days[index]
        step = Step(day, self.prices[index - 1], self.prices[index])
        if not self.is_overnight(index):
            return step
        return step._replace(dividend=self.dividends.get(day, 0), ratio=self.splits.get(day, NO_SPLIT))

    def steps_of_note(self) -> list[int]:
        """The indexes of the steps with an action or a large move, in order."""
        moves = {
            index
            for index, (before, after) in enumerate(pairwise(self.prices), start=1)
            if after > before * WORTH_A_LOOK or before > after * WORTH_A_LOOK
        }
        return sorted(moves | {self.first_on(day) for day in (*self.dividends, *self.splits)})

    def shows(self, index: int, ratio: Fraction) -> bool:
        """Whether this step could be a split of that ratio."""
        return is_shown(self.prices[index - 1], self.prices[index], ratio)

    def where_it_shows(self, day: date, ratio: Fraction, within: timedelta) -> int:
        """The step into a split's day, unless its move is at another close by."""
        first = self.first_on(day)
        if times_apart(ratio, 1) < SHOWS_IN_THE_PRICE or self.shows(first, ratio):
            return first
        nearby = [index for index in self.steps_of_note() if abs(self.days[index] - day) <= within]
        for index in nearby:
            if self.shows(index, ratio):
                return index
        return next((index for index in nearby if is_jump(self.prices[index - 1], self.prices[index])), first)

    def rescale(self, factors: dict[int, Fraction]) -> None:
        """Multiply all that comes before each of these steps by its factor."""
        factor = Fraction(1)
        for end, start in pairwise([*sorted(factors, reverse=True), 0]):
            factor *= factors[end]
            if factor == 1:
                continue
            self.prices[start:end] = [max(rounded(price * factor), 1) for price in self.prices[start:end]]
            for day in self.dividends:
                if start < self.first_on(day) < end:
                    self.dividends[day] = self._rescaled_dividend(day, factor)

    def _rescaled_dividend(self, day: date, factor: Fraction) -> Fraction:
        """A source usually adjusts dividends with the prices. The fall on the day shows when it did not."""
        amount = self.dividends[day]
        fall: Price = self.fall_on(day)
        return amount if abs(fall - amount) <= amount / 10 else amount * factor

    def split_the_open_before(self, index: int, ratio: Fraction) -> None:
        """A split takes effect before the open. If it shows only in the close, the open was a stale one."""
        if not self.is_overnight(index):
            self.prices[index - 1] = max(rounded(self.prices[index - 1] / ratio), 1)

    def bars(self) -> list[Bar]:
        """The prices as they now stand, as daily bars."""
        prices = iter(self.prices)
        bars = []
        for bar in self.series.bars:
            opening = next(prices) if bar.open else None
            close = next(prices)
            bars.append(Bar(bar.day, opening, close))
        return bars

    def as_series(self) -> Series:
        return replace(self.series, bars=self.bars(), dividends=self.dividends, splits=self.splits)
