"""Undoing what price sites do to their numbers."""

from fractions import Fraction

from smg.rules.money import TICKS_PER_DOLLAR


def snap(dollars: float, most_places: int, slack: float = 0) -> Fraction:
    """In ten-thousandths of a dollar: the roundest figure that a single-precision float could have been."""
    tolerance = abs(dollars) * 1.5e-7 + slack
    places = next((n for n in range(2, most_places) if abs(round(dollars, n) - dollars) <= tolerance), most_places)
    return Fraction(f"{dollars:.{places}f}") * TICKS_PER_DOLLAR


def distribution(dividend: float, capital_gain: float, price_drop: float | None) -> float:
    """What a fund paid in all. Its dividend figure often includes the capital gain already: the price shows which."""
    if dividend < capital_gain or (price_drop is not None and price_drop > dividend + capital_gain * 0.75):
        return dividend + capital_gain
    return dividend
