"""Reading the cells of an Excel workbook. openpyxl is slow to load and seldom needed, so it is imported late."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from defusedxml.ElementTree import iterparse
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.rosters import headings
from accounts.rosters.cells import HEADINGS_WITHIN_ROWS, MAX_COLUMNS, MAX_ROWS, Row, clean, clean_row

if TYPE_CHECKING:
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._read_only import ReadOnlyWorksheet

MAX_UNPACKED_BYTES = 10_000_000
MAX_LAYOUT_BYTES = 1_000_000  # for a part that holds no cells, since styles are the slowest thing to read
MAX_SHEETS = 30
NOT_LAYOUT = re.compile(r"worksheets/[^/]+$|sharedStrings|media/|calcChain")
QUOTED_IN_FORMAT = re.compile(r'"[^"]*"|\\.')  # A number's format shows these letters as they are.


class Worksheet(NamedTuple):
    title: str
    rows: Iterator[Row]  # read as they are asked for


class Position(NamedTuple):
    line: int
    column: int  # from 0


class MergedCell(NamedTuple):
    text: str
    last_line: int


def visible_sheets(data: bytes) -> list[Worksheet]:
    """A damaged workbook raises whatever openpyxl does, here or when its rows are read."""
    import openpyxl

    _refuse_large_parts(data)
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if len(visible) > MAX_SHEETS:
        message = _("The workbook has over {most} sheets. Copy the class list into a new one.")
        raise ValidationError(message.format(most=MAX_SHEETS))
    return [Worksheet(clean(sheet.title), _unmerged_rows(sheet)) for sheet in visible]


def _refuse_large_parts(data: bytes) -> None:
    """zipfile never unpacks more than a part declares."""
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    layout = [part for part in parts if not NOT_LAYOUT.search(part.filename)]
    is_too_large = sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES
    if is_too_large or any(part.file_size > MAX_LAYOUT_BYTES for part in layout):
        raise ValidationError(_("The workbook is too large. Copy the class list into a new one."))


def _unmerged_rows(sheet: "ReadOnlyWorksheet") -> Iterator[Row]:
    """Cells that are merged down a column, such as a team's name, keep their text in the top one alone.

    This gives it to each row beside them. A name or an ID is not repeated, as it is one student's.
    """
    last_lines = _last_lines_of_merged_cells(sheet)
    personal_columns: set[int] = set()
    merged_above: dict[int, MergedCell] = {}  # by column
    for place, row in enumerate(_rows(sheet)):
        cells = list(row.cells)
        for column, merged in merged_above.items():
            if row.line <= merged.last_line:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = merged.text

        for column, cell in enumerate(row.cells):
            meaning = headings.meaning(cell) if place < HEADINGS_WITHIN_ROWS else None
            if meaning in (*headings.NAME_PARTS, "sis_id"):
                personal_columns.add(column)
            last_line = last_lines.get(Position(row.line, column))
            if cell and last_line and not meaning and column not in personal_columns:
                merged_above[column] = MergedCell(cell, last_line)
        yield Row(row.line, cells)


def _last_lines_of_merged_cells(sheet: "ReadOnlyWorksheet") -> dict[Position, int]:
    """How far down each reaches."""
    from openpyxl.utils import range_boundaries

    # A read-only sheet does not list them, and any other makes an object for every cell that a range covers.
    with sheet._get_source() as source:
        xml = source.read()
    if b"mergeCell" not in xml:
        return {}

    found = {}
    for _event, element in iterparse(io.BytesIO(xml)):
        if element.tag.endswith("}mergeCell"):
            column, first_line, _last_column, last_line = range_boundaries(element.get("ref"))
            if column and first_line and last_line > first_line:
                found[Position(first_line, column - 1)] = last_line
        element.clear()
    return found


def _rows(sheet: "ReadOnlyWorksheet") -> Iterator[Row]:
    from openpyxl.cell.read_only import EmptyCell

    for line, cells in enumerate(sheet.iter_rows(max_row=MAX_ROWS + 1, max_col=MAX_COLUMNS), start=1):
        if set(map(type, cells)) == {EmptyCell}:  # A sheet can have thousands of these rows for free.
            continue
        row = clean_row(line, ["" if cell.value is None else _as_shown(cell) for cell in cells])
        if row.cells:
            yield row


def _as_shown(cell: "ReadOnlyCell") -> str:
    """A whole number keeps the leading zeros that its format shows, and a percentage is in percent."""
    value = cell.value
    is_a_number = isinstance(value, int | float) and not isinstance(value, bool)
    if is_a_number and "%" in QUOTED_IN_FORMAT.sub("", cell.number_format):
        return f"{value * 100:.12g}%"
    if not is_a_number or value % 1:
        return str(value)
    if value >= 10**15:  # Excel has kept only its first 15 digits.
        return f"{value:.14E}"
    digits = len(cell.number_format) if re.fullmatch("0{1,30}", cell.number_format) else 0
    return str(int(value)).zfill(digits)
