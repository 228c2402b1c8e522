"""The day as a pure function: a portfolio, its orders and the market go in, and the new books come out (D1, D2)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from functools import cached_property
from heapq import merge
from typing import NamedTuple

from smg.rules import actions, interest, refusals, standing
from smg.rules.fill_checks import Attempt, first_refusal
from smg.rules.margin import review_margin
from smg.rules.money import Cents, rounded
from smg.rules.orders import Cancellation, Order, Refusal, Side, Status, TimedPrice
from smg.rules.portfolio import Portfolio
from smg.rules.prices import Quotes, Tape
from smg.rules.schedule import Phase, Point, Schedule, day_of
from smg.rules.securities import Listing, PricedAction
from smg.rules.settings import Rules
from smg.rules.trades import trade
from smg.rules.valuation import appraise

SATURDAY = 5
# Looking up an enum's member is slow, and `run` compares these for every team at every moment.
NIGHT = Phase.NIGHT
CLOSED = Phase.CLOSED
CUT_TO_NOTHING = Refusal(Cancellation.CUT_TO_NOTHING, refusals.CUT_TO_NOTHING())
NOTHING_TO_CLOSE = Refusal(Cancellation.CUT_TO_NOTHING, refusals.NOTHING_TO_CLOSE())


@dataclass
class Moment:
    """A midnight, open or close, or on the live market a time between bells. Every team shares it."""

    point: Point
    quotes: Quotes
    actions: Sequence[PricedAction] = ()
    coupons: Sequence[Listing] = ()
    final: bool = False  # the competition's last close
    between_bells: bool = False
    # By security, that day's live quotes so far, which standing orders are tested against first.
    live_quotes: Mapping[int, Sequence[TimedPrice]] = field(default_factory=dict)

    @cached_property
    def acted_on(self) -> frozenset[int]:
        return frozenset(action.security for action, _ in self.actions)

    @cached_property
    def has_late_action(self) -> bool:
        return any(action.late_from for action, _ in self.actions)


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


def moments_between(schedule: Schedule, tape: Tape, after: datetime, through: datetime) -> list[Moment]:
    """Every midnight, open and close after one instant and through another, each with its prices and actions."""
    return [
        Moment(
            point,
            tape.quotes(point),
            actions=tape.actions_on(point.day, point.phase),
            coupons=tape.coupons_on(point.day) if point.phase is Phase.NIGHT else (),
            final=point.at == schedule.ends_at,
        )
        for point in schedule.points(after, through)
    ]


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
            _due_orders(books, moment, rules)
        if phase is CLOSED:
            _close(books, moment, rules)
    return books


def try_order(portfolio: Portfolio, order: Order, quotes: Quotes, point: Point, rules: Rules) -> Order:
    """Give an order its one try (O3), and return it filled or rejected. A fill is posted to the portfolio."""
    refusal = first_refusal(Attempt(order, portfolio, quotes, point.day, rules))
    if refusal:
        return order.refused(Status.REJECTED, refusal, point.at)

    quote = quotes[order.security]
    trade(portfolio, order.side, order.quantity, quote, point, rules, order.id)
    return order.filled(order.quantity, quote.price, point)


def try_or_wait(portfolio: Portfolio, order: Order, quotes: Quotes, point: Point, rules: Rules) -> Order:
    """The same, except that a standing order is tested first, and stays pending unless it is ready (S3, S4)."""
    if order.standing:
        quote = quotes[order.security]
        if not quote.traded:
            return order
        order = standing.after_test(order, TimedPrice(point.at, rounded(quote.price)))
        if not standing.is_ready(order, quote.price):
            return order
    return try_order(portfolio, order, quotes, point, rules)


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


def _due_orders(books: Books, moment: Moment, rules: Rules) -> None:
    orders = books.orders
    if moment.live_quotes:
        orders[:] = [_after_live_quotes(order, moment) for order in orders]

    priced_already: list[int] = []  # by a live quote, or by a fill that stands. These came first, so they go first.
    priced_now: list[int] = []
    for index, order in enumerate(orders):
        if order.status is Status.PENDING and order.due_at <= moment.point.at:
            queue = priced_already if order.quoted is not None or order.filled_at else priced_now
            queue.append(index)
    if moment.live_quotes:
        priced_already = _in_turn(priced_already, orders)

    for index in priced_already + priced_now:
        orders[index] = _settle(books.portfolio, orders[index], moment, rules)


def _after_live_quotes(order: Order, moment: Moment) -> Order:
    """A quote that cannot be trusted is no price, so a standing order waits through it."""
    if order.standing is None or order.status is not Status.PENDING:
        return order
    known = moment.quotes[order.security]
    quotes = moment.live_quotes.get(order.security, ())
    return standing.after_quotes(order, (quote for quote in quotes if not known.doubts(quote.price)))


def _in_turn(quoted: list[int], orders: Sequence[Order]) -> list[int]:
    """Ordinary orders keep the order that they were entered in. A standing one goes in at the time of its quote."""

    def when(index: int) -> tuple[datetime, int]:
        return orders[index].due_at, index

    ordinary = [index for index in quoted if not orders[index].standing]
    waited = [index for index in quoted if orders[index].standing]
    return list(merge(ordinary, sorted(waited, key=when), key=when))


def _settle(portfolio: Portfolio, order: Order, moment: Moment, rules: Rules) -> Order:
    if order.forced or order.filled_at:
        return _fill_regardless(portfolio, order, moment, rules)
    if order.quoted is not None:
        when_quoted = Point(order.due_at, moment.point.day, Phase.OPEN)
        return try_order(portfolio, order, _at_its_quote(order, moment.quotes), when_quoted, rules)
    if order.standing:
        return _test_at_a_bell(portfolio, order, moment, rules)
    return try_order(portfolio, order, moment.quotes, moment.point, rules)


def _test_at_a_bell(portfolio: Portfolio, order: Order, moment: Moment, rules: Rules) -> Order:
    """One of a standing order's tests (S2), and its end if that was the last."""
    point = moment.point
    if moment.between_bells or not standing.is_tested_at(point.phase, rules):
        return order

    assert order.standing is not None
    cancel_after = order.standing.cancel_after
    expires_at = order.standing.expires_at
    if cancel_after and cancel_after < point.at:
        return standing.canceled(order, cancel_after)

    order = try_or_wait(portfolio, order, moment.quotes, point, rules)
    if order.status is not Status.PENDING:
        return order
    if point.at >= expires_at:
        quote = moment.quotes[order.security]
        has_had_a_price = quote.priced_on is not None and quote.priced_on >= day_of(order.due_at)
        return standing.expired(order, quote.listing.symbol, point.at, has_had_a_price=has_had_a_price)
    return standing.canceled(order, point.at) if cancel_after == point.at else order


