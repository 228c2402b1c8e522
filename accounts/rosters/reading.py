"""Finding the class list in a file without anybody's help."""

from django.core.exceptions import ValidationError

from accounts.rosters import names, plain_lists, wide_lists
from accounts.rosters.columns import NO_HEADINGS, Columns, by_headings, heading_line, require_clear
from accounts.rosters.sheets import Row, Sheet
from accounts.rosters.students import Roster, read_students


class UnclearSheet(ValidationError):
    """The teacher can settle it by choosing a sheet."""


def find_sheet(sheets: list[Sheet]) -> Sheet:
    if len(sheets) == 1:
        return sheets[0]
    scores = [_likelihood(sheet) for sheet in sheets]
    likely = [sheet for sheet, score in zip(sheets, scores, strict=True) if score == max(scores) > 0]
    if len(likely) == 1:
        return likely[0]
    if likely:
        titles = ", ".join(f"“{sheet.title}”" for sheet in likely)
        raise UnclearSheet(f"More than one sheet could be the class list: {titles}.")
    titles = ", ".join(f"“{sheet.title}”" for sheet in sheets)
    raise UnclearSheet(f"No sheet has a name column with a heading that we know. The sheets are {titles}.")


def read_sheet(sheet: Sheet) -> Roster:
    sheet = wide_lists.one_to_a_row(sheet)
    return read_under(sheet, heading_line(sheet) or NO_HEADINGS)


def read_under(sheet: Sheet, line: int) -> Roster:
    """By the headings on that line."""
    if line == NO_HEADINGS:
        return read_students(*plain_lists.as_names(sheet))
    columns = by_headings(sheet, line)
    require_clear(sheet, columns)
    return read_students(sheet, columns)


def best_guess(sheet: Sheet) -> Columns:
    """What to offer someone who is choosing the columns."""
    line = heading_line(sheet)
    return plain_lists.best_guess(sheet) if line is None else by_headings(sheet, line)


def _likelihood(sheet: Sheet) -> int:
    """2 for what looks like a class list, 1 for what has only a name or two or its headings, and 0 for notes."""
    sheet = wide_lists.one_to_a_row(sheet)
    known = best_guess(sheet)
    rows = sheet.below(known.heading_line or NO_HEADINGS)
    has_names = any(names.could_be_one(names.unnumbered(row.cell(known.main_name))) for row in rows)
    if has_names and known.heading_line and len(known.parts) > 1:
        return 2
    people = sum(map(_has_a_whole_name, rows))
    if people > 2 and people > len(rows) * 2 / 3:
        return 2
    if has_names and known.heading_line:
        return 2 if people > 1 else 1
    return int(people > 1 or len(known.parts) > 1)


def _has_a_whole_name(row: Row) -> bool:
    cells = [cell for cell in map(names.unnumbered, row.cells) if names.could_be_one(cell)]
    return " " in " ".join(cells)
