"""Standing orders: stops, trailing stops, and limits that wait (S1 to S5).

Whether one goes on waiting depends on prices alone, so nothing here sees a portfolio. `smg.rules.day` says when each is
tested, and gives one that is ready its single try.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from fractions import Fraction

from smg.rules import refusals
from smg.rules.facts import Fact
from smg.rules.money import Price, rounded
from smg.rules.orders import Cancellation, Conditions, Order, Reason, Refusal, Side, Standing, Status, TimedPrice
from smg.rules.schedule import Phase, Schedule, day_of
from smg.rules.settings import Pricing, Rules

WHOLE_PRICE = 1_000_000  # A trail is in millionths.
CANCELED_BY_TEAM = Refusal(Cancellation.BY_TEAM, refusals.CANCELED_BY_TEAM())


def to_trail(share: Decimal) -> int:
    """0.05 becomes 50,000."""
    return rounded(Fraction(share) * WHOLE_PRICE)


def trail_share(trail: int) -> Decimal:
    return Decimal(trail) / WHOLE_PRICE


def as_entered(conditions: Conditions, due_at: datetime, schedule: Schedule) -> Standing | None:
    """Before its first test, or None for an ordinary order."""
    if not conditions.make_it_stand:
        return None
    return Standing(schedule.last_test(due_at, conditions.good_until), conditions.stop, conditions.trail)


def is_tested_at(bell: Phase, rules: Rules) -> bool:
    """At every close, and with real-time pricing at every open too."""
    return bell is Phase.CLOSED or (bell is Phase.OPEN and rules.pricing is Pricing.REAL_TIME)


def best_price(standing: Standing) -> Price | None:
    """The highest price tested so far, or for a buyer the lowest. Only a trailing stop has one."""
    if standing.best is None:
        return None
    return standing.best_after_split or standing.best.price


def stop_price(side: Side, standing: Standing) -> Price | None:
    """Where the stop now stands, unrounded. None if there is no stop, or a trailing one has yet to see a price."""
    best = best_price(standing)
    if standing.trail is None or best is None:
        return standing.stop
    return trailing_stop(side, best, standing.trail)


def trailing_stop(side: Side, best: Price, trail: int) -> Fraction:
    share = WHOLE_PRICE - trail if side.sells else WHOLE_PRICE + trail
    return Fraction(best * share, WHOLE_PRICE)


def awaits_its_stop(standing: Standing) -> bool:
    has_a_stop = standing.stop is not None or standing.trail is not None
    return has_a_stop and standing.trigger is None


def after_test(order: Order, seen: TimedPrice) -> Order:
    """Move a trailing stop, and trigger a stop that the price has reached. Usually it is the same order."""
    standing = order.standing
    assert standing is not None
    if not awaits_its_stop(standing):
        return order

    best = best_price(standing)
    is_a_new_best = standing.trail is not None and (best is None or order.side.is_worse(best, seen.price))
    if is_a_new_best:
        return replace(order, standing=standing._replace(best=seen, best_after_split=None))

    stop = stop_price(order.side, standing)
    assert stop is not None
    if order.side.is_worse(stop, seen.price):
        return order
    return replace(order, standing=standing._replace(trigger=seen))


def is_ready(order: Order, price: Price) -> bool:
    """Whether an order that has just been tested at this price gets its one try (S4)."""
    assert order.standing is not None
    return not awaits_its_stop(order.standing) and not order.side.is_worse(price, order.limit)


def after_quotes(order: Order, quotes: Iterable[TimedPrice]) -> Order:
    """Test it at each live quote in turn. The first at which it is ready becomes the quote that prices it.

    Quotes may be given again: those from before its stop last moved are passed over, and the rest change nothing.
    """
    for quote in quotes:
        standing = order.standing
        assert standing is not None
        latest_change = standing.trigger or standing.best
        if quote.at < order.due_at or (latest_change and quote.at <= latest_change.at):
            continue
        if standing.cancel_after and quote.at > standing.cancel_after:
            return canceled(order, standing.cancel_after)
        order = after_test(order, quote)
        if is_ready(order, quote.price):
            return replace(order, quoted=quote.price, due_at=quote.at)
    return order


def canceled(order: Order, at: datetime) -> Order:
    """The team asked for this while a test was outstanding, and that test has not ended the order."""
    return order.refused(Status.CANCELLED, CANCELED_BY_TEAM, at)


def expired(order: Order, symbol: str, at: datetime, *, has_had_a_price: bool) -> Order:
    """It is still waiting after its last test."""
    if has_had_a_price:
        why = _what_it_waited_for(order, symbol, at)
    else:
        why = refusals.EXPIRED_UNPRICED(symbol=symbol, day=day_of(at))
    return order.refused(Status.CANCELLED, Refusal(Reason.EXPIRED, why), at)


def _what_it_waited_for(order: Order, symbol: str, at: datetime) -> Fact:
    standing = order.standing
    assert standing is not None
    day = day_of(at)
    stop = stop_price(order.side, standing)
    if stop is not None and standing.trigger is None:
        return refusals.EXPIRED_UNTRIGGERED(side=order.side, symbol=symbol, stop=stop, day=day)
    if order.limit is None or awaits_its_stop(standing):
        return refusals.EXPIRED_UNPRICED(symbol=symbol, day=day)
    code = refusals.EXPIRED_AFTER_TRIGGER if standing.trigger else refusals.EXPIRED_AT_LIMIT
    return code(side=order.side, symbol=symbol, limit=order.limit, day=day)


def after_split(standing: Standing, ratio: Fraction) -> Standing:
    """Rescale its stop (S5). One that has been triggered stays as it was, beside the price that triggered it."""
    if standing.trigger:
        return standing
    best = best_price(standing)
    return standing._replace(
        stop=None if standing.stop is None else rounded(standing.stop / ratio),
        best_after_split=None if best is None else best / ratio,
    )
