"""Reading a class list, pasted or exported. Only names, school IDs and teams are taken.

1. `sheets` turns text, or one of the `workbooks`, into rows of clean `cells`.
2. `reading` finds the sheet that is the list, and takes it through the other steps.
3. `columns` works out which column is which, from the `headings` that it knows.
   `plain_lists` does that for a list with no headings, and `wide_lists` reshapes one with a row for each team.
4. `students` reads each row's `names` and `school_ids`, but for the rows that are `left_out`.

Where a step is unsure, it raises UnclearSheet or UnclearColumns, and the teacher is asked. `private` drops the columns
that must not travel in the page that asks.
"""

from typing import IO

from accounts.rosters.reading import find_sheet, read_sheet
from accounts.rosters.sheets import MAX_BYTES, from_file, from_text
from accounts.rosters.students import ListedStudent
from accounts.rosters.workbooks import MAX_UNPACKED_BYTES

__all__ = ["MAX_BYTES", "MAX_UNPACKED_BYTES", "ListedStudent", "read_file", "read_text"]


def read_file(source: IO[bytes]) -> list[ListedStudent]:
    """With nobody to ask, an unclear sheet or column is a ValidationError like any other."""
    return read_sheet(find_sheet(from_file(source))).students


def read_text(text: str) -> list[ListedStudent]:
    return read_sheet(find_sheet(from_text(text))).students
