"""Real years (LR-4), and how they are kept in the `history` option."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games.engine.moves import Illegal
from games.engine.words import gettext as _

FEWEST_YEARS = 20  # the shortest game
MOST_YEARS = 500
YEARS = range(1, 10_000)
# What a year may hold, in basis points. With `cents.CEILING`, these keep every sum within 64 bits.
STOCKS = range(-9_000, 15_001)
BONDS = range(-9_000, 15_001)
INFLATION = range(-2_000, 3_001)


class RealYear(NamedTuple):
    """A calendar year, with its figures in basis points: 525 is 5.25%."""

    year: int
    stocks: int
    bonds: int
    inflation: int


def to_option(years: Sequence[RealYear]) -> str:
    """The value of the `history` option that plays these years."""
    return ";".join(",".join(map(str, year)) for year in sorted(years))


def from_option(option: str, years_played: int) -> list[RealYear]:
    """The real years in the option, or none for a simulated history. It refuses any that cannot make such a game."""
    if not option:
        return []
    try:
        years = [RealYear(*map(int, row.split(","))) for row in option.split(";")]
    except (TypeError, ValueError):
        raise Illegal(_("The real years cannot be read. Choose their file again."), "history") from None
    check(years, years_played)
    return years


def check(years: Sequence[RealYear], years_played: int) -> None:
    """Raise `Illegal` unless these are enough years, one after another, and within the limits."""
    if len(years) < years_played:
        reason = _(
            "The game lasts {needed} years, but the file has only {found}. Choose a shorter game or a longer file.",
            needed=years_played,
            found=len(years),
        )
        raise Illegal(reason, "history")
    if len(years) > MOST_YEARS:
        raise Illegal(_("The file may have at most {most} years.", most=MOST_YEARS), "history")
    for before, after in pairwise(years):
        if after.year != before.year + 1:
            raise Illegal(_("The year {year} is missing, or out of order.", year=before.year + 1), "history")
    for real in years:
        if not (real.year in YEARS and real.stocks in STOCKS and real.bonds in BONDS and real.inflation in INFLATION):
            raise Illegal(_("A figure for {year} is too large or too small.", year=real.year), "history")
