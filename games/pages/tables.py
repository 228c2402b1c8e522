"""A player's own board. `shared_screen` has the one that several seats share, and `room` has the projector's.

A move is posted to the address of the board that it was made on, so a game's own forms need no `action`.
"""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpResponse

from games.lessons import replay, seating, updates
from games.lessons.models import Logged, Player
from games.pages import moving
from games.pages.access import AnyonesRequest, player_in, turn_away
from games.pages.drawing import Drawing, seats_shown_to
from games.pages.live import NO_CONTENT, framed, live_page, shows
from games.pages.own_boards import OwnBoards, version_for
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
    seat = player.seat.index
    refusal = None
    if request.method == "POST":
        refusal = moving.make_move(request, table, seat, Logged.By.PLAYER, player)
        if not request.htmx:
            return moving.back_to_the_board(request, table, refusal, request.path)

    game = replay.shared_state_of(table)
    if request.method != "POST" and shows(request, version_for(seat, table, game)):
        return HttpResponse(status=NO_CONTENT)

    boards = OwnBoards(Drawing(table, game, seats_shown_to(seat, table, game)))
    return framed(request, {**boards.context_for(player, seat), "refusal": refusal})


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
    context = {
        "player": player,
        "seats": player.seat.table.seats.with_names() if player.seat else [],
        "has_missed_it": player.lesson.about.whole_class and player.lesson.is_finished(),
    }
    return live_page(request, "lessons/lobby.html", player.lesson, [updates.room_channel(player.lesson_id)], context)
