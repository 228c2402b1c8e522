"""The day as a pure function: a portfolio, its orders and the market go in, and the new books come out (D1, D2)."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from smg.rules import actions, interest, refusals
from smg.rules.margin import review_margin
from smg.rules.moments import Moment
from smg.rules.money import Cents
from smg.rules.orders import Order, Status
from smg.rules.portfolio import Portfolio
from smg.rules.schedule import Phase
from smg.rules.settings import Rules
from smg.rules.settling import settle_due
from smg.rules.valuation import appraise

SATURDAY = 5
# Looking up an enum's member is slow, and `run` compares these for every team at every moment.
NIGHT = Phase.NIGHT
CLOSED = Phase.CLOSED


class Statement(NamedTuple):
    """A team's totals at a close."""

    day: date
    cash: Cents
    long_value: Cents
    short_value: Cents
    equity: Cents


@dataclass(slots=True)
class Books:
    """What `run` returns. The portfolio's `entries` are those that the run posted."""

    portfolio: Portfolio
    orders: list[Order]  # in the order entered
    statements: list[Statement] = field(default_factory=list)


def run(portfolio: Portfolio, orders: Iterable[Order], moments: Iterable[Moment], rules: Rules) -> Books:
    """Take one team through the moments. Nothing that is passed in changes."""
    books = Books(portfolio.copy(), list(orders))
    for moment in moments:
        phase = moment.point.phase
        if phase is NIGHT:
            _midnight(books, moment, rules)
            continue
        if moment.actions:
            _corporate_actions(books, moment)
        if books.orders:
            settle_due(books.portfolio, books.orders, moment, rules)
        if phase is CLOSED:
            _close(books, moment, rules)
    return books


def _pending(books: Books, security: int) -> list[tuple[int, Order]]:
    """The orders that an event can change. A forced sale is never one of them (A3), nor is a fill that stands."""
    return [
        (index, order)
        for index, order in enumerate(books.orders)
        if order.security == security and order.status is Status.PENDING and not (order.forced or order.filled_at)
    ]


def _midnight(books: Books, moment: Moment, rules: Rules) -> None:
    point = moment.point
    interest.accrue_day(books.portfolio)
    if point.day.weekday() == SATURDAY:
        interest.post_interest(books.portfolio, point.at, point.day - timedelta(days=1), rules)
    for bond in moment.coupons:
        actions.pay_coupon(books.portfolio, bond, point)
        if bond.maturity == point.day:
            for index, order in _pending(books, bond.id):
                books.orders[index] = actions.cancel_for(
                    order, refusals.OVERTAKEN_BY_MATURITY(symbol=bond.symbol), point
                )


def _corporate_actions(books: Books, moment: Moment) -> None:
    # A dividend that is reported late is also owed to a team that has sold the shares since.
    if moment.has_late_action or not moment.acted_on.isdisjoint(books.portfolio.positions):
        actions.apply_actions(books.portfolio, moment.actions, moment.point)
    if books.orders:
        _adjust_orders(books, moment)


def _adjust_orders(books: Books, moment: Moment) -> None:
    touched = moment.acted_on.intersection(order.security for order in books.orders)
    if not touched:
        return
    for action, _ in moment.actions:
        if action.security not in touched:
            continue
        for index, order in _pending(books, action.security):
            symbol = moment.quotes[action.security].listing.symbol
            books.orders[index] = actions.adjust_order(order, action, symbol, moment.point)


def _close(books: Books, moment: Moment, rules: Rules) -> None:
    """Mark the shorts, review the margin, and write the day's statement. Nothing happens before the first fill."""
    portfolio = books.portfolio
    point = moment.point
    quotes = moment.quotes
    if portfolio.first_fill_on is None:
        return

    for security, position in portfolio.positions.items():
        if position.quantity < 0:  # A mark changes no quantity, so no position comes or goes.
            portfolio.mark_short(security, quotes[security].price, point)

    value = review_margin(portfolio, quotes, point, rules)
    if moment.final:
        interest.accrue_day(portfolio)
        interest.post_interest(portfolio, point.at, point.day, rules)
        value = appraise(portfolio, quotes, rules)
    books.statements.append(Statement(point.day, value.cash, value.long_value, value.short_value, value.equity))
