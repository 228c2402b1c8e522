"""Each week's customer, and the race for their orders."""

from games.engine.words import Money, Seat, series
from games.engine.words import gettext as _
from games.rules.venture import bank
from games.rules.venture.accounts import Account
from games.rules.venture.business import UNIT_COST, Business
from games.rules.venture.cards import CUSTOMERS, Customer
from games.rules.venture.state import State

ORDERS = (1000, 500, 300)  # in units, for the first three in the race
SMALL_ORDER = 100  # for the rest
BIG_SALE = 30_000  # a big moment, if no rival sold anything


def take_orders(game: State) -> None:
    """A spin picks the customer. Play then waits for any seat that is short of stock and could buy some."""
    customer = CUSTOMERS[game.spin() - 1]
    game.customer = customer
    game.visits += 1
    for _seat, business in game.businesses():
        business.sold = 0
        business.takings = 0

    runners = [business for _seat, business in game.businesses() if customer.would_buy_from(business)]
    for place, business in enumerate(_race(game, runners)):
        business.order = ORDERS[place] if place < len(ORDERS) else SMALL_ORDER

    if game.options["deals"]:
        game.ask(seat for seat in game.seats if _is_short(game, seat) and _a_rival_has_stock(game, seat))


def _race(game: State, runners: list[Business]) -> list[Business]:
    """Highest spin first. Those that tie spin again, among themselves."""
    if len(runners) < 2:
        return runners

    by_spin: dict[int, list[Business]] = {}
    for runner in runners:
        by_spin.setdefault(game.spin(), []).append(runner)

    finishers = []
    for spin in sorted(by_spin, reverse=True):
        finishers += _race(game, by_spin[spin])
    return finishers


def _is_short(game: State, seat: int) -> bool:
    return any(business.spare_units < 0 for business in game.owners[seat].businesses)


def _a_rival_has_stock(game: State, seat: int) -> bool:
    return any(game.owners[other].units for other in game.others(seat))


def fill_orders(game: State) -> None:
    """Each business sells as much of its order as it has in stock, at its own price."""
    customer = game.customer
    assert customer
    for seat, owner in enumerate(game.owners):
        for business in owner.businesses:
            _sell(game, seat, business)
        _tell_owner(game, seat, customer)

    sales = []
    for seat, business in game.businesses():
        business.order = 0
        if business.sold:
            takings = Money(business.takings)
            sales.append(_("{seat} sells {units:,} for {amount}", seat=Seat(seat), units=business.sold, amount=takings))

    is_big = len(sales) == 1 and any(business.takings >= BIG_SALE for _seat, business in game.businesses())
    tell = game.highlight if is_big else game.say
    if sales:
        tell(_("{customer} ({wish}): {sales}.", customer=customer.name, wish=customer.wish, sales=series(sales)))
    else:
        tell(_("{customer} ({wish}): nobody sells anything.", customer=customer.name, wish=customer.wish))


def _sell(game: State, seat: int, business: Business) -> None:
    """The units go to the Supply."""
    units = min(business.order, business.units)
    business.sold = units
    business.takings = units * business.price
    if not units:
        return

    business.units -= units
    game.supply += units
    text = _("Sold {units:,} units at {price}", units=units, price=Money(business.price))
    bank.earn(game, seat, text, Account.SALES, business.takings)
    game.post(seat, _("The cost of those units"), Account.COST_OF_SALES, Account.STOCK, units * UNIT_COST)


def _tell_owner(game: State, seat: int, customer: Customer) -> None:
    businesses = game.owners[seat].businesses
    ordered = sum(business.order for business in businesses)
    sold = sum(business.sold for business in businesses)
    takings = sum(business.takings for business in businesses)

    if not ordered:
        line = customer.why_they_left
    elif sold < ordered:
        line = _(
            "{customer} wanted {ordered:,} units, but you had {sold:,} to sell.",
            customer=customer.name,
            ordered=ordered,
            sold=sold,
        )
    else:
        line = _(
            "{customer} paid you {amount} for {sold:,} units.", customer=customer.name, amount=Money(takings), sold=sold
        )
    game.say_to(seat, line)
    if not sold:
        game.note(seat, _("No sale to {customer}", customer=customer.name))
