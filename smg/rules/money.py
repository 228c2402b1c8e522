"""Money, prices and the one way of rounding them."""

from decimal import Decimal
from fractions import Fraction

Cents = int
# Ten-thousandths of a dollar. A fraction only where a rule leaves a figure unrounded.
Price = int | Fraction

TICKS_PER_DOLLAR = 10_000
TICKS_PER_CENT = 100
MAX_PRICE_DOLLARS = 10_000_000
MAX_QUANTITY = 1_000_000_000


def divide(numerator: int, denominator: int) -> int:
    """The nearest whole number, halves away from zero. The denominator is positive."""
    whole = (2 * abs(numerator) + denominator) // (2 * denominator)
    return whole if numerator >= 0 else -whole


def rounded(amount: int | Fraction) -> int:
    """The nearest whole number, halves away from zero."""
    return divide(amount.numerator, amount.denominator)


def value_of(quantity: int | Fraction, price: Price) -> Cents:
    """Quantity times price, negative for a negative quantity."""
    return divide(quantity.numerator * price.numerator, quantity.denominator * price.denominator * TICKS_PER_CENT)


def to_cents(dollars: Decimal) -> Cents:
    top, bottom = dollars.as_integer_ratio()
    return divide(top * 100, bottom)


def to_price(dollars: Decimal) -> int:
    top, bottom = dollars.as_integer_ratio()
    return divide(top * TICKS_PER_DOLLAR, bottom)


def cents_decimal(cents: Cents) -> Decimal:
    return Decimal(cents).scaleb(-2)


def price_decimal(price: Price) -> Decimal:
    return Decimal(rounded(price)).scaleb(-4)


def percent_decimal(ratio: Fraction, places: int = 4) -> Decimal:
    """1/8 becomes 12.5000."""
    return Decimal(divide(ratio.numerator * 10 ** (places + 2), ratio.denominator)).scaleb(-places)


def money_text(cents: Cents) -> str:
    sign = "−" if cents < 0 else ""
    return f"{sign}${cents_decimal(abs(cents)):,}"


def price_text(price: Price) -> str:
    """Two decimals, or up to four where the price has them."""
    digits = f"{price_decimal(price):,}"
    return f"${digits[:-2]}{digits[-2:].rstrip('0')}"


def rate_text(rate: Decimal) -> str:
    """0.075 becomes 7.5%."""
    return f"{(rate * 100).normalize():f}%"
