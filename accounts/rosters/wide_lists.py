"""A list with a row for each team: Team, Student 1, Student 2."""

import re
from dataclasses import replace
from itertools import chain

from accounts.rosters import headings, school_ids
from accounts.rosters.cells import Row
from accounts.rosters.sheets import Sheet

MEMBER = re.compile(r"(team|group)?(student|member|name|player|partner|pupil)(name|number)?\d{1,2}(s?name)?")


def one_to_a_row(sheet: Sheet) -> Sheet:
    """The same list with a row for each student. Any other list comes back as it is."""
    for heading_row in sheet.top:
        members = [column for column, cell in enumerate(heading_row.cells) if MEMBER.fullmatch(headings.key(cell))]
        teams = headings.columns_meaning("team", heading_row.cells)
        if len(members) > 1 and teams and not _has_more_to_keep(sheet, heading_row):
            rows = [Row(heading_row.line, ["Name", "Team"])]
            for row in sheet.below(heading_row.line):
                rows += _row_for_each_member(row, members, team_column=teams[0])
            return replace(sheet, rows=rows, withheld=[])
    return sheet


def _row_for_each_member(row: Row, member_columns: list[int], team_column: int) -> list[Row]:
    members = [row.cell(column) for column in member_columns]
    return [Row(row.line, [name, row.cell(team_column)]) for name in members if name.lower() not in school_ids.NO_ID]


def _has_more_to_keep(sheet: Sheet, heading_row: Row) -> bool:
    """Other names, or IDs, would be lost."""
    has_names = any(headings.meaning(cell) in headings.NAME_PARTS for cell in heading_row.cells)
    cells = chain.from_iterable(row.cells for row in sheet.below(heading_row.line))
    return has_names or any(map(school_ids.could_be_one, cells))
