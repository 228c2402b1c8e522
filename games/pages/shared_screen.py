"""One screen that the facilitator opens, and that a table's seats pass between them."""

from collections.abc import Callable

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils import timezone

from games.engine.moves import Illegal
from games.lessons import passing, replay, screen
from games.lessons.models import Logged, Table
from games.pages import moving
from games.pages.access import Request, facilitated, started_table
from games.pages.drawing import seats_at, show_board
from games.pages.live import NO_CONTENT, is_up_to_date
from smg.common.actions import action_of


def shared_screen(request: Request, pk: int, number: int) -> HttpResponse:
    table = _open_screen(request, pk, number)
    seats = {str(index): index for index in range(table.size)}
    mover = seats.get(request.POST.get("as", ""))
    if mover is not None:
        return _answer(request, table, moving.make_move(request, table, mover, Logged.By.FACILITATOR))
    if is_up_to_date(request, table):
        return HttpResponse(status=NO_CONTENT)
    return _show(request, table)


@action_of("shared_screen")
def pass_screen(request: Request, pk: int, number: int, seat: int) -> HttpResponse:
    return _carry_out(request, _open_screen(request, pk, number), passing.pass_to, seat)


@action_of("shared_screen")
def take_screen(request: Request, pk: int, number: int, seat: int) -> HttpResponse:
    return _carry_out(request, _open_screen(request, pk, number), passing.take, seat)


@action_of("shared_screen")
def keep_shared_draft(request: Request, pk: int, number: int) -> HttpResponse:
    table = started_table(facilitated(request, pk), number)
    holder = screen.holder(table)
    if holder is not None:
        moving.keep_draft(request, table, holder)
    return HttpResponse(status=NO_CONTENT)


def _open_screen(request: Request, pk: int, number: int) -> Table:
    table = started_table(facilitated(request, pk), number)
    if table.lesson.about.whole_class:
        raise Http404  # A class cannot pass one screen around in the time of a turn.
    if request.htmx or request.method == "POST":
        passing.mark_open(table)
    else:
        table.screen_seen_at = timezone.now()  # Draw it as open. That is stored once the page asks for changes.
    return table


def _carry_out(request: Request, table: Table, action: Callable[[int, int], None], seat: int) -> HttpResponse:
    if seat >= table.size:
        raise Http404
    refusal = None
    try:
        action(table.pk, seat)
    except Illegal as illegal:
        refusal = illegal
    moving.read_afresh(table)
    return _answer(request, table, refusal)


def _answer(request: Request, table: Table, refusal: Illegal | None) -> HttpResponse:
    if request.htmx:
        return _show(request, table, refusal)
    return moving.back_to_the_board(request, table, refusal, _address_of("shared_screen", table))


def _show(request: Request, table: Table, refusal: Illegal | None = None) -> HttpResponse:
    game = replay.state_of(table)
    seats = seats_at(table)
    holder = screen.holder(table)
    extra: dict[str, object] = {
        "refusal": refusal,
        "shared": True,
        "links_to_console": True,
        "refresh_from": _address_of("shared_screen", table),
        "draft_address": _address_of("keep_shared_draft", table),
    }

    next_seat = screen.meant_for(table, game, seats)
    if holder is None and next_seat is not None:
        extra["pass_to"] = seats[next_seat]
        extra["seconds_left"] = None  # That seat's time starts when it takes the screen.

    held_up = screen.held_up(table, game, seats)
    if held_up is not None:
        extra["pass_on_to"] = seats[held_up]
    return show_board(request, table, game, seats, holder, **extra)


def _address_of(route: str, table: Table) -> str:
    return reverse(route, args=[table.lesson_id, table.number])
