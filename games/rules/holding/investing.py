"""Staking capital on speculations and on one's own companies."""

from collections.abc import Mapping

from games.engine.moves import BLANK, Argument, Choice, Illegal
from games.engine.words import gettext as _
from games.rules.holding.cards import thousands
from games.rules.holding.state import State

Orders = dict[str, int]  # the amount for each investment


def ask(game: State) -> None:
    game.ask("invest", [seat for seat in game.seats if game.cash[seat]])


def choice(game: State, seat: int) -> Choice:
    """One move gives an amount for every investment, or leaves it blank."""
    amounts = range(game.cash[seat] + 1)
    return Choice("allocate", **dict.fromkeys(game.firms[seat].investments, amounts)).allowing_blanks()


def no_orders(game: State, seat: int) -> Orders:
    return dict.fromkeys(game.firms[seat].investments, 0)


def checked_orders(game: State, seat: int, typed: Mapping[str, Argument]) -> Orders:
    """The orders that are for more than nothing, in the board's order. They must be within the seat's capital.

    Investing nothing takes a 0 for every investment, so that an empty form is never mistaken for it.
    """
    orders = {key: int(typed[key]) for key in game.firms[seat].investments if typed[key]}
    if not orders and BLANK in typed.values():
        raise Illegal(_("Put an amount on at least one investment, or press “Invest nothing”."))

    total = sum(orders.values())
    capital = game.cash[seat]
    if total > capital:
        raise Illegal(
            _("That adds up to {total}, and you have {capital}.", total=thousands(total), capital=thousands(capital))
        )
    return orders


def place_stakes(game: State) -> None:
    """New money joins any stake that is stuck there."""
    revealed: dict[int, Orders] = game.sealed.reveal()
    for seat, orders in revealed.items():
        firm = game.firms[seat]
        if orders:
            firm.last_orders = orders
            firm.last_capital = game.cash[seat]

        for key, amount in orders.items():
            firm.stakes[key] = firm.stakes.get(key, 0) + amount
            game.cash[seat] -= amount
