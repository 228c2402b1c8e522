"""A list with a row for each team: Team, Student 1, Student 2."""

import re
from dataclasses import replace

from accounts.rosters import headings, school_ids
from accounts.rosters.sheets import Row, Sheet

MEMBER = re.compile(r"(team|group)?(student|member|name|player|partner|pupil)(name|number)?\d{1,2}(s?name)?")


def one_to_a_row(sheet: Sheet) -> Sheet:
    """The same list with a row for each student. Any other list comes back as it is."""
    for heading_row in sheet.top:
        members = [column for column, cell in enumerate(heading_row.cells) if MEMBER.fullmatch(headings.key(cell))]
        teams = headings.columns_meaning("team", heading_row.cells)
        if len(members) > 1 and teams and not _has_more_to_keep(sheet, heading_row):
            rows = [
                Row(row.line, [row.cell(column), row.cell(teams[0])])
                for row in sheet.below(heading_row.line)
                for column in members
                if row.cell(column).lower() not in school_ids.NO_ID
            ]
            return replace(sheet, rows=[Row(heading_row.line, ["Name", "Team"]), *rows], withheld=[])
    return sheet


def _has_more_to_keep(sheet: Sheet, heading_row: Row) -> bool:
    """Other names, or IDs, would be lost."""
    has_names = any(headings.meaning(cell) in headings.NAME_PARTS for cell in heading_row.cells)
    cells = (cell for row in sheet.below(heading_row.line) for cell in row.cells)
    return has_names or any(map(school_ids.could_be_one, cells))
