"""What becomes of a team's orders at one moment: whose turn it is, at what price, and whether it fills (O3)."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from heapq import merge

from smg.rules import refusals, standing
from smg.rules.fill_checks import Attempt, first_refusal
from smg.rules.moments import Moment
from smg.rules.money import rounded
from smg.rules.orders import Cancellation, Order, Refusal, Side, Status, TimedPrice
from smg.rules.portfolio import Portfolio
from smg.rules.prices import Quotes
from smg.rules.schedule import Phase, Point, day_of
from smg.rules.settings import Rules
from smg.rules.trades import trade

CUT_TO_NOTHING = Refusal(Cancellation.CUT_TO_NOTHING, refusals.CUT_TO_NOTHING())
NOTHING_TO_CLOSE = Refusal(Cancellation.CUT_TO_NOTHING, refusals.NOTHING_TO_CLOSE())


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


def settle_due(portfolio: Portfolio, orders: list[Order], moment: Moment, rules: Rules) -> None:
    """Give each order that is due its turn, and put what comes of it in its place in the list."""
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
        orders[index] = _settle(portfolio, orders[index], moment, rules)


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
