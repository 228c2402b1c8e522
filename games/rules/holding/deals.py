"""Deals between two seats: swaps of capital, cards and companies, and loans."""

from typing import NamedTuple

from games.engine.loans import AMOUNTS, Loan
from games.engine.moves import BLANK, Argument, Choice, Illegal
from games.engine.offers import Offer
from games.engine.words import Figure, Seat, Words, series
from games.engine.words import gettext as _
from games.rules.holding.cards import CARDS, CRIMES, thousands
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


def settle_loans(game: State) -> None:
    """After the last pay day every loan falls due. By then capital can only break a tie."""
    for loan in game.loans:
        loan.due = min(loan.due, game.round)
    game.collect_loans()


def loan_rounds(game: State) -> range:
    """When a new loan may fall due."""
    return range(game.round + 1, game.rules.max_rounds + 1)


def choices(game: State, seat: int) -> list[Choice]:
    """An offer has a checkbox for everything that anyone owns, which is 1 if it is checked."""
    checkboxes: dict[str, tuple[int, ...]] = {}
    for firm in game.firms:
        checkboxes |= dict.fromkeys(firm.belongings, (0, 1))

    swap = Choice("offer", to=game.others(seat), give=AMOUNTS, get=AMOUNTS, **checkboxes).allowing_blanks()
    return [swap, *game.loan_choices(seat, loan_rounds(game))]


def offer_swap(game: State, seat: int, to: Argument, give: Argument, get: Argument, **checkboxes: Argument) -> None:
    """Whatever is checked is offered if it is the seat's own, and otherwise wanted."""
    if not isinstance(to, int):
        raise Illegal(_("Choose a rival to deal with."))
    checked = sorted(key for key, value in checkboxes.items() if value)
    if not (give or get or checked):
        raise Illegal(_("Choose something to give or to get."))

    own = game.firms[seat].belongings
    swap = Swap(
        offered=Side(seat, int(give or 0), [key for key in checked if key in own]),
        wanted=Side(to, int(get or 0), [key for key in checked if key not in own]),
    )
    _check(game, swap)

    # A price that was forgotten must not turn a sale into a gift.
    if get == BLANK and not swap.wanted.belongings:
        raise Illegal(_("Say what you want in return, or type 0 to make a gift."), "get")
    if give == BLANK and not swap.offered.belongings:
        raise Illegal(_("Say what you will give in return, or type 0 to ask for a gift."), "give")

    game.offers.make(seat, to, swap, series([_in_words(side, game.firms[side.seat]) for side in swap], " "))


def with_all_in_it(firm: Firm, key: str) -> Words:
    """The name of a card or a company, with whatever would change hands along with it."""
    contents: list[Figure] = []
    if key in firm.stakes:
        contents.append(_("the {amount} stuck in it", amount=thousands(firm.stakes[key])))
    for crime in firm.companies.get(key, []):
        contents.append(_("the crime of {crime}", crime=CRIMES[crime].in_a_sentence))

    if not contents:
        return CARDS[key].name
    return _("{company} (with {contents})", company=CARDS[key].name, contents=series(contents))


def _in_words(side: Side, firm: Firm) -> Words:
    things: list[Figure] = []
    for key in side.belongings:
        is_in_hand = key in firm.hand
        things.append(_("{name} (card)", name=CARDS[key].name) if is_in_hand else with_all_in_it(firm, key))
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
    giver = game.firms[side.seat]
    for key in side.belongings:
        if key in giver.companies:
            company = with_all_in_it(giver, key)
            game.say_to(side.seat, _("{company} now belongs to {seat}.", company=company, seat=Seat(to)))
            game.say_to(to, _("{company} is now yours.", company=company))
        _hand_over(key, giver, taker=game.firms[to])


def _hand_over(key: str, giver: Firm, taker: Firm) -> None:
    """A company goes with its crimes, and with any stake that is stuck in it."""
    if key in giver.hand:
        giver.hand.remove(key)
        taker.hand.append(key)
        return

    taker.companies[key] = giver.companies.pop(key)
    if key in giver.stakes:
        taker.stakes[key] = giver.stakes.pop(key)
