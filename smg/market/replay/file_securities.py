"""The securities file, which has a row for each security. A live competition's bond list is read the same way."""

from dataclasses import replace

from django.utils.translation import gettext as _

from smg.common.tables.reading import Row, Table, column_name
from smg.market.replay.file_cells import MAX_COUNT, read_symbol
from smg.rules.securities import RATINGS, Kind, Listing

UNRATED = ("NR", "UNRATED")


def read_listings(table: Table) -> list[Listing]:
    """In the order of the rows. Each one's id is its place in the list."""
    listings: dict[str, Listing] = {}
    for row in table:
        symbol = read_symbol(row)
        if symbol in listings:
            row.refuse(_("{symbol} is listed twice.").format(symbol=symbol))

        kind = _read_kind(row)
        if kind is Kind.INDEX and any(listing.kind is Kind.INDEX for listing in listings.values()):
            row.refuse(_("This is a second index. A market has exactly one, its benchmark."))

        listing = Listing(
            id=len(listings),
            symbol=symbol,
            name=row.text("name"),
            kind=kind,
            exchange=row.text("exchange", 40, required=False),
            market_cap=int(row.number("market_cap", 0, MAX_COUNT, places=2)) if row["market_cap"] else None,
            sector=row.text("sector", 60, required=False),
            description=row.text("description", 500, required=False),
        )
        listings[symbol] = _with_bond_terms(listing, row) if listing.is_bond else listing
    return list(listings.values())


def _read_kind(row: Row) -> Kind:
    kind = column_name(row.text("kind"))
    if kind not in list(Kind):
        row.refuse_cell("kind", _("The {column} “{value}” is not one of {kinds}."), kinds=", ".join(Kind))
    return Kind(kind)


def _with_bond_terms(listing: Listing, row: Row) -> Listing:
    rating = row["rating"].upper().replace("−", "-").replace("–", "-")
    if rating in UNRATED:
        rating = ""
    if rating and rating not in RATINGS:
        sentence = _("The {column} “{value}” is not on the scale from AAA to D. Leave it empty for an unrated bond.")
        row.refuse_cell("rating", sentence)

    maturity = row.date("maturity")
    if not 1900 < maturity.year < 2200:
        row.refuse_cell("maturity", _("The {column} “{value}” must be between the years 1900 and 2200."))

    coupon = row.number("coupon", 0, 100, places=6)
    return replace(listing, coupon=coupon, maturity=maturity, rating=rating)
