"""A bond's model price: its payments, discounted at the Treasury yield for its maturity plus a spread for its risk."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date

from smg.rules.bonds import clean_price
from smg.rules.money import TICKS_PER_DOLLAR
from smg.rules.securities import RATINGS, Kind, Listing

# Pairs of years to maturity and the yield there, in order. Price sources return these, so they are plain tuples.
Curve = Sequence[tuple[float, float]]

# Percentage points above Treasuries, by a rating's letters.
SPREADS = {"AAA": 0.4, "AA": 0.6, "A": 0.9, "BBB": 1.4, "BB": 2.6, "B": 4.0}
UNRATED_SPREAD = SPREADS["B"]
WORST_SPREAD = 9.0
# Municipal interest is free of federal tax, so it yields less than a company's of the same rating.
MUNICIPAL_SHARE = 0.75


def model_price(bond: Listing, day: date, curve: Curve) -> int:
    """For $100 of face value, without accrued interest, to a tenth of a cent."""
    assert bond.maturity is not None
    years_left = (bond.maturity - day).days / 365.25
    rate = _yield_at(curve, years_left)
    if bond.kind is not Kind.TREASURY:
        rate += _spread(bond.rating) / 100
    if bond.kind is Kind.MUNICIPAL:
        rate *= MUNICIPAL_SHARE

    tenths_of_a_cent = max(round(clean_price(bond, day, rate) * 1000), 1)
    return tenths_of_a_cent * TICKS_PER_DOLLAR // 1000


def _spread(rating: str) -> float:
    if rating not in RATINGS:
        return UNRATED_SPREAD
    return SPREADS.get(rating.rstrip("+-"), WORST_SPREAD)


def _yield_at(curve: Curve, years: float) -> float:
    """On a straight line between the curve's two nearest points, and level beyond its ends."""
    maturities, yields = zip(*curve, strict=True)
    after = bisect_left(maturities, years)
    if after == 0:
        return float(yields[0])
    if after == len(curve):
        return float(yields[-1])

    shorter, shorter_yield = curve[after - 1]
    longer, longer_yield = curve[after]
    return shorter_yield + (longer_yield - shorter_yield) * (years - shorter) / (longer - shorter)
