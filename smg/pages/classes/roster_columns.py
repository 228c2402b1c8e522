"""Saying which sheet of an upload is the class list, and which column is which.

A browser cannot send a file again by itself, so the sheets travel in the page, without their private columns.
"""

from dataclasses import astuple, dataclass, replace
from functools import cached_property
from typing import Any

from django import forms
from django.core import signing
from django.utils.text import Truncator

from accounts.rosters import reading
from accounts.rosters.columns import NO_HEADINGS, PARTS, Columns
from accounts.rosters.private import SOME_FIGURE, SOME_WORDS, without_private_columns
from accounts.rosters.sheets import Row, Sheet
from accounts.rosters.students import Roster, read_students

SALT = "roster sheets"
MAX_CARRIED_CHARACTERS = 1_000_000
MAX_PACKED_CHARACTERS = 1_500_000  # A form with no file may be 2.5 MB.
LINES_OFFERED = 10
SAMPLES = 3


@dataclass
class Upload:
    class_name: str
    sheets: list[Sheet]
    chosen: int | None = None  # the sheet's place
    columns: Columns | None = None  # as the teacher chose them
    is_sifted: bool = False

    def for_a_page(self) -> "Upload":
        """Nothing else may be shown or packed."""
        if self.is_sifted:
            return self
        sheets = [without_private_columns(sheet, reading.best_guess(sheet)) for sheet in self.sheets]
        return replace(self, sheets=sheets, is_sifted=True)

    @classmethod
    def unpack(cls, packed: str) -> "Upload":
        class_name, listed, chosen, columns = signing.loads(packed, salt=SALT)
        sheets = [Sheet(title, [Row(*row) for row in rows], *rest) for title, rows, *rest in listed]
        return cls(class_name, sheets, chosen, columns and Columns(*columns), is_sifted=True)

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.chosen or 0]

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
        """Empty if it is too large for a page."""
        cells = (cell for sheet in self.sheets for row in sheet.rows for cell in row.cells)
        if sum(len(cell) + 1 for cell in cells) > MAX_CARRIED_CHARACTERS:
            return ""
        listed = [(sheet.title, sheet.rows, sheet.separator, sheet.withheld, sheet.is_unicode) for sheet in self.sheets]
        columns = self.columns and astuple(self.columns)
        packed = signing.dumps([self.class_name, listed, self.chosen, columns], salt=SALT, compress=True)
        return packed if len(packed) <= MAX_PACKED_CHARACTERS else ""


def glimpse(cells: list[str], length: int = 60) -> str:
    return Truncator(", ".join(cell for cell in cells if cell not in ("", SOME_FIGURE, SOME_WORDS))).chars(length)


class ColumnsForm(forms.Form):
    """A menu for each column that has anything to offer, with its first few values."""

    columns: Columns
    roster: Roster

    heading_line = forms.TypedChoiceField(
        label="Which line has the headings?",
        coerce=int,
        help_text="The students are read from the lines below it.",
        error_messages={"required": "Say which line has the headings, or that none has."},
    )

    def __init__(self, data: Any, upload: Upload) -> None:
        sheet = upload.sheet
        shown = upload.columns_in_use
        super().__init__(data, initial={"heading_line": shown.heading_line})
        self.sheet = sheet
        self.withheld: list[str] = []
        self.samples: dict[int, list[str]] = {}
        self._offer_lines(shown)
        line = shown.heading_line or NO_HEADINGS
        heading_row = Row(line, sheet.cells_on(line))
        for column, values in enumerate(sheet.columns_below(line)):
            heading = Truncator(heading_row.cell(column)).chars(40)
            if column in sheet.withheld:
                self.withheld.append(heading or f"column {column + 1}")
            elif values or column in shown.parts:
                self._offer_column(column, heading, values, shown.parts.get(column))

    def _offer_lines(self, shown: Columns) -> None:
        rows = [
            row for place, row in enumerate(self.sheet.top) if place < LINES_OFFERED or row.line == shown.heading_line
        ]
        field: Any = self.fields["heading_line"]
        field.choices = [
            ("", "Choose…"),
            (NO_HEADINGS, "None: every line is a student"),
            *((row.line, f"Line {row.line}: {glimpse(row.cells)}") for row in rows),
        ]

    def _offer_column(self, column: int, heading: str, values: list[str], part: str | None) -> None:
        self.samples[column] = [Truncator(value).chars(30) for value in list(dict.fromkeys(values))[:SAMPLES]]
        self.fields[f"column_{column + 1}"] = forms.ChoiceField(
            label=f"Column {column + 1}: {heading}" if heading else f"Column {column + 1}",
            choices=[("", "Not used"), *PARTS.items()],
            initial=part,
            required=False,
        )

    def column_fields(self) -> list[tuple[forms.BoundField, list[str]]]:
        return [(self[f"column_{column + 1}"], samples) for column, samples in self.samples.items()]

    def clean(self) -> dict[str, Any]:
        chosen: dict[str, int] = {}
        for column in self.samples:
            part = self.cleaned_data.get(f"column_{column + 1}")
            if part in chosen:
                raise forms.ValidationError(
                    f"Columns {chosen[part] + 1} and {column + 1} are both “{PARTS[part]}”. Choose one of them."
                )
            if part:
                chosen[part] = column
        self.columns = Columns(self.cleaned_data.get("heading_line"), **chosen)
        self.columns.check()
        if not self.errors:
            self.roster = read_students(self.sheet, self.columns)
        return self.cleaned_data
