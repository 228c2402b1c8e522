"""Paying a fee, and going back to work when there is nothing left to pay it with."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from games.engine.money import BANK
from games.engine.words import Money, Seat
from games.engine.words import gettext as _
from games.rules.quote_board.content import STOCKS, Stock
from games.rules.quote_board.events import Event
from games.rules.quote_board.jobs import USUAL_JOB
from games.rules.quote_board.state import Player, State

BROKE_BELOW = 100  # a seat worth less than this may go back to work at the start of its turn


class Sale(NamedTuple):
    stock: Stock
    shares: int


def charge(game: State, seat: int, fee: int) -> None:
    """The fee is fixed now, so selling shares to pay the broker does not lower it."""
    game.fee = fee
    value_at_floor = sum(STOCKS[stock].floor * count for stock, count in game.players[seat].shares.items())

    if game.cash[seat] >= fee:
        pay(game, seat)
    elif game.cash[seat] + value_at_floor >= fee:
        game.begin("fee")
    else:
        game.say_to(seat, _("Even selling every share could not pay {fee}.", fee=Money(fee)))
        restart(game, seat)


def pay(game: State, seat: int) -> None:
    game.cash.pay(seat, BANK, game.fee)
    game.fee = 0
    game.end_turn()


def suggested_sale(game: State, seat: int) -> Sale:
    """Just enough of the stock with the highest floor to meet the fee, or all of it if that is not enough."""
    holdings = game.players[seat].holdings
    stock = max((STOCKS[key] for key in sorted(holdings)), key=lambda stock: stock.floor)
    shortfall = game.fee - game.cash[seat]
    enough = ceil(Fraction(shortfall, stock.floor))
    return Sale(stock, min(enough, holdings[stock.key]))


def restart(game: State, seat: int) -> None:
    """Give all cash and shares to the Bank, and go back to work. Any fee is forgiven, and ends the turn."""
    game.show(Event("broke", seat, amount=-game.wealth(seat)))
    game.cash.pay(seat, BANK, game.cash[seat])
    game.players[seat] = Player(job=game.players[seat].job or USUAL_JOB)
    game.restarts += 1
    game.say(_("{seat} is broke, and goes back to work.", seat=Seat(seat)))
    game.say_to(seat, _("You are back at work. Save up, and try again."))

    if game.fee:
        game.fee = 0
        game.end_turn()
