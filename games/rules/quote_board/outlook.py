"""What the active seat's next press could lead to, so that the page can say so beside the button."""

from typing import NamedTuple

from games.engine.words import Money, Words
from games.engine.words import gettext as _
from games.rules.quote_board import loop
from games.rules.quote_board.content import LOOP, MEETINGS, STEPS_TO_FAR_DOOR, STOCKS, Square
from games.rules.quote_board.squares import START_FEE, brokers_fee
from games.rules.quote_board.state import State


class Risk(NamedTuple):
    loss: int
    warning: Words


class Outlook(NamedTuple):
    """Before a roll."""

    risk: Risk | None = None  # the costliest square within reach on the loop
    highest_in_meeting: int = 0  # the highest total that lands inside the seat's meeting, if any does


class Fork(NamedTuple):
    """The two ways on from a door that is being passed."""

    free_shares: int  # for turning in. There are none if the steps that are left go right through the meeting.
    ahead: Words  # the square that carrying on leads to


def before_rolling(game: State) -> Outlook | None:
    player = game.players[game.active]
    if game.phase != "turn" or player.place is None:
        return None

    if player.meeting:
        squares_left = STEPS_TO_FAR_DOOR - 1 - player.meeting_step
        return Outlook(highest_in_meeting=squares_left if squares_left in loop.TOTALS else 0)

    risks = [_risk(game, total, LOOP[place]) for total, place in loop.landings_from(player.place).items()]
    return Outlook(risk=max(filter(None, risks), key=lambda risk: risk.loss, default=None))


def _risk(game: State, total: int, square: Square) -> Risk | None:
    """Start's fee is worth a warning only to a seat that is short of it."""
    seat = game.active
    shares = game.players[seat].shares

    if square.kind == "broker" and shares.total():
        fee = brokers_fee(game, seat)
        return Risk(fee, _("If you roll {total}, the broker charges you {fee}.", total=total, fee=Money(fee)))

    if square.kind == "start" and game.cash[seat] < START_FEE:
        return Risk(START_FEE, _("If you roll {total}, Start charges you {fee}.", total=total, fee=Money(START_FEE)))

    if square.kind == "sell" and shares[square.stock]:
        stock = STOCKS[square.stock]
        warning = _(
            "If you roll {total}, you must sell your {stock} at {floor} each.",
            total=total,
            stock=stock.short_name,
            floor=Money(stock.floor),
        )
        return Risk(shares[stock.key] * (game.price(stock.key) - stock.floor), warning)

    return None


def at_a_door(game: State) -> Fork | None:
    player = game.players[game.active]
    if game.phase != "door" or player.place is None:
        return None

    stock = STOCKS[LOOP[player.place].stock]
    for_each_share = MEETINGS[stock.pair][game.steps_left - 1] if game.steps_left < STEPS_TO_FAR_DOOR else 0
    ahead = (player.place + game.direction * game.steps_left) % len(LOOP)
    return Fork(for_each_share * player.shares[stock.key], loop.label(ahead))
