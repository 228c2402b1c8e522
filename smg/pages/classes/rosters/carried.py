"""What one step's page carries to the next, signed so that it cannot be altered.

A browser cannot send a file again by itself, so the sheets travel in the page, without their private columns.
"""

from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.core import signing
from django.utils.text import Truncator

from accounts.rosters import ListedStudent, reading
from accounts.rosters.cells import Row
from accounts.rosters.columns import NO_HEADINGS, Columns, heading_line
from accounts.rosters.private import SOME_FIGURE, SOME_WORDS, without_private_columns
from accounts.rosters.sheets import Sheet

UPLOAD_SALT = "roster sheets"
PREVIEW_SALT = "roster"
MAX_CARRIED_CHARACTERS = 1_000_000
MAX_PACKED_CHARACTERS = 1_500_000  # A form with no file may be 2.5 MB.


@dataclass
class Upload:
    """A list as it was pasted or uploaded, and what is known so far of how to read it."""

    class_name: str  # for a new class
    sheets: list[Sheet]
    chosen: int | None = None  # the sheet's place, from 0
    columns: Columns | None = None  # as the teacher chose them
    is_safe_to_show: bool = False

    def for_a_page(self) -> "Upload":
        """The same without its private columns. Nothing else may be shown or packed."""
        if self.is_safe_to_show:
            return self
        sheets = [without_private_columns(sheet, reading.best_guess(sheet)) for sheet in self.sheets]
        return replace(self, sheets=sheets, is_safe_to_show=True)

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.chosen or 0]

    @property
    def has_several_sheets(self) -> bool:
        return len(self.sheets) > 1

    @property
    def offers_a_choice(self) -> bool:
        """Whether there is a sheet, a column or a heading to ask about, and a page can carry the list meanwhile."""
        has_options = self.has_several_sheets or self.sheet.width > 1 or heading_line(self.sheet) is not None
        return has_options and bool(self.packed)

    @property
    def columns_in_use(self) -> Columns:
        return self.columns or reading.best_guess(self.sheet)

    def unused_headings(self) -> str:
        """Those that could still be chosen, such as a column of teams under a heading that we do not know."""
        columns = self.columns_in_use
        cells = self.sheet.cells_on(columns.heading_line or NO_HEADINGS)
        passed_over = {*columns.parts, *self.sheet.withheld}
        return glimpse([cell for column, cell in enumerate(cells) if column not in passed_over], length=120)

    @cached_property
    def packed(self) -> str:
        """The value for a hidden field. It is empty if the list is too large for a page."""
        if sum(map(_characters_in, self.sheets)) > MAX_CARRIED_CHARACTERS:
            return ""
        content = {
            "class_name": self.class_name,
            "sheets": [vars(sheet) for sheet in self.sheets],
            "chosen": self.chosen,
            "columns": asdict(self.columns) if self.columns else None,
        }
        packed = signing.dumps(content, salt=UPLOAD_SALT, compress=True)
        return packed if len(packed) <= MAX_PACKED_CHARACTERS else ""

    @classmethod
    def unpack(cls, packed: str) -> "Upload":
        """Raises BadSignature for anything that `packed` did not give."""
        content = signing.loads(packed, salt=UPLOAD_SALT)
        sheets = []
        for sheet in content["sheets"]:
            sheet["rows"] = [Row(line, cells) for line, cells in sheet["rows"]]
            sheets.append(Sheet(**sheet))
        columns = Columns(**content["columns"]) if content["columns"] else None
        return cls(content["class_name"], sheets, content["chosen"], columns, is_safe_to_show=True)


class Previewed(NamedTuple):
    """The students that a preview showed, so that exactly those are imported."""

    class_name: str  # for a new class
    students: list[ListedStudent]
    basis: str

    def pack(self) -> str:
        students = [student._asdict() for student in self.students]
        return signing.dumps(self._asdict() | {"students": students}, salt=PREVIEW_SALT, compress=True)

    @classmethod
    def unpack(cls, packed: str) -> "Previewed":
        """Raises BadSignature for anything that `pack` did not give."""
        content = signing.loads(packed, salt=PREVIEW_SALT)
        students = [ListedStudent(**student) for student in content["students"]]
        return cls(content["class_name"], students, content["basis"])


def glimpse(cells: list[str], length: int = 60) -> str:
    """The start of a row, without its blanks and the stand-ins for private values."""
    shown = [cell for cell in cells if cell not in ("", SOME_FIGURE, SOME_WORDS)]
    return Truncator(", ".join(shown)).chars(length)


def _characters_in(sheet: Sheet) -> int:
    """Each cell counts one more than its text, so that empty ones count too."""
    return sum(len("".join(row.cells)) + len(row.cells) for row in sheet.rows)
