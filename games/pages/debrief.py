"""After the game: each table's story, the class's results, and a replay."""

from itertools import islice
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.ids import as_id
from accounts.spreadsheets import table_download
from games.lessons import debrief, replay
from games.lessons.models import Lesson, Table
from games.pages.common import Request, facilitated, facilitates, player_in, rows_of, seats_of, turn_away
from games.pages.tables import board_context

WIDTH = 600
HEIGHT = 200


def _chart(turns: list[debrief.Turn]) -> dict[str, Any]:
    low = min(min(turn.wealth) for turn in turns)
    high = max(max(turn.wealth) for turn in turns)
    across = WIDTH / max(len(turns) - 1, 1)
    down = HEIGHT / max(high - low, 1)
    lines = [
        [(round(turn.move * across, 1), round((high - turn.wealth[seat]) * down, 1)) for turn in turns]
        for seat in range(len(turns[0].wealth))
    ]
    return {"low": low, "high": high, "lines": [(" ".join(f"{x},{y}" for x, y in line), line[-1][1]) for line in lines]}


def _story(table: Table) -> dict[str, Any]:
    turns = debrief.story(table)
    rows = rows_of(seats_of(table), replay.state_of(table))
    return {
        "table": table,
        "rows": sorted(rows, key=lambda row: row.place),
        "names": [row.name for row in rows],
        "chart": _chart(turns),
        "points": debrief.turning_points(turns),
    }


def class_debrief(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    if form := request.GET.get("export"):
        return table_download(f"{lesson.about.name} results", form, debrief.results(lesson))
    stories = [_story(table) for table in lesson.tables.filter(size__gt=0)]
    context = {
        "lesson": lesson,
        "about": lesson.about,
        "stories": stories,
        "whole_class": True,
        "facilitating": True,
    }
    return render(request, "lessons/debrief.html", context)


def _table(request: HttpRequest, pk: int, number: int) -> dict[str, Any] | None:
    """For the facilitator, and for those who sit at it."""
    lesson = Lesson.objects.filter(pk=pk).first()
    player = player_in(request, pk)
    facilitating = lesson is not None and facilitates(request, lesson)
    if lesson is None or not (player or facilitating):
        return None
    table = get_object_or_404(lesson.tables.filter(size__gt=0), number=number)
    if not facilitating and not (player and player.seat and player.seat.table_id == table.pk):
        raise Http404
    return {
        "lesson": lesson,
        "about": lesson.about,
        "table": table,
        "facilitating": facilitating,
        "player": player,
    }


@login_not_required
def table_debrief(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    if (context := _table(request, pk, number)) is None:
        return turn_away(request)
    return render(request, "lessons/debrief.html", context | {"stories": [_story(context["table"])]})


@login_not_required
def replayed(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    if (context := _table(request, pk, number)) is None:
        return turn_away(request)
    table = context["table"]
    wanted = request.GET.get("move", "")
    shown = min(as_id(wanted), table.moves)
    *_, game = islice(replay.states(table), shown + 1)
    context |= board_context(table, game, None) | {"shown": shown, "replaying": True, "part": "lessons/table.html"}
    return render(request, "lessons/page.html", context)
