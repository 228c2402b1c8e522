"""After a game: each table's scores and turning points, its replay, and the export of results."""

from collections import Counter
from typing import NamedTuple

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts.ids import as_id
from accounts.spreadsheets import table_download
from games.engine.about import About
from games.lessons import debrief, movers, replay
from games.lessons.models import Seat, Table
from games.lessons.movers import Players, Tally
from games.pages.access import Request, Visit, facilitated, started_table, turn_away, visit_to
from games.pages.drawing import board_context, seats_at
from games.pages.export import result_rows
from games.pages.own_pages import own_pages
from games.pages.standings import Standing, credited_standings
from games.pages.templatetags.boards import SEAT_LETTERS
from games.pages.wording import words
from smg.common.charts import NamedLine, score_chart


class Share(NamedTuple):
    """How many of a seat's moves someone made."""

    who: str
    moves: int


class SeatSummary(NamedTuple):
    standing: Standing
    shares: list[Share]  # none if the one person who is named made every move


class NamedPoint(NamedTuple):
    point: debrief.TurningPoint
    names: list[str]  # of the seats, at that move


class TableSummary(NamedTuple):
    table: Table
    seats: list[SeatSummary]  # best first
    chart: SafeString
    turning_points: list[NamedPoint]


def class_debrief(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    file_format = request.GET.get("export")
    if file_format:
        file_name = _("{game} results").format(game=words(lesson.about.name))
        return table_download(file_name, file_format, result_rows(lesson))

    first_table = lesson.tables.started().first()
    if first_table and own_pages(lesson.game).debrief:
        return redirect("table_debrief", pk, first_table.number)

    players = movers.players_of(lesson)
    context = {
        "lesson": lesson,
        "about": lesson.about,
        "summaries": [_summary(table, players) for table in lesson.tables.started()],
        "is_whole_class": True,
        "is_facilitator": True,
    }
    return render(request, "lessons/debrief/debrief.html", context)


@login_not_required
def table_debrief(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    visit = visit_to(request, pk, number)
    if visit is None:
        return turn_away(request)

    lesson = visit.table.lesson
    own_debrief = own_pages(lesson.game).debrief
    if own_debrief:
        return own_debrief(request, visit, None if visit.is_facilitator else visit.seat)

    context = {
        "lesson": lesson,
        "about": lesson.about,
        "summaries": [_summary(visit.table, movers.players_of(lesson))],
        "is_facilitator": visit.is_facilitator,
    }
    return render(request, "lessons/debrief/debrief.html", context)


def seat_debrief(request: Request, pk: int, number: int, seat: int) -> HttpResponse:
    """What those in one seat are shown, for the facilitator. In most games that is the whole table's debrief."""
    table = started_table(facilitated(request, pk), number)
    if seat >= table.size:
        raise Http404
    own_debrief = own_pages(table.lesson.game).debrief
    if own_debrief is None:
        return redirect("table_debrief", pk, number)
    return own_debrief(request, Visit(table, player=None, seat=None, is_facilitator=True), seat)


@login_not_required
def table_replay(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    """The board as it stood after any move, with the names of those who were then playing."""
    visit = visit_to(request, pk, number)
    if visit is None:
        return turn_away(request)

    table = visit.table
    if own_pages(table.lesson.game).debrief:
        return redirect("table_debrief", pk, number)

    log = list(table.log.all())
    move_shown = min(as_id(request.GET.get("move")), len(log))
    seats = seats_at(table)
    players = movers.players_of(table.lesson)
    maker = movers.maker_of(log[move_shown - 1], seats, players) if move_shown else ""
    if move_shown < len(log):
        for seat, name in zip(seats, movers.seat_names_at(move_shown, log, seats, players), strict=True):
            seat.name = name
            seat.bot = False  # The name says if a bot was playing then.

    context = {
        **board_context(table, replay.state_after(table, move_shown), seats, seat=None),
        "maker": maker,
        "lesson": table.lesson,
        "about": table.lesson.about,
        "player": visit.player,
        "part": "lessons/table/table.html",
        "replaying": True,
        "move_shown": move_shown,
    }
    return render(request, "lessons/live/page.html", context)


def _summary(table: Table, players: Players) -> TableSummary:
    history = debrief.history(table)
    log = list(table.log.all())
    seats = seats_at(table)
    moves_made = Counter((logged.seat, logged.by) for logged in log)
    standings = credited_standings(seats, replay.state_of(table), moves_made)
    summaries = [
        SeatSummary(standing, _shares(standing.seat, tally, players))
        for standing, tally in zip(standings, movers.tallies(log, seats), strict=True)
    ]
    points = [
        NamedPoint(point, movers.seat_names_at(point.move, log, seats, players))
        for point in debrief.turning_points(history)
    ]
    return TableSummary(
        table=table,
        seats=sorted(summaries, key=lambda summary: summary.standing.place),
        chart=_chart(history, table.lesson.about),
        turning_points=points,
    )


def _shares(seat: Seat, tally: Tally, players: Players) -> list[Share]:
    named = movers.in_seat_at_end(seat)
    shares = [Share(movers.name_of([person], seat, players), moves) for person, moves in tally.made.items()]
    if tally.by_bot:
        shares.append(Share(_("A bot"), tally.by_bot))
    if tally.by_timer:
        shares.append(Share(_("The timer"), tally.by_timer))

    goes_without_saying = len(shares) == 1 and list(tally.made) == named and not tally.by_timer
    return [] if goes_without_saying else shares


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
