"""Rows of clean cells, whatever kind of file they came from."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

MAX_ROWS = 20_000
MAX_COLUMNS = 200
MAX_CELL_READ = 500  # characters
HEADINGS_WITHIN_ROWS = 30

# A terminal's colors, control characters, the zero-width space and the byte order mark.
INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")


class Row(NamedTuple):
    line: int  # from 1, as an editor or a spreadsheet numbers it
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """Blank for no column, or for one past the row's end."""
        if column is None or column >= len(self.cells):
            return ""
        return self.cells[column]

    @property
    def filled(self) -> int:
        """How many of its cells are not blank."""
        return len(self.cells) - self.cells.count("")


def clean_row(line: int, cells: list[str]) -> Row:
    """Without the blanks at its end."""
    cleaned = [clean(cell) if cell else "" for cell in cells]
    while cleaned and not cleaned[-1]:
        cleaned.pop()
    return Row(line, cleaned)


def clean(cell: str) -> str:
    """Only the start is read. That is longer than any name may be, and a workbook can repeat one huge text for free."""
    text = unicodedata.normalize("NFC", INVISIBLE.sub("", cell[:MAX_CELL_READ]))
    text = " ".join(text.split())
    protected = re.fullmatch(r'="(.*)"', text)  # Some exports write ="007", so that Excel keeps the zeros.
    return protected[1] if protected else text


def mostly(values: list[str], test: Callable[[str], object]) -> bool:
    """Whether more than half of them pass."""
    passing = [value for value in values if test(value)]
    return len(passing) > len(values) / 2
