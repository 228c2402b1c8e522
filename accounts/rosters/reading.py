"""Finding the class list in a file without anybody's help."""

from enum import IntEnum

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.rosters import names, plain_lists, wide_lists
from accounts.rosters.cells import Row
from accounts.rosters.columns import NO_HEADINGS, Columns, by_headings, heading_line, require_clear
from accounts.rosters.sheets import Sheet
from accounts.rosters.students import Roster, read_students


class UnclearSheet(ValidationError):
    """The teacher can settle it by choosing a sheet."""


class Likelihood(IntEnum):
    """How much a sheet looks like a class list."""

    NOTES = 0
    POSSIBLE = 1  # It has only a name or two, or only its headings.
    LIKELY = 2


def find_sheet(sheets: list[Sheet]) -> Sheet:
    """The one that looks most like a class list. Raises UnclearSheet if none does, or several do."""
    if len(sheets) == 1:
        return sheets[0]

    likelihoods = [_likelihood(sheet) for sheet in sheets]
    highest = max(likelihoods)
    if highest is Likelihood.NOTES:
        message = _("No sheet has a name column with a heading that we know. The sheets are {titles}.")
        raise UnclearSheet(message.format(titles=_titles(sheets)))

    best = [sheet for sheet, likelihood in zip(sheets, likelihoods, strict=True) if likelihood is highest]
    if len(best) > 1:
        raise UnclearSheet(_("More than one sheet could be the class list: {titles}.").format(titles=_titles(best)))
    return best[0]


def _titles(sheets: list[Sheet]) -> str:
    return ", ".join(f"“{sheet.title}”" for sheet in sheets)


def read_sheet(sheet: Sheet) -> Roster:
    """Find its headings, and read it by them. Raises UnclearColumns rather than guess."""
    sheet = wide_lists.one_to_a_row(sheet)
    return read_under(sheet, heading_line(sheet) or NO_HEADINGS)


def read_under(sheet: Sheet, line: int) -> Roster:
    """By the headings on that line."""
    if line == NO_HEADINGS:
        tidy = plain_lists.as_names(sheet)
        return read_students(tidy.sheet, tidy.columns)

    columns = by_headings(sheet, line)
    require_clear(sheet, columns)
    return read_students(sheet, columns)


def best_guess(sheet: Sheet) -> Columns:
    """What to offer someone who is choosing the columns."""
    line = heading_line(sheet)
    return plain_lists.best_guess(sheet) if line is None else by_headings(sheet, line)


def _likelihood(sheet: Sheet) -> Likelihood:
    sheet = wide_lists.one_to_a_row(sheet)
    known = best_guess(sheet)
    rows = sheet.below(known.heading_line or NO_HEADINGS)
    has_names = any(names.could_be_one(names.unnumbered(row.cell(known.main_name))) for row in rows)
    has_headed_names = has_names and bool(known.heading_line)
    has_several_parts = len(known.parts) > 1
    if has_headed_names and has_several_parts:
        return Likelihood.LIKELY

    people = len([row for row in rows if _has_a_whole_name(row)])
    is_mostly_people = people > 2 and people > len(rows) * 2 / 3
    if is_mostly_people or (has_headed_names and people > 1):
        return Likelihood.LIKELY
    if has_headed_names or people > 1 or has_several_parts:
        return Likelihood.POSSIBLE
    return Likelihood.NOTES


def _has_a_whole_name(row: Row) -> bool:
    cells = [cell for cell in map(names.unnumbered, row.cells) if names.could_be_one(cell)]
    return " " in " ".join(cells)
