"""What everyone can see: the month's track, the shops and the customers."""

from functools import cache
from math import ceil
from typing import NamedTuple

from games.engine.words import Words
from games.rules.venture.business import Business
from games.rules.venture.cards import CUSTOMERS, Customer
from games.rules.venture.forms import DecisionForm
from games.rules.venture.month import STEPS, WEEKS
from games.rules.venture.state import State

UNITS_IN_A_CRATE = 400
MOST_CRATES = 6  # that fit in a window


class Square(NamedTuple):
    """One step on the month's track."""

    name: str
    label: Words
    week: Words
    starts_week: bool
    is_current: bool


class Storefront(NamedTuple):
    business: Business
    pictures: list[str]  # symbols in venture.svg, from the back to the front


class Shop(NamedTuple):
    """What everyone knows about one seat."""

    seat: int
    storefronts: list[Storefront]
    debt: int  # to the Bank
    owed_in_all: int  # with what it must repay to rivals
    lifestyle: int
    equity: int
    percent_sold: dict[int, int]  # to each other seat

    @property
    def businesses(self) -> list[Business]:
        return [storefront.business for storefront in self.storefronts]

    @property
    def units_short(self) -> int:
        """How many more it needs to fill its orders."""
        return sum(max(-business.spare_units, 0) for business in self.businesses)


class CustomerRow(NamedTuple):
    customer: Customer
    suited: bool  # by one of the viewer's businesses
    suited_by_picks: list[int]  # the places, from 0, of those of the viewer's picks that would suit them
    came_last: bool


@cache
def track(step_of_month: int, *, has_worksheet: bool) -> tuple[Square, ...]:
    """It starts with the steps that get a month ready, which `WEEKS` has last."""
    squares = []
    steps_before = 0
    for week in WEEKS:
        for place, step in enumerate(week.steps):
            is_current = steps_before + place == step_of_month
            squares.append(Square(step.name, step.label, week.label, starts_week=place == 0, is_current=is_current))
        steps_before += len(week.steps)

    getting_ready = len(STEPS) - len(WEEKS[-1].steps)
    in_order = squares[getting_ready:] + squares[:getting_ready]
    return tuple(square for square in in_order if has_worksheet or square.name != "worksheet")


def shop(game: State, seat: int) -> Shop:
    owner = game.owners[seat]
    storefronts = [_storefront(business) for business in owner.businesses]
    owed_in_all = owner.debt + sum(loan.owed for loan in game.loans if loan.borrower == seat)
    return Shop(
        seat, storefronts, owner.debt, owed_in_all, owner.lifestyle, game.equity(seat), dict(owner.percent_sold)
    )


def _storefront(business: Business) -> Storefront:
    crates = min(ceil(business.units / UNITS_IN_A_CRATE), MOST_CRATES)
    pictures = ["storefront", f"staff-{business.employees}", f"stars-{business.quality + 1}"]
    if crates:
        pictures.append(f"crates-{crates}")
    if business.brand:
        pictures.append(f"brand-{business.brand}")
    return Storefront(business, pictures)


def customers(game: State, seat: int | None, form: DecisionForm | None) -> list[CustomerRow]:
    """Picks are previewed only for a seat with one business, which has one row of them."""
    businesses = [] if seat is None else game.owners[seat].businesses
    picks = form.fields[0].picks if form and len(form.fields) == 1 else []
    rows = []
    for customer in CUSTOMERS:
        suited = any(customer.would_buy_from(business) for business in businesses)
        suited_by_picks = [place for place, pick in enumerate(picks) if pick.suits and customer in pick.suits]
        rows.append(CustomerRow(customer, suited, suited_by_picks, came_last=customer == game.customer))
    return rows
