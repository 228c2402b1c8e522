"""Opening another business, between months."""

from games.engine.words import Seat
from games.engine.words import gettext as _
from games.rules.venture import bank
from games.rules.venture.accounts import Account
from games.rules.venture.business import STARTING_CASH, STARTING_UNITS, UNIT_COST, Business
from games.rules.venture.state import State

OPENING_COST = 100_000
MOST_BUSINESSES = 3


def ask(game: State) -> None:
    if game.options["new_businesses"]:
        game.ask(seat for seat in game.seats if _can_open(game, seat))


def _can_open(game: State, seat: int) -> bool:
    return game.cash[seat] >= OPENING_COST and len(game.owners[seat].businesses) < MOST_BUSINESSES


def open_businesses(game: State) -> None:
    """A seat answers with the new business's price, or passes."""
    prices: dict[int, int | None] = game.sealed.reveal()
    for seat, price in prices.items():
        if price is not None:
            _open(game, seat, price)


def _open(game: State, seat: int, price: int) -> None:
    """It comes with the same cash and stock as the first, which the books set against what it cost."""
    game.owners[seat].businesses.append(Business(price))
    bank.spend(game, seat, _("Opened a business"), Account.OTHER_COSTS, OPENING_COST)
    bank.earn(game, seat, _("The new business's cash"), Account.OTHER_COSTS, STARTING_CASH)
    game.post(seat, _("The new business's stock"), Account.STOCK, Account.OTHER_COSTS, UNIT_COST * STARTING_UNITS)
    game.highlight(_("{seat} opens another business.", seat=Seat(seat)))
