"""A list of made-up bonds, and model prices for any bond from Treasury yields and its rating."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from smg.rules.bonds import clean_price
from smg.rules.money import TICKS_PER_DOLLAR
from smg.rules.securities import RATINGS, Kind, Listing

# Years to maturity and the yield there, in order.
Curve = Sequence[tuple[float, float]]

# Percentage points above Treasuries, by a rating's letters.
SPREADS = {"AAA": 0.4, "AA": 0.6, "A": 0.9, "BBB": 1.4, "BB": 2.6, "B": 4.0}
WORST_SPREAD = 9.0
# Municipal interest is free of federal tax, so it yields less than a company's of the same rating.
MUNICIPAL_SHARE = 0.75

EXAMPLES = (
    ("UST", "Example Treasury", Kind.TREASURY, "", "3.75", 2, 11),
    ("UST", "Example Treasury", Kind.TREASURY, "", "4", 5, 2),
    ("UST", "Example Treasury", Kind.TREASURY, "", "4.25", 10, 5),
    ("UST", "Example Treasury", Kind.TREASURY, "", "4.625", 30, 8),
    ("TOWN", "Exampleville School District", Kind.MUNICIPAL, "AA", "3.5", 8, 3),
    ("WATER", "Sample County Water Works", Kind.MUNICIPAL, "A", "4", 15, 6),
    ("SOLID", "Solid Example Corp", Kind.CORPORATE, "AA", "4.5", 4, 1),
    ("STEADY", "Steady Sample Inc", Kind.CORPORATE, "A", "5", 7, 4),
    ("BOLD", "Bold Example Ltd", Kind.CORPORATE, "BBB", "5.75", 12, 9),
    ("SHAKY", "Shaky Sample Co", Kind.CORPORATE, "BB", "7.5", 6, 10),
)
DESCRIPTIONS = {
    Kind.TREASURY: "A made-up loan to the US government, the safest kind of borrower.",
    Kind.MUNICIPAL: "A made-up loan to a local government, to build things that people share.",
    Kind.CORPORATE: "A made-up loan to a company. The lower its rating, the more it pays and the riskier it is.",
}


def example_bonds(year: int, first_id: int = 0) -> list[Listing]:
    return [
        Listing(
            first_id + index,
            f"{prefix}{(year + years) % 100:02}",
            f"{issuer} {coupon}% {year + years}",
            kind,
            coupon=Decimal(coupon),
            maturity=date(year + years, month, 15),
            rating=rating,
            description=DESCRIPTIONS[kind],
        )
        for index, (prefix, issuer, kind, rating, coupon, years, month) in enumerate(EXAMPLES)
    ]


def model_price(bond: Listing, day: date, curve: Curve) -> int:
    assert bond.maturity is not None
    rate = _yield_at(curve, (bond.maturity - day).days / 365.25)
    if bond.kind is not Kind.TREASURY:
        rate += (SPREADS.get(bond.rating.rstrip("+-"), WORST_SPREAD) if bond.rating in RATINGS else SPREADS["B"]) / 100
    if bond.kind is Kind.MUNICIPAL:
        rate *= MUNICIPAL_SHARE
    return max(round(clean_price(bond, day, rate) * 1000), 1) * TICKS_PER_DOLLAR // 1000


def _yield_at(curve: Curve, years: float) -> float:
    index = bisect_left(curve, years, key=lambda point: point[0])
    if index in (0, len(curve)):
        return curve[min(index, len(curve) - 1)][1]
    (near, low) = curve[index - 1]
    (far, high) = curve[index]
    return low + (high - low) * (years - near) / (far - near)
