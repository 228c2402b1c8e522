"""Corporate actions, coupons and maturities, as they affect holdings and pending orders (A1 to A5, B3)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import groupby
from math import trunc
from typing import NamedTuple

from smg.rules import bonds, refusals
from smg.rules.facts import Fact
from smg.rules.money import Cents, Price, rounded, value_of
from smg.rules.orders import Order, Reason, Refusal, Status
from smg.rules.portfolio import Entry, EntryKind, Portfolio, Position, Rule
from smg.rules.schedule import Phase, Point
from smg.rules.securities import ENDINGS, Action, ActionKind, Listing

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


def apply_actions(portfolio: Portfolio, priced: Iterable[tuple[Action, Price]], point: Point) -> None:
    """One bell's actions in their order, each with its security's price just before it."""
    for _, together in groupby(priced, key=lambda pair: pair[0].turn):
        _apply_together(portfolio, list(together), point)


def _apply_together(portfolio: Portfolio, priced: Sequence[tuple[Action, Price]], point: Point) -> None:
    """New shares are handed over last, so that every action counts only what was held before the bell."""
    endings: dict[int, dict[ActionKind, Action]] = defaultdict(dict)
    for action, _ in priced:
        if action.kind in ENDINGS:
            endings[action.security].setdefault(action.kind, action)
    deliveries = []
    for action, price in priced:
        held = portfolio.positions.get(action.security)
        if held is None and not action.late_from:
            continue
        if action.kind is ActionKind.DIVIDEND:
            _pay_dividend(portfolio, action, point)
        elif held and action.kind is ActionKind.SPINOFF:
            deliveries.append(_spin_off(portfolio, action, held, price, point))
        elif held and action.kind is ActionKind.SPLIT:
            _split(portfolio, action, held, price, point)
        elif action.kind in ENDINGS and (delivery := _end(portfolio, action.security, endings[action.security], point)):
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
        delivery = _end(portfolio, received, unused.pop(received), point) if received in unused else None


def _spin_off(portfolio: Portfolio, action: Action, held: Position, price: Price, point: Point) -> Delivery:
    left = action.price_after(price)
    moved = rounded(held.basis * (1 - Fraction(left) / price))
    portfolio.post(_entry(action, point)(basis=-moved, carried=-moved))
    portfolio.mark_short(action.security, left, point)
    return Delivery(action, held.quantity, moved)


def _end(portfolio: Portfolio, security: int, ending: Ending, point: Point) -> Delivery | None:
    """Close any position, for cash, for shares that are still to be delivered, or for both."""
    if (held := portfolio.positions.get(security)) is None:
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
    rule = RULE_OF[action.kind]
    return partial(Entry, EntryKind(action.kind), rule, point.at, point.day, security=action.security)


def _closing(action: Action, point: Point, held: Position) -> partial[Entry]:
    return partial(_entry(action, point), quantity=-held.quantity, basis=-held.basis, mark=-held.mark)


def _split(portfolio: Portfolio, action: Action, held: Position, price: Price, point: Point) -> None:
    exact = held.quantity * action.ratio
    whole = trunc(exact)
    adjusted = action.price_after(price)
    if held.quantity > 0:
        cash = value_of(exact - whole, adjusted)
        mark = 0
    else:
        # A dividend earlier the same morning lowers the price; the short keeps that gain until it is next marked.
        unmarked = held.mark - value_of(-held.quantity, price)
        cash, mark = (0, value_of(-whole, adjusted) + unmarked) if whole else (unmarked, 0)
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
    action, quantity, basis = delivery
    assert action.other is not None
    price = action.amount
    exact = quantity * action.ratio
    whole = trunc(exact)
    portfolio.mark_short(action.other, price, point)
    had = portfolio.position(action.other)
    after = had.quantity + whole
    if had.quantity >= 0 and exact > 0:
        cash = value_of(exact - whole, price)
    else:
        cash = value_of(exact, price) - value_of(max(after, 0), price) + value_of(max(had.quantity, 0), price)
    if had.quantity * whole >= 0:
        new_basis = had.basis + rounded(basis * whole / exact)
    elif abs(whole) <= abs(had.quantity):
        new_basis = had.basis - had.basis_of(whole)
    else:
        new_basis = rounded(basis * after / exact)
    portfolio.post(
        _entry(action, point)(
            security=action.other,
            cash=cash,
            quantity=whole,
            basis=new_basis - had.basis,
            mark=value_of(-min(after, 0), price) - had.mark,
            price=price,
            carried=basis,
            inputs={"held": quantity, "new": action.ratio.numerator, "old": action.ratio.denominator},
        )
    )


def adjust_order(order: Order, action: Action, symbol: str, point: Point) -> Order:
    """What an action on its security does to a pending order (A3)."""
    if action.kind in (ActionKind.DIVIDEND, ActionKind.RENAME) or order.entered >= (action.ex_date, Phase.OPEN):
        return order
    if action.kind is ActionKind.SPLIT and action.ratio > 1:
        limit = None if order.limit is None else rounded(order.limit / action.ratio)
        return replace(order, quantity=trunc(order.quantity * action.ratio), limit=limit, rescaled=True)
    return cancel_for(order, refusals.OVERTAKEN_BY_ACTION(action=action.kind, symbol=symbol), point)


def cancel_for(order: Order, event: Fact, point: Point) -> Order:
    """Cancel a pending order, because of something that has happened to its security."""
    return order.refused(Status.CANCELLED, Refusal(Reason.CORPORATE_ACTION, event), point.at)


def pay_coupon(portfolio: Portfolio, bond: Listing, point: Point) -> None:
    """Pay a coupon that is due, and the face value with the last one."""
    if (held := portfolio.positions.get(bond.id)) is None:
        return
    entry = partial(Entry, rule=Rule.BOND_PAYMENT, at=point.at, day=point.day, security=bond.id)
    if coupon := bonds.coupon_payment(bond, held.quantity):
        portfolio.post(entry(EntryKind.COUPON, cash=coupon, inputs={"held": held.quantity}))
    if bond.maturity == point.day:
        portfolio.post(entry(EntryKind.MATURITY, cash=held.quantity * 100, quantity=-held.quantity, basis=-held.basis))
