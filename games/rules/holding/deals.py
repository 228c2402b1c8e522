"""Deals between two seats: swaps of capital, cards and companies, and loans."""

from typing import NamedTuple

from games.engine.loans import AMOUNTS, Loan
from games.engine.moves import Choice, Illegal
from games.engine.offers import Offer
from games.engine.words import Figure, Seat, Words, series
from games.engine.words import gettext as _
from games.rules.holding.cards import CARDS, thousands
from games.rules.holding.firm import Firm
from games.rules.holding.state import State


class Side(NamedTuple):
    """What one seat gives in a swap."""

    seat: int
    capital: int
    belongings: list[str]  # companies, and cards in hand


class Swap(NamedTuple):
    offered: Side
    wanted: Side


def ask(game: State) -> None:
    """Deals can be made until every seat has said that it is done."""
    game.ask("deals", game.seats)


def finish(game: State) -> None:
    """Offers that are still open lapse, and the loans that are due are collected before anyone is paid."""
    game.offers.lapse()
    game.collect_loans()


def loan_rounds(game: State) -> range:
    """When a new loan may fall due."""
    return range(game.round + 1, game.rules.max_rounds + 1)


def choices(game: State, seat: int) -> list[Choice]:
    """An offer has a checkbox for everything that anyone owns, which is sent as 0 or 1."""
    checkboxes: dict[str, tuple[int, ...]] = {}
    for firm in game.firms:
        checkboxes |= dict.fromkeys(firm.belongings, (0, 1))

    swap = Choice("offer", to=game.others(seat), give=AMOUNTS, get=AMOUNTS, **checkboxes)
    return [swap, *game.loan_choices(seat, loan_rounds(game))]


def offer_swap(game: State, seat: int, to: int, give: int, get: int, **checkboxes: int) -> None:
    """Whatever is checked is offered if it is the seat's own, and otherwise wanted."""
    checked = sorted(key for key, value in checkboxes.items() if value)
    if not (give or get or checked):
        raise Illegal(_("Choose something to give or to get."))

    own = game.firms[seat].belongings
    swap = Swap(
        offered=Side(seat, give, [key for key in checked if key in own]),
        wanted=Side(to, get, [key for key in checked if key not in own]),
    )
    _check(game, swap)
    game.offers.make(seat, to, swap, series([_in_words(side) for side in swap], " "))


def _in_words(side: Side) -> Words:
    things: list[Figure] = [CARDS[key].name for key in side.belongings]
    if side.capital:
        things.append(thousands(side.capital))

    if not things:
        return _("{seat} gives nothing.", seat=Seat(side.seat))
    return _("{seat} gives {things}.", seat=Seat(side.seat), things=series(things))


def _check(game: State, swap: Swap) -> None:
    """Refuse a swap unless both seats have what they would give."""
    for side in swap:
        game.need_cash(side.seat, side.capital)
        for key in side.belongings:
            if key not in game.firms[side.seat].belongings:
                raise Illegal(_("{seat} does not have {card}.", seat=Seat(side.seat), card=CARDS[key].name))


def close(game: State, offer: Offer) -> None:
    """Check an accepted offer again, and carry it out."""
    terms: Loan | Swap = offer.terms
    if isinstance(terms, Loan):
        game.lend(terms)
        return

    _check(game, terms)
    _give(game, terms.offered, to=terms.wanted.seat)
    _give(game, terms.wanted, to=terms.offered.seat)


def _give(game: State, side: Side, to: int) -> None:
    game.cash.pay(side.seat, to, side.capital)
    for key in side.belongings:
        _hand_over(key, giver=game.firms[side.seat], taker=game.firms[to])


def _hand_over(key: str, giver: Firm, taker: Firm) -> None:
    """A company goes with its crimes, and with any stake that is stuck in it."""
    if key in giver.hand:
        giver.hand.remove(key)
        taker.hand.append(key)
        return

    taker.companies[key] = giver.companies.pop(key)
    if key in giver.stakes:
        taker.stakes[key] = giver.stakes.pop(key)
