"""Which column is which. Where the headings leave that unclear, the teacher is asked."""

import re
from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.rosters import headings, names, school_ids
from accounts.rosters.cells import Row, mostly
from accounts.rosters.sheets import Sheet

NO_HEADINGS = 0
PARTICIPANT = re.compile(r"\D{5,}\d+")  # Moodle's "Participant 71", in any language, holds for one assignment.
PLACE_IN_CLASS = re.compile(r"\d{1,3}")
# What a column can hold, by its field in Columns.
PARTS = {
    "first": gettext_lazy("First name"),
    "last": gettext_lazy("Last name"),
    "name": gettext_lazy("Whole name"),
    "sis_id": gettext_lazy("School ID"),
    "team": gettext_lazy("Team"),
}


@dataclass(frozen=True)
class Columns:
    """Where each part of a list is. Columns count from 0. Beside a last name, a whole name gives the first name."""

    heading_line: int | None = None  # None while it is unknown
    first: int | None = None
    last: int | None = None
    name: int | None = None
    sis_id: int | None = None
    team: int | None = None

    @property
    def parts(self) -> dict[int, str]:
        """What each column that is used holds."""
        return {getattr(self, part): part for part in self._parts_given()}

    @property
    def main_name(self) -> int | None:
        """The one column that a list cannot do without."""
        return self.name if self.first is None else self.first

    def check(self) -> None:
        """Refuse a choice that someone has made, if no list could be read by it."""
        if self.main_name is None:
            raise ValidationError(_("Choose a column for the first name, or for the whole name."))
        if self.first is not None and self.name is not None:
            raise ValidationError(_("Choose a column for the first name or for the whole name, but not both."))
        if len(self.parts) < len(self._parts_given()):
            raise ValidationError(_("A column can hold only one thing."))

    def _parts_given(self) -> list[str]:
        return [part for part in PARTS if getattr(self, part) is not None]


class UnclearColumns(ValidationError):
    """The teacher can settle it by saying which column is which."""


def heading_line(sheet: Sheet) -> int | None:
    """The row near the top that has the most headings that we know."""
    best = max(sheet.top, key=lambda row: (headings.weight(row.cells), row.filled))
    below = sheet.columns_below(best.line)
    # A word such as "Student" that runs down its whole column is a value.
    own = [cell for cell, values in zip(best.cells, below, strict=False) if not mostly(values, cell.__eq__)]
    if headings.weight(best.cells) and any(map(headings.meaning, own)):
        return best.line
    return None


def by_headings(sheet: Sheet, line: int) -> Columns:
    """What the headings on that line say, as far as they are known."""
    cells = sheet.cells_on(line)
    values = sheet.columns_below(line)
    found = {part: _first_of(headings.columns_meaning(part, cells)) for part in PARTS}
    found["sis_id"] = _first_of(id_columns(cells, values))
    columns = Columns(line, **found)
    if columns.first is None or columns.name is None:
        return columns

    # There is a column of first names and one of names. The second may be spare, whole names or last names.
    if columns.last is not None:
        return replace(columns, name=None)
    if mostly(values[columns.name], lambda name: " " in name) and _repeats_first_names(sheet, columns):
        return replace(columns, first=None)
    if headings.key(cells[columns.name]) in headings.BARE_NAME.split():
        return replace(columns, name=None, last=columns.name)
    return columns


def id_columns(cells: list[str], values: list[list[str]]) -> list[int]:
    """Those that hold the school's ID for a student, the preferred one first."""
    keys = [headings.key(cell) for cell in cells]
    if "userid" in keys and ("canvasuserid" in keys or "loginid" in keys):  # Canvas's groups and users
        return [keys.index("userid")]

    headed_as_ids = headings.columns_meaning("sis_id", cells)
    found = [column for column in headed_as_ids if not _is_another_kind_of_id(column, cells, values)]

    # Clever's student_id, which comes with a school_id, is only its own key.
    is_from_clever = "schoolid" in keys and "studentnumber" in keys
    if not is_from_clever:
        preferred = [column for column in found if keys[column] == "studentid" and values[column]]
        found = preferred + [column for column in found if column not in preferred]

    # A number in the class, such as 12, comes after anything that looks more like an ID.
    if any(mostly(values[column], school_ids.could_be_one) for column in found):
        found.sort(key=lambda column: mostly(values[column], PLACE_IN_CLASS.fullmatch))
    return found


def _is_another_kind_of_id(column: int, cells: list[str], values: list[list[str]]) -> bool:
    """Canvas and Moodle export IDs of their own, and a "School ID" that never varies is the building's."""
    match headings.key(cells[column]):
        case "id":
            return is_from_canvas(cells, values[0])
        case "identifier":
            return "fullname" in map(headings.key, cells) and mostly(values[column], PARTICIPANT.fullmatch)
        case "schoolid":
            return len(values[column]) > 1 and len(set(values[column])) == 1
    return False


