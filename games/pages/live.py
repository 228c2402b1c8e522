"""Pages that keep themselves up to date.

Such a page is a frame around one part that changes. Its script, live.js, listens to an event stream. At each event it
has htmx ask for the page again, and gets only that part.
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


def live_page(
    request: AnyonesRequest, part: str, lesson: Lesson, channels: list[str], context: Mapping[str, object]
) -> HttpResponse:
    """Draw the template `part`, with the frame around it unless htmx is asking."""
    frame = {
        "lesson": lesson,
        "about": lesson.about,
        "part": part,
        "asks_before_leaving": True,
        "stream": stream.address(lesson.pk, *channels),
        "refresh_from": request.get_full_path(),
    }
    template = "lessons/live/part.html" if request.htmx else "lessons/live/page.html"
    return render(request, template, {**frame, **context})


def version_of(table: Table) -> str:
    """It differs whenever a screen that shows this table would."""
    return f"{table.pk}.{table.version}"


def is_up_to_date(request: AnyonesRequest, table: Table) -> bool:
    """Whether the page that is asking already shows this version, so that there is nothing to send."""
    return bool(request.htmx) and request.GET.get("version") == version_of(table)
