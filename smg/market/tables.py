"""Reading a CSV file as spreadsheets really save it: any separator, title rows, and local dates and numbers."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property
from itertools import islice
from typing import IO, NoReturn

from accounts.spreadsheets import as_text

MAX_BYTES, MAX_LINES, MAX_LINE = 40_000_000, 1_100_000, 20_000
HEADER_WITHIN_LINES, MAX_COLUMNS = 30, 200
LONG_LINE = re.compile(rf"^.{{{MAX_LINE + 1}}}", re.MULTILINE)
NUMERIC_DATE = re.compile(r"(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d{2})", re.ASCII)
TIME_OF_DAY = re.compile(r"[ T]\d{1,2}:\d\d.*")
WRITTEN_DATES = (
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y%m%d",
    "%d-%b-%Y",
    "%d-%b-%y",
    "%d %b %Y",
    "%d %B %Y",
    "%b %d, %Y",
    "%B %d, %Y",
)
DECORATION = re.compile(r"[\s$%'’]")


def _number_pattern(point: str, thousands: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}}){{1,5}}|\d{{1,18}}"
    return re.compile(rf"[+-]?(?:(?:{whole})(?:[{point}]\d{{0,20}})?|[{point}]\d{{1,20}})(?:[eE][+-]?\d\d?)?", re.ASCII)


NUMBERS = {".": _number_pattern(".", ","), ",": _number_pattern(",", ".")}


class BadFile(Exception):
    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(f"Line {line}: {cause}" if line else cause)
        self.file = file


def column_name(heading: str) -> str:
    return re.sub(r"[\W_]+", "_", heading.lower()).strip("_")


class Table:
    def __init__(self, file: str, source: IO[bytes], required: Collection[str], max_rows: int) -> None:
        self.file = file
        self.text = self._decode(source.read(MAX_BYTES + 1))
        self.delimiter, self.header_line, self.columns = self._find_header(required)
        rows = (cells for line, cells in self._records(self.delimiter) if line > self.header_line and any(cells))
        if self.text.count("\n") > max_rows and next(islice(rows, max_rows, None), None):
            self.refuse(f"The file has more than {max_rows:,} rows.")
        self.date_columns: Collection[str] = ("date", "maturity")
        self.number_columns: Collection[str] = ("open", "close", "value", "coupon", "market_cap")
        # A file with few dates, such as the actions, can borrow the order of day and month from its companion.
        self.companion: Table | None = None
        self._dates: dict[str, date] = {}

    def refuse(self, cause: str, line: int | None = None) -> NoReturn:
        raise BadFile(self.file, line, cause)

    def _decode(self, data: bytes) -> str:
        if len(data) > MAX_BYTES:
            self.refuse(f"The file is larger than {MAX_BYTES // 1_000_000} MB. Use fewer securities or dates.")
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            self.refuse("This is a workbook, not a CSV file. Save it as CSV and upload that.")
        if (text := as_text(data)) is None:
            self.refuse("This is not a text file. Save it as CSV (UTF-8) and upload that.")
        text = io.StringIO(text, newline=None).read()
        if text.count("\n") > MAX_LINES:
            self.refuse(f"The file has more than {MAX_LINES:,} lines.")
        if long := LONG_LINE.search(text):
            self.refuse(f"This line is longer than {MAX_LINE:,} characters.", text.count("\n", 0, long.start()) + 1)
        return text

    def _records(self, delimiter: str) -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(io.StringIO(self.text), delimiter=delimiter, skipinitialspace=True)
        line = 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error:
            self.refuse("This row cannot be read. Look for a quotation mark that is never closed.", line)

    def _find_header(self, required: Collection[str]) -> tuple[str, int, dict[str, int]]:
        line, missing = 1, list(required)
        for delimiter in ",;\t|":
            for number, cells in islice(self._records(delimiter), HEADER_WITHIN_LINES):
                names = [column_name(cell) for cell in cells[:MAX_COLUMNS]]
                absent = [name for name in required if name not in names]
                if not absent:
                    if twice := next((name for name in names if name and names.count(name) > 1), None):
                        self.refuse(f"There are two columns named {twice}. Remove one.", number)
                    return delimiter, number, {name: index for index, name in enumerate(names) if name}
                if len(absent) < len(missing):
                    line, missing = number, absent
        cause = f"The header row has no column named {', '.join(missing)}. It needs {', '.join(required)}."
        raise BadFile(self.file, line, cause)

    def __iter__(self) -> Iterator["Row"]:
        width = max(self.columns.values()) + 1
        for line, cells in self._records(self.delimiter):
            if line <= self.header_line or not "".join(cells).strip():
                continue
            if len(cells) > width and "".join(cells[width:]).strip():
                self.refuse(f"This row has more cells than the header. Put quotes around any “{self.delimiter}”.", line)
            if any("\n" in cell.strip() and cell.count(self.delimiter) >= width - 1 for cell in cells):
                self.refuse("A quotation mark in this row is never closed.", line)
            yield Row(self, line, {name: cells[at].strip() for name, at in self.columns.items() if at < len(cells)})

    def _values(self, columns: Collection[str]) -> Iterator[str]:
        return (row[column] for row in self for column in columns if row[column])

    @cached_property
    def day_first(self) -> bool | None:
        """Whether 01/02/2024 is in February, if any date in the file settles it."""
        for text in self._values(self.date_columns):
            if (parts := NUMERIC_DATE.match(text)) and max(int(parts[1]), int(parts[2])) > 12:
                return int(parts[1]) > 12
        return self.companion.day_first if self.companion else None

    @cached_property
    def decimal_mark(self) -> str | None:
        """Whether 1,250 is one and a quarter, if any number in the file or its separator settles it."""
        for text in self._values(self.number_columns):
            marks = [mark for mark, pattern in NUMBERS.items() if pattern.fullmatch(DECORATION.sub("", text))]
            if len(marks) == 1:
                return marks[0]
        return "." if self.delimiter == "," else self.companion.decimal_mark if self.companion else None

    def read_date(self, text: str) -> date:
        if text not in self._dates:
            self._dates[text] = self._parse_date(TIME_OF_DAY.sub("", text))
        return self._dates[text]

    def _parse_date(self, text: str) -> date:
        forms: Collection[str] = WRITTEN_DATES
        if parts := NUMERIC_DATE.fullmatch(text):
            if self.day_first is None and int(parts[1]) != int(parts[2]):
                raise ValueError("could be day-first or month-first. Write dates like 2024-01-31.")
            text = "/".join(parts.groups())
            forms = [("%d/%m/" if self.day_first else "%m/%d/") + ("%Y" if len(parts[3]) == 4 else "%y")]
        for form in forms:
            try:
                return datetime.strptime(text, form).date()  # noqa: DTZ007 - only the date is kept
            except ValueError:
                continue
        raise ValueError("is not a date. Write dates like 2024-01-31.")

    def read_number(self, text: str) -> Decimal:
        text = DECORATION.sub("", text)
        mark = self.decimal_mark if "," in text or "." in text else "."
        if mark is None and NUMBERS["."].fullmatch(text):
            raise ValueError("could have a decimal or a thousands mark. Save the file with commas between cells.")
        if mark is None or not NUMBERS[mark].fullmatch(text):
            raise ValueError(f"is not a number. Write numbers like 1234{mark or '.'}56.")
        return Decimal(text.replace("," if mark == "." else ".", "").replace(",", "."))


@dataclass(slots=True)
class Row:
    table: Table
    line: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def refuse(self, cause: str) -> NoReturn:
        self.table.refuse(cause, self.line)

    def refuse_cell(self, column: str, cause: str) -> NoReturn:
        self.refuse(f"The {column} “{self[column][:40]}” {cause}")

    def text(self, column: str, max_length: int = 200, *, required: bool = True) -> str:
        if required and not self[column]:
            self.refuse(f"The {column} is empty.")
        if len(self[column]) > max_length:
            self.refuse_cell(column, f"is longer than {max_length} characters.")
        return " ".join(self[column].split())

    def date(self, column: str) -> date:
        try:
            return self.table.read_date(self.text(column))
        except ValueError as cause:
            self.refuse_cell(column, str(cause))

    def number(self, column: str, low: Decimal | int, high: int, places: int | None) -> Decimal:
        try:
            number = self.table.read_number(self.text(column))
        except ValueError as cause:
            self.refuse_cell(column, str(cause))
        if not low <= number <= high:
            self.refuse_cell(column, f"must be from {low:f} to {high:,}." if low else f"must be from 0 to {high:,}.")
        if places is None:
            return number
        # Spreadsheets write 0.1 + 0.2 as 0.30000000000000004.
        if abs(number - round(number, places)) > Decimal("1e-10"):
            self.refuse_cell(column, f"has more than {places} decimal places." if places else "is not a whole number.")
        return round(number, places)
