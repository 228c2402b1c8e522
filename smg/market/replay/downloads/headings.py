"""What the sources call each column."""

import re
from typing import NamedTuple

from smg.common.tables.reading import column_name
from smg.market.replay.downloads.file_names import as_symbol

# Headings in small letters with nothing between words. Where a file has two for one field, the earlier is used.
HEADINGS = {
    "date": ("date", "tradedate", "tradingdate", "observationdate", "dtyyyymmdd", "datetime", "timestamp", "time"),
    "symbol": ("symbol", "ticker", "tickersymbol"),
    "open": ("open", "openprice", "openingprice", "opening", "openprc"),
    "high": ("high", "highprice"),
    "low": ("low", "lowprice"),
    "close": (
        *("close", "closelast", "closeprice", "closingprice", "closing"),
        *("last", "lastprice", "nav", "price", "prc"),
    ),
    "adjusted open": ("adjopen", "adjustedopen"),
    "adjusted close": ("adjclose", "adjustedclose", "closeadj", "adjusted"),
    "volume": ("volume", "vol"),
    "dividend": ("dividend", "divcash", "dividendamount", "exdividend"),
    # yfinance lists these whether or not it has already taken them off the prices.
    "dividends": ("dividends",),
    "capital gain": ("capitalgains", "capitalgain"),
    # Beside Dividends, this heading marks a file as yfinance's.
    "stock splits": ("stocksplits",),
    "split": ("stocksplit", "splitfactor", "splitcoefficient", "splitratio", "splits", "split"),
}
# Alpha Vantage numbers its headings, and Yahoo's page follows two of its own with their explanations.
ORNAMENT = re.compile(r"^\d_|(?<=close)_(?:adjusted_)?close_price.*")
# Libraries join the symbol to the heading: ACME.Close, Close_ACME, ('Close', 'ACME').
SYMBOL_FIRST = re.compile(r"(?P<symbol>\^?[A-Z]{1,6}(?:[.-][A-Z])?)[\W_]+(?P<heading>[A-Za-z][a-z].*)")
SYMBOL_LAST = re.compile(r"(?P<heading>.*[a-z])[\W_]+?(?P<symbol>\^?[A-Z]{1,6}(?:[.-][A-Z])?)")


class Heading(NamedTuple):
    """What one column holds."""

    field: str = ""  # empty for a column that is not used
    rank: int = 0  # its place among the field's names in HEADINGS
    symbol: str = ""


def _known_headings() -> dict[str, Heading]:
    known = {}
    for field, names in HEADINGS.items():
        for rank, name in enumerate(names):
            known[name] = Heading(field, rank)
    return known


KNOWN = _known_headings()


def read_heading(cell: str) -> Heading:
    """What a cell in the header says of its column, with the symbol if one is joined to it."""
    plain = _look_up(cell)
    if plain:
        return plain

    for pattern in (SYMBOL_FIRST, SYMBOL_LAST):
        joined = pattern.fullmatch(cell[:60].strip("()'"))
        if joined and (heading := _look_up(joined["heading"])):
            symbol = "" if joined["symbol"] == "USD" else as_symbol(joined["symbol"])
            return heading._replace(symbol=symbol)
    return Heading()


def _look_up(text: str) -> Heading | None:
    return KNOWN.get(ORNAMENT.sub("", column_name(text)).replace("_", ""))
