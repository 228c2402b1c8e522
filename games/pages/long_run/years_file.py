"""A teacher's file of real years (LR-4), read and checked."""

import csv
import io
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise
from typing import IO, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.rosters import sheets
from games.rules.long_run import history
from games.rules.long_run.cents import PERCENT
from games.rules.long_run.history import RealYear
from smg.common.tables.cells import BadCell, parse_count
from smg.common.tables.reading import Row, Table, column_name

EARLIEST_YEAR = 1000
LATEST_YEAR = 2999


class Limits(NamedTuple):
    """What a column may hold."""

    basis_points: range
    percent_reached: int  # in some year, up or down. A column that never gets this far is not in percent.


# For stocks, 2 also catches 1.12 written for a gain of 12%.
LIMITS = {
    "stocks": Limits(history.STOCKS, percent_reached=2),
    "bonds": Limits(history.BONDS, percent_reached=1),
    "inflation": Limits(history.INFLATION, percent_reached=1),
}
COLUMNS = ("year", *LIMITS)


class Line(NamedTuple):
    row: Row
    figures: RealYear


class YearsTable(Table):
    number_columns = tuple(LIMITS)
    max_bytes = 1_000_000

    def advice_on_size(self) -> str:
        return _("Keep one row for each year, and only the columns {columns}.").format(columns=", ".join(COLUMNS))

    def decode(self, data: bytes) -> str:
        if data.startswith(sheets.XLSX_FILE):
            data = self._workbook_as_csv(data).encode()
        return super().decode(data)

    def _workbook_as_csv(self, data: bytes) -> str:
        """The first sheet with a column of years. Each row stays on its own line, for the messages."""
        try:
            found = sheets.from_file(io.BytesIO(data))
        except ValidationError:
            self.refuse(_("This workbook is empty, damaged or too large. Save the years as CSV and upload that."))
        sheet = next(filter(_has_years, found), found[0])

        cells_on = {row.line: row.cells for row in sheet.rows}
        out = io.StringIO()
        csv.writer(out).writerows(cells_on.get(line, []) for line in range(1, max(cells_on) + 1))
        return out.getvalue()


def read_years(source: IO[bytes]) -> list[RealYear]:
    """The years from the oldest, with none missing. Any fault raises BadFile."""
    table = YearsTable("history", source, COLUMNS, history.MOST_YEARS)
    lines = [Line(row, _real_year(row)) for row in table]
    if not lines:
        table.refuse(_("The file has no rows below its header. Add a row for each year."))
    for column in LIMITS:
        _refuse_fractions(column, [line.row for line in lines])

    lines.sort(key=lambda line: line.figures.year)
    for earlier, later in pairwise(lines):
        _require_next_year(earlier, later)
    return [line.figures for line in lines]


def _has_years(sheet: sheets.Sheet) -> bool:
    return any("year" in map(column_name, row.cells) for row in sheet.top)


def _real_year(row: Row) -> RealYear:
    return RealYear(
        year=_year(row),
        stocks=round(PERCENT * _percent(row, "stocks")),
        bonds=round(PERCENT * _percent(row, "bonds")),
        inflation=round(PERCENT * _percent(row, "inflation")),
    )


def _year(row: Row) -> int:
    """A spreadsheet may have formatted it like the other numbers, as 1,928 or 1928.00."""
    try:
        year = parse_count(row.text("year"))
    except BadCell:
        year = Decimal(0)
    if not EARLIEST_YEAR <= year <= LATEST_YEAR or year % 1:
        row.refuse_cell("year", _("“{value}” is not a year. Write years like 1987."))
    return int(year)


def _percent(row: Row, column: str) -> Decimal:
    allowed = LIMITS[column].basis_points
    return row.number(column, allowed[0] // PERCENT, allowed[-1] // PERCENT, places=None)


def _refuse_fractions(column: str, rows: Sequence[Row]) -> None:
    """One year of 0.12 may be meant. A whole column of them is not, unless it has percent signs."""
    widest = max(rows, key=lambda row: abs(_percent(row, column)))
    is_small = 0 < abs(_percent(widest, column)) < LIMITS[column].percent_reached
    if is_small and "%" not in widest[column]:
        sentence = _(
            "No figure in the {column} column is larger than “{value}”, so they look like fractions. "
            "Write a gain of 12% as 12 or 12%, not as 0.12."
        )
        widest.refuse_cell(column, sentence)


def _require_next_year(earlier: Line, later: Line) -> None:
    before = earlier.figures.year
    year = later.figures.year
    if year == before:
        sentence = _("The year {year} is also on line {line}. Keep one row for each year.")
        later.row.refuse(sentence.format(year=year, line=earlier.row.line))
    if year > before + 1:
        sentence = _("The years jump from {before} to {year}. Add a row for each year between.")
        later.row.refuse(sentence.format(before=before, year=year))
