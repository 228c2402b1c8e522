"""Amounts of money as bars on one scale, for long_run/debrief/bars.html."""

from collections.abc import Sequence
from typing import NamedTuple

from smg.common.charts import Scale

THINNEST = 0.5  # percent of the track, so that a small amount still shows


class Line(NamedTuple):
    """One of the amounts that a row is made of."""

    label: str
    amount: str


class Row(NamedTuple):
    label: str
    amount: str  # as it is written
    end: int
    start: int = 0
    style: str = ""  # a CSS class
    note: str = ""
    lines: Sequence[Line] = ()


class Bar(NamedTuple):
    row: Row
    left: float  # both in percent of the track
    width: float


def bars(rows: Sequence[Row]) -> list[Bar]:
    """Each runs from its row's start to its end."""
    edges = [0, *(row.start for row in rows), *(row.end for row in rows)]
    scale = Scale(min(edges), max(*edges, min(edges) + 1), 0, 100)
    return [_bar(row, scale) for row in rows]


def _bar(row: Row, scale: Scale) -> Bar:
    left, right = sorted([scale.place(row.start), scale.place(row.end)])
    width = 0 if row.start == row.end else max(round(right - left, 1), THINNEST)
    return Bar(row, min(left, 100 - width), width)
