"""Paying oneself, which is the only way to score, and being fired for failing to."""

from games.engine.money import BANK
from games.engine.words import Seat, Words, series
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
    firm = game.firms[seat]
    game.say_to(seat, _what_it_paid(game, seat, amount))
    game.cash[seat] -= amount
    firm.wealth += amount
    firm.last_paid = amount


def _what_it_paid(game: State, seat: int, amount: int) -> Words:
    """A seat that was not asked is told why."""
    if not game.firms[seat].last_paid:
        return _("You paid yourself {amount}: payments always start there.", amount=thousands(amount))
    if len(payments(game, seat)) == 1:
        return _("You paid yourself {amount}, which took all your capital.", amount=thousands(amount))
    to_go = game.options["goal"] - game.wealth(seat) - amount
    if to_go <= 0:
        return _("You paid yourself {amount}, and reached the goal.", amount=thousands(amount))
    return _(
        "You paid yourself {amount}, and are {to_go} from the goal.", amount=thousands(amount), to_go=thousands(to_go)
    )


def _fire(game: State, seat: int) -> None:
    """Its payments start again from the smallest. What it has already been paid is safe."""
    firm = game.firms[seat]
    game.say_to(
        seat,
        _(
            "You are fired: you had to pay {least}, and had {capital}. Your payments start again at $1k.",
            least=thousands(firm.least_payment),
            capital=thousands(game.cash[seat]),
        ),
    )
    firm.last_paid = 0

    shortfall = RESTART_MONEY - game.cash[seat] - firm.staked
    if game.rules.firing_forfeits:
        _forfeit(game, seat)
    elif shortfall > 0 and not firm.companies:
        # A holding with nothing could never play again.
        game.cash.pay(BANK, seat, shortfall)
        game.say_to(seat, _("The Bank gives you {amount} to start again.", amount=thousands(shortfall)))


def _forfeit(game: State, seat: int) -> None:
    """The seat keeps only its wealth and its hand, and gets fresh capital."""
    firm = game.firms[seat]
    game.cash[BANK] += firm.staked
    firm.stakes = {}

    for company, crimes in firm.companies.items():
        game.discards += [company, *crimes]
    firm.companies = {}

    for loan in game.loans:
        if loan.borrower == seat and not loan.owed_to_bank:
            loss = _("{seat} is fired, so the {owed} owed to you is lost.", seat=Seat(seat), owed=thousands(loan.owed))
            game.say_to(loan.lender, loss)
    game.loans = [loan for loan in game.loans if loan.borrower != seat]
    for loan in game.loans:
        if loan.lender == seat:
            loan.lender = BANK

    game.cash.pay(seat, BANK, game.cash[seat])
    game.cash.pay(BANK, seat, game.rules.start_capital)
    game.say_to(
        seat,
        _(
            "Your capital, stakes, companies and loans are gone. You start again with {capital}.",
            capital=thousands(game.rules.start_capital),
        ),
    )
