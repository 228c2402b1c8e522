"""Voiding one trade, restoring it, or giving it another price.

Each takes the order's fill away. The restatement that follows fills the order again, unless it is voided.
"""

from collections.abc import Callable

from django.utils.translation import gettext as _

from smg.oversight.corrections.correction import Correction
from smg.rules import refusals
from smg.rules.facts import Code
from smg.rules.orders import Cancellation, Refusal, Status
from smg.rules.schedule import day_of
from smg.rules.settling import CUT_TO_NOTHING
from smg.trading import outcomes
from smg.trading.errors import Conflict
from smg.trading.models import Order
from smg.wording import log as lines

VOIDED = Refusal(Cancellation.VOIDED, refusals.VOIDED())


def void(order: Order) -> Correction:
    """Undo a trade, as if the order had never filled."""

    def apply() -> None:
        _take_fill_away(_current_trade(order), VOIDED)

    return _correction(lines.VOIDED_TRADE, order, apply)


def restore(order: Order) -> Correction:
    """Bring a voided trade back, as far as the team's holdings now allow."""

    def apply() -> None:
        stored = Order.objects.get(pk=order.pk)
        if not stored.voided:
            raise Conflict(_("That trade is not voided. An order that was refused stays refused."))
        _take_fill_away(stored, CUT_TO_NOTHING)

    return _correction(lines.RESTORED_TRADE, order, apply)


def reprice(order: Order, fill_price: int) -> Correction:
    """Have a trade fill at another price. The market's own price stays."""

    def apply() -> None:
        stored = _current_trade(order)
        stored.corrected_price = fill_price
        _take_fill_away(stored, CUT_TO_NOTHING)

    return _correction(lines.REPRICED_TRADE, order, apply, price=fill_price)


def _current_trade(order: Order) -> Order:
    """The order as it is now that its team is locked. One that was cut to nothing still counts as a trade."""
    stored = Order.objects.get(pk=order.pk)
    if stored.voided:
        raise Conflict(_("That trade is already voided."))
    if stored.status != Status.FILLED and stored.cut_to != 0:
        raise Conflict(_("That order has not filled, so there is no trade. An order that was refused stays refused."))
    return stored


def _take_fill_away(order: Order, why: Refusal) -> None:
    assert order.settled_at is not None
    unsettled = outcomes.unsettled(order.team.competition.schedule, order)
    outcomes.record([unsettled.refused(Status.CANCELLED, why, order.settled_at)])


def _correction(code: Code, order: Order, apply: Callable[[], None], **figures: int) -> Correction:
    day = day_of(order.settled_at or order.entered_at)
    fact = code(day=day, side=order.side, quantity=order.current_quantity, symbol=order.symbol, **figures)
    return Correction(fact, since=day, apply=apply, team=order.team_id)
