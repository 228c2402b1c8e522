"""The checks on an order at its pricing moment (O6). Each is one small rule; the first to object wins."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from smg.rules.money import MAX_QUANTITY, Cents, money_text, price_text, rate_text, to_price
from smg.rules.orders import Order, Reason, Refusal, Side
from smg.rules.portfolio import Portfolio
from smg.rules.prices import Quote, Quotes
from smg.rules.securities import Kind
from smg.rules.settings import Rules, exact
from smg.rules.trades import cost_with_fees
from smg.rules.valuation import Valuation, appraise


def most_that_fits(step: int, fits: Callable[[int], bool]) -> int:
    """The largest multiple of the step that fits, or 0."""
    return step * bisect_left(range(step, MAX_QUANTITY + 1, step), True, key=lambda quantity: not fits(quantity))


@dataclass
class Attempt:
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
        return self.portfolio.position(self.order.security).quantity

    @cached_property
    def before(self) -> Valuation:
        return appraise(self.portfolio, self.quotes, self.rules)

    def cost(self, quantity: int) -> Cents:
        return cost_with_fees(self.order.side, quantity, self.quote, self.day, self.rules)

    def under_cap(self, quantity: int) -> bool:
        cap = self.rules.max_position
        return cap is None or self.quote.value(abs(self.held) + quantity) <= exact(cap) * self.before.equity

    def advice(self, otherwise: str) -> str:
        """The largest order that passes both the cap and the buying power, if it is big enough to place."""
        listing = self.quote.listing
        power = self.before.buying_power
        most = most_that_fits(listing.step, lambda quantity: self.under_cap(quantity) and self.cost(quantity) <= power)
        if most == 0 or (not listing.is_bond and most < self.rules.min_shares):
            return otherwise
        return f"At this price you can {self.order.side} up to {listing.amount_text(most)}."


def _no_price(attempt: Attempt) -> Refusal | None:
    if attempt.quote.traded:
        return None
    if attempt.quote.suspended:
        return Refusal(
            Reason.NO_PRICE, f"Trading in {attempt.symbol} is suspended while it is checked. Try another day."
        )
    return Refusal(Reason.NO_PRICE, f"{attempt.symbol} was not trading, so it had no price. Try again on another day.")


def _limit(attempt: Attempt) -> Refusal | None:
    limit = attempt.order.limit
    price = attempt.quote.price
    sells = attempt.order.side.sells
    if limit is None or (price >= limit if sells else price <= limit):
        return None
    return Refusal(
        Reason.LIMIT_NOT_MET,
        f"The price of {price_text(price)} is {'below' if sells else 'above'} your limit of {price_text(limit)}. "
        f"An order gets one try. Use a {'lower' if sells else 'higher'} limit, or none.",
    )


def _moved_too_far(attempt: Attempt) -> Refusal | None:
    worst = attempt.order.worst_price
    price = attempt.quote.price
    if worst is None or (price >= worst if attempt.order.side.sells else price <= worst):
        return None
    return Refusal(
        Reason.LIMIT_NOT_MET,
        f"The price moved to {price_text(price)}, past the {price_text(worst)} that your ticket allowed. "
        "Look at the new price, and try again if you still want it.",
    )


def _unfit(attempt: Attempt) -> Refusal | None:
    return too_cheap_or_small(attempt.quote, attempt.rules) if attempt.order.side.opens else None


def too_cheap_or_small(quote: Quote, rules: Rules) -> Refusal | None:
    return None if quote.listing.is_bond or not quote.price else _penny_stock(quote, rules) or _small_cap(quote, rules)


def _penny_stock(quote: Quote, rules: Rules) -> Refusal | None:
    floor = to_price(rules.min_price)
    if quote.price < floor:
        fact = f"costs {price_text(quote.price)}"
    elif quote.previous_close is not None and quote.previous_close < floor:
        fact = f"last closed at {price_text(quote.previous_close)}"
    else:
        return None
    return Refusal(
        Reason.PENNY_STOCK,
        f"{quote.listing.symbol} {fact}, which makes it a penny stock. "
        f"Choose one whose price and last close are both {price_text(floor)} or more.",
    )


def _small_cap(quote: Quote, rules: Rules) -> Refusal | None:
    listing = quote.listing
    floor = rules.min_market_cap
    if listing.kind is not Kind.STOCK or listing.market_cap is None or listing.market_cap >= floor:
        return None
    fact = f"is too small: all its shares together are worth ${listing.market_cap:,}"
    if not listing.market_cap:
        fact = "is of unknown size"
    return Refusal(Reason.SMALL_CAP, f"{listing.symbol} {fact}. Choose a company worth at least ${floor:,}.")


def _opposite_position(attempt: Attempt) -> Refusal | None:
    if attempt.order.side is Side.BUY and attempt.held < 0:
        return Refusal(Reason.OPPOSITE_POSITION, f"You are short {attempt.symbol}. Use Cover to buy those shares back.")
    if attempt.order.side is Side.SHORT and attempt.held > 0:
        return Refusal(Reason.OPPOSITE_POSITION, f"You own {attempt.symbol}. Sell all of it before you sell it short.")
    return None


def _enough_held(attempt: Attempt) -> Refusal | None:
    side = attempt.order.side
    symbol = attempt.symbol
    held = attempt.held if side is Side.SELL else -attempt.held
    if side.opens or attempt.order.quantity <= held:
        return None
    if held > 0:
        amount = attempt.quote.listing.amount_text(held)
        have = "own" if side is Side.SELL else "are short"
        message = f"You {have} only {amount} of {symbol}. You can {side} that much or less."
    elif side is Side.SELL:
        advice = "Use Cover to close your short." if held else "Holdings lists what you can sell."
        message = f"You do not own any {symbol}. {advice}"
    else:
        advice = "Use Sell for shares that you own." if held else "Cover only closes a short sale."
        message = f"You are not short {symbol}. {advice}"
    return Refusal(Reason.NOT_ENOUGH_HELD, message)


def _position_cap(attempt: Attempt) -> Refusal | None:
    cap = attempt.rules.max_position
    if cap is None or not attempt.order.side.opens or attempt.under_cap(attempt.order.quantity):
        return None
    return Refusal(
        Reason.POSITION_CAP,
        f"No more than {rate_text(cap)} of your equity may be in {attempt.symbol}, and this order goes over that. "
        + attempt.advice("Choose something else to spread your risk."),
    )


def _buying_power(attempt: Attempt) -> Refusal | None:
    if not attempt.order.side.opens:
        return None
    cost = attempt.cost(attempt.order.quantity)
    power = attempt.before.buying_power
    if cost <= power:
        return None
    return Refusal(
        Reason.BUYING_POWER,
        f"This order needs {money_text(cost)} with fees, and your buying power is {money_text(power)}. "
        + attempt.advice("Sell or cover something first, or choose something cheaper."),
    )


CHECKS = (_no_price, _limit, _moved_too_far, _unfit, _opposite_position, _enough_held, _position_cap, _buying_power)


def first_refusal(attempt: Attempt) -> Refusal | None:
    return next((refusal for check in CHECKS if (refusal := check(attempt))), None)
