"""Arithmetic that carries its own text, so that what a page shows is what was worked out.

>>> cost = number(10) * dollars(50) + dollars(5)
>>> cost.text, cost.value
('10 × $50.00 + $5.00', Fraction(505, 1))
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor

from smg.rules import bonds
from smg.rules.money import TICKS_PER_CENT, TICKS_PER_DOLLAR, Cents, Price, rounded, value_of
from smg.rules.securities import Kind, Listing

HALF = Fraction(1, 2)
STORED_PRICE_ERROR = HALF  # A stored price has been rounded to a whole tick.
MOST_EXTRA_PLACES = 16
DAYS_IN_HALF_A_BOND_YEAR = 180  # for every bond but a Treasury, which counts real days


@dataclass(frozen=True)
class Calculation:
    """A number, and the arithmetic that makes it. Money is in dollars."""

    value: Fraction
    text: str
    is_sum: bool = False  # so it needs parentheses inside a longer calculation

    def __add__(self, other: Calculation) -> Calculation:
        return Calculation(self.value + other.value, f"{self.text} + {other.text}", is_sum=True)

    def __sub__(self, other: Calculation) -> Calculation:
        return Calculation(self.value - other.value, f"{self.text} − {other._enclosed}", is_sum=True)

    def __mul__(self, other: Calculation) -> Calculation:
        return Calculation(self.value * other.value, f"{self._enclosed} × {other._enclosed}")

    def __truediv__(self, other: Calculation) -> Calculation:
        """The divisor is a single number."""
        return Calculation(self.value / other.value, f"{self._enclosed} ÷ {other.text}")

    @property
    def is_one_number(self) -> bool:
        return " " not in self.text

    @property
    def _enclosed(self) -> str:
        return f"({self.text})" if self.is_sum else self.text


def number(value: int | Decimal | Fraction, least_places: int = 0) -> Calculation:
    exact = Fraction(value)
    return Calculation(exact, f"{_sign(exact)}{_digits(exact, least_places)}")


def dollars(value: int | Decimal | Fraction, least_places: int = 2) -> Calculation:
    exact = Fraction(value)
    return Calculation(exact, f"{_sign(exact)}${_digits(exact, least_places)}")


def money(cents: Cents) -> Calculation:
    return dollars(Fraction(cents, 100))


def percent(share: Decimal | Fraction) -> Calculation:
    """A share of 0.25 is written as 25%."""
    exact = Fraction(share)
    return Calculation(exact, f"{_sign(exact)}{_digits(100 * exact)}%")


def _sign(value: Fraction) -> str:
    return "−" if value < 0 else ""


def _digits(value: Fraction, least_places: int = 0) -> str:
    """Every digit of a number that has a last one, without its sign."""
    decimal = abs(Decimal(value.numerator) / value.denominator).normalize()
    _whole, _point, decimals = f"{decimal:f}".partition(".")
    places = max(len(decimals), least_places)
    return f"{decimal:,.{places}f}"


def price_each(shares: int | Fraction, price: Price, value: Cents) -> Calculation:
    """The price, with just enough decimals for that many shares to come to the value.

    A split leaves a price unrounded, and 3,000 × $33.3333 is not the $100,000.00 that the shares are worth.
    """
    plain = dollars(Fraction(rounded(price), TICKS_PER_DOLLAR))
    if value_of(shares, rounded(price)) == value:
        return plain

    # Of the prices that give the value, take the nearest. It must be one that the stored price could stand for.
    lowest = (value - HALF) * TICKS_PER_CENT / shares
    highest = (value + HALF) * TICKS_PER_CENT / shares
    target = min(max(Fraction(price), lowest), highest)
    if abs(target - price) > STORED_PRICE_ERROR:
        return plain

    for extra_places in range(1, MOST_EXTRA_PLACES):
        scale = 10**extra_places
        for to_whole in (rounded, ceil, floor):
            candidate = Fraction(to_whole(target * scale), scale)
            if value_of(shares, candidate) == value:
                return dollars(candidate / TICKS_PER_DOLLAR)
    return plain


def shares_at(shares: int, price: Price, value: Cents) -> Calculation:
    """Such as 10 × $50.00."""
    return number(shares) * price_each(shares, price, value)


def face_at(face: int, price: Price) -> Calculation:
    """Such as $1,000 × 99.5%, since a bond's price is a percent of its face value."""
    return dollars(face, least_places=0) * percent(Fraction(price, 100 * TICKS_PER_DOLLAR))


def half_a_years_coupon(bond: Listing, face: int) -> Calculation:
    """Such as $1,000 × 4% ÷ 2."""
    assert bond.coupon is not None
    return dollars(face, least_places=0) * percent(bond.coupon / 100) / number(2)


def accrued_interest(bond: Listing, face: int, day: date) -> Calculation:
    """The coupon, times the days since the last one, over the days between two (B2)."""
    coupon = half_a_years_coupon(bond, face)
    last_paid, next_due = bonds.coupon_period(bond, day)
    days_between = (next_due - last_paid).days if bond.kind is Kind.TREASURY else DAYS_IN_HALF_A_BOND_YEAR

    # The days come from what the rules pay, so that there is only one way of counting them.
    earned = face * bonds.accrued_per_100(bond, day) / 100
    days_since = days_between * earned / coupon.value
    return coupon * number(days_since) / number(days_between)
