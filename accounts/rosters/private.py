"""Throwing away what is private before a sheet goes into a page, where its columns can be chosen."""

import re
import string
from dataclasses import replace

from accounts.models import MAX_NAME
from accounts.rosters import headings, names, school_ids
from accounts.rosters.cells import Row, mostly
from accounts.rosters.columns import NO_HEADINGS, Columns
from accounts.rosters.sheets import Sheet

# Stand-ins, by which a row of totals can still be told from a student's.
SOME_FIGURE = "…"
SOME_WORDS = "@"
EMAIL = re.compile(r"\S@[\w-]+\.\w")
PHONE = re.compile(r"(\+?\d{1,3}[ .-])?(\(\d{3}\) ?|\d{3}[ .-])?\d{3}[ .-]\d{4}|\d{3}-\d\d-\d{4}")
# A grade: 87, 87.5%, 17/20 or B+.
SHORT_FIGURE = re.compile(r"-?\d{1,3}([.,]\d{1,2})? ?(%|/ ?\d+)?|[A-Z][+-]?")
NUMBERINGS = ([str(number) for number in range(1, 1000)], string.ascii_uppercase)


def without_private_columns(sheet: Sheet, known: Columns) -> Sheet:
    """Keeps what could be a name, an ID or a team, and the headings. Emails, dates, grades and the like go."""
    heading_row = _heading_row(sheet, known)
    line = known.heading_line or NO_HEADINGS
    private_headings = [cell for cell in heading_row.cells if headings.is_private(cell)]
    is_headed = line != NO_HEADINGS or len(private_headings) > 1
    withheld = [
        column
        for column, values in enumerate(sheet.columns_below(line))
        if column not in known.parts and _is_private(heading_row.cell(column), values, is_headed=is_headed)
    ]

    gone = set(withheld)
    rows = []
    for row in sheet.rows:
        cells = [
            _without_value(cell, row is heading_row) if column in gone else _shortened(cell)
            for column, cell in enumerate(row.cells)
        ]
        rows.append(Row(row.line, cells))
    return replace(sheet, rows=rows, withheld=withheld)


def _heading_row(sheet: Sheet, known: Columns) -> Row:
    """If no heading is known, the first full row may be the headings."""
    if known.heading_line is None:
        return max(sheet.top, key=lambda row: row.filled)
    return next((row for row in sheet.top if row.line == known.heading_line), Row(NO_HEADINGS, []))


def _is_private(heading: str, values: list[str], *, is_headed: bool) -> bool:
    if headings.meaning(heading):
        return False

    # What looks like a heading may be a student called Parent.
    could_be_names = all(map(names.could_be_one, values)) and len(set(values)) > len(values) * 3 / 4
    if headings.is_private(heading) and (is_headed or not could_be_names):
        return True
    if mostly(values, _is_personal):
        return True

    figures = [value for value in values if SHORT_FIGURE.fullmatch(value)]
    is_half_figures = bool(values) and len(figures) >= len(values) / 2
    return is_half_figures and not _could_be_teams_or_ids(figures)


def _is_personal(value: str) -> bool:
    return bool(EMAIL.search(value) or school_ids.DATE.fullmatch(value) or PHONE.fullmatch(value))


def _could_be_teams_or_ids(figures: list[str]) -> bool:
    """Teams count up from 1 or A, and IDs are higher than a grade can be."""
    distinct = set(figures)
    if any(distinct == set(numbering[: len(distinct)]) for numbering in NUMBERINGS):
        return True
    return len(distinct) == len(figures) and all(figure.isdecimal() and int(figure) > 100 for figure in figures)


def _without_value(cell: str, could_be_a_heading: bool) -> str:
    is_a_value = _is_personal(cell) or SHORT_FIGURE.fullmatch(cell)
    if not cell or (could_be_a_heading and not is_a_value):
        return _shortened(cell)
    return SOME_WORDS if any(map(str.isalpha, cell)) else SOME_FIGURE


def _shortened(cell: str) -> str:
    """Enough is left for it to be refused as too long, or as an email address."""
    return SOME_WORDS if EMAIL.search(cell) else cell[: 2 * MAX_NAME]
