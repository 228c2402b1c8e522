"""The one place that records what became of an order. The caller holds the team's lock."""

from collections.abc import Iterable
from datetime import date, datetime
from fractions import Fraction
from operator import attrgetter
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from smg.common import bulk
from smg.rules import orders as rules
from smg.rules.facts import Fact
from smg.rules.orders import Refusal, Side, Standing, Status, TimedPrice
from smg.rules.schedule import Schedule
from smg.trading.models import Order

_what_a_team_is_told = attrgetter("status", "quantity", "limit", "rescaled")


class Outcome(NamedTuple):
    """The columns of an order that are not its terms."""

    status: str
    reason: str
    fact: Fact | None
    settled_at: datetime | None
    quantity_after_split: int | None
    limit_after_split: int | None
    corrected_price: int | None
    filled_quantity: int | None
    price: int | None
    source: str

    @classmethod
    def of(cls, order: rules.Order) -> "Outcome":
        return cls(
            status=order.status,
            reason=order.refusal.reason if order.refusal else "",
            fact=order.refusal.fact if order.refusal else None,
            settled_at=order.settled_at,
            quantity_after_split=order.quantity if order.rescaled else None,
            limit_after_split=order.limit if order.rescaled else None,
            corrected_price=order.corrected_price,
            filled_quantity=order.filled_quantity,
            price=order.price,
            source=order.source or "",
        )

    @classmethod
    def stored_on(cls, order: Order) -> "Outcome":
        return cls._make(getattr(order, name) for name in cls._fields)


class Progress(NamedTuple):
    """The columns that say how far a standing order has got."""

    stop_after_split: int | None
    best_price: int | None
    best_at: datetime | None
    best_after_split: tuple[int, int] | None
    trigger_price: int | None
    triggered_at: datetime | None
    quote: int | None
    quoted_at: datetime | None

    @classmethod
    def of(cls, order: rules.Order) -> "Progress":
        standing = order.standing
        assert standing is not None
        best = standing.best
        trigger = standing.trigger
        return cls(
            stop_after_split=standing.stop if order.rescaled else None,
            best_price=best.price if best else None,
            best_at=best.at if best else None,
            best_after_split=standing.best_after_split.as_integer_ratio() if standing.best_after_split else None,
            trigger_price=trigger.price if trigger else None,
            triggered_at=trigger.at if trigger else None,
            quote=order.quoted,
            quoted_at=None if order.quoted is None else order.due_at,
        )


def record_changes(changes: Iterable[tuple[rules.Order, rules.Order]]) -> None:
    """Store each order that differs from how it was. A stop that has only moved is no news for the team."""
    with_outcomes = []
    progress = []
    for was, order in changes:
        if order is was:
            continue
        if _what_a_team_is_told(order) != _what_a_team_is_told(was):
            with_outcomes.append(order)
        if order.standing:
            progress.append((*Progress.of(order), order.id))
    record(with_outcomes)
    bulk.update(Order, Progress._fields, ("id",), progress)


def record(orders: Iterable[rules.Order]) -> None:
    """Store the outcomes that the rules gave these orders."""
    now = timezone.now()
    rows = [(*Outcome.of(order), now, order.id) for order in orders]
    bulk.update(Order, (*Outcome._fields, "changed_at"), ("id",), rows)


def copy_to(order: Order, tried: rules.Order) -> None:
    """Copy what has just been recorded, so that an order in memory need not be read again."""
    columns = Outcome.of(tried)._asdict()
    if tried.standing:
        columns |= Progress.of(tried)._asdict()
    for name, value in columns.items():
        setattr(order, name, value)


def cancel_pending(schedule: Schedule, orders: QuerySet[Order], why: Refusal, at: datetime) -> int:
    """Cancel those of the orders that are still waiting, and return how many there were."""
    waiting = [unsettled(schedule, order) for order in orders.filter(status=Status.PENDING)]
    record(order.refused(Status.CANCELLED, why, at) for order in waiting)
    return len(waiting)


class Terms(NamedTuple):
    """The columns of an order that the rules need, for reading many orders without building a model for each."""

    pk: int
    team_id: int
    side: str
    security_id: int | None
    quantity: int
    limit: int | None
    worst_price: int | None
    forced: bool
    entered_at: datetime
    due_at: datetime | None
    closes_at: datetime | None
    quote: int | None
    quoted_at: datetime | None
    quantity_after_split: int | None
    limit_after_split: int | None
    corrected_price: int | None
    stop: int | None
    trail: int | None
    good_until: date | None
    stop_after_split: int | None
    best_price: int | None
    best_at: datetime | None
    best_after_split: list[int] | None
    trigger_price: int | None
    triggered_at: datetime | None
    cancel_after: datetime | None


def standing_of(schedule: Schedule, order: Order | Terms) -> Standing | None:
    """What a standing order waits for, and how far it has got. None for an ordinary one."""
    if order.stop is None and order.trail is None and order.good_until is None:
        return None
    return Standing(
        expires_at=schedule.last_test(order.due_at or order.entered_at, order.good_until),
        stop=order.stop if order.stop_after_split is None else order.stop_after_split,
        trail=order.trail,
        best=_timed(order.best_at, order.best_price),
        best_after_split=Fraction(*order.best_after_split) if order.best_after_split else None,
        trigger=_timed(order.triggered_at, order.trigger_price),
        cancel_after=order.cancel_after,
    )


def _timed(at: datetime | None, price: int | None) -> TimedPrice | None:
    return None if at is None or price is None else TimedPrice(at, price)


def unsettled(schedule: Schedule, order: Order | Terms) -> rules.Order:
    """The order as the rules take it before its pricing moment."""
    entered = schedule.point(order.entered_at)
    return rules.Order(
        id=order.pk,
        side=Side(order.side),
        security=order.security_id or 0,  # One that was refused at entry may have none, nor any time that it is due.
        quantity=order.quantity_after_split or order.quantity,
        due_at=order.quoted_at or order.closes_at or order.due_at or order.entered_at,
        limit=order.limit_after_split or order.limit,
        standing=standing_of(schedule, order),
        worst_price=order.worst_price,
        rescaled=order.quantity_after_split is not None,
        entered=(entered.day, entered.phase),
        quoted=order.quote,
        forced=order.forced,
        corrected_price=order.corrected_price,
    )
