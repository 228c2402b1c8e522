"""A table's board: a player's own, the facilitator's shared screen, and the projector's.

A move is posted to the address of the board that it was made on, so a game's own forms need no `action`.
"""

import re
from urllib.parse import parse_qsl

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.engine.game import Game
from games.engine.moves import Argument, Illegal, Move
from games.engine.words import Words, gettext
from games.lessons import deadlines, play, replay, seating, updates
from games.lessons.models import Logged, Player, Table
from games.pages.access import AnyonesRequest, Request, facilitated, player_in, started_table, turn_away
from games.pages.live import is_up_to_date, live_page, version_of
from games.pages.standings import standings_of
from games.pages.wording import with_names

# As people type them: 1200, $1,200, 1200.00, or 5k in a game that counts in thousands.
WHOLE_NUMBER = re.compile(r"\$?\s*(?P<digits>-?\d[\d,]{0,14})(?:\.0*)?k?", re.ASCII)
LONGEST_BUTTON_VALUE = 500
LONGEST_WORD = 40
NO_CONTENT = 204


@login_not_required
def own_board(request: AnyonesRequest, pk: int) -> HttpResponse:
    """A student's or guest's board, or the lobby until they have a seat in a game."""
    player = player_in(request, pk)
    if player is None:
        return turn_away(request)
    is_a_teacher_looking = hasattr(request, "viewer")
    if not is_a_teacher_looking:
        seating.mark_present(player)
    if player.seat is None or not player.lesson.started_at:
        return _lobby(request, player)

    table = player.seat.table
    table.lesson = player.lesson  # to save fetching it again
    refusal = None
    if request.method == "POST":
        refusal = _make_move(request, table, player.seat.index, Logged.By.PLAYER)
        if not request.htmx:
            return _back_to_the_board(request, table, refusal)
    elif is_up_to_date(request, table):
        return HttpResponse(status=NO_CONTENT)

    return _show_board(request, table, replay.state_of(table), player.seat.index, refusal=refusal, player=player)


def shared_screen(request: Request, pk: int, number: int) -> HttpResponse:
    """The facilitator enters the moves, for the seat that they choose or else for the one that play waits for."""
    table = started_table(facilitated(request, pk), number)
    mover = _seat_called(request.POST.get("as", ""), table)
    refusal = None
    if mover is not None:
        refusal = _make_move(request, table, mover, Logged.By.FACILITATOR)
        if not request.htmx:
            return _back_to_the_board(request, table, refusal)
    elif is_up_to_date(request, table):
        return HttpResponse(status=NO_CONTENT)

    game = replay.state_of(table)
    chosen_seat = _seat_called(request.GET.get("seat", ""), table)
    seat = _next_person_to_move(table, game) if chosen_seat is None else chosen_seat
    return _show_board(
        request, table, game, seat, refusal=refusal, shared=True, chosen_seat=chosen_seat, links_to_console=True
    )


def projected_table(request: Request, pk: int, number: int) -> HttpResponse:
    """The board with no seat's secrets, for the whole room to watch."""
    table = started_table(facilitated(request, pk), number)
    if is_up_to_date(request, table):
        return HttpResponse(status=NO_CONTENT)
    return _show_board(request, table, replay.state_of(table), None, links_to_console=True)


# Drawing


def board_context(table: Table, game: Game, seat: int | None) -> dict[str, object]:
    """What lessons/table/table.html, and the game's own template, need to draw the game as this seat sees it."""
    standings = standings_of(table.seats.with_names(), game)
    names = [standing.name for standing in standings]
    view = game.view(seat)
    lets_seat_move = seat is not None and not standings[seat].seat.bot
    can_move = lets_seat_move and table.lesson.running and not game.over
    return {
        "table": table,
        "board": f"boards/{table.lesson.game}.html",
        "v": view,
        "standings": standings,
        "names": names,
        "cash_word": view.get("cash_word", gettext("cash")),
        "winners": [standing.name for standing in standings if standing.place == 1],
        "waited_for": [names[other] for other in view["waiting"]],
        "can_move": can_move,
        "my_turn": can_move and seat in view["waiting"],
        "stamp": "" if seat is None else play.stamp(table, game, seat),
    }


def _show_board(request: AnyonesRequest, table: Table, game: Game, seat: int | None, **extra: object) -> HttpResponse:
    context = {
        **board_context(table, game, seat),
        "version": version_of(table),
        "seconds_left": deadlines.seconds_left(table, game),
        **extra,
    }
    channels = [updates.table_channel(table.pk), updates.room_channel(table.lesson_id)]
    return live_page(request, "lessons/table/table.html", table.lesson, channels, context)


def _lobby(request: AnyonesRequest, player: Player) -> HttpResponse:
    context = {"player": player, "seats": player.seat.table.seats.with_names() if player.seat else []}
    return live_page(request, "lessons/lobby.html", player.lesson, [updates.room_channel(player.lesson_id)], context)


def _seat_called(text: str, table: Table) -> int | None:
    seats = {str(index): index for index in range(table.size)}
    return seats.get(text)


def _next_person_to_move(table: Table, game: Game) -> int | None:
    bots = table.bot_seats()
    return next((seat for seat in game.prompted() if seat not in bots), None)


# Moving


def read_move(request: HttpRequest, game: Game, seat: int) -> Move:
    """The button's value names the move and may give arguments, as in `buy?share=3`. Its form gives the rest."""
    button = request.POST.get("move", "")[:LONGEST_BUTTON_VALUE]
    name, _, query = button.partition("?")

    typed: dict[str, str] = {}
    for choice in game.legal(seat):
        if choice.name == name:
            typed |= {argument: request.POST.get(argument, "") for argument in choice.values}
    typed |= dict(parse_qsl(query))

    return Move(name, {argument: _read_argument(text) for argument, text in typed.items()})


def _read_argument(text: str) -> Argument:
    """An empty box is 0."""
    number = WHOLE_NUMBER.fullmatch(text.strip() or "0")
    if number:
        return int(number["digits"].replace(",", ""))
    return text[:LONGEST_WORD]


def _make_move(request: HttpRequest, table: Table, seat: int, by: Logged.By) -> Words | None:
    """Returns the reason, if it is refused. Either way the table is read afresh."""
    move = read_move(request, replay.state_of(table), seat)
    reason = None
    try:
        play.make_move(table.pk, seat, move, request.POST.get("stamp", ""), by)
    except Illegal as refusal:
        reason = refusal.reason
    table.refresh_from_db(fields=["moves", "undos", "version", "step_at"])
    return reason


def _back_to_the_board(request: HttpRequest, table: Table, refusal: Words | None) -> HttpResponse:
    """The answer to a move from a browser without scripts."""
    if refusal:
        names = [seat.name for seat in table.seats.with_names()]
        messages.error(request, with_names(refusal, names))
    return redirect(request.get_full_path())
