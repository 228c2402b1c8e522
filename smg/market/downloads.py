"""A replay market from price files downloaded from Yahoo, Nasdaq, Stooq, Investing.com or Google Sheets.

Their prices are already adjusted for splits, so no split is applied again.
"""

import re
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from pathlib import PurePath
from statistics import median
from typing import IO

from smg.market import calendar
from smg.market.data import MarketData
from smg.market.files import MAX_PRICES
from smg.market.served import distribution, snap
from smg.market.tables import BadFile, Row, Table
from smg.rules.money import MAX_PRICE_DOLLARS
from smg.rules.securities import Action, ActionKind, Bar, Kind, Listing

MAX_FILES = 90
MAX_ROWS = 20_000
DATE_COLUMNS = ("date", "datetime", "price")  # yfinance's download() heads its dates with "Price"
CLOSE_COLUMNS = ("close", "close_last", "last", "price")
MISSING = ("", "null", "nan", "n/a", "-")
NamedFile = tuple[str, IO[bytes]]


def read_downloads(benchmark: NamedFile, others: Sequence[NamedFile]) -> MarketData:
    """Raises BadFile, with the file's name as its `file`."""
    if len(others) > MAX_FILES:
        raise BadFile(others[MAX_FILES][0], None, f"Upload at most {MAX_FILES} files.")
    data = MarketData([], {})
    for name, source in [benchmark, *others]:
        _read(data, name, source)
        bars, index = data.bars[len(data.listings) - 1], data.bars[0]
        if bars[0].day > index[-1].day or bars[-1].day < index[0].day:
            raise BadFile(name, None, f"It shares no dates with the benchmark's, {index[0].day} to {index[-1].day}.")
        if sum(map(len, data.bars.values())) > MAX_PRICES:
            raise BadFile(name, None, f"The files hold more than {MAX_PRICES:,} prices. Download fewer years.")
    return data


def symbol_in(file_name: str) -> str | None:
    stem = PurePath(file_name).stem
    if plain := re.search(r"([a-z]{1,5})_us_[dwm]$|^([a-z]{1,5}(?:[.-][a-z])?)(?: \(\d+\))?$", stem, re.IGNORECASE):
        return (plain[1] or plain[2]).upper().replace("-", ".")
    capitals = re.findall(r"(?<![A-Za-z0-9])[A-Z][A-Z0-9]{0,5}(?:[.-][A-Z])?(?![A-Za-z0-9])", stem)
    return capitals[0].replace("-", ".") if len(capitals) == 1 else None


def _number(row: Row, column: str) -> float:
    if row[column].lower() in MISSING:
        return 0
    return float(row.number(column, 0, MAX_PRICE_DOLLARS, None))


def _read(data: MarketData, name: str, source: IO[bytes]) -> None:
    key, table = len(data.listings), Table(name, source, ["open"], MAX_ROWS)
    date_column = next((column for column in DATE_COLUMNS if column in table.columns), None)
    close_column = next((column for column in CLOSE_COLUMNS if column in table.columns and column != date_column), None)
    if date_column is None or close_column is None:
        table.refuse("The header row needs a Date, an Open and a Close column.", table.header_line)
    table.date_columns, table.number_columns = [date_column], ["open", close_column]
    symbol, rows = symbol_in(name), dict[date, Row]()
    for row in table:
        if row[date_column].lower() == "ticker":
            symbol = symbol_in(row[close_column].lstrip("^") + ".csv")
        elif row[date_column].lower() != "date" and rows.setdefault(row.date(date_column), row) is not row:
            row.refuse("This day has more than one row. Download daily prices.")
    if len(rows) > 2 and (gap := median((later - day).days for day, later in pairwise(sorted(rows)))) > 4:
        table.refuse(f"It has one row a {'week' if gap < 20 else 'month'}. Download daily prices.")
    bars = _bars(data, key, rows, close_column)
    if len(bars) < 2:
        table.refuse("It has prices for fewer than two trading days.")
    if key == 0:
        listing = Listing(key, "INDEX", "Benchmark index", Kind.INDEX)
    elif symbol is None:
        table.refuse("Its name does not say which symbol it holds. Rename it, such as AAPL.csv.")
    elif any(other.symbol == symbol for other in data.listings):
        table.refuse(f"Another file already holds {symbol}.")
    else:
        listing = Listing(key, symbol, symbol, Kind.FUND if all(bar.open == bar.close for bar in bars) else Kind.STOCK)
    data.listings.append(listing)
    data.bars[key] = bars if listing.kind is Kind.STOCK else [bar._replace(open=None) for bar in bars]


def _bars(data: MarketData, key: int, rows: dict[date, Row], close_column: str) -> list[Bar]:
    bars: list[Bar] = []
    previous = None
    for day, row in sorted(rows.items()):
        if not calendar.FIRST_DAY <= day <= calendar.LAST_DAY or not calendar.session_on(day):
            continue
        opening, close = _number(row, "open"), _number(row, close_column)
        # Without an adjusted column beside it, the close is itself adjusted for dividends.
        if key and "adj_close" in row.table.columns:
            drop = previous - close if previous and close else None
            if paid := distribution(_number(row, "dividends"), _number(row, "capital_gains"), drop):
                data.actions.append(Action(day, key, ActionKind.DIVIDEND, snap(paid, 6)))
        if snap(close, 4):
            bars.append(Bar(day, int(snap(opening, 4)) or None, int(snap(close, 4))))
            previous = close
    return bars
