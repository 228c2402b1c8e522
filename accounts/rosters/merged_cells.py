"""A workbook keeps the text of cells that are merged down a column, such as a team's name, in the top one alone."""

import io
from typing import Any

from defusedxml.ElementTree import iterparse


def last_lines(sheet: Any) -> dict[tuple[int, int], int]:
    """How far down each merged cell reaches, by its line and its column from 0."""
    from openpyxl.utils import range_boundaries

    # A read-only sheet does not list them, and any other makes an object for every cell that a range covers.
    with sheet._get_source() as source:
        xml = source.read()
    if b"mergeCell" not in xml:
        return {}
    found = {}
    for _, element in iterparse(io.BytesIO(xml)):
        if element.tag.endswith("}mergeCell"):
            column, first, _, last = range_boundaries(element.get("ref"))
            if column and first and last > first:
                found[first, column - 1] = last
        element.clear()
    return found
