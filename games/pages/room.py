"""The whole room, for the classroom's projector."""

from typing import NamedTuple

from django.db.models import Prefetch
from django.http import HttpResponse

from games.engine.game import Game
from games.lessons import replay, updates
from games.lessons.models import Lesson, Seat, Table
from games.pages.access import Request, facilitated
from games.pages.invitation import invitation_to
from games.pages.live import ROOM_REDRAW_GAP_MS, live_page
from games.pages.standings import Standing, standings_of


class Race(NamedTuple):
    table: Table
    game: Game | None  # none until play starts
    standings: list[Standing]


def projected_room(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    context = {
        "races": _races(lesson),
        "invitation": invitation_to(request, lesson),
        "redraw_gap": ROOM_REDRAW_GAP_MS,
        "links_to_console": True,
    }
    return live_page(request, "lessons/room/room.html", lesson, [updates.console_channel(pk)], context)


def _races(lesson: Lesson) -> list[Race]:
    races = []
    for table in lesson.tables.prefetch_related(Prefetch("seats", Seat.objects.with_names())):
        game = replay.state_of(table) if table.size else None
        races.append(Race(table, game, standings_of(table.seats.all(), game)))
    return races
