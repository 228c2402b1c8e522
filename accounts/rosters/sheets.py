"""A file or pasted text as rows of clean cells, before anything is known of what they mean."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import IO, Any, NamedTuple

from django.core.exceptions import ValidationError

from accounts.rosters import headings, merged_cells
from accounts.spreadsheets import as_text, is_unicode

MAX_BYTES = 2_000_000
MAX_UNPACKED_BYTES = 10_000_000
MAX_LAYOUT_BYTES = 1_000_000  # for a part that holds no cells, since styles are the slowest thing to read
MAX_SHEETS = 30
MAX_ROWS = 20_000
MAX_COLUMNS = 200
CELL_READ = 500
HEADINGS_WITHIN_ROWS = 30

UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")
NOT_A_ROW = re.compile(r"sep=.?|```\w*")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass
class Sheet:
    title: str
    rows: list[Row]  # none is empty
    separator: str = "\t"  # as in cells that are copied from a spreadsheet
    withheld: list[int] = field(default_factory=list)  # the columns whose values were thrown away
    is_unicode: bool = True  # if not, its accents may have been misread

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    @property
    def top(self) -> list[Row]:
        return self.rows[:HEADINGS_WITHIN_ROWS]

    def cells_on(self, line: int) -> list[str]:
        return next((row.cells for row in self.top if row.line == line), [])

    def below(self, line: int) -> list[Row]:
        return [row for row in self.rows if row.line > line]

    def columns_below(self, line: int) -> list[list[str]]:
        """Each column's values, without its blanks."""
        columns: list[list[str]] = [[] for _ in range(self.width)]
        for row in self.below(line):
            for values, cell in zip(columns, row.cells, strict=False):
                if cell:
                    values.append(cell)
        return columns


def from_file(source: IO[bytes]) -> list[Sheet]:
    data = source.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValidationError(f"The file is larger than {MAX_BYTES // 1_000_000} MB. Export one class at a time.")
    if data.startswith(b"PK\x03\x04"):
        return _from_workbook(data)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")) or (text := as_text(data)) is None:
        raise ValidationError("This kind of file cannot be read. Save it as CSV UTF-8 or .xlsx, or paste the names.")
    [sheet] = from_text(text)
    sheet.is_unicode = is_unicode(data)
    return [sheet]


def from_text(text: str) -> list[Sheet]:
    separator = _separator(text)
    [sheet] = _limited([("", _text_rows(text, separator))])
    sheet.separator = separator
    return [sheet]


def _separator(text: str) -> str:
    """The one that reveals known headings, or else the one that most lines have. A list of names has none."""
    tops = {mark: list(islice(_text_rows(text, mark), HEADINGS_WITHIN_ROWS)) for mark in "\t;,|"}
    weights = {mark: max((headings.weight(row.cells) for row in rows), default=0) for mark, rows in tops.items()}
    best = max(weights, key=weights.__getitem__)
    if weights[best] > 1:
        return best
    if weights["\t"]:
        return "\t"
    lines = [row.cell(0) for row in tops["\t"]]
    # People put a space after the comma of "Example, Ada". Programs put none between columns.
    comma_separated = sum(bool(re.search(r",\S|,.*\d{4}|\d{4}.*,", line)) for line in lines) > len(lines) / 2
    for mark in "\t;|," if comma_separated else "\t;|":
        if sum(len(row.cells) > 1 for row in tops[mark]) > len(tops[mark]) / 2:
            return mark
    return "\t"


def _text_rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for cells in filter(any, reader):
            row = _row(reader.line_num, cells[:MAX_COLUMNS])
            if row.cells and not NOT_A_ROW.fullmatch(row.cells[0]):
                yield row
    except csv.Error:
        raise ValidationError(f"Line {reader.line_num} cannot be read. Look for an unclosed quotation mark.") from None


