"""Selling companies and crimes, one lot at a time, by sealed bids. The lot on sale is the first in `game.lots`."""

from typing import NamedTuple

from games.engine.money import BANK
from games.engine.moves import Choice
from games.engine.words import Seat, Words
from games.engine.words import gettext as _
from games.rules.holding.cards import COMPANIES, CRIMES, thousands
from games.rules.holding.state import Lot, State


class Bid(NamedTuple):
    amount: int
    company: str  # for a crime, the bidder's company that it would go into


def _bidders(game: State) -> list[int]:
    """Those who can pay the lot's price, in order of priority. A crime needs a company to go into."""
    lot = game.lots[0]
    seats = [seat for seat in game.priority if seat != lot.barred and game.cash[seat] >= lot.card.price]
    if lot.key in CRIMES:
        return [seat for seat in seats if game.firms[seat].companies]
    return seats


def discard_unsellable_lots(game: State) -> None:
    """Until one comes up that someone can buy."""
    while game.lots and not _bidders(game):
        lot = game.lots.pop(0)
        game.discards.append(lot.key)
        if lot.presenter is not None:
            game.say_to(lot.presenter, _("Nobody could buy {card}, so it is discarded.", card=lot.card.name))


def ask(game: State) -> None:
    """With the privilege, whoever played the card is asked first, and alone."""
    presenter = game.lots[0].presenter
    bidders = _bidders(game)
    if game.rules.presenter_privilege and presenter is not None and presenter in bidders:
        game.ask("privilege", [presenter])
    else:
        game.ask("lot", bidders)


def choices(game: State, seat: int) -> list[Choice]:
    """To pass, or else to take the lot or bid for it."""
    lot = game.lots[0]
    where = {"company": list(game.firms[seat].companies)} if lot.key in CRIMES else {}
    if game.phase == "privilege":
        return [Choice("pass"), Choice("take", **where)]
    return [Choice("pass"), Choice("bid", k=range(lot.card.price, game.cash[seat] + 1), **where)]


def settle_privilege(game: State) -> None:
    """A presenter who declines the card may not then bid for it."""
    [(presenter, bid)] = game.sealed.reveal().items()
    lot = game.lots.pop(0)
    if bid is None:
        game.lots.insert(0, Lot(lot.key, presenter=None, barred=presenter))
        game.say_to(presenter, _("You passed on {card}, so you may not bid for it.", card=lot.card.name))
    else:
        _sell(game, lot, presenter, bid)


def open_bids(game: State) -> None:
    """The highest bid wins, and is paid in full."""
    lot = game.lots.pop(0)
    bids: dict[int, Bid] = {seat: bid for seat, bid in game.sealed.reveal().items() if bid is not None}
    if not bids:
        game.say(_("Nobody wants {card}.", card=lot.card.name))
        game.discards.append(lot.key)
        return

    # The bids are in order of priority, and `max` takes the first of equals.
    winner = max(bids, key=lambda seat: bids[seat].amount)
    _sell(game, lot, winner, bids[winner])
    for seat, bid in bids.items():
        if seat != winner:
            game.say_to(seat, _why_it_lost(bid, Seat(winner), bids[winner]))


def _why_it_lost(bid: Bid, winner: Seat, best: Bid) -> Words:
    amount = thousands(bid.amount)
    if bid.amount == best.amount:
        return _("You tied at {amount}, but this round's ties go to {seat} before you.", amount=amount, seat=winner)
    return _("Your bid of {amount} was too low. It costs you nothing.", amount=amount)


def _sell(game: State, lot: Lot, seat: int, bid: Bid) -> None:
    companies = game.firms[seat].companies
    if lot.key in CRIMES:
        companies[bid.company].append(lot.key)
        meaning = _(
            "{company} now makes more profit, but is inspected every round.", company=COMPANIES[bid.company].name
        )
    else:
        companies[lot.key] = []
        meaning = _(
            "{company} is yours, and pays you {dividend} every round.",
            company=lot.card.name,
            dividend=thousands(COMPANIES[lot.key].dividend),
        )
    game.say_to(seat, meaning)

    game.cash.pay(seat, BANK, bid.amount)
    game.say(_("{seat} buys {card} for {price}.", seat=Seat(seat), card=lot.card.name, price=thousands(bid.amount)))
