"""Arithmetic that carries its own text, so that what a page shows is what was worked out."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor

from smg.rules import bonds
from smg.rules.money import TICKS_PER_CENT, TICKS_PER_DOLLAR, Cents, Price, rounded, value_of
from smg.rules.securities import Kind, Listing

HALF = Fraction(1, 2)
# A stored price has been rounded to a whole tick.
STORED_PRICE_ERROR = HALF
MOST_EXTRA_PLACES = 16


def decimal_text(value: Fraction, least_places: int = 0) -> str:
    """Every digit of a number that has a last one, without its sign."""
    digits = abs(Decimal(value.numerator) / value.denominator).normalize()
    places = len(f"{digits:f}".partition(".")[2])
    return f"{digits:,.{max(places, least_places)}f}"


@dataclass(frozen=True)
class Calculation:
    """A number, or a sum that makes one. Money is in dollars."""

    value: Fraction
    text: str
    is_sum: bool = False

    def __add__(self, other: "Calculation") -> "Calculation":
        return Calculation(self.value + other.value, f"{self.text} + {other.text}", is_sum=True)

    def __sub__(self, other: "Calculation") -> "Calculation":
        return Calculation(self.value - other.value, f"{self.text} − {other._bracketed}", is_sum=True)

    def __mul__(self, other: "Calculation") -> "Calculation":
        return Calculation(self.value * other.value, f"{self._bracketed} × {other._bracketed}")

    def __truediv__(self, other: "Calculation") -> "Calculation":
        """The divisor is a single number."""
        return Calculation(self.value / other.value, f"{self._bracketed} ÷ {other.text}")

    @property
    def is_single(self) -> bool:
        """One number, with nothing to work out."""
        return " " not in self.text

    @property
    def _bracketed(self) -> str:
        return f"({self.text})" if self.is_sum else self.text


def _sign(value: Fraction) -> str:
    return "−" if value < 0 else ""


def number(value: int | Decimal | Fraction, least_places: int = 0) -> Calculation:
    exact = Fraction(value)
    return Calculation(exact, f"{_sign(exact)}{decimal_text(exact, least_places)}")


def dollars(value: int | Decimal | Fraction, least_places: int = 2) -> Calculation:
    exact = Fraction(value)
    return Calculation(exact, f"{_sign(exact)}${decimal_text(exact, least_places)}")


def money(cents: Cents) -> Calculation:
    return dollars(Fraction(cents, 100))


def percent(share: Decimal | Fraction) -> Calculation:
    exact = Fraction(share)
    return Calculation(exact, f"{_sign(exact)}{decimal_text(100 * exact)}%")


def price_each(shares: int | Fraction, price: Price, value: Cents) -> Calculation:
    """The price, with just enough decimals for that many shares to come to the value.

    A split leaves a price unrounded, and 3,000 × $33.3333 is not the $100,000.00 that the shares are worth.
    """
    plain = dollars(Fraction(rounded(price), TICKS_PER_DOLLAR))
    if value_of(shares, rounded(price)) == value:
        return plain
    lowest = (value - HALF) * TICKS_PER_CENT / shares
    highest = (value + HALF) * TICKS_PER_CENT / shares
    target = min(max(Fraction(price), lowest), highest)
    if abs(target - price) > STORED_PRICE_ERROR:
        return plain
    for extra_places in range(1, MOST_EXTRA_PLACES):
        scale = 10**extra_places
        for digits in (rounded(target * scale), ceil(target * scale), floor(target * scale)):
            if value_of(shares, Fraction(digits, scale)) == value:
                return dollars(Fraction(digits, scale * TICKS_PER_DOLLAR))
    return plain


def shares_at(shares: int, price: Price, value: Cents) -> Calculation:
    return number(shares) * price_each(shares, price, value)


def face_at(face: int, price: Price) -> Calculation:
    """A bond's price is a percent of its face value."""
    return dollars(face, 0) * percent(Fraction(price, 100 * TICKS_PER_DOLLAR))


def half_a_years_coupon(bond: Listing, face: int) -> Calculation:
    assert bond.coupon is not None
    return dollars(face, 0) * percent(bond.coupon / 100) / number(2)


def accrued_interest(bond: Listing, face: int, day: date) -> Calculation:
    """The coupon, times the days since the last one, over the days between two (B2)."""
    coupon = half_a_years_coupon(bond, face)
    last, following = bonds.coupon_period(bond, day)
    days_between = (following - last).days if bond.kind is Kind.TREASURY else 180
    earned = face * bonds.accrued_per_100(bond, day) / 100
    return coupon * number(days_between * earned / coupon.value) / number(days_between)
