"""Testing standing orders again in a restatement, so that no stop rests on a price that has been corrected."""

from dataclasses import replace

from smg.rules import orders as order_rules
from smg.rules.moments import Moment, moments_between
from smg.rules.money import rounded
from smg.rules.orders import Status, TimedPrice
from smg.rules.prices import Tape
from smg.rules.retesting import retest
from smg.rules.schedule import Schedule
from smg.trading import outcomes
from smg.trading.models import Competition, Order
from smg.trading.models.orders import OrderQuerySet


def restate(competition: Competition, orders: OrderQuerySet) -> None:
    """Test those of these orders that wait or have filled, from their entry. The caller holds their teams' locks.

    A fill stands (T6). Only the record of how its stop moved and was triggered can change.
    """
    tested = list(orders.standing().filter(status__in=(Status.PENDING, Status.FILLED)).select_related("team"))
    if not tested:
        return

    schedule = competition.schedule
    through = max(order.team.done_through for order in tested)
    securities = {order.security_id for order in tested if order.security_id}
    tape = competition.view(through).tape(competition.starts_on, securities)
    is_live = competition.market.live
    moments = moments_between(schedule, tape if is_live else tape.as_each_bell_rang(), schedule.begins_at, through)

    changes = []
    for order in tested:
        was = outcomes.unsettled(schedule, order)
        until = order.settled_at or order.team.done_through
        played = [moment for moment in moments if order.entered_at < moment.point.at <= until]
        between_bells = _stored_quotes(was, played) if is_live else _test_at_entry(order, schedule, tape)
        now = retest(_as_entered(order, was), played, between_bells, competition.rules)
        if order.status == Status.FILLED:
            now = replace(was, standing=now.standing)
        if now != was:
            changes.append((was, now))
    outcomes.record_changes(changes)


def _as_entered(order: Order, was: order_rules.Order) -> order_rules.Order:
    assert was.standing is not None
    assert order.due_at is not None
    untested = was.standing._replace(stop=order.stop, best=None, best_after_split=None, trigger=None)
    return replace(
        was, due_at=order.due_at, quantity=order.quantity, limit=order.limit, rescaled=False, standing=untested
    )


def _stored_quotes(order: order_rules.Order, played: list[Moment]) -> list[TimedPrice]:
    """The live quotes that moved its stop, triggered it or filled it. The others changed nothing, and are not kept."""
    assert order.standing is not None
    bells = {moment.point.at for moment in played}
    filled_at = None if order.quoted is None else TimedPrice(order.due_at, order.quoted)
    stored = (order.standing.best, order.standing.trigger, filled_at)
    return [seen for seen in stored if seen and seen.at not in bells]


def _test_at_entry(order: Order, schedule: Schedule, tape: Tape) -> list[TimedPrice]:
    """On a stepped clock, an order that is entered during the day is tested at once, at that day's open."""
    assert order.security_id is not None
    # A suspension can begin at the same instant. Only the order shows whether it came first.
    if order.entered_at in (order.best_at, order.triggered_at):
        tape = tape.as_each_bell_rang()
    quote = tape.quotes(schedule.point(order.entered_at))[order.security_id]
    if order.at_once and quote.traded:
        return [TimedPrice(order.entered_at, rounded(quote.price))]
    return []
