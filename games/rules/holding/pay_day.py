"""Paying oneself, which is the only way to score, and being fired for failing to."""

from games.engine.money import BANK
from games.engine.words import Seat, series
from games.engine.words import gettext as _
from games.rules.holding.cards import thousands
from games.rules.holding.state import State

RESTART_MONEY = 10


def payments(game: State, seat: int) -> range:
    return game.firms[seat].payments(game.cash[seat])


def ask(game: State) -> None:
    """Only those with more than one amount to choose from."""
    game.ask("pay", [seat for seat in game.seats if len(payments(game, seat)) > 1])


def pay_everyone(game: State) -> None:
    """A seat that was not asked pays the only amount that it can, or else is fired."""
    chosen: dict[int, int] = game.sealed.reveal()
    results = []
    for seat in game.seats:
        allowed = payments(game, seat)
        if allowed:
            amount = chosen.get(seat, allowed[0])
            _pay(game, seat, amount)
            results.append(_("{seat} {amount}", seat=Seat(seat), amount=thousands(amount)))
        else:
            _fire(game, seat)
            results.append(_("{seat} is fired", seat=Seat(seat)))

    game.say(_("Pay day: {results}.", results=series(results)))


def _pay(game: State, seat: int, amount: int) -> None:
    game.cash[seat] -= amount
    game.firms[seat].wealth += amount
    game.firms[seat].last_paid = amount


def _fire(game: State, seat: int) -> None:
    """Its payments start again from the smallest. What it has already been paid is safe."""
    firm = game.firms[seat]
    firm.last_paid = 0
    if game.rules.firing_forfeits:
        _forfeit(game, seat)
    elif not firm.companies:
        # A holding with nothing could never play again.
        shortfall = RESTART_MONEY - game.cash[seat] - firm.staked
        game.cash.pay(BANK, seat, max(shortfall, 0))


def _forfeit(game: State, seat: int) -> None:
    """The seat keeps only its wealth and its hand, and gets fresh capital."""
    firm = game.firms[seat]
    game.cash[BANK] += firm.staked
    firm.stakes = {}

    for company, crimes in firm.companies.items():
        game.discards += [company, *crimes]
    firm.companies = {}

    game.loans = [loan for loan in game.loans if loan.borrower != seat]
    for loan in game.loans:
        if loan.lender == seat:
            loan.lender = BANK

    game.cash.pay(seat, BANK, game.cash[seat])
    game.cash.pay(BANK, seat, game.rules.start_capital)
