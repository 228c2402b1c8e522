"""A seat's businesses, and what it owes and has sold of them. Its cash is not here, but in the game."""

from collections import Counter
from dataclasses import dataclass, field

from games.engine.words import Words
from games.engine.words import gettext as _
from games.rules.venture.books import Books
from games.rules.venture.receipt import Receipt
from games.rules.venture.worksheet import Graded

STARTING_CASH = 25_000
STARTING_UNITS = 2000
UNIT_COST = 5  # what a unit of stock costs, and so what it counts for in equity
PRICES = range(20, 41, 5)
LOW, MEDIUM, HIGH = range(3)
QUALITY_NAMES = {LOW: _("Low"), MEDIUM: _("Medium"), HIGH: _("High")}


@dataclass
class Business:
    price: int = 30
    quality: int = MEDIUM
    brand: int = 0
    employees: int = 2
    units: int = STARTING_UNITS
    order: int = 0  # the units that this week's customer wants from it
    sold: int = 0  # the units that the last customer bought from it
    takings: int = 0  # what they paid

    @property
    def spare_units(self) -> int:
        """Below 0 if it cannot fill its order."""
        return self.units - self.order

    @property
    def quality_name(self) -> Words:
        return QUALITY_NAMES[self.quality]


@dataclass
class Owner:
    businesses: list[Business] = field(default_factory=lambda: [Business()])
    debt: int = 0  # to the Bank
    lifestyle: int = 0  # only news changes it, and it only breaks ties
    percent_sold: Counter[int] = field(default_factory=Counter)  # to each other seat
    books: Books = field(default_factory=Books)
    closed_books: Books = field(default_factory=Books)  # a copy from when the last worksheet was set
    receipt: Receipt = field(default_factory=Receipt)
    worksheets: list[list[Graded]] = field(default_factory=list)

    @property
    def units(self) -> int:
        return sum(business.units for business in self.businesses)
