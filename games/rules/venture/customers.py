"""Each week's customer, and the race for their orders."""

from games.engine.words import Money, Seat, series
from games.engine.words import gettext as _
from games.rules.venture import bank
from games.rules.venture.accounts import Account
from games.rules.venture.business import UNIT_COST, Business
from games.rules.venture.cards import CUSTOMERS
from games.rules.venture.state import State

ORDERS = (1000, 500, 300)  # in units, for the first three in the race
SMALL_ORDER = 100  # for the rest


def take_orders(game: State) -> None:
    """A spin picks the customer. Play then waits for any seat that is short of stock and could buy some."""
    customer = CUSTOMERS[game.spin() - 1]
    game.customer = customer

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
    sales = []
    for seat, business in game.businesses():
        units = min(business.order, business.units)
        business.order = 0
        if units:
            takings = _sell(game, seat, business, units)
            sales.append(_("{seat} sells {units:,} for {amount}", seat=Seat(seat), units=units, amount=Money(takings)))

    assert game.customer
    name = game.customer.name
    wish = game.customer.wish
    if sales:
        game.say(_("{customer} ({wish}): {sales}.", customer=name, wish=wish, sales=series(sales)))
    else:
        game.say(_("{customer} ({wish}): nobody sells anything.", customer=name, wish=wish))


def _sell(game: State, seat: int, business: Business, units: int) -> int:
    """Returns the takings. The units go to the Supply."""
    takings = units * business.price
    business.units -= units
    game.supply += units
    bank.earn(game, seat, _("Sold {units:,} units", units=units), Account.SALES, takings)
    game.post(seat, _("The cost of those units"), Account.COST_OF_SALES, Account.STOCK, units * UNIT_COST)
    return takings
