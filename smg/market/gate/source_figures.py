"""Undoing what price sites do to their numbers."""

from fractions import Fraction

from smg.rules.money import TICKS_PER_DOLLAR

SINGLE_PRECISION = 1.5e-7  # how far off such a float can be, as a part of itself


def snap(dollars: float, most_places: int, slack: float = 0) -> Fraction:
    """The roundest figure that a single-precision float could have been, in ten-thousandths of a dollar.

    So 102.099998 is $102.10. `slack` allows for rounding that the source did as well.
    """
    tolerance = abs(dollars) * SINGLE_PRECISION + slack
    fitting = (places for places in range(2, most_places) if abs(round(dollars, places) - dollars) <= tolerance)
    fewest_places = next(fitting, most_places)
    return Fraction(f"{dollars:.{fewest_places}f}") * TICKS_PER_DOLLAR


def distribution(dividend: float, capital_gain: float, price_drop: float | None) -> float:
    """What a fund paid in all. Its dividend figure often includes the capital gain already: the price shows which."""
    fell_by_both = price_drop is not None and price_drop > dividend + capital_gain * 0.75
    if dividend < capital_gain or fell_by_both:
        return dividend + capital_gain
    return dividend
