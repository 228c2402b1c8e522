"""A list with no headings: a name on each line, or first and last names side by side."""

import re
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.rosters import headings, left_out, names
from accounts.rosters.cells import Row, mostly
from accounts.rosters.columns import NO_HEADINGS, Columns, UnclearColumns
from accounts.rosters.sheets import TAB, Sheet

HEADING_WORD = re.compile(r"name|namn|navn|nimi|\b(id|student|column|col|field)\b|_|\d", re.IGNORECASE)


class TidyList(NamedTuple):
    sheet: Sheet
    columns: Columns


def as_names(sheet: Sheet) -> TidyList:
    """The same list in tidy columns, whatever numbers and gaps its lines have. Anything more is asked about."""
    rows = [Row(row.line, _name_cells(row)) for row in sheet.rows]
    pairs = [row for row in rows if len(row.cells) == 2]
    if not pairs:
        return TidyList(replace(sheet, rows=rows), Columns(NO_HEADINGS, name=0))

    if not _are_first_and_last(sheet, pairs):
        raise UnclearColumns(_("The list has two columns, and no name column has a heading that we know."))
    return TidyList(replace(sheet, rows=[_in_two(row) for row in rows]), Columns(NO_HEADINGS, first=0, last=1))


def best_guess(sheet: Sheet) -> Columns:
    """How `as_names` reads it, in the sheet's own columns. If it would ask, nothing is guessed."""
    try:
        tidy = as_names(sheet).columns
    except UnclearColumns:
        return Columns()

    values = sheet.columns_below(NO_HEADINGS)
    worded = [column for column in range(sheet.width) if any(map(str.isalpha, "".join(values[column])))]
    if tidy.name is None and len(worded) == 2:
        return Columns(NO_HEADINGS, first=worded[0], last=worded[1])
    return Columns(NO_HEADINGS, name=worded[0] if len(worded) == 1 else None)


def _name_cells(row: Row) -> list[str]:
    cells = [names.unnumbered(cell) for cell in row.cells if cell]
    if len(cells) > 1 and re.fullmatch(r"\d{0,3}", cells[0]):
        del cells[0]  # the line's number
    if len(cells) == 1 and left_out.is_a_title(cells[0]):
        return cells
    if len(cells) > 2 or cells[0].count(",") > 2 or re.search(r"[;@|]|\d{4}", " ".join(cells)):
        message = _("Line {line} does not look like one name, and no name column has a heading that we know.")
        raise UnclearColumns(message.format(line=row.line))
    return cells


def _are_first_and_last(sheet: Sheet, pairs: list[Row]) -> bool:
    """Two columns could also be an export in either order, have unknown headings, or be whole names and teams."""
    is_an_export = sheet.separator != TAB or bool(sheet.withheld)
    has_headings = any(HEADING_WORD.search(cell) or headings.is_private(cell) for cell in pairs[0].cells)
    # A single line such as "Ada Mae, van Example" is two halves of one name.
    is_one_long_name = len(pairs) == 1 and " " in pairs[0].cell(1)
    has_whole_names = mostly([row.cell(0) for row in pairs], lambda cell: " " in cell) and not is_one_long_name
    return not (is_an_export or has_headings or has_whole_names)


def _in_two(row: Row) -> Row:
    if len(row.cells) == 2 or left_out.is_a_title(row.cell(0)):
        return row
    return Row(row.line, list(names.split(row.cell(0))))
