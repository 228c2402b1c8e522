"""Pages that keep themselves up to date.

Such a page is a frame around one part that changes. Its script, live.js, listens to an event stream. At each event it
has htmx ask for the page again, and gets only that part. A whole class's boards come in the event itself.
"""

from collections.abc import Mapping

from django.http import HttpResponse
from django.shortcuts import render

from games.lessons.models import Lesson, Table
from games.pages import stream
from games.pages.access import AnyonesRequest

# The console and the room hear of every move at every table, so they wait this long between redraws.
ROOM_REDRAW_GAP_MS = 600
NO_CONTENT = 204
PAGE = "lessons/live/page.html"
PART = "lessons/live/part.html"


def live_page(
    request: AnyonesRequest, part: str, lesson: Lesson, channels: list[str], context: Mapping[str, object]
) -> HttpResponse:
    """Draw the template `part`, with the frame around it unless htmx is asking."""
    return framed(request, {**frame_of(part, lesson, stream.address(lesson.pk, *channels)), **context})


def frame_of(part: str, lesson: Lesson, stream_address: str) -> dict[str, object]:
    return {"lesson": lesson, "about": lesson.about, "part": part, "stream": stream_address}


def framed(request: AnyonesRequest, context: Mapping[str, object]) -> HttpResponse:
    """The context must hold what `frame_of` gives."""
    if request.htmx:
        return render(request, PART, context)
    return render(request, PAGE, {"asks_before_leaving": True, "refresh_from": request.get_full_path(), **context})


def version_of(table: Table, moves: int | None = None) -> str:
    """It differs whenever a screen that shows this table would. One that is not shown all moves gives its own count."""
    return f"{table.pk}.{table.version}.{table.moves if moves is None else moves}"


def is_up_to_date(request: AnyonesRequest, table: Table) -> bool:
    """Whether the page that is asking already shows this table as it is, so that there is nothing to send."""
    return shows(request, version_of(table))


def shows(request: AnyonesRequest, version: str) -> bool:
    return bool(request.htmx) and request.GET.get("version") == version
