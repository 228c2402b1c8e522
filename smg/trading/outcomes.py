"""The one place that records what became of an order. The caller holds the team's lock."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from smg.common import bulk
from smg.rules import orders as rules
from smg.rules.facts import Fact
from smg.rules.orders import Refusal, Side, Status
from smg.rules.schedule import Schedule
from smg.trading.models import Order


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

    def copy_to(self, order: Order) -> None:
        """So that an order in memory need not be read again."""
        for name, value in self._asdict().items():
            setattr(order, name, value)


def record(orders: Iterable[rules.Order]) -> None:
    """Store the outcomes that the rules gave these orders."""
    now = timezone.now()
    rows = [(*Outcome.of(order), now, order.id) for order in orders]
    bulk.update(Order, (*Outcome._fields, "changed_at"), ("id",), rows)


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
        worst_price=order.worst_price,
        rescaled=order.quantity_after_split is not None,
        entered=(entered.day, entered.phase),
        quoted=order.quote,
        forced=order.forced,
        corrected_price=order.corrected_price,
    )
