"""Catching crimes."""

from games.engine.money import BANK
from games.engine.words import Seat
from games.engine.words import gettext as _
from games.rules.holding.cards import COMPANIES, CRIMES, Crime
from games.rules.holding.state import Lot, State


def inspect(game: State) -> None:
    """A company is seized if any of its crimes is caught."""
    for seat in game.priority:
        for company, crimes in list(game.firms[seat].companies.items()):
            caught = _throw_for_each(game, [CRIMES[key] for key in crimes])
            if caught:
                _seize(game, seat, company, caught)


def _throw_for_each(game: State, crimes: list[Crime]) -> list[Crime]:
    """Returns those whose die fell below their justice number."""
    caught = []
    for crime in crimes:
        if game.dice.roll() < crime.justice:
            caught.append(crime)
    return caught


def _seize(game: State, seat: int, company: str, caught: list[Crime]) -> None:
    """The owner loses the company with its stake, is fined, and may not bid for it at the auction."""
    firm = game.firms[seat]
    crimes = firm.companies.pop(company)
    game.discards += crimes
    game.cash[BANK] += firm.stakes.pop(company, 0)
    game.lots.append(Lot(company, presenter=None, barred=seat))

    fines = sum(crime.fine for crime in caught)
    game.cash.pay(seat, BANK, min(fines, game.cash[seat]))
    game.say(
        _(
            "{seat} is caught ({crime}), and {company} is seized!",
            seat=Seat(seat),
            crime=caught[0].in_a_sentence,
            company=COMPANIES[company].name,
        )
    )
