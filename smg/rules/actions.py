"""Corporate actions, coupons and maturities, as they affect holdings and pending orders (A1 to A5, B3)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import groupby
from math import trunc
from typing import NamedTuple

from smg.rules import bonds, refusals, standing
from smg.rules.facts import Fact
from smg.rules.money import Cents, Price, rounded, value_of
from smg.rules.orders import Order, Reason, Refusal, Status
from smg.rules.portfolio import Entry, EntryKind, Portfolio, Position, Rule
from smg.rules.schedule import Phase, Point
from smg.rules.securities import ENDINGS, Action, ActionKind, Listing, PricedAction

RULE_OF = {
    ActionKind.DIVIDEND: Rule.DIVIDEND,
    ActionKind.SPLIT: Rule.SPLIT,
    ActionKind.CASH_OUT: Rule.CASH_OUT,
    ActionKind.EXCHANGE: Rule.MERGER,
    ActionKind.SPINOFF: Rule.MERGER,
}

# The exchange, the cash-out or both that end one security.
Ending = Mapping[ActionKind, Action]


class Delivery(NamedTuple):
    """Shares that a spin-off or exchange has still to hand over."""

    action: Action
    held: int  # of the old security
    basis: Cents  # that goes with them


def apply_actions(portfolio: Portfolio, priced: Iterable[PricedAction], point: Point) -> None:
    """Apply one bell's actions in their order. Each comes with its security's price just before it."""
    for _, together in groupby(priced, key=lambda each: each.action.turn):
        _apply_together(portfolio, list(together), point)


def _apply_together(portfolio: Portfolio, priced: Sequence[PricedAction], point: Point) -> None:
    """New shares are handed over last, so that every action counts only what was held before the bell."""
    endings: dict[int, dict[ActionKind, Action]] = defaultdict(dict)
    for action, _ in priced:
        if action.kind in ENDINGS:
            endings[action.security].setdefault(action.kind, action)

    deliveries = []
    for action, price in priced:
        held = portfolio.positions.get(action.security)
        if action.kind is ActionKind.DIVIDEND:
            if held or action.late_from:  # One that is reported late is owed to a team that has sold since.
                _pay_dividend(portfolio, action, point)
        elif held is None:
            continue
        elif action.kind is ActionKind.SPINOFF:
            deliveries.append(_spin_off(portfolio, action, held, price, point))
        elif action.kind is ActionKind.SPLIT:
            _split(portfolio, action, held, price, point)
        elif action.kind in ENDINGS:
            delivery = _end(portfolio, action.security, endings[action.security], point)
            if delivery:
                deliveries.append(delivery)

    for delivery in deliveries:
        _hand_over(portfolio, delivery, endings, point)


def _hand_over(portfolio: Portfolio, first: Delivery, endings: Mapping[int, Ending], point: Point) -> None:
    """Shares of a company that is itself bought at this bell could never be sold, so they get its terms at once."""
    unused = dict(endings)
    delivery: Delivery | None = first
    while delivery:
        received = delivery.action.other
        assert received is not None
        _deliver(portfolio, delivery, point)
        ending = unused.pop(received, None)
        delivery = _end(portfolio, received, ending, point) if ending else None


def _spin_off(portfolio: Portfolio, action: Action, held: Position, price: Price, point: Point) -> Delivery:
    """The new company takes the same share of the basis as it takes of the price."""
    left = action.price_after(price)
    moved = rounded(held.basis * (1 - Fraction(left) / price))
    portfolio.post(_entry(action, point)(basis=-moved, carried=-moved))
    portfolio.mark_short(action.security, left, point)
    return Delivery(action, held.quantity, moved)


def _end(portfolio: Portfolio, security: int, ending: Ending, point: Point) -> Delivery | None:
    """Close any position, for cash, for shares that are still to be delivered, or for both."""
    held = portfolio.positions.get(security)
    if held is None:
        return None

    exchange = ending.get(ActionKind.EXCHANGE)
    cash_out = ending.get(ActionKind.CASH_OUT)
    if exchange is None:
        assert cash_out is not None
        cash = held.mark + value_of(held.quantity, cash_out.amount)
        portfolio.post(_closing(cash_out, point, held)(cash=cash, price=cash_out.amount))
        return None

    if cash_out and cash_out.amount:
        _pay_cash_part(portfolio, cash_out, exchange, held, point)
        held = portfolio.position(security)
    portfolio.post(_closing(exchange, point, held)(cash=held.mark, carried=-held.basis))
    return Delivery(exchange, held.quantity, held.basis)


def _pay_cash_part(portfolio: Portfolio, cash_out: Action, exchange: Action, held: Position, point: Point) -> None:
    """The basis is shared by value. The cash's share of it is realized, and the rest goes with the new shares."""
    share = Fraction(cash_out.worth) / (cash_out.worth + exchange.worth)
    portfolio.post(
        _entry(cash_out, point)(
            cash=value_of(held.quantity, cash_out.amount),
            basis=-rounded(held.basis * share),
            price=cash_out.amount,
            inputs={"held": held.quantity, "amount": str(cash_out.amount)},
        )
    )


