"""The checks on an order at the moment that it is priced (O6). Each is one small rule, and the first to object wins.

To add a rule, write a check here and put it in `CHECKS`. Give its refusal a code in `smg.rules.refusals`, and give that
code a sentence in `smg.wording.refusals`. Previews and fills both pick it up.
"""

from bisect import bisect_left
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from smg.rules import refusals
from smg.rules.entry_checks import check_security
from smg.rules.facts import Fact
from smg.rules.money import MAX_QUANTITY, Cents, to_price
from smg.rules.orders import Order, Reason, Refusal, Side
from smg.rules.portfolio import Portfolio
from smg.rules.prices import Quote, Quotes
from smg.rules.securities import Kind
from smg.rules.settings import Rules, exact
from smg.rules.trades import cost_with_fees
from smg.rules.valuation import Valuation, appraise


def most_that_fits(step: int, fits: Callable[[int], bool]) -> int:
    """The largest multiple of the step that fits, or 0."""
    sizes = range(step, MAX_QUANTITY + 1, step)
    return step * bisect_left(sizes, True, key=lambda quantity: not fits(quantity))


@dataclass
class Attempt:
    """An order that is about to fill, with all that a check may look at."""

    order: Order
    portfolio: Portfolio
    quotes: Quotes
    day: date
    rules: Rules

    @property
    def quote(self) -> Quote:
        return self.quotes[self.order.security]

    @property
    def symbol(self) -> str:
        return self.quote.listing.symbol

    @property
    def held(self) -> int:
        """How much of the security the team has already: negative if it is short."""
        return self.portfolio.position(self.order.security).quantity

    @cached_property
    def before(self) -> Valuation:
        """What the portfolio is worth without this order."""
        return appraise(self.portfolio, self.quotes, self.rules)

    def cost(self, quantity: int) -> Cents:
        """The buying power that an order of this size needs."""
        return cost_with_fees(self.order.side, quantity, self.quote, self.day, self.rules)

    def under_cap(self, quantity: int) -> bool:
        """Whether the position, with this much more, is within the share of equity that one holding may have."""
        cap = self.rules.max_position
        return cap is None or self.quote.value(abs(self.held) + quantity) <= exact(cap) * self.before.equity

    def advice(self, otherwise: Fact) -> Fact:
        """The largest order that passes both the cap and the buying power, if it is big enough to place."""
        listing = self.quote.listing
        power = self.before.buying_power
        most = most_that_fits(listing.step, lambda quantity: self.under_cap(quantity) and self.cost(quantity) <= power)
        if most == 0 or (not listing.is_bond and most < self.rules.min_shares):
            return otherwise
        return refusals.LARGEST_ORDER(side=self.order.side, most=listing.amount(most))


def _no_price(attempt: Attempt) -> Refusal | None:
    if attempt.quote.traded:
        return None
    if attempt.quote.suspended:
        return Refusal(Reason.NO_PRICE, refusals.SUSPENDED(symbol=attempt.symbol))
    return Refusal(Reason.NO_PRICE, refusals.NOT_TRADING(symbol=attempt.symbol))


def _limit(attempt: Attempt) -> Refusal | None:
    order = attempt.order
    price = attempt.quote.price
    if not order.side.is_worse(price, order.limit):
        return None
    code = refusals.BELOW_LIMIT if order.side.sells else refusals.ABOVE_LIMIT
    return Refusal(Reason.LIMIT_NOT_MET, code(price=price, limit=order.limit))


def _moved_too_far(attempt: Attempt) -> Refusal | None:
    order = attempt.order
    price = attempt.quote.price
    if not order.side.is_worse(price, order.worst_price):
        return None
    return Refusal(Reason.LIMIT_NOT_MET, refusals.MOVED_TOO_FAR(price=price, worst=order.worst_price))


def _fit_to_open(attempt: Attempt) -> Refusal | None:
    if not attempt.order.side.opens:
        return None
    return unfit_to_open(attempt.quote, attempt.rules)


