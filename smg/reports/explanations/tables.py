"""What an explanation is made of: tables whose steps add up exactly as they are shown."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext as _

from smg.reports.calculation import Calculation, dollars, money, number
from smg.rules.money import Cents, rounded

logger = logging.getLogger(__name__)

HALF_A_CENT = Fraction(1, 200)  # in dollars

Amount = Calculation | Cents


class Step(NamedTuple):
    """One row of a table, ready to show."""

    label: str
    result: str
    calculation: str = ""  # arithmetic alone, such as "10 × $50.00"
    note: str = ""


class Unit(NamedTuple):
    """How a table writes its amounts, and how many decimals a step is rounded to."""

    write: Callable[[Fraction], Calculation]
    places: int


CENTS = Unit(dollars, places=2)
PARTS_OF_A_CENT = Unit(dollars, places=4)
COUNT = Unit(number, places=4)
POINTS = Unit(lambda level: number(level, least_places=2), places=4)


@dataclass
class Table:
    """Build one with `add` and `subtract`, and end it with `total`. Or else give it one line with `state`."""

    heading: str
    unit: Unit = CENTS
    steps: list[Step] = field(default_factory=list)
    so_far: Fraction = Fraction(0)  # the sum of the steps, as they are shown

    def add(self, label: str, amount: Amount, note: str = "") -> None:
        self._step(label, amount, note, sign=1, to_whole=rounded)

    def subtract(self, label: str, amount: Amount, note: str = "", *, round_up: bool = False) -> None:
        self._step(label, amount, note, sign=-1, to_whole=ceil if round_up else rounded)

    def total(self, label: str, figure: Amount, note: str = "") -> None:
        """End with the figure that is being explained. If the steps miss it, the difference gets a line."""
        value = _as_calculation(figure).value
        gap = value - self.so_far

        if abs(gap) > self._rounding_allowance:
            logger.error("The steps to %s miss it by %s", label, float(gap))
            self.state(_("Not explained by these steps"), self._write(gap), note=_("Tell your teacher."))
        elif gap:
            self.state(_("Rounding"), self._write(gap), note=_("What rounding to whole cents leaves over."))

        self.state(label, self._write(value), note=note)

    def state(self, label: str, result: str, calculation: Calculation | None = None, note: str = "") -> None:
        """Show a line without counting it in the sum."""
        self.steps.append(Step(label, result, calculation.text if calculation else "", note))

    @property
    def _rounding_allowance(self) -> Fraction:
        """Half of the last digit of each step, and half a cent for the total."""
        half_a_digit = Fraction(1, 2 * 10**self.unit.places)
        return len(self.steps) * half_a_digit + HALF_A_CENT

    def _step(self, label: str, amount: Amount, note: str, *, sign: int, to_whole: Callable[[Fraction], int]) -> None:
        calculation = _as_calculation(amount)
        scale = 10**self.unit.places
        shown = sign * Fraction(to_whole(calculation.value * scale), scale)
        self.so_far += shown
        self.state(label, self._write(shown), None if calculation.is_one_number else calculation, note)

    def _write(self, value: Fraction) -> str:
        return self.unit.write(value).text


def _as_calculation(amount: Amount) -> Calculation:
    return amount if isinstance(amount, Calculation) else money(amount)


@dataclass
class Explanation:
    """One page of arithmetic. The last step of the last table is the figure itself."""

    title: str
    why: str  # the rule behind the figure, in plain words
    rule: str  # that rule's code in docs/rules.md
    tables: list[Table] = field(default_factory=list)

    def add_table(self, heading: str = "", unit: Unit = CENTS) -> Table:
        table = Table(heading or _("Step"), unit)
        self.tables.append(table)
        return table
