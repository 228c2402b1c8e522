"""Paying what is owed: from cash, by a margin call, or by going bankrupt."""

from games.engine.money import BANK
from games.engine.words import Money, Seat
from games.engine.words import gettext as _
from games.rules.futures_pit import contracts, turns
from games.rules.futures_pit.content import COMMODITIES
from games.rules.futures_pit.state import Bankruptcy, State


def collect(game: State) -> None:
    """Call in the debts that a square or a card has just made."""
    _settle(game)
    for seat, owed in game.debts.items():
        game.traders[seat].margin_calls += 1
        game.highlight(
            _(
                "Margin call! {seat} owes {owed}, and has {cash}.",
                seat=Seat(seat),
                owed=Money(owed),
                cash=Money(game.cash[seat]),
            )
        )


def _settle(game: State) -> None:
    """Settle every debt that leaves no choice. Play waits for anyone who must choose what to hand back."""
    for seat, owed in list(game.debts.items()):
        if owed <= game.cash[seat]:
            _pay(game, seat, owed)
        elif owed > game.cash[seat] + game.traders[seat].deposits:
            _go_bankrupt(game, seat)

    if game.debts:
        game.begin("margin")
    else:
        game.owed_to_pot = False
        turns.go_on(game)


def _pay(game: State, seat: int, amount: int) -> None:
    del game.debts[seat]
    if game.owed_to_pot:
        game.cash[seat] -= amount
        game.pot += amount
    else:
        game.cash.pay(seat, BANK, amount)


def _go_bankrupt(game: State, seat: int) -> None:
    """All that the seat has goes toward the debt, and the rest is never paid."""
    trader = game.traders[seat]
    contracts.hand_back_all(game, seat, list(trader.contracts))
    trader.bankruptcy = Bankruptcy(game.step, game.round, owed=game.debts[seat], had=game.cash[seat])
    _pay(game, seat, game.cash[seat])
    game.votes.pop(seat, None)  # It could never take back a proposal to end.
    # The whole class sees a highlight, so this one names nobody.
    game.highlight(_("Crash! A trader has lost everything."))
    game.say(_("{seat} cannot pay, and is bankrupt.", seat=Seat(seat)))


def surrender(game: State, seat: int, commodity: str) -> None:
    """Answer a margin call with one contract. The call goes on until the debt is covered."""
    contracts.hand_back(game, seat, commodity, 1)
    game.traders[seat].forced_sales += 1
    game.say(
        _("{seat} meets a margin call by handing back a {commodity} contract.", seat=Seat(seat), commodity=commodity)
    )
    _settle(game)


def cheapest_to_surrender(game: State, seat: int) -> str:
    """The seat's commodity with the smallest deposit, and of those the first on the board."""
    held = [commodity for commodity in COMMODITIES.values() if game.traders[seat].position(commodity.name)]
    return min(held, key=lambda commodity: commodity.deposit).name
