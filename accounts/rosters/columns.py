"""Which column is which. Where the headings leave that in doubt, the teacher is asked."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError

from accounts.rosters import headings, names, school_ids
from accounts.rosters.sheets import Row, Sheet

NO_HEADINGS = 0
PARTICIPANT = re.compile(r"\D{5,}\d+")  # Moodle's "Participant 71", in any language, holds for one assignment.
PLACE_IN_CLASS = re.compile(r"\d{1,3}")
PARTS = {"first": "First name", "last": "Last name", "name": "Whole name", "sis_id": "School ID", "team": "Team"}


@dataclass(frozen=True)
class Columns:
    """Columns count from 0. Beside a last name, a whole name gives the first name."""

    heading_line: int | None = None  # None while it is unknown
    first: int | None = None
    last: int | None = None
    name: int | None = None
    sis_id: int | None = None
    team: int | None = None

    @property
    def parts(self) -> dict[int, str]:
        """What each column that is used holds."""
        return {getattr(self, part): part for part in PARTS if getattr(self, part) is not None}

    @property
    def main_name(self) -> int | None:
        """The one column that a list cannot do without."""
        return self.name if self.first is None else self.first

    def check(self) -> None:
        """For a choice that someone has made."""
        if self.main_name is None:
            raise ValidationError("Choose a column for the first name, or for the whole name.")
        if self.first is not None and self.name is not None:
            raise ValidationError("Choose a column for the first name or for the whole name, but not both.")
        if len(self.parts) < sum(getattr(self, part) is not None for part in PARTS):
            raise ValidationError("A column can hold only one thing.")


class UnclearColumns(ValidationError):
    """The teacher can settle it by saying which column is which."""


def heading_line(sheet: Sheet) -> int | None:
    """The row near the top that has the most headings that we know."""
    best = max(sheet.top, key=lambda row: (headings.weight(row.cells), sum(map(bool, row.cells))))
    below = sheet.columns_below(best.line)
    # A word such as "Student" that runs down its whole column is a value.
    own = [cell for cell, values in zip(best.cells, below, strict=False) if not _mostly(values, cell.__eq__)]
    return best.line if headings.weight(best.cells) and any(map(headings.meaning, own)) else None


def by_headings(sheet: Sheet, line: int) -> Columns:
    """What the headings on that line say, as far as they are known."""
    cells = sheet.cells_on(line)
    values = sheet.columns_below(line)
    found = {part: next(iter(headings.columns_meaning(part, cells)), None) for part in PARTS}
    columns = Columns(line, **found)
    ids = id_columns(cells, values)
    columns = replace(columns, sis_id=ids[0] if ids else None)
    if columns.first is None or columns.name is None:
        return columns
    if columns.last is not None:
        return replace(columns, name=None)
    if _mostly(values[columns.name], lambda name: " " in name) and _repeats_first_names(sheet, columns):
        return replace(columns, first=None)
    if headings.key(cells[columns.name]) in headings.BARE_NAME.split():
        return replace(columns, name=None, last=columns.name)
    return columns


def id_columns(cells: list[str], values: list[list[str]]) -> list[int]:
    """Those that hold the school's ID for a student, the preferred one first."""
    keys = [headings.key(cell) for cell in cells]
    if "userid" in keys and ("canvasuserid" in keys or "loginid" in keys):  # Canvas's groups and users
        return [keys.index("userid")]
    found = []
    for column in headings.columns_meaning("sis_id", cells):
        is_canvas_own = keys[column] == "id" and is_from_canvas(cells, values[0])
        is_moodle_own = (
            keys[column] == "identifier" and "fullname" in keys and _mostly(values[column], PARTICIPANT.fullmatch)
        )
        is_the_building = keys[column] == "schoolid" and len(set(values[column])) == 1 < len(values[column])
        if not (is_canvas_own or is_moodle_own or is_the_building):
            found.append(column)
    # Clever's student_id, which comes with a school_id, is only its own key.
    if not {"schoolid", "studentnumber"} <= set(keys):
        found.sort(key=lambda column: not (keys[column] == "studentid" and values[column]))
    if any(_mostly(values[column], school_ids.could_be_one) for column in found):
        found.sort(key=lambda column: _mostly(values[column], PLACE_IN_CLASS.fullmatch))
    return found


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
    if columns.main_name is None:
        missing = "name" if columns.last is None else "first name"
        raise UnclearColumns(f"The list has no {missing} column, or its heading is not one that we know.")
    if columns.first is not None and columns.name is not None:
        raise UnclearColumns(f"Both “{cells[columns.first]}” and “{cells[columns.name]}” could hold the names.")
    if any(values) and not values[columns.main_name]:
        raise UnclearColumns(f"The column “{cells[columns.main_name]}” has no names in it.")
    keys = [headings.key(cell) for cell in cells]
    for used in columns.parts:
        twins = [column for column, key in enumerate(keys) if key == keys[used]]
        if any(values[twin] and values[twin] != values[used] for twin in twins):
            raise UnclearColumns(f"More than one column is headed “{cells[used]}”.")
    for column in _unknown(cells, values, columns):
        label = f"“{cells[column]}”" if column < len(cells) and cells[column] else f"Column {column + 1}"
        if columns.sis_id is None and _vary(values[column]) and _mostly(values[column], school_ids.could_be_one):
            raise UnclearColumns(f"{label} could hold school IDs, but its heading is not one that we know.")
        if _lacks_last_names(columns, values) and _vary(values[column]) and _mostly(values[column], names.could_be_one):
            raise UnclearColumns(f"{label} could hold part of the names, but its heading is not one that we know.")
    if strays := _students_above(sheet, line, columns):
        raise UnclearColumns(f"Line {strays[0].line} looks like a student, but is above the headings on line {line}.")


def _students_above(sheet: Sheet, line: int, columns: Columns) -> list[Row]:
    """Sorting a sheet can move its headings down. One line with no ID is more likely a title."""
    named = [row for row in sheet.top if row.line < line and names.could_be_one(row.cell(columns.main_name))]
    if columns.sis_id is not None:
        return [row for row in named if len(sis_id := row.cell(columns.sis_id)) > 4 and school_ids.could_be_one(sis_id)]
    alike = [row for row in named if len(row.cells) == len(sheet.cells_on(line)) and ":" not in "".join(row.cells)]
    return alike if len(alike) > 1 else []


def _unknown(cells: list[str], values: list[list[str]], columns: Columns) -> list[int]:
    padded = cells + [""] * (len(values) - len(cells))
    return [
        column
        for column, heading in enumerate(padded)
        if column not in columns.parts and not headings.meaning(heading) and not headings.is_something_else(heading)
    ]


def _lacks_last_names(columns: Columns, values: list[list[str]]) -> bool:
    if columns.last is not None:
        return False
    return columns.name is None or not _mostly(values[columns.name], lambda name: bool(names.split(name)[1]))


def _repeats_first_names(sheet: Sheet, columns: Columns) -> bool:
    rows = sheet.below(columns.heading_line or NO_HEADINGS)
    return sum(row.cell(columns.first) in row.cell(columns.name) for row in rows) > len(rows) / 2


def _vary(values: list[str]) -> bool:
    return len(set(values)) > len(values) / 2


def _mostly(values: list[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(value)) for value in values) > len(values) / 2