def is_from_canvas(cells: list[str], first_column: list[str]) -> bool:
    """A teacher who may not see SIS IDs gets a gradebook without their columns."""
    keys = {headings.key(cell) for cell in cells}
    has_its_form = keys >= {"id", "section"} and "Points Possible" in first_column[:3]
    return has_its_form or bool(keys & {"sisuserid", *headings.MEANINGS["canvas"]})


def require_clear(sheet: Sheet, columns: Columns) -> None:
    """Refuses a reading of the headings that could lose or muddle names, IDs or teams."""
    line = columns.heading_line or NO_HEADINGS
    cells = sheet.cells_on(line)
    values = sheet.columns_below(line)
    _require_one_name_column(cells, values, columns)
    _require_no_twin_headings(cells, values, columns)
    _require_nothing_overlooked(cells, values, columns)

    strays = _students_above(sheet, line, columns)
    if strays:
        message = _("Line {line} looks like a student, but is above the headings on line {heading_line}.")
        raise UnclearColumns(message.format(line=strays[0].line, heading_line=line))


def _require_one_name_column(cells: list[str], values: list[list[str]], columns: Columns) -> None:
    if columns.main_name is None:
        if columns.last is None:
            raise UnclearColumns(_("The list has no name column, or its heading is not one that we know."))
        raise UnclearColumns(_("The list has no first name column, or its heading is not one that we know."))
    if columns.first is not None and columns.name is not None:
        message = _("Both “{one}” and “{other}” could hold the names.")
        raise UnclearColumns(message.format(one=cells[columns.first], other=cells[columns.name]))
    if any(values) and not values[columns.main_name]:
        raise UnclearColumns(_("The column “{heading}” has no names in it.").format(heading=cells[columns.main_name]))


def _require_no_twin_headings(cells: list[str], values: list[list[str]], columns: Columns) -> None:
    """A twin that is empty, or says the same, does no harm."""
    keys = [headings.key(cell) for cell in cells]
    for used in columns.parts:
        twins = [column for column, key in enumerate(keys) if key == keys[used]]
        if any(values[twin] and values[twin] != values[used] for twin in twins):
            raise UnclearColumns(_("More than one column is headed “{heading}”.").format(heading=cells[used]))


def _require_nothing_overlooked(cells: list[str], values: list[list[str]], columns: Columns) -> None:
    """A column under an unknown heading could hold the IDs or the last names that the list seems to lack."""
    padded = cells + [""] * (len(values) - len(cells))
    for column, heading in enumerate(padded):
        is_known = column in columns.parts or headings.meaning(heading) or headings.is_something_else(heading)
        if is_known or not _vary(values[column]):
            continue

        label = f"“{heading}”" if heading else _("Column {number}").format(number=column + 1)
        if columns.sis_id is None and mostly(values[column], school_ids.could_be_one):
            message = _("{column} could hold school IDs, but its heading is not one that we know.")
            raise UnclearColumns(message.format(column=label))
        if _lacks_last_names(columns, values) and mostly(values[column], names.could_be_one):
            message = _("{column} could hold part of the names, but its heading is not one that we know.")
            raise UnclearColumns(message.format(column=label))


def _students_above(sheet: Sheet, line: int, columns: Columns) -> list[Row]:
    """Sorting a sheet can move its headings down. One line with no ID is more likely a title."""
    named = [row for row in sheet.top if row.line < line and names.could_be_one(row.cell(columns.main_name))]
    if columns.sis_id is not None:
        return [row for row in named if _is_an_id_and_no_year(row.cell(columns.sis_id))]

    width = len(sheet.cells_on(line))
    alike = [row for row in named if len(row.cells) == width and ":" not in "".join(row.cells)]
    return alike if len(alike) > 1 else []


def _is_an_id_and_no_year(cell: str) -> bool:
    return len(cell) > 4 and school_ids.could_be_one(cell)


def _lacks_last_names(columns: Columns, values: list[list[str]]) -> bool:
    if columns.last is not None:
        return False
    return columns.name is None or not mostly(values[columns.name], lambda name: names.split(name).last)


def _repeats_first_names(sheet: Sheet, columns: Columns) -> bool:
    rows = sheet.below(columns.heading_line or NO_HEADINGS)
    repeating = [row for row in rows if row.cell(columns.first) in row.cell(columns.name)]
    return len(repeating) > len(rows) / 2


def _first_of(columns: list[int]) -> int | None:
    return columns[0] if columns else None


def _vary(values: list[str]) -> bool:
    return len(set(values)) > len(values) / 2
