"""A board: a player's own, the facilitator's shared screen, and the projector's."""

import re
from typing import Any
from urllib.parse import parse_qsl

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from games.engine.game import Game
from games.engine.moves import Illegal, Move
from games.engine.words import Words
from games.lessons import play, replay, updates
from games.lessons.models import Logged, Table
from games.pages.common import Request, facilitated, live_page, mark_present, player_in, rows_of, seats_of, turn_away
from games.pages.wording import with_names

WHOLE_NUMBER = re.compile(r"\$?\s*(-?\d[\d,]{0,14})(?:\.0*)?k?", re.ASCII)


def read_move(request: HttpRequest, game: Game, seat: int) -> Move:
    """The button names the move. Fields of its form fill in the arguments that it takes; an empty one is 0."""
    name, _, fixed = request.POST.get("move", "")[:500].partition("?")
    takes = {key for choice in game.legal(seat) if choice.name == name for key in choice.values}
    sent = {key: request.POST.get(key, "") for key in takes} | dict(parse_qsl(fixed))

    def value(text: str) -> int | str:
        number = WHOLE_NUMBER.fullmatch(text.strip() or "0")
        return int(number[1].replace(",", "")) if number else text[:40]

    return Move(name, {key: value(text) for key, text in sent.items()})


def board_context(table: Table, game: Game, seat: int | None) -> dict[str, Any]:
    rows = rows_of(seats_of(table), game)
    return {
        "table": table,
        "rows": rows,
        "names": [row.name for row in rows],
        "v": game.view(seat),
        "board": f"boards/{table.lesson.game}.html",
    }


def _show(request: HttpRequest, table: Table, seat: int | None, problem: Words = "", **context: Any) -> HttpResponse:
    lesson = table.lesson
    game = replay.state_of(table)
    context |= board_context(table, game, seat)
    can_move = seat is not None and lesson.running and not context["rows"][seat].seat.bot and not game.over
    limit = play.deadline(table, game)
    now = lesson.paused_at or timezone.now()
    return live_page(
        request,
        "lessons/table.html",
        lesson,
        [updates.table_channel(table.pk), updates.room_channel(lesson.pk)],
        version=f"{table.pk}.{table.version}",
        can_move=can_move,
        my_turn=can_move and seat in game.waiting(),
        stamp="" if seat is None else play.stamp(table, game, seat),
        seconds=limit and max(round((limit - now).total_seconds()), 0),
        problem=problem,
        **context,
    )


def _move(request: HttpRequest, table: Table, seat: int, by: str) -> Words:
    """Returns why not, if it was refused."""
    try:
        move = read_move(request, replay.state_of(table), seat)
        play.make_move(table.pk, seat, move, request.POST.get("stamp", ""), by)
    except Illegal as refusal:
        return refusal.reason
    finally:
        table.refresh_from_db(fields=["moves", "undos", "version", "step_at"])
    return ""


def _without_script(request: HttpRequest, table: Table, problem: Words) -> HttpResponse:
    if problem:
        messages.error(request, with_names(problem, [seat.name for seat in seats_of(table)]))
    return redirect(request.get_full_path())


def _unchanged(request: HttpRequest, table: Table) -> bool:
    return request.method == "GET" and request.headers.get("X-Part") == f"{table.pk}.{table.version}"


@login_not_required
def own_board(request: HttpRequest, pk: int) -> HttpResponse:
    if (player := player_in(request, pk)) is None:
        return turn_away(request)
    mark_present(request, player)
    lesson = player.lesson
    seat = player.seat
    if seat is None or not lesson.started_at:
        mates = seats_of(seat.table) if seat else []
        return live_page(request, "lessons/lobby.html", lesson, [updates.room_channel(pk)], player=player, mates=mates)
    table = seat.table
    problem: Words = ""
    table.lesson = lesson
    if request.method == "POST":
        problem = _move(request, table, seat.index, Logged.By.PLAYER)
        if "X-Part" not in request.headers:
            return _without_script(request, table, problem)
    return (
        HttpResponse(status=204)
        if _unchanged(request, table)
        else _show(request, table, seat.index, problem, player=player)
    )


def _started_table(request: Request, pk: int, number: int) -> Table:
    return get_object_or_404(facilitated(request, pk).tables.filter(size__gt=0), number=number)


def shared_screen(request: Request, pk: int, number: int) -> HttpResponse:
    """The facilitator enters the moves, for whichever seat play waits on or the one that they choose."""
    table = _started_table(request, pk, number)
    problem: Words = ""
    seats = {str(index): index for index in range(table.size)}
    if request.method == "POST" and request.POST.get("as") in seats:
        problem = _move(request, table, seats[request.POST["as"]], Logged.By.FACILITATOR)
        if "X-Part" not in request.headers:
            return _without_script(request, table, problem)
    if _unchanged(request, table):
        return HttpResponse(status=204)
    game = replay.state_of(table)
    bots = set(table.seats.filter(bot=True).values_list("index", flat=True))
    due = [] if game.over else [seat for seat in (*game.invited(), *game.waiting()) if seat not in bots]
    return _show(request, table, seats.get(request.GET.get("seat", ""), due[0] if due else None), problem, shared=True)


def projected_table(request: Request, pk: int, number: int) -> HttpResponse:
    table = _started_table(request, pk, number)
    return HttpResponse(status=204) if _unchanged(request, table) else _show(request, table, None, projected=True)
