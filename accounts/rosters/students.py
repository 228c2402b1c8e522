"""The students on a sheet whose columns are known."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.models import MAX_NAME
from accounts.rosters import headings, names, school_ids
from accounts.rosters.cells import Row
from accounts.rosters.columns import NO_HEADINGS, Columns, id_columns
from accounts.rosters.left_out import Reason, RowFilter
from accounts.rosters.names import Name
from accounts.rosters.sheets import Sheet

MAX_STUDENTS = 500
NO_TEAM = {"", "-", "n/a", "#n/a", "default group", "no group", "no groups", "no team"}
RECORD_KEYS = {"sourcedid", "studentid"}  # OneRoster's and Clever's, which stand in for a missing student number


class ListedStudent(NamedTuple):
    """A student as a roster lists them, who may have no account yet."""

    first: str
    last: str = ""
    team: str | None = None
    sis_id: str | None = None  # the school's own ID, from its student information system


class LeftOut(NamedTuple):
    line: int
    name: str
    reason: Reason


@dataclass
class Roster:
    students: list[ListedStudent]
    left_out: list[LeftOut]


class Found(NamedTuple):
    line: int
    student: ListedStudent


def read_students(sheet: Sheet, columns: Columns) -> Roster:
    """Read each row below the headings. A row that cannot be a student as it stands is a ValidationError."""
    line = columns.heading_line or NO_HEADINGS
    heading_row = Row(line, sheet.cells_on(line))
    rows = sheet.below(line)
    row_filter = RowFilter(heading_row.cells, rows, columns)
    id_sources = _id_sources(heading_row.cells, sheet.columns_below(line), columns)
    lists_groups = headings.key(heading_row.cell(columns.team)) == "groups"
    is_last_first = headings.puts_last_name_first(heading_row.cell(columns.name))

    found = []
    left_out = []
    for row, team_cell in zip(rows, _team_cells(rows, columns), strict=True):
        name = _name(row, columns, is_last_first=is_last_first)
        reason = row_filter.reason(row)
        if name.first and not reason:
            if not sheet.is_unicode:
                _refuse_garbled(name, row.line)
            team = _team(team_cell, lists_groups=lists_groups)
            found.append(Found(row.line, ListedStudent(name.first, name.last, team, _school_id(row, id_sources))))
        elif note := _note_on(row, columns, reason):
            left_out.append(note)
    return Roster(_one_for_each_student(found), left_out)


def _id_sources(cells: list[str], values: list[list[str]], columns: Columns) -> list[int]:
    """The column of school IDs, then any that can stand in for it on a row where it is blank."""
    if columns.sis_id is None:
        return []
    known = id_columns(cells, values)
    spare = known[1:] if known[:1] == [columns.sis_id] else []
    return [columns.sis_id, *(column for column in spare if headings.key(cells[column]) in RECORD_KEYS)]


def _school_id(row: Row, id_sources: list[int]) -> str | None:
    for column in id_sources:
        school_id = school_ids.read(row.cell(column), row.line)
        if school_id:
            return school_id
    return None


def _team_cells(rows: list[Row], columns: Columns) -> list[str]:
    """Each row's. Merged cells, saved as CSV, name each team once, to the left of its first member."""
    cells = [row.cell(columns.team) for row in rows]
    named = [cell for cell in cells if cell]
    above_a_gap = [cell for cell, below in pairwise(cells) if cell and not below]
    is_at_the_left = (columns.team or 0) < (columns.main_name or 0)
    names_each_once = len(set(named)) == len(named)
    if is_at_the_left and len(above_a_gap) > 1 and cells[0] and names_each_once:
        for place in range(1, len(cells)):
            cells[place] = cells[place] or cells[place - 1]
    return cells


def _team(cell: str, *, lists_groups: bool) -> str | None:
    """Under "Groups", a cell can list several, and then none of them is the team."""
    if cell.lower() in NO_TEAM or (lists_groups and "," in cell):
        return None
    return cell


def _name(row: Row, columns: Columns, *, is_last_first: bool) -> Name:
    """A one-word name is a first name."""
    first = names.unnumbered(row.cell(columns.first))
    last = names.unnumbered(row.cell(columns.last))
    whole = names.unnumbered(row.cell(columns.name))
    if columns.name is not None and columns.last is None:
        return names.split_last_first(whole) if is_last_first else names.split(whole)

    first = first or names.without_last(whole, last)
    return Name(first, last) if first else Name(last, "")


def _refuse_garbled(name: Name, line: int) -> None:
    if names.GARBLED.search(f"{name.first} {name.last}"):
        message = _(
            "Line {line}: the accents in this name are garbled, as happens in a file saved as CSV (Macintosh) or "
            "CSV (MS-DOS). Save it as CSV UTF-8 or .xlsx, and upload that."
        )
        raise ValidationError(message.format(line=line))


def _note_on(row: Row, columns: Columns, reason: Reason | None) -> LeftOut | None:
    """What to tell the teacher of a row that is left out. A ruled line needs no note. An ID with no name does."""
    name = " ".join(row.cell(column) for column in (columns.first, columns.name, columns.last)).strip()
    if reason and any(map(str.isalnum, name)):
        return LeftOut(row.line, name[:MAX_NAME], reason)

    school_id = row.cell(columns.sis_id)
    if school_ids.could_be_one(school_id):
        return LeftOut(row.line, school_id[:MAX_NAME], Reason.NO_NAME)
    return None


def _one_for_each_student(found: Iterable[Found]) -> list[ListedStudent]:
    """Rows that share an ID are one student, whose team is the first that they give."""
    students: dict[str | int, ListedStudent] = {}
    for place, (line, student) in enumerate(found):
        _check_cells(student, line)
        key = student.sis_id or place
        earlier = students.get(key, student)
        if earlier.first != student.first or earlier.last != student.last:
            message = _("Line {line} gives the ID {id} to a second name. Each student needs their own.")
            raise ValidationError(message.format(line=line, id=student.sis_id))
        students[key] = earlier._replace(team=earlier.team or student.team)

    if not students:
        raise ValidationError(_("No students were found."))
    if len(students) > MAX_STUDENTS:
        raise ValidationError(_("Add at most {most} students at a time.").format(most=MAX_STUDENTS))
    return list(students.values())


def _check_cells(student: ListedStudent, line: int) -> None:
    if any(len(text) > MAX_NAME for text in student if text):
        message = _("Line {line} has a name, team or ID of over {most} characters.")
        raise ValidationError(message.format(line=line, most=MAX_NAME))
    if "@" in student.first or "@" in student.last:
        raise ValidationError(_("Line {line} has an email address where a name should be.").format(line=line))