def why_not_buyable(
    quote: Quote, rules: Rules, blocked: Collection[int] = (), short_list: Collection[int] = ()
) -> Refusal | None:
    """What stops every team from buying this, whatever its portfolio. A security's page shows it."""
    return check_security(Side.BUY, quote, rules, blocked, short_list) or unfit_to_open(quote, rules)


def unfit_to_open(quote: Quote, rules: Rules) -> Refusal | None:
    """The checks that need only the quote, and that apply to buying and to selling short."""
    if quote.listing.is_bond or not quote.price:
        return None
    return _penny_stock(quote, rules) or _small_cap(quote, rules)


def _penny_stock(quote: Quote, rules: Rules) -> Refusal | None:
    symbol = quote.listing.symbol
    floor = to_price(rules.min_price)
    if quote.price < floor:
        return Refusal(Reason.PENNY_STOCK, refusals.PRICE_TOO_LOW(symbol=symbol, price=quote.price, floor=floor))

    close = quote.previous_close
    if close is not None and close < floor:
        return Refusal(Reason.PENNY_STOCK, refusals.LAST_CLOSE_TOO_LOW(symbol=symbol, close=close, floor=floor))
    return None


def _small_cap(quote: Quote, rules: Rules) -> Refusal | None:
    symbol = quote.listing.symbol
    worth = quote.listing.market_cap
    floor = rules.min_market_cap
    if quote.listing.kind is not Kind.STOCK or worth is None or worth >= floor:
        return None
    if worth == 0:
        return Refusal(Reason.SMALL_CAP, refusals.UNKNOWN_SIZE(symbol=symbol, floor=floor))
    return Refusal(Reason.SMALL_CAP, refusals.COMPANY_TOO_SMALL(symbol=symbol, worth=worth, floor=floor))


def _opposite_position(attempt: Attempt) -> Refusal | None:
    if attempt.order.side is Side.BUY and attempt.held < 0:
        return Refusal(Reason.OPPOSITE_POSITION, refusals.BUYING_WHILE_SHORT(symbol=attempt.symbol))
    if attempt.order.side is Side.SHORT and attempt.held > 0:
        return Refusal(Reason.OPPOSITE_POSITION, refusals.SHORTING_WHILE_LONG(symbol=attempt.symbol))
    return None


def _enough_held(attempt: Attempt) -> Refusal | None:
    side = attempt.order.side
    closable = attempt.held if side is Side.SELL else -attempt.held
    if side.opens or attempt.order.quantity <= closable:
        return None

    if closable > 0:
        fact = refusals.MORE_THAN_HELD(side=side, symbol=attempt.symbol, held=attempt.quote.listing.amount(closable))
    elif closable < 0:
        fact = refusals.HELD_THE_OTHER_WAY(side=side, symbol=attempt.symbol)
    else:
        fact = refusals.NONE_HELD(side=side, symbol=attempt.symbol)
    return Refusal(Reason.NOT_ENOUGH_HELD, fact)


def _position_cap(attempt: Attempt) -> Refusal | None:
    if not attempt.order.side.opens or attempt.under_cap(attempt.order.quantity):
        return None
    advice = attempt.advice(otherwise=refusals.SPREAD_YOUR_RISK())
    fact = refusals.OVER_POSITION_CAP(cap=attempt.rules.max_position, symbol=attempt.symbol, advice=advice)
    return Refusal(Reason.POSITION_CAP, fact)


def _buying_power(attempt: Attempt) -> Refusal | None:
    if not attempt.order.side.opens:
        return None
    cost = attempt.cost(attempt.order.quantity)
    power = attempt.before.buying_power
    if cost <= power:
        return None
    advice = attempt.advice(otherwise=refusals.FREE_SOME_MONEY())
    return Refusal(Reason.BUYING_POWER, refusals.OVER_BUYING_POWER(cost=cost, power=power, advice=advice))


CHECKS = (
    _no_price,
    _limit,
    _moved_too_far,
    _fit_to_open,
    _opposite_position,
    _enough_held,
    _position_cap,
    _buying_power,
)


def first_refusal(attempt: Attempt) -> Refusal | None:
    """What the first check to object says, or None if the order may fill."""
    for check in CHECKS:
        refusal = check(attempt)
        if refusal:
            return refusal
    return None
