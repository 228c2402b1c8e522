"""Arithmetic on arrays of whole cents. There are no fractions anywhere, so every machine gets the same answer."""

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]

DOLLAR = 100
PERCENT = 100
WHOLE = 10_000  # in basis points, which is how every rate is kept: 525 is 5.25%
MILLION = 1_000_000  # Prices start here, so that 1,030,000 means 3% dearer than in the first year.
# A seat that holds this much earns no more returns. It keeps every product within 64 bits, whatever the real years.
CEILING = 1_000_000_000 * DOLLAR


def scale(amount: Numbers | int, times: Numbers | int, over: Numbers | int = WHOLE) -> Numbers:
    """`amount` × `times` ÷ `over`, to the nearest whole number. A half goes up. It is the one rounding rule."""
    product: Numbers = np.multiply(amount, times, dtype=np.int64)
    product += over // 2
    product //= over
    return product


def divide(amount: Numbers, percents: Numbers) -> Numbers:
    """Split an amount by percents that add up to 100. The running totals are rounded, so no cent is lost."""
    totals = scale(amount, percents.cumsum(axis=0), PERCENT)
    parts = totals.copy()
    parts[1:] -= totals[:-1]
    return parts


def take_in_order(amount: Numbers, held: Numbers) -> Numbers:
    """What to take from each holding to raise an amount, using each up before starting on the next."""
    taken = np.empty_like(held)
    for place, holding in enumerate(held):
        taken[place] = np.minimum(amount, holding)
        amount = amount - taken[place]
    return taken


def rounded(amount: int, over: int) -> int:
    """One plain number divided by another, by the same rule as `scale`."""
    return (amount + over // 2) // over


def dollars(cents: int) -> int:
    return rounded(cents, DOLLAR)
