"""What a new standing order would do if the price stayed as it is."""

from datetime import datetime
from typing import NamedTuple

from smg.rules import standing
from smg.rules.entry_checks import is_priced_at_the_close
from smg.rules.money import Price, rounded
from smg.rules.orders import Conditions, Order, Side, TimedPrice
from smg.rules.prices import Quote
from smg.rules.schedule import Schedule
from smg.rules.settings import Rules


class Wait(NamedTuple):
    expires_at: datetime
    stop: Price | None  # For a trailing stop, this is where it would start.
    waits: bool  # or else it would be tried at its first test
    likely_price: int  # the first at which it could fill, which the preview's figures suppose


def wait_for(
    side: Side,
    quote: Quote,
    limit: int | None,
    conditions: Conditions,
    now: datetime,
    schedule: Schedule,
    rules: Rules,
) -> Wait | None:
    """Test the order at the current price. None for an ordinary order, or once there is no pricing moment left."""
    due_at = schedule.pricing_moment(now, at_close=is_priced_at_the_close(quote.listing, rules))
    untested = standing.as_entered(conditions, due_at, schedule) if due_at else None
    if due_at is None or untested is None:
        return None

    price = rounded(quote.price)
    order = Order(id=0, side=side, security=quote.listing.id, quantity=0, due_at=due_at, limit=limit, standing=untested)
    order = standing.after_test(order, TimedPrice(due_at, price))
    assert order.standing is not None
    stop = standing.stop_price(side, order.standing)

    likely_price = rounded(stop) if stop is not None and standing.awaits_its_stop(order.standing) else price
    if limit is not None and side.is_worse(likely_price, limit):
        likely_price = limit
    has_no_price_now = due_at == now and not quote.traded
    waits = has_no_price_now or not standing.is_ready(order, price)
    return Wait(untested.expires_at, stop, waits, likely_price)
