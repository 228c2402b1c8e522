"""A form for each step of a roster's import."""

from collections.abc import Mapping
from typing import NamedTuple

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.forms.boundfield import BoundWidget
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import MAX_NAME, Classroom
from accounts.rosters import sheets
from accounts.rosters.cells import Row
from accounts.rosters.columns import NO_HEADINGS, PARTS, Columns
from accounts.rosters.sheets import Sheet
from accounts.rosters.students import Roster, read_students
from smg.pages.classes.rosters.carried import Upload, glimpse
from smg.pages.shared.fields import Keys

LINES_OFFERED = 10
SAMPLES = 3


class RosterForm(forms.Form):
    """The list itself, pasted or as a file. Either is cleaned into its sheets."""

    name = forms.CharField(
        label=gettext_lazy("Class name"),
        max_length=MAX_NAME,
        widget=forms.TextInput({"placeholder": gettext_lazy("Period 2")}),
    )
    names = forms.CharField(
        label=gettext_lazy("Paste your students"),
        max_length=200_000,
        required=False,
        widget=forms.Textarea({"rows": 7, "placeholder": gettext_lazy("Ada Example\nBen Sample\nMadeup, Cleo")}),
        help_text=gettext_lazy("One to a line, or columns from a spreadsheet. A first name and an initial is enough."),
    )
    file = forms.FileField(
        label=gettext_lazy("Or upload a roster"),
        required=False,
        help_text=gettext_lazy(
            "CSV or Excel, as your gradebook or school system exports it. Only names, IDs and teams are kept."
        ),
    )

    def __init__(
        self, data: QueryDict | None, files: "MultiValueDict[str, UploadedFile] | None", classroom: Classroom | None
    ) -> None:
        super().__init__(data, files)
        if classroom:
            del self.fields["name"]

    def clean_names(self) -> list[Sheet]:
        pasted = self.cleaned_data["names"]
        return sheets.from_text(pasted) if pasted else []

    def clean_file(self) -> list[Sheet]:
        file = self.cleaned_data["file"]
        return sheets.from_file(file) if file else []

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["names"]) == bool(self.cleaned_data["file"]):
            raise forms.ValidationError(_("Paste the names or choose a file: one or the other."))

    def field_used(self) -> str:
        return "names" if self.cleaned_data["names"] else "file"

    def upload(self) -> Upload:
        return Upload(self.cleaned_data.get("name", ""), self.cleaned_data[self.field_used()])


class OfferedSheet(NamedTuple):
    radio: BoundWidget
    sheet: Sheet
    first_lines: list[str]


class SheetForm(forms.Form):
    """Which sheet of a workbook is the class list. Sheets are numbered from 1."""

    def __init__(self, data: QueryDict | None, upload: Upload) -> None:
        super().__init__(data)
        self.upload = upload
        self.fields["sheet"] = forms.ChoiceField(
            label=_("Sheets"),
            choices=[(number, sheet.title) for number, sheet in enumerate(upload.sheets, start=1)],
            initial=None if upload.chosen is None else upload.chosen + 1,
            widget=forms.RadioSelect,
        )

    def offered(self) -> list[OfferedSheet]:
        return [
            OfferedSheet(radio, sheet, [glimpse(row.cells) for row in sheet.rows[:SAMPLES]])
            for radio, sheet in zip(self["sheet"], self.upload.sheets, strict=True)
        ]

    def chosen(self) -> int:
        """The sheet's place, from 0."""
        return int(self.cleaned_data["sheet"]) - 1


class OfferedColumn(NamedTuple):
    field: forms.BoundField
    samples: list[str]


class ColumnsForm(forms.Form):
    """Which line has the headings, and a menu for each column that has anything to offer."""

    # These two are set once the form is valid.
    columns: Columns
    roster: Roster

    def __init__(self, data: Mapping[str, str] | None, upload: Upload) -> None:
        super().__init__(data)
        self.upload = upload
        self.withheld: list[str] = []  # the headings of the private columns
        self.samples: dict[int, list[str]] = {}  # the first few values of each of the others

        sheet = upload.sheet
        in_use = upload.columns_in_use
        self.fields["heading_line"] = _heading_line_field(sheet, in_use.heading_line)
        line = in_use.heading_line or NO_HEADINGS
        heading_row = Row(line, sheet.cells_on(line))
        for column, values in enumerate(sheet.columns_below(line)):
            heading = Truncator(heading_row.cell(column)).chars(40)
            if column in sheet.withheld:
                self.withheld.append(heading or _("column {number}").format(number=column + 1))
            elif values or column in in_use.parts:
                self.fields[_field_name(column)] = _column_field(column, heading, in_use.parts.get(column))
                self.samples[column] = _samples(values)

    def offered(self) -> list[OfferedColumn]:
        return [OfferedColumn(self[_field_name(column)], samples) for column, samples in self.samples.items()]

    def clean(self) -> None:
        """The choice is valid only if the sheet can be read by it."""
        self.columns = Columns(self.cleaned_data.get("heading_line"), **self._column_of_each_part())
        self.columns.check()
        if not self.errors:
            self.roster = read_students(self.upload.sheet, self.columns)

    def _column_of_each_part(self) -> dict[str, int]:
        chosen: dict[str, int] = {}
        for column in self.samples:
            part = self.cleaned_data.get(_field_name(column))
            if part in chosen:
                message = _("Columns {one} and {other} are both “{part}”. Choose one of them.")
                raise forms.ValidationError(message.format(one=chosen[part] + 1, other=column + 1, part=PARTS[part]))
            if part:
                chosen[part] = column
        return chosen


class ImportForm(forms.Form):
    """The ids of the students whom the teacher chose to move here from other classes."""

    move = Keys()


def _heading_line_field(sheet: Sheet, in_use: int | None) -> forms.TypedChoiceField:
    choices: list[tuple[int | str, str]] = [("", _("Choose…")), (NO_HEADINGS, _("None: every line is a student"))]
    for place, row in enumerate(sheet.top):
        if place < LINES_OFFERED or row.line == in_use:
            choices.append((row.line, _("Line {line}: {cells}").format(line=row.line, cells=glimpse(row.cells))))
    return forms.TypedChoiceField(
        label=_("Which line has the headings?"),
        choices=choices,
        initial=in_use,
        coerce=int,
        help_text=_("The students are read from the lines below it."),
        error_messages={"required": _("Say which line has the headings, or that none has.")},
    )


def _field_name(column: int) -> str:
    return f"column_{column + 1}"


def _column_field(column: int, heading: str, part: str | None) -> forms.ChoiceField:
    label = _("Column {number}: {heading}") if heading else _("Column {number}")
    return forms.ChoiceField(
        label=label.format(number=column + 1, heading=heading),
        choices=[("", _("Not used")), *PARTS.items()],
        initial=part,
        required=False,
    )


def _samples(values: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(values))
    return [Truncator(value).chars(30) for value in distinct[:SAMPLES]]
