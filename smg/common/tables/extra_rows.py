"""Rows that people and sites put around a table's data: units, totals and footnotes.

Each test is narrow. A row that fails them all is read as data, and refused if it is not.
"""

import re
from collections.abc import Sequence

from smg.common.tables.cells import possible_marks

UNIT_WORDS = {
    *("usd", "us", "dollar", "dollars", "percent", "pct", "share", "shares", "units", "points", "face", "par"),
    *("text", "date", "number", "ratio", "currency", "price", "year", "yyyy", "yy", "mm", "dd", "m", "d"),
    *("in", "per", "a", "of", "new", "old", "or", "unit"),
}
BRACKETED = re.compile(r"\(\D*\)|\[\D*\]")
TOTAL = re.compile(r"(?:\S+ )?(?:(?:sub-?)?totals?|average)\s?:?|(?:sum|avg|mean|count|min|max)\s?:?", re.IGNORECASE)
FOOTNOTE = re.compile(r"[*#†]+\s?\S+ |(?:sources?|notes?)\s?:|(?:downloaded|exported|generated) ", re.IGNORECASE)


def is_units_row(cells: Sequence[str]) -> bool:
    """Such as: YYYY-MM-DD, $, (shares)."""
    return all(BRACKETED.fullmatch(cell) or set(re.findall(r"\w+", cell.lower())) <= UNIT_WORDS for cell in cells)


def is_total_row(cells: Sequence[str]) -> bool:
    """One label, such as Total or Average, among nothing but numbers."""
    words = [cell for cell in cells if cell.strip("$- ") and not possible_marks(cell)]
    return len(words) == 1 and bool(TOTAL.fullmatch(words[0]))


def is_footnote(cells: Sequence[str]) -> bool:
    """Such as "Source: an example site", with no number beside it."""
    first, *others = filter(None, cells)
    return bool(FOOTNOTE.match(first)) and not any(possible_marks(cell) for cell in others)
