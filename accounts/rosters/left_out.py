"""The rows of a class list that are not its students: totals, labels, adults and those who have left."""

import re
import unicodedata

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from accounts.rosters import headings
from accounts.rosters.cells import Row
from accounts.rosters.columns import Columns, is_from_canvas

# Nobody is called any of these. They are matched without their figures and punctuation.
LABEL = re.compile(
    r"((class|grand|group|team|section|overall|sub) ?)?(totals?|averages?|avg|median|count)"
    r"( (number )?(of )?(students?|pupils|enrolled|enrollment|score|points|records|rows))?"
    r"|(number of |no of )?(students|pupils|records|rows)( (in )?total| count| listed)?|student count|class (mean|size)"
    r"|points( possible)?|(possible|maximum|total) points|(maximum|minimum|max|min|high(est)?|low(est)?) (score|grade)"
    r"|maximum|minimum|out of|weight|(due )?date|standard deviation|std ?dev|units?|text|string|required|optional"
    r"|page of|end of (report|list)|(printed|generated|exported|created) (on|by|at|from)( .*)?"
)
# These are also names: Max, Min, Mean and Sum, and Max Points.
LABEL_OR_NAME = {"max", "min", "mean", "sum", "mode", "high", "low", "max points"}
# A line that heads a list, or a part of one.
TITLE = re.compile(
    r"^roster($| for)|\b((class|student) (list|roster)|(period|block|grade|room|team|group|table|page) \d+)\b",
    re.IGNORECASE,
)
# Roles that are always an adult's, and those that are only where the other rows say "student".
ADULT = re.compile(
    r"teacher|instructor|faculty|staff|admin|principal|counsel|proctor|observer|parent|guardian|relative"
    r"|\baide\b|teaching ass|^ta(enrollment)?$"
)
ADULT_AMONG_STUDENTS = re.compile(r"manager|designer|guest|grader|mentor|tutor|assistant|creator")
# Statuses of those who have left.
GONE = re.compile(
    r"(tobe)?deleted|inactive|withdrawn?|withdrew|wd|dropped|transferred( out)?|exited|left|graduated"
    r"|(un|dis|not )enrolled"
)


class Reason(TextChoices):
    """Why a row is left out."""

    NOT_A_STUDENT = "not_a_student", _("not a student")
    NOT_ENROLLED = "not_enrolled", _("not enrolled")
    NO_NAME = "no_name", _("no name")


class RowFilter:
    """Judges the rows under one row of headings. How one is read can depend on the others."""

    def __init__(self, heading_cells: list[str], rows: list[Row], columns: Columns) -> None:
        self.columns = columns
        self.from_canvas = is_from_canvas(heading_cells, [row.cell(0) for row in rows])
        self.role = _column("role", heading_cells, columns)
        self.status = _column("status", heading_cells, columns)
        self.enabled = _column("enabled", heading_cells, columns)
        # Otherwise the roles may be those that students have in their teams.
        self.roles_are_the_schools = any(re.match("student|learner", row.cell(self.role).lower()) for row in rows)
        # Active, inactive or withdrawn.
        self.status_is_a_letter = {row.cell(self.status) for row in rows} <= {"A", "I", "W", ""}
        self.label_lines = self._label_lines(rows)

    def reason(self, row: Row) -> Reason | None:
        """Why it is left out, if it is."""
        if row.line in self.label_lines or self._is_an_adult(row) or self._is_a_test_account(row):
            return Reason.NOT_A_STUDENT
        if self._has_left(row):
            return Reason.NOT_ENROLLED
        return None

    def _is_an_adult(self, row: Row) -> bool:
        role = row.cell(self.role).lower()
        if ADULT.search(role):
            return True
        return self.roles_are_the_schools and bool(ADULT_AMONG_STUDENTS.search(role))

    def _has_left(self, row: Row) -> bool:
        status = row.cell(self.status).lower()
        if GONE.fullmatch(status) or (self.status_is_a_letter and status in ("i", "w")):
            return True
        return row.cell(self.enabled).lower() in ("false", "no", "n")

    def _name_cells(self, row: Row) -> list[str]:
        cells = (row.cell(column) for column in (self.columns.first, self.columns.name, self.columns.last))
        return [cell for cell in cells if cell]

    def _is_a_test_account(self, row: Row) -> bool:
        name = " ".join(self._name_cells(row))
        is_canvas_own = self.from_canvas and name in ("Test Student", "Student, Test")
        return is_canvas_own or "_PreviewUser" in name  # Blackboard's

    def _label_lines(self, rows: list[Row]) -> set[int]:
        """The lines of totals and other labels. "Max" or "Sum" is one only if its row is unlike a child's."""
        labels = {row.line for row in rows if self._is_a_label(row)}
        ambiguous = [row for row in rows if self._is_a_label_or_a_name(row)]
        maybe_labels = labels | {row.line for row in ambiguous}
        children = [row for row in rows if row.line not in maybe_labels]
        if not all(" " in " ".join(self._name_cells(row)) for row in children):
            return labels  # One word is how this list names a child.

        ids = [row.cell(self.columns.sis_id) for row in children]
        sum_of_ids = str(sum(int(sis_id) for sis_id in ids if sis_id.isdecimal()))
        every_child_has_an_id = len(ids) > 1 and all(ids)
        for row in ambiguous:
            sis_id = row.cell(self.columns.sis_id)
            is_among_labels = row.line - 1 in maybe_labels or row.line + 1 in maybe_labels
            if sis_id == sum_of_ids or (not sis_id and (is_among_labels or every_child_has_an_id)):
                labels.add(row.line)
        return labels

    def _is_a_label(self, row: Row) -> bool:
        cells = self._name_cells(row)
        if all(_is_no_name(cell) for cell in cells):
            return True
        worded = [words for words in map(_words, cells) if words]
        if not worded:  # Figures where the names go, as in "Total, 25".
            return any(LABEL.fullmatch(_words(cell)) for cell in row.cells)
        if row.filled == 1 and is_a_title(cells[0]):
            return True
        return all(LABEL.fullmatch(words) for words in worded)

    def _is_a_label_or_a_name(self, row: Row) -> bool:
        """A row of figures has something beside its label, and no team."""
        cells = self._name_cells(row)
        if len(cells) != 1 or _words(cells[0]) not in LABEL_OR_NAME:
            return False
        beside = [cell for cell in row.cells if cell and cell != cells[0]]
        has_only_figures = bool(beside) and not re.search(r"[^\W\d]|@", "".join(beside))
        return has_only_figures and not row.cell(self.columns.team)


def is_a_title(text: str) -> bool:
    """For the only words on a line."""
    return bool(TITLE.search(text) or LABEL.fullmatch(_words(text)))


def _column(meaning: str, heading_cells: list[str], columns: Columns) -> int | None:
    found = headings.columns_meaning(meaning, heading_cells)
    return next((column for column in found if column not in columns.parts), None)


def _is_no_name(cell: str) -> bool:
    """A ruled line, a unit in brackets, or a heading that is repeated on a new page."""
    is_a_heading = headings.meaning(cell) in headings.NAME_PARTS
    is_a_ruled_line = not any(map(str.isalnum, cell))
    is_in_brackets = bool(re.fullmatch(r"[(\[][^()\[\]]*[)\]]", cell))
    return is_a_heading or is_a_ruled_line or is_in_brackets


def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", cell).lower()))
