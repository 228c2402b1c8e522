"""A file or pasted text as sheets of clean cells, before anything is known of what they mean."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.rosters import headings, workbooks
from accounts.rosters.cells import HEADINGS_WITHIN_ROWS, MAX_COLUMNS, MAX_ROWS, Row, clean_row, mostly
from accounts.rosters.workbooks import Worksheet
from smg.common.tables.text import as_text, is_unicode

MAX_BYTES = 2_000_000

# How each kind of file starts.
XLSX_FILE = b"PK\x03\x04"
XLS_FILE = b"\xd0\xcf\x11\xe0"
PDF_FILE = b"%PDF"

TAB = "\t"
NOT_A_ROW = re.compile(r"sep=.?|```\w*")  # Excel's hint of the separator, or the fence around pasted code
# People put a space after the comma of "Example, Ada". Programs put none between columns, or have an ID in one.
COMMA_BETWEEN_COLUMNS = re.compile(r",\S|,.*\d{4}|\d{4}.*,")


@dataclass
class Sheet:
    title: str
    rows: list[Row]  # none is empty
    separator: str = TAB  # as in cells that are copied from a spreadsheet
    withheld: list[int] = field(default_factory=list)  # the columns whose values were thrown away
    is_unicode: bool = True  # if not, its accents may have been misread

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    @property
    def top(self) -> list[Row]:
        """The rows that could be the headings."""
        return self.rows[:HEADINGS_WITHIN_ROWS]

    def cells_on(self, line: int) -> list[str]:
        """Empty unless that line is at the `top`."""
        return next((row.cells for row in self.top if row.line == line), [])

    def below(self, line: int) -> list[Row]:
        return [row for row in self.rows if row.line > line]

    def columns_below(self, line: int) -> list[list[str]]:
        """Each column's values, without its blanks."""
        columns: list[list[str]] = [[] for _column in range(self.width)]
        for row in self.below(line):
            for values, cell in zip(columns, row.cells, strict=False):
                if cell:
                    values.append(cell)
        return columns


def from_file(source: IO[bytes]) -> list[Sheet]:
    """A workbook's visible sheets, or the one sheet of a text file. The file's name and type are not trusted."""
    data = source.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        message = _("The file is larger than {most} MB. Export one class at a time.")
        raise ValidationError(message.format(most=MAX_BYTES // 1_000_000))
    if data.startswith(XLSX_FILE):
        return _from_workbook(data)

    text = None if data.startswith((XLS_FILE, PDF_FILE)) else as_text(data)
    if text is None:
        raise ValidationError(_("This kind of file cannot be read. Save it as CSV UTF-8 or .xlsx, or paste the names."))
    [sheet] = from_text(text)
    sheet.is_unicode = is_unicode(data)
    return [sheet]


def from_text(text: str) -> list[Sheet]:
    separator = _separator(text)
    [sheet] = _within_limits([Worksheet("", _text_rows(text, separator))])
    sheet.separator = separator
    return [sheet]


def _from_workbook(data: bytes) -> list[Sheet]:
    try:
        return _within_limits(workbooks.visible_sheets(data))
    except ValidationError:
        raise
    except Exception:  # openpyxl raises whatever its zip and XML readers do
        raise ValidationError(_("This is not an Excel workbook that can be read. Save it as .xlsx or CSV.")) from None


def _separator(text: str) -> str:
    """The one that reveals known headings, or else the one that most lines have. A list of names has none."""
    tops = {separator: list(islice(_text_rows(text, separator), HEADINGS_WITHIN_ROWS)) for separator in "\t;,|"}
    weights = {separator: _heading_weight(rows) for separator, rows in tops.items()}
    best = max(weights, key=lambda separator: weights[separator])
    if weights[best] > 1:
        return best
    if weights[TAB]:
        return TAB

    candidates = [TAB, ";", "|"]
    if mostly([row.cell(0) for row in tops[TAB]], COMMA_BETWEEN_COLUMNS.search):
        candidates.append(",")
    for separator in candidates:
        split_rows = [row for row in tops[separator] if len(row.cells) > 1]
        if len(split_rows) > len(tops[separator]) / 2:
            return separator
    return TAB


def _heading_weight(rows: list[Row]) -> int:
    return max((headings.weight(row.cells) for row in rows), default=0)


def _text_rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for cells in filter(any, reader):
            row = clean_row(reader.line_num, cells[:MAX_COLUMNS])
            if row.cells and not NOT_A_ROW.fullmatch(row.cells[0]):
                yield row
    except csv.Error:
        message = _("Line {line} cannot be read. Look for an unclosed quotation mark.")
        raise ValidationError(message.format(line=reader.line_num)) from None


def _within_limits(worksheets: Iterable[Worksheet]) -> list[Sheet]:
    """Read the sheets that hold anything, and stop as soon as they have too many rows between them."""
    sheets = []
    room = MAX_ROWS
    for worksheet in worksheets:
        rows = list(islice(worksheet.rows, room + 1))
        room -= len(rows)
        if room < 0:
            message = _("The list has more than {most} rows. Export one class at a time.")
            raise ValidationError(message.format(most=f"{MAX_ROWS:,}"))
        if rows:
            sheets.append(Sheet(worksheet.title, rows))

    if not sheets:
        raise ValidationError(_("No students were found. The list is empty."))
    return sheets
