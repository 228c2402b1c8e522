"""Reading a class list, pasted or exported. Only names, school IDs and teams are taken."""

from typing import IO

from accounts.rosters.reading import find_sheet, read_sheet
from accounts.rosters.sheets import MAX_BYTES, MAX_UNPACKED_BYTES, from_file, from_text
from accounts.rosters.students import Pupil

__all__ = ["MAX_BYTES", "MAX_UNPACKED_BYTES", "Pupil", "read_file", "read_text"]


def read_file(source: IO[bytes]) -> list[Pupil]:
    """With nobody to ask, a doubt about the sheet or its columns is a ValidationError like any other."""
    return read_sheet(find_sheet(from_file(source))).pupils


def read_text(text: str) -> list[Pupil]:
    return read_sheet(find_sheet(from_text(text))).pupils
