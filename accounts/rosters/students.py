"""The students on a sheet whose columns are known."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from django.core.exceptions import ValidationError

from accounts.rosters import headings, names, school_ids
from accounts.rosters.columns import NO_HEADINGS, Columns, id_columns
from accounts.rosters.left_out import Sifter
from accounts.rosters.sheets import Row, Sheet

MAX_STUDENTS = 500
MAX_NAME = 100
NO_TEAM = {"", "-", "n/a", "#n/a", "default group", "no group", "no groups", "no team"}
OLD_ENCODING = (
    "the accents in this name are garbled, as happens in a file saved as CSV (Macintosh) or CSV (MS-DOS). "
    "Save it as CSV UTF-8 or .xlsx, and upload that."
)
RECORD_KEYS = {"sourcedid", "studentid"}  # OneRoster's and Clever's, which stand in for a missing student number


class Pupil(NamedTuple):
    first: str
    last: str = ""
    team: str | None = None
    sis_id: str | None = None


class LeftOut(NamedTuple):
    line: int
    name: str
    reason: str


@dataclass
class Roster:
    pupils: list[Pupil]
    left_out: list[LeftOut]


def read_students(sheet: Sheet, columns: Columns) -> Roster:
    heading_line = columns.heading_line or NO_HEADINGS
    cells = sheet.cells_on(heading_line)
    rows = sheet.below(heading_line)
    sifter = Sifter(cells, rows, columns)
    id_sources = _id_sources(cells, sheet.columns_below(heading_line), columns)
    lists_groups = headings.key(Row(heading_line, cells).cell(columns.team)) == "groups"
    is_last_first = headings.puts_last_name_first(Row(heading_line, cells).cell(columns.name))
    teams = _teams(rows, columns)
    found = []
    left_out = []
    for row, team in zip(rows, teams, strict=True):
        first, last = _name(row, columns, is_last_first=is_last_first)
        reason = sifter.reason(row)
        if reason or not first:
            left_out += _worth_telling(row, columns, reason)
            continue
        if not sheet.is_unicode and names.GARBLED.search(f"{first} {last}"):
            raise ValidationError(f"Line {row.line}: {OLD_ENCODING}")
        has_one_team = team.lower() not in NO_TEAM and not (lists_groups and "," in team)
        ids = (school_ids.read(row.cell(column), row.line) for column in id_sources)
        pupil = Pupil(first, last, team if has_one_team else None, next(filter(None, ids), None))
        found.append((row.line, pupil))
    return Roster(_checked(found), left_out)


def _id_sources(cells: list[str], values: list[list[str]], columns: Columns) -> list[int]:
    if columns.sis_id is None:
        return []
    known = id_columns(cells, values)
    spare = known[1:] if known[:1] == [columns.sis_id] else []
    return [columns.sis_id, *(column for column in spare if headings.key(cells[column]) in RECORD_KEYS)]


def _teams(rows: list[Row], columns: Columns) -> list[str]:
    """Each row's. Merged cells, saved as CSV, name each team once, to the left of its first member."""
    cells = [row.cell(columns.team) for row in rows]
    named = [cell for cell in cells if cell]
    with_gaps = sum(bool(cell) and not below for cell, below in pairwise(cells))
    is_at_the_left = (columns.team or 0) < (columns.main_name or 0)
    if is_at_the_left and with_gaps > 1 and cells[0] and len(set(named)) == len(named):
        for at in range(1, len(cells)):
            cells[at] = cells[at] or cells[at - 1]
    return cells


def _name(row: Row, columns: Columns, *, is_last_first: bool) -> tuple[str, str]:
    """A one-word name is a first name."""
    first = names.unnumbered(row.cell(columns.first))
    last = names.unnumbered(row.cell(columns.last))
    whole = names.unnumbered(row.cell(columns.name))
    if columns.name is not None and columns.last is None:
        return names.split_last_first(whole) if is_last_first else names.split(whole)
    first = first or names.without_last(whole, last)
    return (first, last) if first else (last, "")


def _worth_telling(row: Row, columns: Columns, reason: str | None) -> list[LeftOut]:
    """A ruled line is not. A row with an ID and no name is."""
    name = " ".join(row.cell(column) for column in (columns.first, columns.name, columns.last)).strip()
    if reason and any(map(str.isalnum, name)):
        return [LeftOut(row.line, name[:MAX_NAME], reason)]
    sis_id = row.cell(columns.sis_id)
    return [LeftOut(row.line, sis_id[:MAX_NAME], "no name")] if school_ids.could_be_one(sis_id) else []


def _checked(found: list[tuple[int, Pupil]]) -> list[Pupil]:
    """Rows that share an ID are one student, whose team is the first that they give."""
    pupils: dict[object, Pupil] = {}
    for place, (line, pupil) in enumerate(found):
        if any(len(text or "") > MAX_NAME for text in pupil):
            raise ValidationError(f"Line {line} has a name, team or ID of over {MAX_NAME} characters.")
        if "@" in pupil.first + pupil.last:
            raise ValidationError(f"Line {line} has an email address where a name should be.")
        earlier = pupils.get(pupil.sis_id or place, pupil)
        if (earlier.first, earlier.last) != (pupil.first, pupil.last):
            raise ValidationError(
                f"Line {line} gives the ID {pupil.sis_id} to a second name. Each student needs their own."
            )
        pupils[pupil.sis_id or place] = earlier._replace(team=earlier.team or pupil.team)
    if not pupils:
        raise ValidationError("No students were found.")
    if len(pupils) > MAX_STUDENTS:
        raise ValidationError(f"Add at most {MAX_STUDENTS} students at a time.")
    return list(pupils.values())
