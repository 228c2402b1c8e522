"""Reading a CSV file as spreadsheets really save it: any separator, title rows, and local dates and numbers."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, date, tzinfo
from decimal import Decimal
from functools import cached_property
from itertools import chain, islice
from typing import IO, NamedTuple, NoReturn

from django.utils.translation import gettext as _

from smg.common.tables import extra_rows
from smg.common.tables.cells import (
    NUMERIC_DATE,
    BadCell,
    parse_count,
    parse_date,
    parse_number,
    possible_marks,
    written_mark,
)
from smg.common.tables.text import as_text

MAX_BYTES = 40_000_000
MAX_LINES = 1_100_000
MAX_LINE = 20_000
MAX_COLUMNS = 200
HEADER_WITHIN_LINES = 30
LONGEST_QUOTED_CELL = 40  # characters of it in an error
DELIMITERS = ",;\t|"
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # of .xlsx and .xls
LONG_LINE = re.compile(rf"^.{{{MAX_LINE + 1}}}", re.MULTILINE)
UNIT_IN_HEADING = re.compile(r"(?<=\w)\s?[(\[]\s?(?:\$|%|US\$|USD|shares|percent)\s?[)\]]", re.IGNORECASE)


class BadFile(Exception):
    """An upload cannot be used. `file` is the field or the name of the file at fault, and the text says why."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        if line:
            cause = _("Line {line}: {cause}").format(line=line, cause=cause)
        super().__init__(cause)
        self.file = file


def column_name(heading: str) -> str:
    """A heading in small letters, with no unit or punctuation: "Market Cap ($)" is market_cap."""
    return re.sub(r"[\W_]+", "_", UNIT_IN_HEADING.sub("", heading).lower()).strip("_")


class Header(NamedTuple):
    delimiter: str
    last_line: int
    columns: dict[str, int]  # each name's place in a row
    width: int


class Record(NamedTuple):
    """A row as the CSV reader gives it, before anything is known of its columns."""

    line: int  # its first
    cells: list[str]


