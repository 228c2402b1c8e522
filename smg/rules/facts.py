"""Facts: what happened, as a code with its figures, and no words.

A refusal, a line of the log and a flag's evidence are all facts. A fact is plain JSON, so it is stored as it is, and
`smg.wording` puts it into words when someone reads it:

    >>> BLOCKED = Code("blocked", symbol=Unit.TEXT)
    >>> BLOCKED(symbol="ACME")
    {'code': 'blocked', 'figures': {'symbol': 'ACME'}}

Stored facts outlive the code that wrote them, so never rename or remove a code or one of its figures.
"""

from datetime import date
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from typing import Any, TypedDict

from smg.rules.money import rounded

# Each figure's unit says what type it has.
Figures = dict[str, Any]


class Fact(TypedDict):
    code: str
    figures: Figures


class Unit(Enum):
    """What a figure is, which decides how it is shown."""

    TEXT = auto()  # shown as it is: a symbol, a rating or an id, and never a person's name
    PHRASE = auto()  # translated if it is one of the site's own, such as "another exchange"
    COUNT = auto()  # 1,200
    CENTS = auto()  # $1,200.50
    DOLLARS = auto()  # $1,200
    PRICE = auto()  # in ten-thousandths of a dollar: $12.005
    RATE = auto()  # a Decimal: 0.25 is 25%
    DATE = auto()  # 2026-10-05
    LONG_DATE = auto()  # October 05, 2026
    WEEKDAY = auto()  # Monday, October 5
    ADULT = auto()  # the id of a teacher's or coordinator's account, shown as their name
    CHOICE = auto()  # not shown: it picks one of several sentences
    FACT = auto()  # another fact
    SENTENCES = auto()  # a list of facts, one after another
    ITEMS = auto()  # a list of facts, with semicolons between them


class Code:
    """One kind of fact, with the unit of each of its figures. Call it with the figures to make a fact."""

    def __init__(self, name: str, /, **units: Unit) -> None:
        self.name = name
        self.units = units

    def __repr__(self) -> str:
        return f"Code({self.name!r})"

    def __call__(self, **figures: object) -> Fact:
        if figures.keys() != self.units.keys():
            raise TypeError(f"{self.name} takes the figures {sorted(self.units)}, not {sorted(figures)}")
        return Fact(code=self.name, figures={name: _as_json(value) for name, value in figures.items()})

    def matches(self, fact: Fact | None) -> bool:
        """Whether the fact is of this kind, whatever its figures."""
        return fact is not None and fact["code"] == self.name


def _as_json(figure: object) -> object:
    if isinstance(figure, date):
        return figure.isoformat()
    if isinstance(figure, Fraction):  # a price that a rule left unrounded
        return rounded(figure)
    if isinstance(figure, Decimal):
        return f"{figure:f}"
    return figure
