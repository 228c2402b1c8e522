"""Checking that no cash or stock has appeared or vanished, and that every seat's books agree with what it has."""

from games.rules.venture.accounts import Account
from games.rules.venture.business import STARTING_CASH, STARTING_UNITS, UNIT_COST
from games.rules.venture.state import State


def unaccounted(game: State) -> int:
    """The sum of every gap, so 0 only if there are none."""
    gaps = [
        sum(game.cash) + game.pot - STARTING_CASH * len(game.seats),
        sum(business.units - STARTING_UNITS for _seat, business in game.businesses()) + game.supply,
    ]
    for seat in game.seats:
        gaps += _gaps_in_books(game, seat)
    return sum(abs(gap) for gap in gaps)


def _gaps_in_books(game: State, seat: int) -> list[int]:
    owner = game.owners[seat]
    books = owner.books
    totals = books.totals()
    return [
        books.balance(Account.CASH) - game.cash[seat],
        books.balance(Account.STOCK) - UNIT_COST * owner.units,
        books.balance(Account.BANK_LOAN) - owner.debt,
        totals.assets - totals.liabilities - totals.equity,
        # The books carry shares in rivals at what they cost, and the game's equity leaves them out.
        totals.equity - books.balance(Account.SHARES_BOUGHT) - game.equity(seat),
    ]