class Table:
    """A CSV file with a header. Iterate over it for its rows of data. Any fault raises BadFile."""

    # What each kind of file says of itself.
    date_columns: Collection[str] = ()
    number_columns: Collection[str] = ()
    count_columns: Collection[str] = ()  # of whole numbers, in which any mark is for thousands
    zone: tzinfo = UTC  # where its days begin
    max_bytes = MAX_BYTES

    def __init__(self, file: str, source: IO[bytes], required: Collection[str], max_rows: int) -> None:
        self.file = file
        self.required = required
        self.text = self.decode(self._read(source))
        self.header = self.find_header()
        self.limit_rows(max_rows)
        # A file with few dates, such as the actions, can borrow the order of day and month from its companion.
        self.companion: Table | None = None
        self._dates: dict[str, date] = {}

    def refuse(self, cause: str, line: int | None = None) -> NoReturn:
        raise BadFile(self.file, line, cause)

    def limit_rows(self, most: int) -> None:
        if self.text.count("\n") > most and next(islice(self.body(), most, None), None):
            self.refuse(_("The file has more than {most} rows.").format(most=f"{most:,}"))

    def advice_on_size(self) -> str:
        """How to make a file of this kind smaller."""
        return _("Use fewer rows.")

    def is_data_called_total(self, row: "Row") -> bool:
        """Whether a row that looks like a total is meant as data."""
        return False

    def _read(self, source: IO[bytes]) -> bytes:
        data = source.read(self.max_bytes + 1)
        if len(data) > self.max_bytes:
            sentence = _("The file is larger than {size} MB. {advice}")
            self.refuse(sentence.format(size=self.max_bytes // 1_000_000, advice=self.advice_on_size()))
        return data

    def decode(self, data: bytes) -> str:
        """The file's text, with one kind of line ending."""
        if data.startswith(WORKBOOK_STARTS):
            self.refuse(_("This is a workbook, not a CSV file. Save it as CSV and upload that."))

        text = as_text(data)
        if text is None:
            self.refuse(_("This is not a text file. Save it as CSV (UTF-8) and upload that."))
        if not text.strip():
            self.refuse(_("The file is empty."))

        text = io.StringIO(text, newline=None).read()  # with every kind of line ending made the same
        if text.count("\n") > MAX_LINES:
            self.refuse(_("The file has more than {most} lines.").format(most=f"{MAX_LINES:,}"))
        long_line = LONG_LINE.search(text)
        if long_line:
            line = text.count("\n", 0, long_line.start()) + 1
            self.refuse(_("This line is longer than {most} characters.").format(most=f"{MAX_LINE:,}"), line)
        return text

    def records(self, delimiter: str) -> Iterator[Record]:
        """Each row that is not blank."""
        reader = csv.reader(io.StringIO(self.text), delimiter=delimiter, skipinitialspace=True)
        line = 1
        try:
            for cells in reader:
                if "".join(cells).strip():
                    yield Record(line, [cell.strip() for cell in cells])
                line = reader.line_num + 1
        except csv.Error:
            self.refuse(_("This row cannot be read. Look for a quotation mark that is never closed."), line)

    def find_header(self) -> Header:
        """The first row, under any delimiter, that names every required column."""
        nearest_line = 1
        missing = list(self.required)
        for delimiter in DELIMITERS:
            for line, cells in islice(self.records(delimiter), HEADER_WITHIN_LINES):
                names = [column_name(cell) for cell in cells[:MAX_COLUMNS]]
                absent = [name for name in self.required if name not in names]
                if not absent:
                    return self._header_of(names, delimiter, line)
                if len(absent) < len(missing):
                    nearest_line = line
                    missing = absent

        sentence = _("The header row has no column named {missing}. It needs {required}.")
        cause = sentence.format(missing=", ".join(missing), required=", ".join(self.required))
        raise BadFile(self.file, nearest_line, cause)

    def _header_of(self, names: list[str], delimiter: str, line: int) -> Header:
        [(commonest, count)] = Counter(filter(None, names)).most_common(1)
        if count > 1:
            self.refuse_repeated_column(commonest, line)
        columns = {name: at for at, name in enumerate(names) if name}
        return Header(delimiter, line, columns, width=max(columns.values()) + 1)

    def refuse_repeated_column(self, name: str, line: int) -> NoReturn:
        self.refuse(_("There are two columns named {name}. Remove one.").format(name=name), line)

    def body(self) -> Iterator[Record]:
        """Each row below the header."""
        return (record for record in self.records(self.header.delimiter) if record.line > self.header.last_line)

    def __iter__(self) -> Iterator["Row"]:
        header = self.header
        for index, (line, cells) in enumerate(self.body()):
            row = Row(self, line, {name: cells[at] for name, at in header.columns.items() if at < len(cells)})
            if "\n" in "".join(cells) and any(self._holds_a_whole_row(cell) for cell in cells):
                row.refuse(_("A quotation mark in this row is never closed."))
            if not row["date"][:1].isdigit() and self._is_extra(row, cells, first=index == 0):
                continue
            if any(cells[header.width :]):
                sentence = _("This row has more cells than the header. Put quotes around any “{delimiter}”.")
                row.refuse(sentence.format(delimiter=header.delimiter))
            yield row

    def _holds_a_whole_row(self, cell: str) -> bool:
        return "\n" in cell and cell.count(self.header.delimiter) >= self.header.width - 1

    def _is_extra(self, row: "Row", cells: list[str], *, first: bool) -> bool:
        """Whether a row is a total, a footnote, a row of units or the header again, and so is not data."""
        if extra_rows.is_total_row(cells):
            return not self.is_data_called_total(row)
        if extra_rows.is_footnote(cells):
            return not any(row[column] for column in self.required if row[column] != cells[0])
        return (first and extra_rows.is_units_row(cells)) or cells == self._headings

    @cached_property
    def _headings(self) -> list[str]:
        """They come again where two tables were pasted together."""
        return next(cells for line, cells in self.records(self.header.delimiter) if line == self.header.last_line)

    def _values(self, columns: Collection[str]) -> Iterator[str]:
        for row in self:
            yield from (row[column] for column in columns if row[column])

    @cached_property
    def day_first(self) -> bool | None:
        """Whether 01/02/2024 is in February, if any date in the file settles it."""
        for text in self._values(self.date_columns):
            parts = NUMERIC_DATE.match(text)
            if parts and max(int(parts[1]), int(parts[2])) > 12:
                return int(parts[1]) > 12
        return self.companion.day_first if self.companion else None

    @cached_property
    def decimal_mark(self) -> str | None:
        """Whether 1,250 is one and a quarter, if any number in this file settles it."""
        for text in chain(self._values(self.number_columns), self._values(self.count_columns)):
            if text.isdigit():
                continue
            marks = possible_marks(text)
            if len(marks) == 1:
                return marks[0]
        return None

    def read_date(self, text: str) -> date:
        if text not in self._dates:
            day_first = self.day_first if NUMERIC_DATE.match(text) else None
            self._dates[text] = parse_date(text, day_first, self.zone)
        return self._dates[text]

    def read_number(self, text: str, high: int) -> Decimal:
        """A number that is at most `high`, with the decimal mark that this file uses."""
        if "," not in text and "." not in text:
            return parse_number(text, ".")
        # A coupon of 4,125 cannot be in the thousands, whatever the rest of the file is like.
        if high < 1000 and len(possible_marks(text)) == 2:
            return parse_number(text, written_mark(text))
        return parse_number(text, self.decimal_mark or self._mark_for(text))

    def _mark_for(self, text: str) -> str:
        """The decimal mark of a number such as 4,125, in a file whose other numbers do not settle it."""
        marks = possible_marks(text)
        if len(marks) < 2:
            return marks[0] if marks else "."
        written = written_mark(text)
        if self.header.delimiter == ",":
            return "."
        # Spreadsheets separate cells with semicolons where the comma is the decimal mark.
        if self.header.delimiter == ";" and written == ",":
            return ","
        if self.companion and self.companion.decimal_mark == written:
            return written
        raise BadCell(
            _(
                "The {column} “{value}” could have a decimal or a thousands mark. "
                "Save the file with commas between cells."
            )
        )


@dataclass(slots=True)
class Row:
    """One row of data. `row[column]` is a cell's bare text, and the methods read a cell or refuse the file."""

    table: Table
    line: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def refuse(self, cause: str) -> NoReturn:
        self.table.refuse(cause, self.line)

    def refuse_cell(self, column: str, sentence: str, **figures: object) -> NoReturn:
        """Refuse the file, with this cell's `{column}` and `{value}` and any other figures put into the sentence."""
        self.refuse(sentence.format(column=column, value=self[column][:LONGEST_QUOTED_CELL], **figures))

    def _filled(self, column: str) -> str:
        text = self[column]
        if not text:
            self.refuse_cell(column, _("The {column} is empty."))
        return text

    def text(self, column: str, max_length: int = 200, *, required: bool = True) -> str:
        text = self._filled(column) if required else self[column]
        if len(text) > max_length:
            self.refuse_cell(column, _("The {column} “{value}” is longer than {most} characters."), most=max_length)
        return " ".join(text.split())

    def date(self, column: str) -> date:
        try:
            return self.table.read_date(self._filled(column))
        except BadCell as fault:
            self.refuse_cell(column, fault.sentence)

    def number(self, column: str, low: Decimal | int, high: int, places: int | None) -> Decimal:
        """A number from `low` to `high`, with at most so many decimal places. None allows any number of them."""
        text = self._filled(column)
        is_a_count = column in self.table.count_columns
        try:
            number = parse_count(text) if is_a_count else self.table.read_number(text, high)
        except BadCell as fault:
            self.refuse_cell(column, fault.sentence)

        if not low <= number <= high:
            sentence = _("The {column} “{value}” must be from {low} to {high}.")
            self.refuse_cell(column, sentence, low=f"{Decimal(low):f}", high=f"{high:,}")
        if places is None:
            return number

        # Spreadsheets write 0.1 + 0.2 as 0.30000000000000004.
        if abs(number - round(number, places)) > Decimal("1e-10"):
            self.refuse_cell(column, _("The {column} “{value}” has more than {places} decimal places."), places=places)
        return round(number, places)
