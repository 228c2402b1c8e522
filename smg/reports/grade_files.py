"""A class's grades, in the formats that gradebooks import.

Headings that an importer looks for stay in English. Those that only people read are translated.
"""

import re
from collections.abc import Sequence
from decimal import Decimal

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Classroom, User
from smg.reports.gradebook import POINTS, Grade
from smg.trading.models import Competition

Row = list[str | int | Decimal | None]


class Format(TextChoices):
    EXCEL = "xlsx", gettext_lazy("Excel")
    CANVAS = "canvas", gettext_lazy("Canvas")
    MOODLE = "moodle", gettext_lazy("Moodle or Schoology")
    POWERSCHOOL = "powerschool", gettext_lazy("PowerSchool")
    GOOGLE_CLASSROOM = "classroom", gettext_lazy("A list for Google Classroom")


def export_rows(
    file_format: Format, competition: Competition, classroom: Classroom, grades: Sequence[Grade]
) -> list[Row]:
    """The file's rows, headings first. The assignment is named after the competition."""
    # Canvas ignores a column whose title has "final score" or "final grade" in it.
    title = re.sub(r"(?i)final (score|grade)", r"\1", competition.name)
    match file_format:
        case Format.EXCEL:
            return _workbook(classroom, grades)
        case Format.CANVAS:
            return _canvas(title, classroom, grades)
        case Format.MOODLE:
            return _moodle(title, classroom, grades)
        case Format.POWERSCHOOL:
            return _powerschool(title, competition, classroom, grades)
        case Format.GOOGLE_CLASSROOM:
            return _sorted_list(title, classroom, grades)


def _last_name_first(student: User) -> str:
    return f"{student.last}, {student.first}".strip(", ")


def _canvas(title: str, classroom: Classroom, grades: Sequence[Grade]) -> list[Row]:
    rows: list[Row] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
        ["Points Possible", "", "", "", "", POINTS],
    ]
    for grade in grades:
        student = grade.student
        rows.append([_last_name_first(student), "", student.sis_id, "", classroom.name, grade.score])
    return rows


def _moodle(title: str, classroom: Classroom, grades: Sequence[Grade]) -> list[Row]:
    rows: list[Row] = [["ID number", "First name", "Last name", title, "Class", "Username in smg"]]
    for grade in grades:
        student = grade.student
        rows.append([student.sis_id, student.first, student.last, grade.score, classroom.name, student.username])
    return rows


def _powerschool(title: str, competition: Competition, classroom: Classroom, grades: Sequence[Grade]) -> list[Row]:
    rows: list[Row] = [
        ["Teacher Name:", str(classroom.teacher), ""],
        ["Class:", classroom.name, ""],
        ["Assignment Name:", title, ""],
        ["Due Date:", competition.ends_on.isoformat(), ""],
        ["Points Possible:", f"{POINTS}.0", ""],
        ["Extra Points:", "0.0", ""],
        ["Score Type:", "POINTS", ""],
        ["Student Num", "Student Name", "Score"],
    ]
    for grade in grades:
        student = grade.student
        rows.append([student.sis_id, _last_name_first(student), grade.score])
    return rows


def _sorted_list(title: str, classroom: Classroom, grades: Sequence[Grade]) -> list[Row]:
    """Google Classroom imports nothing, so this is for a teacher to copy from."""
    rows: list[Row] = [[_("Last name"), _("First name"), title, _("Class"), _("Username in smg")]]
    for grade in grades:
        student = grade.student
        rows.append([student.last, student.first, grade.score, classroom.name, student.username])
    return rows


def _workbook(classroom: Classroom, grades: Sequence[Grade]) -> list[Row]:
    headings: Row = [
        _("Last name"),
        _("First name"),
        _("School ID"),
        _("Trades with reasons"),
        _("Goal"),
        _("Journal weeks"),
        _("Goal"),
        _("Most holdings"),
        _("Goal"),
        _("Excused weeks"),
        _("Score out of {points}").format(points=POINTS),
        _("Class"),
        _("Username"),
        _("Weeks handed in after the end"),
        _("Joined in week"),
        _("Left in week"),
    ]
    return [headings, *(_workbook_row(classroom, grade) for grade in grades)]


def _workbook_row(classroom: Classroom, grade: Grade) -> Row:
    return [
        grade.student.last,
        grade.student.first,
        grade.student.sis_id,
        grade.reasons.done,
        grade.reasons.goal_shown,
        grade.journal.done,
        grade.journal.goal_shown,
        grade.holdings.done,
        grade.holdings.goal_shown,
        grade.excused,
        grade.score,
        classroom.name,
        grade.student.username,
        len(grade.late_entries),
        grade.joined_in_week,
        grade.left_in_week,
    ]