def _fill_regardless(portfolio: Portfolio, order: Order, moment: Moment, rules: Rules) -> Order:
    """A forced sale, or a fill that a restatement keeps. Neither is checked, but each is cut to what is possible."""
    quote = moment.quotes[order.security]
    quote = replace(quote, price=order.corrected_price or order.quoted or quote.price)
    point = moment.point._replace(at=order.filled_at or moment.point.at)
    held = portfolio.position(order.security).quantity

    if order.forced:
        side = Side.SELL if held > 0 else Side.COVER
        quantity = abs(held)
    else:
        side = order.side
        quantity = _possible_quantity(order, held, ended=quote.ended)

    if not quantity:
        return order.refused(Status.CANCELLED, NOTHING_TO_CLOSE if order.forced else CUT_TO_NOTHING, point.at)
    trade(portfolio, side, quantity, quote, point, rules, order.id)
    return order.filled(quantity, quote.price, point)


def _possible_quantity(order: Order, held: int, *, ended: bool) -> int:
    """No more is closed than is held, and nothing opens against an opposite position."""
    opposite = max(held if order.side.sells else -held, 0)
    if order.side.opens:
        return 0 if opposite or ended else order.quantity
    return min(order.quantity, opposite)


def _at_its_quote(order: Order, quotes: Quotes) -> Quotes:
    """Nothing fills at a quote that is an unexplained jump from the last trusted price."""
    assert order.quoted is not None
    known = quotes[order.security]
    changed = Quotes(quotes.__getitem__)
    doubted = known.doubts(order.quoted)
    changed[order.security] = replace(
        known, price=order.quoted, traded=not doubted and not known.ended, suspended=doubted
    )
    return changed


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
