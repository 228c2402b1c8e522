"""A player's own board. `shared_screen` has the one that several seats share, and `room` has the projector's.

A move is posted to the address of the board that it was made on, so a game's own forms need no `action`.
"""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpResponse
from django.urls import reverse

from games.lessons import replay, seating, updates
from games.lessons.models import Logged, Player
from games.pages import moving
from games.pages.access import AnyonesRequest, player_in, turn_away
from games.pages.drawing import seats_at, show_board
from games.pages.live import NO_CONTENT, is_up_to_date, live_page
from smg.common.actions import action_of


@login_not_required
def own_board(request: AnyonesRequest, pk: int) -> HttpResponse:
    """A student's or guest's board, or the lobby until they have a seat in a game."""
    player = player_in(request, pk)
    if player is None:
        return turn_away(request)
    is_a_teacher_looking = hasattr(request, "viewer")
    if not is_a_teacher_looking:
        seating.mark_present(player)
    if player.seat is None or not player.seat.table.size:
        return _lobby(request, player)

    table = player.seat.table
    table.lesson = player.lesson  # to save fetching it again
    refusal = None
    if request.method == "POST":
        refusal = moving.make_move(request, table, player.seat.index, Logged.By.PLAYER, player)
        if not request.htmx:
            return moving.back_to_the_board(request, table, refusal, request.path)
    elif is_up_to_date(request, table):
        return HttpResponse(status=NO_CONTENT)

    return show_board(
        request,
        table,
        replay.state_of(table),
        seats_at(table),
        player.seat.index,
        refusal=refusal,
        player=player,
        draft_address=reverse("keep_own_draft", args=[pk]),
    )


@action_of("own_board")
@login_not_required
def keep_own_draft(request: AnyonesRequest, pk: int) -> HttpResponse:
    player = player_in(request, pk)
    if player is None:
        return turn_away(request)
    if player.seat and player.seat.table.size:
        moving.keep_draft(request, player.seat.table, player.seat.index)
    return HttpResponse(status=NO_CONTENT)


def _lobby(request: AnyonesRequest, player: Player) -> HttpResponse:
    context = {"player": player, "seats": player.seat.table.seats.with_names() if player.seat else []}
    return live_page(request, "lessons/lobby.html", player.lesson, [updates.room_channel(player.lesson_id)], context)
