"""After a game: each table's scores and turning points, its replay, and the export of results."""

from collections.abc import Iterator
from typing import NamedTuple

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts.ids import as_id
from accounts.spreadsheets import table_download
from games.engine.about import About
from games.lessons import debrief, replay
from games.lessons.models import Lesson, Player, Table
from games.pages.access import Request, facilitated, facilitates, player_in, started_table, turn_away
from games.pages.drawing import board_context, seats_at
from games.pages.standings import Standing, standings_of
from games.pages.templatetags.boards import SEAT_LETTERS
from games.pages.wording import words
from smg.common.charts import NamedLine, score_chart


class TableSummary(NamedTuple):
    table: Table
    names: list[str]  # in seat order
    standings: list[Standing]  # best first
    chart: SafeString
    turning_points: list[debrief.TurningPoint]


class Visit(NamedTuple):
    """A table, and the one who is looking back at it."""

    table: Table
    player: Player | None
    is_facilitator: bool


def class_debrief(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    file_format = request.GET.get("export")
    if file_format:
        file_name = _("{game} results").format(game=words(lesson.about.name))
        return table_download(file_name, file_format, _result_rows(lesson))

    context = {
        "lesson": lesson,
        "about": lesson.about,
        "summaries": [_summary(table) for table in lesson.tables.started()],
        "is_whole_class": True,
        "is_facilitator": True,
    }
    return render(request, "lessons/debrief/debrief.html", context)


@login_not_required
def table_debrief(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    visit = _visit(request, pk, number)
    if visit is None:
        return turn_away(request)

    lesson = visit.table.lesson
    context = {
        "lesson": lesson,
        "about": lesson.about,
        "summaries": [_summary(visit.table)],
        "is_facilitator": visit.is_facilitator,
    }
    return render(request, "lessons/debrief/debrief.html", context)


@login_not_required
def table_replay(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    """The board as it stood after any move."""
    visit = _visit(request, pk, number)
    if visit is None:
        return turn_away(request)

    table = visit.table
    move_shown = min(as_id(request.GET.get("move")), table.moves)
    context = {
        **board_context(table, replay.state_after(table, move_shown), seats_at(table), seat=None),
        "lesson": table.lesson,
        "about": table.lesson.about,
        "player": visit.player,
        "part": "lessons/table/table.html",
        "replaying": True,
        "move_shown": move_shown,
    }
    return render(request, "lessons/live/page.html", context)


def _visit(request: HttpRequest, pk: int, number: int) -> Visit | None:
    """A table is open to the facilitator and to those who sit at it. None for someone with no part in the lesson."""
    lesson = Lesson.objects.filter(pk=pk).first()
    if lesson is None:
        return None
    player = player_in(request, pk)
    is_facilitator = facilitates(request, lesson)
    if player is None and not is_facilitator:
        return None

    table = started_table(lesson, number)
    sits_here = player is not None and player.seat is not None and player.seat.table_id == table.pk
    if not (is_facilitator or sits_here):
        raise Http404
    return Visit(table, player, is_facilitator)


def _summary(table: Table) -> TableSummary:
    history = debrief.history(table)
    standings = standings_of(table.seats.with_names(), replay.state_of(table))
    return TableSummary(
        table=table,
        names=[standing.name for standing in standings],
        standings=sorted(standings, key=lambda standing: standing.place),
        chart=_chart(history, table.lesson.about),
        turning_points=debrief.turning_points(history),
    )


def _chart(history: list[debrief.Position], about: About) -> SafeString:
    lines = []
    for seat in range(len(history[0].scores)):
        scores = [position.scores[seat] for position in history]
        lines.append(NamedLine(SEAT_LETTERS[seat], f"seat-{seat}", scores))
    return score_chart(
        lines,
        write_score=lambda score: words(about.figure(score)),
        end_label=_("Move {number}").format(number=history[-1].move),
        label=_("Each seat's score, move by move"),
    )


def _result_rows(lesson: Lesson) -> Iterator[list[str | int]]:
    yield [
        _("Name"),
        _("School ID"),
        _("Game"),
        _("Table"),
        _("Seat"),
        _("Place"),
        _("Score"),
        _("Moves"),
        _("Missed"),
        _("Finished"),
        _("Notes"),
    ]
    for result in debrief.results(lesson):
        yield [
            result.person.name,
            result.person.school_id,
            words(lesson.about.name),
            result.table,
            result.seat_name,
            result.place,
            result.score,
            result.moves_made,
            result.moves_missed,
            _("yes") if result.finished else _("no"),
            words(result.remarks),
        ]
