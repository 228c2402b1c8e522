"""What becomes of a margin call if prices stay as they are, and which sale would end it.

Nothing is estimated: each answer comes from playing the days up to the deadline with the rules that will play them.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from smg.rules import bonds, day, interest
from smg.rules.entry_checks import admit
from smg.rules.margin import enforced_from
from smg.rules.moments import Moment
from smg.rules.money import Cents
from smg.rules.orders import Order, Refusal, Side, Status
from smg.rules.portfolio import Portfolio
from smg.rules.prices import Quote, Quotes
from smg.rules.schedule import Phase, Point, Schedule, Session, day_of
from smg.rules.settings import Rules
from smg.rules.valuation import appraise


def deadline(call_date: date, done_through: datetime, schedule: Schedule, rules: Rules) -> Session | None:
    """The session at whose close a call is next enforced, if the competition lasts that long."""
    earliest = enforced_from(call_date, rules)
    for session in schedule.sessions:
        if session.day >= earliest and session.closes_at > done_through:
            return session
    return None


class Outcome(NamedTuple):
    """How the call comes out."""

    short_by: Cents  # how far equity is below minimum maintenance at the next close, or 0
    lasts: bool  # the call ends, and interest up to the deadline does not start another

    @property
    def ends(self) -> bool:
        return self.short_by == 0


class Offer(NamedTuple):
    """What one holding can do about the call."""

    quote: Quote
    side: Side
    quantity: int  # the least that ends the call, or else all that pending orders leave
    tradable: bool
    enough: bool


@dataclass
class Forecast:
    """Answers a team's questions about its margin call."""

    portfolio: Portfolio
    pending: Sequence[Order]
    quotes: Quotes
    done_through: datetime
    now: datetime  # on the live market, later than `done_through`
    schedule: Schedule
    rules: Rules

    @cached_property
    def deadline(self) -> Session | None:
        assert self.portfolio.margin_call_since is not None
        return deadline(self.portfolio.margin_call_since, self.done_through, self.schedule, self.rules)

    @property
    def last_close(self) -> datetime:
        return self.deadline.closes_at if self.deadline else self.schedule.ends_at

    @property
    def too_late(self) -> bool:
        """On the live market the deadline can pass before its prices are in."""
        return self.last_close <= self.now

    def outcome(self, *new_orders: Order) -> Outcome:
        """What becomes of the call with the pending orders, and any new ones."""
        portfolio = self.portfolio.copy()
        orders = [*self.pending, *new_orders]
        for number, moments in enumerate(self._days):
            books = self._play(portfolio, orders, moments)
            portfolio = books.portfolio
            orders = books.orders
            if portfolio.margin_call_since:
                short_by = -appraise(portfolio, moments[-1].quotes, self.rules).cushion
                return Outcome(short_by if number == 0 else 0, lasts=False)
        return Outcome(0, lasts=self._can_pay_interest(portfolio))

    @cached_property
    def pending_sales(self) -> list[Order]:
        """The pending sales and covers that would fill."""
        orders = self._play(self.portfolio.copy(), self.pending, self._days[0]).orders
        return [order for order in orders if order.status is Status.FILLED and not order.side.opens]

    def offer(self, security: int) -> Offer:
        """How much of one holding must be sold or covered to end the call for good."""
        quote = self.quotes[security]
        held = self.portfolio.position(security).quantity
        side = Side.SELL if held > 0 else Side.COVER
        promised = sum(order.quantity for order in self.pending_sales if order.security == security)
        most = max(abs(held) - promised, 0)
        due_at = self._pricing_moment(side, most, quote)
        if due_at is None:
            return Offer(quote, side, most, tradable=False, enough=False)

        def is_enough(quantity: int) -> bool:
            return self.outcome(Order(0, side, security, quantity, due_at)).lasts

        if most == 0 or not is_enough(most):
            return Offer(quote, side, most, tradable=True, enough=False)
        sizes = range(quote.listing.step, most, quote.listing.step)
        index = bisect_left(sizes, True, key=is_enough)
        return Offer(quote, side, sizes[index] if index < len(sizes) else most, tradable=True, enough=True)

    @cached_property
    def last_closed_day(self) -> date:
        """A price from before this day belongs to a holding that has stopped trading, and may not start again."""
        return self.schedule.closed_by(self.done_through)[-1].day

    def _pricing_moment(self, side: Side, quantity: int, quote: Quote) -> datetime | None:
        """None if an order that is entered now cannot fill."""
        symbol = quote.listing.symbol
        due_at = admit(side, symbol, quantity, quote, now=self.now, schedule=self.schedule, rules=self.rules)
        if isinstance(due_at, Refusal) or quote.suspended:
            return None
        if quote.listing.maturity and quote.listing.maturity <= day_of(due_at):
            return None
        priced_already = due_at == self.done_through
        return None if priced_already and not quote.traded else due_at

    def _play(self, portfolio: Portfolio, orders: Sequence[Order], moments: list[Moment]) -> day.Books:
        """With no call open beforehand nothing is sold by force, and a call afterwards means too little equity."""
        portfolio.margin_call_since = None
        return day.run(portfolio, orders, moments, self._patient_rules)

    @cached_property
    def _patient_rules(self) -> Rules:
        """Under these no call is ever enforced on the day that it starts."""
        return replace(self.rules, margin_call_days=365)

    def _can_pay_interest(self, portfolio: Portfolio) -> bool:
        """Interest that has built up by the deadline counts, though it is not posted until Saturday."""
        last = self._days[-1][-1]
        interest.accrue_day(portfolio)
        interest.post_interest(portfolio, last.point.at, last.point.day, self.rules)
        return not portfolio.positions or appraise(portfolio, last.quotes, self.rules).cushion >= 0

    @cached_property
    def _days(self) -> list[list[Moment]]:
        """The moments up to the deadline, cut after each close that is still to come."""
        points = set(self.schedule.points(self.done_through, self.last_close))
        present = self.schedule.point(self.now)
        if present.phase is Phase.OPEN:
            points.add(present)
        days = []
        moments = []
        for point in sorted(points):
            moments.append(self._moment(point))
            if point.phase is Phase.CLOSED and point.at > self.now:
                days.append(moments)
                moments = []
        return days

    def _moment(self, point: Point) -> Moment:
        quotes = Quotes(lambda security: _unchanged(self.quotes[security], point.day))
        if point.phase is not Phase.NIGHT:
            return Moment(point, quotes)
        held = [self.quotes[security].listing for security in self.portfolio.positions]
        coupons = [listing for listing in held if listing.is_bond and bonds.pays_coupon(listing, point.day)]
        return Moment(point, quotes, coupons=coupons)


def _unchanged(quote: Quote, on: date) -> Quote:
    """The same price on a later day. A bond goes on earning interest."""
    if quote.listing.is_bond:
        quote = replace(quote, accrued_per_100=bonds.accrued_per_100(quote.listing, on))
    return replace(quote, traded=quote.price > 0 and not quote.suspended)
