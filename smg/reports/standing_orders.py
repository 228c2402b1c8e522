"""What a team should know about a standing order: before it is placed, while it waits, and once it has filled."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from smg.reports.preview import Preview
from smg.rules import standing
from smg.rules.money import TICKS_PER_DOLLAR, Cents, Price, rounded, value_of
from smg.rules.orders import Conditions, Side, Status
from smg.rules.portfolio import Position
from smg.rules.schedule import Phase
from smg.trading.models import Competition, Order, Team

EXAMPLE_JUMP = Fraction(1, 5)  # How far past its stop the ticket's worked example fills.
A_CENT = TICKS_PER_DOLLAR // 100


class Gap(NamedTuple):
    """A fill at a worse price than its stop."""

    price: Price
    each: Price
    in_all: Cents


class Cautions(NamedTuple):
    """What the ticket warns of."""

    stop_is_reached: bool
    limit_is_short_of_stop: bool  # so that the price which triggers it can never fill it
    example: Gap | None  # if it has a stop and no limit
    ends_on_its_first_day: bool
    cannot_trade: bool  # It trails, and its first test is also its last.
    others: list[Order]  # the team's standing orders on the same side of the same security


class Waiting(NamedTuple):
    """Where a pending standing order is in its life."""

    next_test: datetime | None  # None once its last test has come due, and only waits for a price
    tested_at_quotes: bool  # just now, and so before that bell
    expires_at: datetime


def cautions_for(team: Team, preview: Preview, limit: int | None, conditions: Conditions) -> Cautions | None:
    """None for an ordinary order, or one that is refused outright."""
    if preview.wait is None or preview.quote is None or preview.due_at is None:
        return None
    side = preview.side
    stop = preview.wait.stop
    is_reached = stop is not None and not side.is_worse(stop, preview.quote.price)
    is_to_come = stop is not None and not is_reached

    example = None
    if stop is not None and is_to_come and limit is None:
        jumped = stop * (1 - EXAMPLE_JUMP if side.sells else 1 + EXAMPLE_JUMP)
        example = _gap(stop, max(rounded(jumped / A_CENT), 1) * A_CENT, preview.quantity)

    others = team.orders.pending().standing().filter(security=preview.quote.listing.id, side=side)
    return Cautions(
        stop_is_reached=is_reached,
        limit_is_short_of_stop=stop is not None and is_to_come and side.is_worse(stop, limit),
        example=example,
        ends_on_its_first_day=preview.wait.expires_at == team.competition.schedule.last_test(preview.due_at, None),
        cannot_trade=conditions.trail is not None and preview.due_at == preview.wait.expires_at,
        others=list(others.select_related("security").order_by("pk")),
    )


def waiting(order: Order, competition: Competition) -> Waiting | None:
    """None unless it is a standing order that is still pending."""
    if not order.is_standing or order.status != Status.PENDING or order.due_at is None:
        return None
    schedule = competition.schedule
    now = competition.clock
    expires_at = schedule.last_test(order.due_at, order.good_until)
    if now >= expires_at:
        return Waiting(None, False, expires_at)
    if now < order.due_at:
        return Waiting(order.due_at, False, expires_at)
    if not standing.is_tested_at(Phase.OPEN, competition.rules):
        return Waiting(schedule.next_close(now), False, expires_at)
    is_being_quoted = competition.market.live and schedule.point(now).phase is Phase.OPEN
    return Waiting(schedule.next_bell(now), is_being_quoted, expires_at)


def awaits_the_open(team: Team) -> bool:
    """On the live market, nothing of a team's is posted until the open that it waits at has been confirmed."""
    competition = team.competition
    point = competition.schedule.point(competition.clock)
    if not competition.market.live or point.phase is not Phase.OPEN:
        return False
    next_open = competition.schedule.next_open(team.done_through)
    return next_open is not None and next_open <= point.at


def gap_of(order: Order) -> Gap | None:
    """How far past its stop it filled, if the price that triggered it was also the one that filled it."""
    stop = order.current_stop
    if stop is None or order.price is None or order.price != order.trigger_price or order.filled_quantity is None:
        return None
    return _gap(stop, order.price, order.filled_quantity) if Side(order.side).is_worse(order.price, stop) else None


def is_past_its_stop(order: Order, price: Price) -> bool:
    """Whether this price would trigger it, were it a test."""
    stop = order.current_stop
    return stop is not None and not order.triggered_at and not Side(order.side).is_worse(stop, price)


def lacking_shares(team: Team) -> list[Order]:
    """The waiting sales and covers that are for more than the team now has, and so would be refused."""
    orders = closing_orders(team)
    held = dict(team.positions.values_list("security", "quantity")) if orders else {}
    return [order for order in orders if _is_for_more(order, held.get(order.security_id or 0, 0))]


def stranded_by(team: Team, preview: Preview, held: int) -> list[Order]:
    """The waiting sales and covers that have their shares now, and would not once this one had traded."""
    trades_soon = not preview.refusal and not (preview.wait and preview.wait.waits)
    if preview.side.opens or preview.quote is None or not trades_soon:
        return []
    left = held - preview.quantity if preview.side.sells else held + preview.quantity
    same_security = [order for order in closing_orders(team) if order.security_id == preview.quote.listing.id]
    return [order for order in same_security if _is_for_more(order, left) and not _is_for_more(order, held)]


def _is_for_more(order: Order, held: int) -> bool:
    return order.current_quantity > (held if order.side == Side.SELL else -held)


def wholly_under_a_stop(orders: Iterable[Order], held: Mapping[int, Position]) -> set[int]:
    """The ids of the securities in which one of these orders has a stop on the whole position."""
    found = set()
    for order in orders:
        position = held.get(order.security_id or 0)
        if order.security_id and position and order.current_stop and order.current_quantity >= abs(position.quantity):
            found.add(order.security_id)
    return found


def closing_orders(team: Team) -> list[Order]:
    """The team's waiting sales and covers."""
    if not team.competition.rules.standing_orders:
        return []
    closing = team.orders.pending().standing().filter(side__in=[Side.SELL, Side.COVER])
    return list(closing.select_related("security").order_by("pk"))


def _gap(stop: Price, price: Price, quantity: int) -> Gap:
    return Gap(price, abs(Fraction(price - stop)), abs(value_of(quantity, price) - value_of(quantity, stop)))
