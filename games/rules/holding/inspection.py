"""Catching crimes."""

from games.engine.money import BANK
from games.engine.words import Seat
from games.engine.words import gettext as _
from games.rules.holding.cards import COMPANIES, CRIMES, Crime, thousands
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
    stake = firm.stakes.pop(company, 0)
    game.cash[BANK] += stake
    game.lots.append(Lot(company, presenter=None, barred=seat, was_seized=True))

    fine = min(sum(crime.fine for crime in caught), game.cash[seat])
    game.cash.pay(seat, BANK, fine)
    game.say_to(
        seat,
        _(
            "You lose {company} and the {stake} in it, pay a {fine} fine, and may not buy it back at the auction.",
            company=COMPANIES[company].name,
            stake=thousands(stake),
            fine=thousands(fine),
        ),
    )
    game.say(
        _(
            "{seat} is caught ({crime}), and {company} is seized!",
            seat=Seat(seat),
            crime=caught[0].in_a_sentence,
            company=COMPANIES[company].name,
        )
    )
