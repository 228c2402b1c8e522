"""A table's seats, as every page lists them."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.game import Game
from games.lessons.models import Seat


class Standing(NamedTuple):
    seat: Seat
    name: str
    # These three have no meaning until play starts.
    score: int = 0
    place: int = 0
    is_to_move: bool = False


def standings_of(seats: Iterable[Seat], game: Game | None) -> list[Standing]:
    """In seat order. Fetch the seats `with_names`."""
    if game is None:
        return [Standing(seat, seat.name) for seat in seats]

    places = game.places()
    waiting = [] if game.over else game.waiting()
    return [
        Standing(seat, seat.name, game.wealth(seat.index), places[seat.index], is_to_move=seat.index in waiting)
        for seat in seats
    ]
