"""A list with no headings: a name on each line, or first and last names side by side."""

import re
from dataclasses import replace

from accounts.rosters import headings, left_out, names
from accounts.rosters.columns import NO_HEADINGS, Columns, UnclearColumns
from accounts.rosters.sheets import Row, Sheet

HEADING_WORD = re.compile(r"name|namn|navn|nimi|\b(id|student|column|col|field)\b|_|\d", re.IGNORECASE)


def as_names(sheet: Sheet) -> tuple[Sheet, Columns]:
    """The same list in tidy columns, whatever numbers and gaps its lines have. Anything more is asked about."""
    rows = [Row(row.line, _name_cells(row)) for row in sheet.rows]
    pairs = [row for row in rows if len(row.cells) == 2]
    if not pairs:
        return replace(sheet, rows=rows), Columns(NO_HEADINGS, name=0)
    if not _are_first_and_last(sheet, pairs):
        raise UnclearColumns("The list has two columns, and no name column has a heading that we know.")
    return replace(sheet, rows=[_in_two(row) for row in rows]), Columns(NO_HEADINGS, first=0, last=1)


def best_guess(sheet: Sheet) -> Columns:
    """How `as_names` reads it, in the sheet's own columns. If it would ask, nothing is guessed."""
    try:
        _, tidy = as_names(sheet)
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
        del cells[0]
    if len(cells) == 1 and left_out.is_a_title(cells[0]):
        return cells
    if len(cells) > 2 or cells[0].count(",") > 2 or re.search(r"[;@|]|\d{4}", " ".join(cells)):
        raise UnclearColumns(
            f"Line {row.line} does not look like one name, and no name column has a heading that we know."
        )
    return cells


def _are_first_and_last(sheet: Sheet, pairs: list[Row]) -> bool:
    """Two columns could also be an export in either order, have unknown headings, or be whole names and teams."""
    is_an_export = sheet.separator != "\t" or bool(sheet.withheld)
    has_headings = any(HEADING_WORD.search(cell) or headings.is_private(cell) for cell in pairs[0].cells)
    whole_names = sum(" " in row.cell(0) for row in pairs)
    has_whole_names = whole_names > len(pairs) / 2 and (len(pairs) > 1 or " " not in pairs[0].cell(1))
    return not (is_an_export or has_headings or has_whole_names)


def _in_two(row: Row) -> Row:
    if len(row.cells) == 2 or left_out.is_a_title(row.cell(0)):
        return row
    return Row(row.line, list(names.split(row.cell(0))))
