"""Finding which columns of a price file hold what, and whose prices they are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import IO, NamedTuple

from django.utils.translation import gettext as _

from smg.common.tables.extra_rows import is_units_row
from smg.common.tables.reading import DELIMITERS, HEADER_WITHIN_LINES, BadFile, Header, column_name
from smg.market.replay.downloads.file_names import EXCHANGE, as_symbol
from smg.market.replay.downloads.headings import Heading, read_heading
from smg.market.replay.files import MAX_PRICES
from smg.market.tables import MarketTable

MAX_DAYS = 20_000
MAX_COLUMNS = 2_000
CLOSES = {"close", "adjusted close"}
NUMBER_FIELDS = {*CLOSES, "open", "adjusted open", "dividend", "dividends"}
# pandas names each of its header rows in the first cell.
ROW_NAMES = {"", "price", "attributes", "ticker", "symbols", "date", "datetime", "index"}
SYMBOLS_LIKE_HEADINGS = {"LOW", "OPEN", "HIGH", "NAV", "TIME"}
SYMBOL_IN_TITLE = re.compile(rf"(?:(?i:symbol|ticker):? |(?:.*\()?{EXCHANGE}: ?)([A-Z][A-Z.-]{{0,7}})\)?(?: .*)?")


@dataclass
class Group:
    """The columns of one security, or of all of them where a column gives each row's symbol."""

    symbol: str
    columns: dict[str, str] = field(default_factory=dict)  # the table's name for each field's column


class Headings(NamedTuple):
    """A header, which can take up several rows."""

    by_column: list[Heading]
    last_row: int  # its index


class GroupKey(NamedTuple):
    date_at: int  # the place of its column of dates
    symbol: str


class PriceTable(MarketTable):
    """A downloaded price file, whose columns come in a `Group` for each security."""

    def __init__(self, file: str, source: IO[bytes]) -> None:
        self.groups: list[Group] = []
        self.title_symbol = ""
        super().__init__(file, source, [], MAX_PRICES)
        most = MAX_PRICES // max(len(self.groups), 1)
        self.limit_rows(most if "symbol" in self.header.columns else min(most, MAX_DAYS))

    def find_header(self) -> Header:
        """The first row, under any delimiter, that has dates and closes. It also fills in `groups`."""
        for delimiter in DELIMITERS:
            top = list(islice(self.records(delimiter), HEADER_WITHIN_LINES))
            rows = [record.cells[:MAX_COLUMNS] for record in top]
            for index, cells in enumerate(rows):
                headings = _read_header(rows, index)
                if headings:
                    self.title_symbol = _symbol_in_titles(rows[:index])
                    columns = self._name_columns(headings.by_column, top[index].line)
                    width = max(at for at, cell in enumerate(cells) if cell) + 1
                    return Header(delimiter, top[headings.last_row].line, columns, width)
        raise self._missing_header()

    def _missing_header(self) -> BadFile:
        """With advice, if some row comes near to being a header."""
        for delimiter in DELIMITERS:
            for line, cells in islice(self.records(delimiter), HEADER_WITHIN_LINES):
                fields = {read_heading(cell).field for cell in cells[:MAX_COLUMNS]} - {""}
                if len(fields) <= 1:
                    continue
                if "date" in fields:
                    cause = _(
                        "The header row needs a Date and a Close column. Name the column of closing prices Close."
                    )
                else:
                    cause = _("The header row needs a Date and a Close column. Name the column of dates Date.")
                return BadFile(self.file, line, cause)
        return BadFile(self.file, 1, _("The header row needs a Date and a Close column."))

    def _name_columns(self, headings: list[Heading], line: int) -> dict[str, int]:
        """Each column gets a name that tells it apart in a message, such as "close of BOLT"."""
        columns: dict[str, int] = {}
        date_columns: list[str] = []
        number_columns = []
        for number, (key, places) in enumerate(self._places_by_security(headings, line).items(), start=1):
            group = Group(key.symbol)
            for name, at in places.items():
                choices = _names_for(name, key.symbol, number)
                column = next(choice for choice in choices if columns.get(choice, at) == at)
                columns[column] = at
                group.columns[name] = column
                if name == "date" and column not in date_columns:
                    date_columns.append(column)
                if name in NUMBER_FIELDS:
                    number_columns.append(column)
            self.groups.append(group)

        self.date_columns = date_columns
        self.number_columns = number_columns
        return columns

    def _places_by_security(self, headings: list[Heading], line: int) -> dict[GroupKey, dict[str, int]]:
        """The place of each field's column. Tables that stand side by side each begin with their own dates."""
        best_date = min(heading.rank for heading in headings if heading.field == "date")
        dates = [at for at, heading in enumerate(headings) if heading.field == "date" and heading.rank == best_date]
        places: dict[GroupKey, dict[str, int]] = {}
        date_at = dates[0]
        for at, heading in enumerate(headings):
            if at in dates:
                date_at = at
            elif heading.field not in ("", "date"):
                # A web page puts a dividend or a split in a row of its own, in the cell after the date.
                fields = places.setdefault(GroupKey(date_at, heading.symbol), {"date": date_at, "event": date_at + 1})
                rival = headings[fields[heading.field]] if heading.field in fields else None
                if rival and rival.rank == heading.rank:
                    self.refuse_repeated_column(heading.field, line)
                if not rival or heading.rank < rival.rank:
                    fields[heading.field] = at
        return {key: fields for key, fields in places.items() if CLOSES & fields.keys()}


