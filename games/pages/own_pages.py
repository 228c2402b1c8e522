"""What a game supplies in place of the pages that all games share.

Most games need none of it. One that does has a module `games/pages/PACKAGE/pages.py`, which names its `PAGES`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from games.lessons.models import Lesson, Table
from games.pages.access import Request, Visit
from games.pages.file_options import FileOption

Cell = str | int | Decimal | None


class Columns(NamedTuple):
    """More columns for the export of results."""

    headings: Callable[[], Sequence[str]]
    cells: Callable[[Table], Mapping[int, Sequence[Cell]]]  # by seat


@dataclass(frozen=True)
class OwnPages:
    """Whoever asks for one of these has already been checked."""

    file_options: Mapping[str, FileOption] = field(default_factory=dict)  # text options that are uploaded, not typed
    projector: Callable[[Request, Lesson, Table | None], HttpResponse] | None = None  # None is for the whole room
    debrief: Callable[[HttpRequest, Visit, int | None], HttpResponse] | None = None  # of a seat, or None for all
    columns: Columns | None = None


@cache
def own_pages(slug: str) -> OwnPages:
    package = f"games.pages.{slug.replace('-', '_')}"
    if find_spec(package) is None or find_spec(f"{package}.pages") is None:
        return OwnPages()
    pages: OwnPages = import_module(f"{package}.pages").PAGES
    return pages
