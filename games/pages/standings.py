"""A table's seats, as every page lists them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.game import Game
from games.lessons.models import Logged, Seat

MovesMade = Counter[tuple[int | None, str]]  # by their seat and their `Logged.By`


class Standing(NamedTuple):
    seat: Seat
    name: str
    # These three have no meaning until play starts.
    score: int = 0
    place: int = 0
    is_to_move: bool = False


def standings_of(seats: Iterable[Seat], game: Game | None) -> list[Standing]:
    """In seat order. Fetch the seats `with_names`. One that joined after this state of the game is left out."""
    if game is None:
        return [Standing(seat, seat.name) for seat in seats]

    places = game.places()
    waiting = [] if game.over else game.waiting()
    return [
        Standing(seat, seat.name, game.wealth(seat.index), places[seat.index], is_to_move=seat.index in waiting)
        for seat in seats
        if seat.index in game.seats
    ]


def credited_standings(seats: Iterable[Seat], game: Game, moves_made: MovesMade) -> list[Standing]:
    """The same, but with each seat named for whoever really plays it."""
    return [
        standing._replace(name=_player_of(standing.seat, game, moves_made)) for standing in standings_of(seats, game)
    ]


def _player_of(seat: Seat, game: Game, moves_made: MovesMade) -> str:
    """Who plays the seat now or, at the end, who played it. Nobody is cheered for a bot's game, or for the timer's."""
    if not (seat.label or seat.people):
        return seat.name

    by_bot = moves_made[seat.index, Logged.By.BOT]
    by_timer = moves_made[seat.index, Logged.By.TIMER]
    by_people = sum(moves_made[seat.index, by] for by in (Logged.By.PLAYER, Logged.By.FACILITATOR))
    is_a_bots = by_bot > by_people if game.over else seat.bot
    if is_a_bots:
        return _("Bot for {name}").format(name=seat.name)
    if game.over and by_timer and not by_people:
        return _("Timer for {name}").format(name=seat.name)
    return seat.name
