"""Working out again where a waiting standing order has got to, after a price or an action has been corrected.

Nothing is filled or ended in the past (T6). An order that the right prices would have triggered is triggered, and gets
its try at its next test.
"""

from collections.abc import Iterable
from datetime import datetime

from smg.rules import actions, standing
from smg.rules.moments import Moment
from smg.rules.money import rounded
from smg.rules.orders import Order, Status, TimedPrice
from smg.rules.settings import Rules


def retest(as_entered: Order, moments: Iterable[Moment], between_bells: Iterable[TimedPrice], rules: Rules) -> Order:
    """Take an order through the bells, and through the prices that it was tested at between them."""
    events: list[Moment | TimedPrice] = [*moments, *between_bells]
    order = as_entered
    for event in sorted(events, key=_time_of):
        match event:
            case TimedPrice():
                order = standing.after_test(order, event)
            case Moment():
                order = _after_bell(order, event, rules)
        if order.status is not Status.PENDING:
            break
    return order


def _time_of(event: Moment | TimedPrice) -> datetime:
    return event.at if isinstance(event, TimedPrice) else event.point.at


def _after_bell(order: Order, moment: Moment, rules: Rules) -> Order:
    point = moment.point
    quote = moment.quotes[order.security]
    for action, _price in moment.actions:
        if action.security == order.security and order.status is Status.PENDING:
            order = actions.adjust_order(order, action, quote.listing.symbol, point)

    is_a_test = point.at >= order.due_at and standing.is_tested_at(point.phase, rules)
    if is_a_test and quote.traded and order.status is Status.PENDING:
        return standing.after_test(order, TimedPrice(point.at, rounded(quote.price)))
    return order
