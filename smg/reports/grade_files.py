"""A class's marks, in the forms that gradebooks import."""

import re
from collections.abc import Sequence
from typing import Any

from accounts.models import Classroom, User
from smg.reports.gradebook import POINTS, Mark
from smg.trading.models import Competition

Rows = list[list[Any]]

FORMS = {
    "xlsx": "Excel",
    "canvas": "Canvas",
    "moodle": "Moodle or Schoology",
    "powerschool": "PowerSchool",
    "classroom": "A list for Google Classroom",
}


def export_rows(form: str, competition: Competition, classroom: Classroom, marks: Sequence[Mark]) -> Rows:
    # Canvas ignores a column whose title has these words.
    title = re.sub(r"(?i)final (score|grade)", r"\1", competition.name)
    match form:
        case "canvas":
            return _canvas(title, classroom, marks)
        case "moodle":
            return _moodle(title, classroom, marks)
        case "powerschool":
            return _powerschool(title, competition, classroom, marks)
        case "classroom":
            return _sorted_list(title, classroom, marks)
    return _workbook(classroom, marks)


def _last_name_first(student: User) -> str:
    return f"{student.last}, {student.first}".strip(", ")


def _canvas(title: str, classroom: Classroom, marks: Sequence[Mark]) -> Rows:
    rows: Rows = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
        ["Points Possible", "", "", "", "", POINTS],
    ]
    for mark in marks:
        rows.append([_last_name_first(mark.student), "", mark.student.sis_id, "", classroom.name, mark.score])
    return rows


def _moodle(title: str, classroom: Classroom, marks: Sequence[Mark]) -> Rows:
    rows: Rows = [["ID number", "First name", "Last name", title, "Class", "Username in smg"]]
    for mark in marks:
        student = mark.student
        rows.append([student.sis_id, student.first, student.last, mark.score, classroom.name, student.username])
    return rows


def _powerschool(title: str, competition: Competition, classroom: Classroom, marks: Sequence[Mark]) -> Rows:
    rows: Rows = [
        ["Teacher Name:", str(classroom.teacher), ""],
        ["Class:", classroom.name, ""],
        ["Assignment Name:", title, ""],
        ["Due Date:", competition.ends_on.isoformat(), ""],
        ["Points Possible:", f"{POINTS}.0", ""],
        ["Extra Points:", "0.0", ""],
        ["Score Type:", "POINTS", ""],
        ["Student Num", "Student Name", "Score"],
    ]
    for mark in marks:
        rows.append([mark.student.sis_id, _last_name_first(mark.student), mark.score])
    return rows


def _sorted_list(title: str, classroom: Classroom, marks: Sequence[Mark]) -> Rows:
    rows: Rows = [["Last name", "First name", title, "Class", "Username in smg"]]
    for mark in marks:
        rows.append([mark.student.last, mark.student.first, mark.score, classroom.name, mark.student.username])
    return rows


def _workbook(classroom: Classroom, marks: Sequence[Mark]) -> Rows:
    rows: Rows = [
        [
            *("Last name", "First name", "School ID"),
            *("Trades with reasons", "Goal", "Journal weeks", "Goal", "Most holdings", "Goal"),
            *("Excused weeks", f"Score out of {POINTS}", "Class", "Username"),
            *("Weeks handed in after the end", "Joined in week", "Left in week"),
        ]
    ]
    for mark in marks:
        student = mark.student
        row: list[Any] = [student.last, student.first, student.sis_id]
        for progress in (mark.reasons, mark.journal, mark.holdings):
            row += [progress.done, progress.goal_shown]
        row += [mark.excused, mark.score, classroom.name, student.username]
        row += [len(mark.late_entries), mark.joined_in_week, mark.left_in_week]
        rows.append(row)
    return rows
