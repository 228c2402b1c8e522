"""The rows of a class list that are not its students: totals, labels, adults and those who have left."""

import re
import unicodedata

from accounts.rosters import headings
from accounts.rosters.columns import Columns, is_from_canvas
from accounts.rosters.sheets import Row

NOT_A_STUDENT = "not a student"
NOT_ENROLLED = "not enrolled"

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
TITLE = re.compile(
    r"^roster($| for)|\b((class|student) (list|roster)|(period|block|grade|room|team|group|table|page) \d+)\b",
    re.IGNORECASE,
)
ADULT = re.compile(
    r"teacher|instructor|faculty|staff|admin|principal|counsel|proctor|observer|parent|guardian|relative"
    r"|\baide\b|teaching ass|^ta(enrollment)?$"
)
ADULT_AMONG_STUDENTS = re.compile(r"manager|designer|guest|grader|mentor|tutor|assistant|creator")
GONE = re.compile(
    r"(tobe)?deleted|inactive|withdrawn?|withdrew|wd|dropped|transferred( out)?|exited|left|graduated"
    r"|(un|dis|not )enrolled"
)


class Sifter:
    """Judges the rows under one row of headings."""

    def __init__(self, heading_cells: list[str], rows: list[Row], columns: Columns) -> None:
        self.columns = columns
        self.from_canvas = is_from_canvas(heading_cells, [row.cell(0) for row in rows])
        self.role = _column("role", heading_cells, columns)
        self.status = _column("status", heading_cells, columns)
        self.enabled = _column("enabled", heading_cells, columns)
        # Otherwise the roles may be those that students have in their teams.
        self.roles_are_the_schools = any(re.match("student|learner", row.cell(self.role).lower()) for row in rows)
        self.status_is_a_letter = {row.cell(self.status) for row in rows} <= {"A", "I", "W", ""}
        self.label_lines = self._label_lines(rows)

    def reason(self, row: Row) -> str | None:
        """Why it is left out, if it is."""
        role = row.cell(self.role).lower()
        is_adult = ADULT.search(role) or (self.roles_are_the_schools and ADULT_AMONG_STUDENTS.search(role))
        if row.line in self.label_lines or is_adult or self._is_a_test_account(row):
            return NOT_A_STUDENT
        status = row.cell(self.status).lower()
        has_gone = GONE.fullmatch(status) or (self.status_is_a_letter and status in ("i", "w"))
        if has_gone or row.cell(self.enabled).lower() in ("false", "no", "n"):
            return NOT_ENROLLED
        return None

    def _name_cells(self, row: Row) -> list[str]:
        cells = (row.cell(column) for column in (self.columns.first, self.columns.name, self.columns.last))
        return [cell for cell in cells if cell]

    def _is_a_test_account(self, row: Row) -> bool:
        name = " ".join(self._name_cells(row))
        is_canvas_own = self.from_canvas and name in ("Test Student", "Student, Test")
        return is_canvas_own or "_PreviewUser" in name  # Blackboard's

    def _label_lines(self, rows: list[Row]) -> set[int]:
        lines = {row.line for row in rows if self._is_a_label(row)}
        doubtful = {row.line for row in rows if self._is_a_label_or_a_name(row)}
        others = [row for row in rows if row.line not in lines | doubtful]
        if not all(" " in " ".join(self._name_cells(row)) for row in others):
            return lines  # One word is how this list names a child.
        ids = [row.cell(self.columns.sis_id) for row in others]
        sum_of_ids = str(sum(int(sis_id) for sis_id in ids if sis_id.isdecimal()))
        figures = lines | doubtful
        for row in rows:
            if row.line in doubtful:
                sis_id = row.cell(self.columns.sis_id)
                among_figures = row.line - 1 in figures or row.line + 1 in figures
                lacks_what_all_have = len(ids) > 1 and all(ids)
                if sis_id == sum_of_ids or (not sis_id and (among_figures or lacks_what_all_have)):
                    lines.add(row.line)
        return lines

    def _is_a_label(self, row: Row) -> bool:
        cells = self._name_cells(row)
        if all(_is_no_name(cell) for cell in cells):
            return True
        worded = [words for words in map(_words, cells) if words]
        if not worded:  # Figures where the names go, as in "Total, 25".
            return any(LABEL.fullmatch(_words(cell)) for cell in row.cells)
        is_alone = sum(map(bool, row.cells)) == 1
        return (is_alone and is_a_title(cells[0])) or all(LABEL.fullmatch(words) for words in worded)

    def _is_a_label_or_a_name(self, row: Row) -> bool:
        """A row of figures has something beside its label, and no team."""
        cells = self._name_cells(row)
        if len(cells) != 1 or _words(cells[0]) not in LABEL_OR_NAME:
            return False
        beside = [cell for cell in row.cells if cell and cell != cells[0]]
        return bool(beside) and not re.search(r"[^\W\d]|@", "".join(beside)) and not row.cell(self.columns.team)


def is_a_title(text: str) -> bool:
    """For the only words on a line."""
    return bool(TITLE.search(text) or LABEL.fullmatch(_words(text)))


def _column(meaning: str, heading_cells: list[str], columns: Columns) -> int | None:
    found = headings.columns_meaning(meaning, heading_cells)
    return next((column for column in found if column not in columns.parts), None)


def _is_no_name(cell: str) -> bool:
    """A ruled line, a unit in brackets, or a heading that is repeated on a new page."""
    is_a_heading = headings.meaning(cell) in headings.NAME_PARTS
    return is_a_heading or not any(map(str.isalnum, cell)) or bool(re.fullmatch(r"[(\[][^()\[\]]*[)\]]", cell))


def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", cell).lower()))
