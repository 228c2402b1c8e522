"""Whose turn it is to have a table's shared screen. `passing` has what people do with it.

The screen shows one seat's secrets, and only once that seat has taken it. In between it shows what the whole room may
see, and says whom to pass it to.
"""

from collections.abc import Sequence

from games.engine.game import Game
from games.lessons.models import Seat, Table


def sharers(table: Table, seats: Sequence[Seat]) -> list[int]:
    """The seats that take turns at the screen: while it is open, every person's that has no screen of its own."""
    if not table.screen_is_open:
        return []
    return [seat.index for seat in seats if not seat.bot and not seat.has_own_screen]


def holder(table: Table) -> int | None:
    """The seat that is looking at the screen."""
    return table.screen_seat if table.screen_taken else None


def meant_for(table: Table, game: Game, seats: Sequence[Seat]) -> int | None:
    """The seat that has the screen, or should be given it."""
    if table.screen_seat is not None:
        return table.screen_seat
    return next(iter(_in_line(table, game, seats)), None)


def held_up(table: Table, game: Game, seats: Sequence[Seat]) -> int | None:
    """A seat that play is waiting for, while the screen is with one that has only an offer to make or answer."""
    waiting = [seat for seat in _in_line(table, game, seats) if seat in game.waiting()]
    if not waiting or holder(table) in (None, *game.waiting()):
        return None
    return waiting[0]


def follow_the_turn(table: Table, game: Game, seats: Sequence[Seat]) -> None:
    """Take the screen from a seat that has finished with it, if another is waiting. The caller saves the table."""
    seat = table.screen_seat
    if seat is None:
        return
    has_use_for_it = seat in game.prompted() or table.screen_borrowed_in == game.step
    others_are_waiting = bool(_in_line(table, game, seats))
    if game.over or seats[seat].bot or (others_are_waiting and not has_use_for_it):
        hand_to(table, None)


def hand_to(table: Table, seat: int | None, borrowed_in: int | None = None) -> None:
    """Hide the last seat's board. With None, the screen goes to whoever is first in line."""
    table.screen_seat = seat
    table.screen_taken = False
    table.screen_borrowed_in = borrowed_in


def _in_line(table: Table, game: Game, seats: Sequence[Seat]) -> list[int]:
    """Where everyone has a screen of their own, the facilitator can still enter anyone's move."""
    people = sharers(table, seats) or [seat.index for seat in seats if not seat.bot]
    return [seat for seat in game.prompted() if seat in people]