def _from_workbook(data: bytes) -> list[Sheet]:
    import openpyxl  # It is slow to load, and seldom needed.

    try:
        _refuse_large_parts(data)
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(visible) > MAX_SHEETS:
            raise ValidationError(f"The workbook has over {MAX_SHEETS} sheets. Copy the class list into a new one.")
        return _limited((_clean(sheet.title), _unmerged(sheet)) for sheet in visible)
    except ValidationError:
        raise
    except Exception:  # openpyxl raises whatever its zip and XML readers do
        raise ValidationError("This is not an Excel workbook that can be read. Save it as .xlsx or CSV.") from None


def _refuse_large_parts(data: bytes) -> None:
    """zipfile never unpacks more than a part declares."""
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    layout = [
        part for part in parts if not re.search(r"worksheets/[^/]+$|sharedStrings|media/|calcChain", part.filename)
    ]
    too_large = sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES
    if too_large or any(part.file_size > MAX_LAYOUT_BYTES for part in layout):
        raise ValidationError("The workbook is too large. Copy the class list into a new one.")


def _workbook_rows(sheet: Any) -> Iterator[Row]:
    from openpyxl.cell.read_only import EmptyCell

    for line, cells in enumerate(sheet.iter_rows(max_row=MAX_ROWS + 1, max_col=MAX_COLUMNS), 1):
        if set(map(type, cells)) == {EmptyCell}:  # A sheet can have thousands of these rows for free.
            continue
        row = _row(line, ["" if cell.value is None else _as_shown(cell) for cell in cells])
        if row.cells:
            yield row


def _unmerged(sheet: Any) -> Iterator[Row]:
    """Each row gets the text of a merged cell beside it. A name or an ID is not repeated, as it is one student's."""
    last_lines = merged_cells.last_lines(sheet)
    personal: set[int] = set()
    reaching: dict[int, tuple[int, str]] = {}
    for count, row in enumerate(_workbook_rows(sheet)):
        cells = list(row.cells)
        for column, (last_line, text) in reaching.items():
            if row.line <= last_line:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        for column, cell in enumerate(row.cells):
            meaning = headings.meaning(cell) if count < HEADINGS_WITHIN_ROWS else None
            if meaning in (*headings.NAME_PARTS, "sis_id"):
                personal.add(column)
            if cell and (row.line, column) in last_lines and not meaning and column not in personal:
                reaching[column] = (last_lines[row.line, column], cell)
        yield Row(row.line, cells)


def _as_shown(cell: Any) -> str:
    """A whole number keeps the leading zeros that its format shows."""
    value = cell.value
    if isinstance(value, bool) or not isinstance(value, int | float) or value % 1:
        return str(value)
    if value >= 10**15:  # Excel has kept only its first 15 digits.
        return f"{value:.14E}"
    digits = len(cell.number_format) if re.fullmatch("0{1,30}", cell.number_format) else 0
    return str(int(value)).zfill(digits)


def _row(line: int, cells: list[str]) -> Row:
    cleaned = [_clean(cell) if cell else "" for cell in cells]
    while cleaned and not cleaned[-1]:
        cleaned.pop()
    return Row(line, cleaned)


def _clean(cell: str) -> str:
    """Only the start is read. That is longer than any name may be, and a workbook can repeat one huge text for free."""
    text = unicodedata.normalize("NFC", UNSEEN.sub("", cell[:CELL_READ]))
    text = " ".join(text.split())
    wrapped = re.fullmatch(r'="(.*)"', text)
    return wrapped[1] if wrapped else text


def _limited(titled_rows: Iterable[tuple[str, Iterator[Row]]]) -> list[Sheet]:
    """The sheets that hold anything."""
    sheets = []
    room = MAX_ROWS
    for title, rows in titled_rows:
        kept = list(islice(rows, room + 1))
        room -= len(kept)
        if room < 0:
            raise ValidationError(f"The list has more than {MAX_ROWS:,} rows. Export one class at a time.")
        if kept:
            sheets.append(Sheet(title, kept))
    if not sheets:
        raise ValidationError("No students were found. The list is empty.")
    return sheets
