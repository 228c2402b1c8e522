"""An explanation: tables whose steps add up as they are shown, each step the result of its own working."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from smg.reports.calculation import Calculation, dollars, money, number
from smg.rules.money import Cents, rounded

logger = logging.getLogger(__name__)


class Step(NamedTuple):
    what: str
    result: str
    working: str = ""  # arithmetic alone
    note: str = ""


class Unit(NamedTuple):
    """How a table writes its amounts, and how many decimals a step is rounded to."""

    write: Callable[[Fraction], Calculation]
    places: int


CENTS = Unit(dollars, 2)
PARTS_OF_A_CENT = Unit(dollars, 4)
COUNT = Unit(number, 4)
POINTS = Unit(lambda level: number(level, 2), 4)


@dataclass
class Table:
    """The last step is the sum of those before it, if there are any."""

    heading: str
    unit: Unit = CENTS
    steps: list[Step] = field(default_factory=list)
    so_far: Fraction = Fraction(0)

    def add(self, what: str, amount: Calculation | Cents, note: str = "") -> None:
        self._step(what, amount, note, 1, rounded)

    def subtract(self, what: str, amount: Calculation | Cents, note: str = "", *, round_up: bool = False) -> None:
        self._step(what, amount, note, -1, ceil if round_up else rounded)

    def total(self, what: str, figure: Calculation | Cents, note: str = "") -> None:
        """End with the figure that is being explained. Where a rule rounds only once, the difference gets a line."""
        value = _as_working(figure).value
        gap = value - self.so_far
        if abs(gap) > self._rounding_allowance:
            logger.error("The steps to %s miss it by %s", what, float(gap))
            self.steps.append(Step("Not explained by these steps", self._write(gap), note="Tell your teacher."))
        elif gap:
            self.steps.append(Step("Rounding", self._write(gap), note="What rounding to whole cents leaves over."))
        self.steps.append(Step(what, self._write(value), note=note))

    def state(self, what: str, result: str, working: Calculation | None = None, note: str = "") -> None:
        """The only line of a table that adds nothing up."""
        self.steps.append(Step(what, result, working.text if working else "", note))

    @property
    def _rounding_allowance(self) -> Fraction:
        """Half of the last digit of each step, and half a cent for the total."""
        return Fraction(len(self.steps), 2 * 10**self.unit.places) + Fraction(1, 200)

    def _step(
        self, what: str, amount: Calculation | Cents, note: str, sign: int, whole: Callable[[Fraction], int]
    ) -> None:
        working = _as_working(amount)
        scale = 10**self.unit.places
        shown = sign * Fraction(whole(working.value * scale), scale)
        self.so_far += shown
        self.steps.append(Step(what, self._write(shown), "" if working.is_single else working.text, note))

    def _write(self, value: Fraction) -> str:
        return self.unit.write(value).text


def _as_working(amount: Calculation | Cents) -> Calculation:
    return amount if isinstance(amount, Calculation) else money(amount)


@dataclass
class Explanation:
    """The last step of the last table is the figure itself."""

    title: str
    rule: str
    why: str
    tables: list[Table] = field(default_factory=list)

    def table(self, heading: str = "Step", unit: Unit = CENTS) -> Table:
        self.tables.append(Table(heading, unit))
        return self.tables[-1]
