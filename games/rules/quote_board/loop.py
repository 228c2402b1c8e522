"""The loop as it is drawn: each square's words and picture, the pawns, and where the next roll can land."""

from functools import cache
from typing import NamedTuple

from games.engine.words import Money, Words
from games.engine.words import gettext as _
from games.rules.quote_board.content import CLOCKWISE, LOOP, STARTS, STOCKS, Square
from games.rules.quote_board.moving import direction_from
from games.rules.quote_board.squares import START_FEE
from games.rules.quote_board.state import State

TOTALS = range(2, 13)  # of two dice
CAPTIONS = {"door": _("Door"), "sell": _("Sell all")}  # Their labels are too long for a square.


class LoopSquare(NamedTuple):
    kind: str
    pair: int  # which colors it. Start and Broker have 0
    picture: str  # Start has its number instead
    start_number: int
    caption: Words
    stock_name: str  # for a screen reader, where only the picture says which stock it is
    note: Words
    pawns: tuple[int, ...] = ()
    is_current: bool = False  # the active seat is on it
    total: int = 0  # the roll that would bring the active seat here, if any


def squares(game: State) -> list[LoopSquare]:
    drawn = list(_empty_loop(about_to_roll_from(game)))
    for seat, player in enumerate(game.players):
        if player.place is not None and not player.meeting_step:
            square = drawn[player.place]
            pawns = (*square.pawns, seat)
            drawn[player.place] = square._replace(pawns=pawns, is_current=game.active in pawns)
    return drawn


def about_to_roll_from(game: State) -> int | None:
    """The active seat's place, if its next move is a roll along the loop."""
    player = game.players[game.active]
    return player.place if game.phase == "turn" and not player.meeting and not game.over else None


@cache
def landings_from(place: int) -> dict[int, int]:
    """The place that each total leads to."""
    return {total: (place + total * direction_from(LOOP[place], total)) % len(LOOP) for total in TOTALS}


def label(place: int) -> Words:
    square = LOOP[place]
    match square.kind:
        case "start":
            return _("Start {number}", number=STARTS.index(place) + 1)
        case "stock":
            return STOCKS[square.stock].short_name
        case "door":
            return _("{stock} door", stock=STOCKS[square.stock].short_name)
        case "sell":
            return _("Sell {stock}", stock=STOCKS[square.stock].short_name)
        case "broker":
            return _("Broker")


@cache
def _empty_loop(rolling_from: int | None) -> tuple[LoopSquare, ...]:
    drawn = [_empty_square(place, square) for place, square in enumerate(LOOP)]
    if rolling_from is not None:
        for total, place in landings_from(rolling_from).items():
            drawn[place] = drawn[place]._replace(total=total)
    return tuple(drawn)


def _empty_square(place: int, square: Square) -> LoopSquare:
    stock = STOCKS.get(square.stock)
    return LoopSquare(
        kind=square.kind,
        pair=stock.pair if stock else 0,
        picture=stock.picture if stock else square.kind,
        start_number=STARTS.index(place) + 1 if square.kind == "start" else 0,
        caption=CAPTIONS.get(square.kind) or label(place),
        stock_name=stock.name if stock and square.kind in CAPTIONS else "",
        note=_note(square),
    )


def _note(square: Square) -> Words:
    """How it moves the needle and which way leads on, such as ►3 ↻."""
    if square.kind == "start":
        return _("{amount} fee", amount=Money(START_FEE))
    shift = "►" if square.shift > 0 else "◄"
    arrow = "↻" if square.arrow == CLOCKWISE else "↺"
    return f"{shift}{abs(square.shift)} {arrow}"