def _names_for(field: str, symbol: str, table_number: int) -> Iterator[str]:
    """What a column could be called, the plainest first."""
    yield field
    if symbol:
        yield _("{column} of {symbol}").format(column=field, symbol=symbol)
    yield _("{column} of table {number}").format(column=field, number=table_number)


def _read_header(rows: list[list[str]], index: int) -> Headings | None:
    """None unless this row holds the headings. Symbols may be in the row above it or below it."""
    cells = rows[index]
    headings = [read_heading(cell) for cell in cells]
    if not any(heading.field in CLOSES for heading in headings[1:]) and not _starts_with_close(headings):
        return _read_symbols_as_headings(rows, index)

    last = index
    below = [_in_known_columns(row, headings) for row in rows[index + 1 : index + 3]]
    if below and _is_symbol_row(below[0]):
        headings = _with_symbols(headings, below.pop(0))
        last += 1
    elif index and _is_symbol_row(rows[index - 1]) and _has_several_securities(headings, rows[index - 1]):
        headings = _with_symbols(headings, rows[index - 1])
    if _names_only_the_dates(below, 0):
        last += 1

    if not any(heading.field == "date" for heading in headings):
        if column_name(cells[0]) not in ROW_NAMES:
            return None
        headings[0] = Heading("date")
    return Headings(headings, last)


def _in_known_columns(cells: list[str], headings: list[Heading]) -> list[str]:
    """The row with only its first cell and those under known headings. A teacher's own column may hold anything."""
    pairs = enumerate(zip(cells, headings, strict=False))
    return [cell if heading.field or at == 0 else "" for at, (cell, heading) in pairs]


def _starts_with_close(headings: list[Heading]) -> bool:
    return headings[0].field in CLOSES and any(heading.field == "date" for heading in headings)


def _read_symbols_as_headings(rows: list[list[str]], index: int) -> Headings | None:
    """A table of closes alone: Date, ACME, BOLT."""
    first, *others = rows[index]
    names_dates = _names_only_the_dates(rows, index + 1)
    symbols = [cell for cell in others if cell]
    if read_heading(first).field != "date" and not names_dates:
        return None
    if not symbols or not all(cell.isupper() and as_symbol(cell) for cell in symbols):
        return None
    if _are_headings(symbols):
        return None
    closes = [Heading("close", 0, as_symbol(cell)) if cell else Heading() for cell in others]
    last = index + 1 if names_dates else index
    return Headings([Heading("date"), *closes], last)


def _are_headings(cells: list[str]) -> bool:
    """Whether cells are headings, not symbols. One heading settles it, unless a company has that word as its symbol."""
    known = [cell for cell in cells if read_heading(cell).field]
    return known == cells or len(known) > 2 or not set(known) <= SYMBOLS_LIKE_HEADINGS


def _names_only_the_dates(rows: list[list[str]], index: int) -> bool:
    """Whether this row has "Date" and nothing else, as pandas writes under a header of several rows."""
    return index < len(rows) and read_heading(rows[index][0]).field == "date" and not any(rows[index][1:])


def _is_symbol_row(cells: list[str]) -> bool:
    if column_name(cells[0]) in ("ticker", "symbols"):
        return any(cells[1:]) and all(as_symbol(cell) for cell in cells[1:] if cell)
    labels = [cell for cell in cells if cell]
    return not is_units_row(cells) and all(cell.isupper() and as_symbol(cell) for cell in labels)


def _has_several_securities(headings: list[Heading], above: list[str]) -> bool:
    """Whether the row above gives symbols to the columns, and is not just a title."""
    closes = [heading for heading in headings if heading.field == "close" and heading.rank == 0]
    labels = [cell for cell in above if cell]
    return len(closes) > 1 or len(set(labels)) < len(labels)


def _with_symbols(headings: list[Heading], labels: list[str]) -> list[Heading]:
    """Give each heading its symbol. A label over merged cells is saved in the first of them."""
    labeled = []
    symbol = ""
    for at, heading in enumerate(headings):
        label = labels[at] if at < len(labels) else ""
        if at == 0 and column_name(label) in ROW_NAMES:
            label = ""
        if label or heading.field == "date":
            symbol = as_symbol(label)
        is_row_name = at == 0 and not label and heading.field != "date"
        labeled.append(Heading() if is_row_name else heading._replace(symbol=symbol))
    return labeled


def _symbol_in_titles(rows: list[list[str]]) -> str:
    """Such as XNAS:ACME, which STOCKHISTORY can put above its table, or "Symbol: ACME"."""
    titles = [" ".join(filter(None, cells))[:200] for cells in rows]
    matches = [SYMBOL_IN_TITLE.fullmatch(title) for title in titles]
    named = {as_symbol(match[1]) for match in matches if match}
    return named.pop() if len(named) == 1 else ""
