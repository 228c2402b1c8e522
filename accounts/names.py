"""A class list, pasted as one student to a line."""

import re
from typing import NamedTuple

from django.core.exceptions import ValidationError

MAX_NAME = 100
LIST_MARKER = re.compile(r"^\s*(?:\d+[.)]?\s+|\d+[.)]|[-*•]\s+)")
SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}


class Name(NamedTuple):
    first: str
    last: str


def read_names(text: str) -> list[Name]:
    """Takes "Ada Example", "Example, Ada" or two spreadsheet columns. Numbering and blank lines are dropped."""
    names = []
    for number, raw in enumerate(text.splitlines(), start=1):
        if not (line := LIST_MARKER.sub("", raw).strip()):
            continue
        name = _split(line)
        if not name.first or max(map(len, name)) > MAX_NAME or line.count(",") > 2:
            raise ValidationError(
                f"Line {number} does not look like one name. Put each student on a line of their own."
            )
        names.append(name)
    return names


def _split(line: str) -> Name:
    before, comma, after = line.rpartition(",")
    if "\t" in line:
        first, _, last = line.partition("\t")
    elif comma and after.strip(" .").lower() not in SUFFIXES:
        first, last = after, before
    else:
        first, _, last = " ".join(line.split()).partition(" ")
    return Name(" ".join(first.split()), " ".join(last.split()))