def _pay_dividend(portfolio: Portfolio, action: Action, point: Point) -> None:
    held = portfolio.position(action.security).quantity
    if action.late_from:
        held = portfolio.held_before(action.security, action.late_from)
    if held:
        inputs: dict[str, int | str] = {"held": held, "amount": str(action.amount)}
        portfolio.post(_entry(action, point)(cash=value_of(held, action.amount), price=action.amount, inputs=inputs))


def _entry(action: Action, point: Point) -> partial[Entry]:
    """Makes entries for the action, with their kind, rule and time filled in."""
    rule = RULE_OF[action.kind]
    return partial(Entry, EntryKind(action.kind), rule, point.at, point.day, security=action.security)


def _closing(action: Action, point: Point, held: Position) -> partial[Entry]:
    """The same, for an entry that takes the whole position away."""
    return partial(_entry(action, point), quantity=-held.quantity, basis=-held.basis, mark=-held.mark)


def _split(portfolio: Portfolio, action: Action, held: Position, price: Price, point: Point) -> None:
    """Rescale a position. A fraction of a share is settled in cash."""
    exact = held.quantity * action.ratio
    whole = trunc(exact)
    adjusted = action.price_after(price)

    # A dividend earlier the same morning lowers the price. A short keeps that gain until it is next marked.
    unmarked = held.mark - value_of(-held.quantity, price)
    if held.quantity > 0:
        cash = value_of(exact - whole, adjusted)
        mark = 0
    elif whole:
        cash = 0
        mark = value_of(-whole, adjusted) + unmarked
    else:  # Not one whole share of the short is left.
        cash = unmarked
        mark = 0

    portfolio.post(
        _entry(action, point)(
            cash=cash,
            quantity=whole - held.quantity,
            basis=-rounded(held.basis * (exact - whole) / exact),
            mark=mark - held.mark,
            price=adjusted,
            inputs={"held": held.quantity, "new": action.ratio.numerator, "old": action.ratio.denominator},
        )
    )


def _deliver(portfolio: Portfolio, delivery: Delivery, point: Point) -> None:
    """Hand over the other security's shares, which a short owes. They net against an opposite position."""
    action = delivery.action
    assert action.other is not None
    price = action.amount
    exact = delivery.held * action.ratio
    whole = trunc(exact)

    portfolio.mark_short(action.other, price, point)
    had = portfolio.position(action.other)
    shares_short = max(-(had.quantity + whole), 0)
    portfolio.post(
        _entry(action, point)(
            security=action.other,
            cash=_cash_on_delivery(had, exact, price),
            quantity=whole,
            basis=_basis_after_delivery(had, exact, delivery.basis) - had.basis,
            mark=value_of(shares_short, price) - had.mark,
            price=price,
            carried=delivery.basis,
            inputs={"held": delivery.held, "new": action.ratio.numerator, "old": action.ratio.denominator},
        )
    )


def _cash_on_delivery(had: Position, exact: Fraction, price: Price) -> Cents:
    """All of the delivery's value that does not end up as shares which the team owns."""
    whole = trunc(exact)
    if had.quantity >= 0 and exact > 0:
        return value_of(exact - whole, price)
    owned_before = max(had.quantity, 0)
    owned_after = max(had.quantity + whole, 0)
    return value_of(exact, price) - value_of(owned_after, price) + value_of(owned_before, price)


def _basis_after_delivery(had: Position, exact: Fraction, carried: Cents) -> Cents:
    whole = trunc(exact)
    if had.quantity * whole >= 0:  # It adds to the position.
        return had.basis + rounded(carried * whole / exact)
    if abs(whole) <= abs(had.quantity):  # It closes some or all of an opposite one.
        return had.basis - had.basis_of(whole)
    return rounded(carried * (had.quantity + whole) / exact)  # It turns the position around.


def adjust_order(order: Order, action: Action, symbol: str, point: Point) -> Order:
    """What an action on its security does to a pending order (A3)."""
    if action.kind in (ActionKind.DIVIDEND, ActionKind.RENAME) or order.entered >= (action.ex_date, Phase.OPEN):
        return order
    if action.kind is ActionKind.SPLIT and action.ratio > 1:
        limit = None if order.limit is None else rounded(order.limit / action.ratio)
        return replace(
            order,
            quantity=trunc(order.quantity * action.ratio),
            limit=limit,
            standing=order.standing and standing.after_split(order.standing, action.ratio),
            rescaled=True,
        )
    return cancel_for(order, refusals.OVERTAKEN_BY_ACTION(action=action.kind, symbol=symbol), point)


def cancel_for(order: Order, event: Fact, point: Point) -> Order:
    """Cancel a pending order, because of something that has happened to its security."""
    return order.refused(Status.CANCELLED, Refusal(Reason.CORPORATE_ACTION, event), point.at)


def pay_coupon(portfolio: Portfolio, bond: Listing, point: Point) -> None:
    """Pay a coupon that is due, and the face value with the last one."""
    held = portfolio.positions.get(bond.id)
    if held is None:
        return

    entry = partial(Entry, rule=Rule.BOND_PAYMENT, at=point.at, day=point.day, security=bond.id)
    coupon = bonds.coupon_payment(bond, held.quantity)
    if coupon:
        portfolio.post(entry(EntryKind.COUPON, cash=coupon, inputs={"held": held.quantity}))
    if bond.maturity == point.day:
        portfolio.post(entry(EntryKind.MATURITY, cash=held.quantity * 100, quantity=-held.quantity, basis=-held.basis))
