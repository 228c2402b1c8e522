"""Ten made-up bonds, for the practice market and for a live competition that has no list of its own."""

from datetime import date
from decimal import Decimal
from typing import NamedTuple

from django.utils.translation import gettext_noop

from smg.rules.securities import Kind, Listing


class Example(NamedTuple):
    prefix: str  # of its symbol, which ends in the year that it matures
    issuer: str
    kind: Kind
    rating: str
    coupon: str  # percent a year
    years: int  # until it matures
    month: int  # in which it matures, on the 15th


EXAMPLES = (
    Example("UST", "Example Treasury", Kind.TREASURY, rating="", coupon="3.75", years=2, month=11),
    Example("UST", "Example Treasury", Kind.TREASURY, rating="", coupon="4", years=5, month=2),
    Example("UST", "Example Treasury", Kind.TREASURY, rating="", coupon="4.25", years=10, month=5),
    Example("UST", "Example Treasury", Kind.TREASURY, rating="", coupon="4.625", years=30, month=8),
    Example("TOWN", "Exampleville School District", Kind.MUNICIPAL, rating="AA", coupon="3.5", years=8, month=3),
    Example("WATER", "Sample County Water Works", Kind.MUNICIPAL, rating="A", coupon="4", years=15, month=6),
    Example("SOLID", "Solid Example Corp", Kind.CORPORATE, rating="AA", coupon="4.5", years=4, month=1),
    Example("STEADY", "Steady Sample Inc", Kind.CORPORATE, rating="A", coupon="5", years=7, month=4),
    Example("BOLD", "Bold Example Ltd", Kind.CORPORATE, rating="BBB", coupon="5.75", years=12, month=9),
    Example("SHAKY", "Shaky Sample Co", Kind.CORPORATE, rating="BB", coupon="7.5", years=6, month=10),
)
DESCRIPTIONS = {
    Kind.TREASURY: gettext_noop("A made-up loan to the US government, the safest kind of borrower."),
    Kind.MUNICIPAL: gettext_noop("A made-up loan to a local government, to build things that people share."),
    Kind.CORPORATE: gettext_noop(
        "A made-up loan to a company. The lower its rating, the more it pays and the riskier it is."
    ),
}


def example_bonds(year: int, first_id: int = 0) -> list[Listing]:
    """The examples, for a competition that starts in this year."""
    return [_listing(key, example, year) for key, example in enumerate(EXAMPLES, start=first_id)]


def _listing(key: int, example: Example, starting_year: int) -> Listing:
    maturity = date(starting_year + example.years, example.month, 15)
    return Listing(
        id=key,
        symbol=f"{example.prefix}{maturity:%y}",
        name=f"{example.issuer} {example.coupon}% {maturity.year}",
        kind=example.kind,
        coupon=Decimal(example.coupon),
        maturity=maturity,
        rating=example.rating,
        description=DESCRIPTIONS[example.kind],
    )
