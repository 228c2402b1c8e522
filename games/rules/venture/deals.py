"""Deals between two seats, at any time: units of stock, a share of a business, or a loan."""

from typing import NamedTuple

from games.engine.loans import AMOUNTS, POSITIVE_AMOUNTS, Loan
from games.engine.moves import Choice, Illegal
from games.engine.offers import Offer
from games.engine.words import Figure, Money, Seat, Words
from games.engine.words import gettext as _
from games.rules.venture.accounts import Account
from games.rules.venture.business import UNIT_COST, Owner
from games.rules.venture.state import State

MOST_PERCENT_SOLD = 49
FAIR_UNIT_PRICE = 3 * UNIT_COST  # more than stock costs, and less than any shop sells it for
SIDES = {"buy": _("buy"), "sell": _("sell")}
GOODS = {"units": _("units of stock"), "percent": _("% of the business")}


class Sale(NamedTuple):
    buyer: int
    seller: int
    what: str  # units, or percent
    quantity: int
    price: int  # for them all


def loan_months(game: State) -> range:
    """When a new loan may fall due."""
    return range(game.round, game.options["months"] + 1)


def months_to_offer(game: State) -> range:
    """Those of `loan_months` whose Loan step is still to come. After the last one, a loan is due when the game ends."""
    months = loan_months(game)
    return months[1:] if game.last_loan_step == game.round and len(months) > 1 else months


def loan_in_words(game: State, loan: Loan) -> Words:
    """It says when the loan will really be collected, which is never at a Loan step that has passed."""
    month = max(loan.due, game.last_loan_step + 1)
    last_month = game.round if game.time_called else game.options["months"]
    figures: dict[str, Figure] = {
        "lender": Seat(loan.lender),
        "borrower": Seat(loan.borrower),
        "principal": Money(loan.principal),
        "repayment": Money(loan.owed),
    }
    if month > last_month:
        return _("{lender} lends {borrower} {principal}, to get {repayment} back when the game ends.", **figures)
    return _(
        "{lender} lends {borrower} {principal}, to get {repayment} back in week 3 of month {month}, "
        "or when the game ends if that is sooner.",
        month=month,
        **figures,
    )


def choices(game: State, seat: int) -> list[Choice]:
    """Offering a sale or a loan to any rival, if the lesson allows deals."""
    if not game.options["deals"]:
        return []
    sale = Choice(
        "offer",
        what=tuple(GOODS),
        to=game.others(seat),
        side=tuple(SIDES),
        n=POSITIVE_AMOUNTS,
        price=AMOUNTS,
    )
    return [sale, *game.loan_choices(seat, loan_months(game))]


def suggested_purchase(game: State, seat: int, seller: int, units_short: int) -> Sale | None:
    """The units that a seat is short of, as far as the seller's stock and its own cash go."""
    units = min(units_short, game.owners[seller].units, game.cash[seat] // FAIR_UNIT_PRICE)
    if units <= 0:
        return None
    return Sale(buyer=seat, seller=seller, what="units", quantity=units, price=units * FAIR_UNIT_PRICE)


def offer_sale(game: State, seat: int, to: int, side: str, what: str, n: int, price: int) -> None:
    """Offer to buy or to sell `n` units, or `n` percent of the seller's business."""
    if side == "buy":
        sale = Sale(buyer=seat, seller=to, what=what, quantity=n, price=price)
    else:
        sale = Sale(buyer=to, seller=seat, what=what, quantity=n, price=price)

    _check(game, sale)
    game.offers.make(seat, to, sale, _in_words(sale))


def _in_words(sale: Sale) -> Words:
    if sale.what == "units":
        return _(
            "{seller} sells {buyer} {units:,} units for {price} in all.",
            seller=Seat(sale.seller),
            buyer=Seat(sale.buyer),
            units=sale.quantity,
            price=Money(sale.price),
        )
    return _(
        "{seller} sells {buyer} {percent}% of their business for {price} in all.",
        seller=Seat(sale.seller),
        buyer=Seat(sale.buyer),
        percent=sale.quantity,
        price=Money(sale.price),
    )


def _check(game: State, sale: Sale) -> None:
    """Refuse a sale unless the buyer has the cash, and the seller the goods."""
    game.need_cash(sale.buyer, sale.price)

    owner = game.owners[sale.seller]
    percent_left = MOST_PERCENT_SOLD - owner.percent_sold.total()
    if sale.what == "units" and sale.quantity > owner.units:
        raise Illegal(_("{seat} has {units:,} units.", seat=Seat(sale.seller), units=owner.units))
    if sale.what == "percent" and sale.quantity > percent_left:
        raise Illegal(_("{seat} can sell {percent}% more at most.", seat=Seat(sale.seller), percent=percent_left))


def close(game: State, offer: Offer) -> None:
    """Check an accepted offer again, and carry it out."""
    terms: Loan | Sale = offer.terms
    if isinstance(terms, Loan):
        _lend(game, terms)
        return

    _check(game, terms)
    game.cash.pay(terms.buyer, terms.seller, terms.price)
    if terms.what == "units":
        _sell_units(game, terms)
    else:
        _sell_share(game, terms)


def _lend(game: State, loan: Loan) -> None:
    game.lend(loan)
    game.post(loan.lender, _("Lent to a rival"), Account.LOANS_MADE, Account.CASH, loan.principal)
    game.post(loan.borrower, _("Borrowed from a rival"), Account.CASH, Account.LOANS_FROM_RIVALS, loan.principal)


def _sell_share(game: State, sale: Sale) -> None:
    game.owners[sale.seller].percent_sold[sale.buyer] += sale.quantity
    game.post(sale.buyer, _("Bought shares in a rival"), Account.SHARES_BOUGHT, Account.CASH, sale.price)
    game.post(sale.seller, _("Sold shares"), Account.CASH, Account.SHARES_SOLD, sale.price)


def _sell_units(game: State, sale: Sale) -> None:
    """Stock always counts at cost, so the buyer's books take the difference at once."""
    _add_units(game.owners[sale.buyer], sale.quantity)
    _remove_units(game.owners[sale.seller], sale.quantity)

    cost = UNIT_COST * sale.quantity
    game.post(sale.buyer, _("Bought stock from a rival"), Account.STOCK, Account.CASH, sale.price)
    game.post(sale.buyer, _("Revalued that stock at cost"), Account.COST_OF_SALES, Account.STOCK, sale.price - cost)
    game.post(sale.seller, _("Sold stock to a rival"), Account.CASH, Account.SALES, sale.price)
    game.post(sale.seller, _("The cost of that stock"), Account.COST_OF_SALES, Account.STOCK, cost)


def _add_units(owner: Owner, units: int) -> None:
    """To the business that needs them most."""
    neediest = min(owner.businesses, key=lambda business: business.spare_units)
    neediest.units += units


def _remove_units(owner: Owner, units: int) -> None:
    """From the business that needs them least, and then from the next."""
    for business in sorted(owner.businesses, key=lambda business: business.spare_units, reverse=True):
        taken = min(units, business.units)
        business.units -= taken
        units -= taken
