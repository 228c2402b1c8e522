"""What an order would do at current prices, worked out by the same rules that will fill it."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from smg.market.view.market_view import clean_symbol
from smg.reports.margin_call import MarginEffect, forecast_for, load_books, securities_in
from smg.rules import refusals, settling, standing
from smg.rules.entry_checks import admit
from smg.rules.fees import NO_FEES, Fees, fees_for
from smg.rules.fill_checks import most_that_fits
from smg.rules.money import Cents, rounded
from smg.rules.orders import NO_CONDITIONS, Conditions, Order, Reason, Refusal, Side, Status
from smg.rules.portfolio import EntryKind, Portfolio
from smg.rules.prices import Quote, Quotes
from smg.rules.schedule import Phase, Point
from smg.rules.securities import Listing
from smg.rules.settings import Rules, exact
from smg.rules.trades import cost_with_fees
from smg.rules.valuation import Valuation, appraise
from smg.rules.wait_forecast import Wait, wait_for
from smg.trading import books
from smg.trading.models import Team


class CrowdedOut(NamedTuple):
    """A pending order that would fill as things are, but would be refused after the new one."""

    side: Side
    listing: Listing
    quantity: int


@dataclass
class Preview:
    """An order that is refused outright has only its terms and its refusal."""

    side: Side
    symbol: str
    quantity: int
    quote: Quote | None
    refusal: Refusal | None = None

    # When it is priced.
    due_at: datetime | None = None
    at_once: bool = False  # and at exactly this price
    next_quote: bool = False  # on the live market, as soon as a new price comes
    wait: Wait | None = None  # if it is a standing order

    # What it costs.
    gross: Cents = 0
    accrued: Cents = 0
    fees: Fees = NO_FEES

    # What it leads to, if it fills.
    after: Valuation | None = None
    borrowed: Cents = 0  # by this order
    settled: Cents = 0  # a short's gain or loss, which this order moves into cash (V3)
    margin: MarginEffect | None = None  # if the team has a margin call

    # The team's pending orders.
    pending_counted: int = 0  # those that are taken to fill first
    crowded_out: list[CrowdedOut] = field(default_factory=list)

    @property
    def total(self) -> Cents:
        """What a purchase costs or a sale brings in, after fees."""
        value = self.gross + self.accrued
        return value - self.fees.total if self.side.sells else value + self.fees.total

    @property
    def weekly_interest(self) -> Cents:
        """On what this order borrows."""
        if self.after is None:
            return 0
        return rounded(self.borrowed * exact(self.after.rules.debit_rate) * 7 / 365)

    @property
    def certain_to_fail(self) -> bool:
        """A refusal at a later pricing moment is only a warning, since prices will have moved."""
        return self.refusal is not None and (self.at_once or self.due_at is None)


def preview_order(
    team: Team,
    side: Side,
    symbol: str,
    *,
    quantity: int = 0,
    dollars: Cents = 0,
    limit: int | None = None,
    conditions: Conditions = NO_CONDITIONS,
) -> Preview:
    """Give a quantity, or else the dollars to spend (fees included) or to raise. Nothing is stored."""
    competition = team.competition
    rules = competition.rules
    now = competition.clock
    view = team.view()
    stored = load_books(team)

    symbol = clean_symbol(symbol)
    quote, quotes = view.quotes_with(symbol, securities_in(stored))
    wait = wait_for(side, quote, limit, conditions, now, view.schedule, rules) if quote else None
    at_fill = replace(quote, price=wait.likely_price) if quote and wait and wait.waits else quote
    if dollars and at_fill and at_fill.price:
        quantity = _quantity_for(dollars, side, at_fill, view.point, rules)
    preview = Preview(side, symbol, quantity, quote)

    verdict = admit(
        side,
        symbol,
        quantity,
        quote,
        now=now,
        schedule=view.schedule,
        rules=rules,
        blocked=competition.blocked_ids(),
        short_list=competition.short_list,
        standing=conditions.make_it_stand,
    )
    if isinstance(verdict, Refusal):
        preview.refusal = verdict
        if dollars and verdict.reason is Reason.BAD_QUANTITY and at_fill and at_fill.price:
            preview.refusal = _too_few_dollars(dollars, side, at_fill, view.point, rules)
        return preview
    assert at_fill is not None
    if not quantity:
        preview.refusal = _too_few_dollars(dollars, side, at_fill, view.point, rules)
        return preview

    due_at = verdict
    preview.due_at = due_at
    preview.wait = wait
    is_tried_now = due_at == now and not (wait and wait.waits)
    preview.at_once = is_tried_now and not competition.market.live
    preview.next_quote = is_tried_now and competition.market.live

    preview.gross = at_fill.gross(quantity)
    preview.accrued = at_fill.accrued(quantity)
    preview.fees = fees_for(preview.gross, view.schedule.point(due_at).day, rules, selling=side.sells)

    order = Order(id=0, side=side, security=at_fill.listing.id, quantity=quantity, due_at=due_at, limit=limit)
    _Rehearsal(quotes, view.point, rules).play(order, at_fill, stored, preview)

    forecast = forecast_for(team, stored, quotes)
    if forecast and not preview.refusal:
        waiting = standing.as_entered(conditions, due_at, view.schedule)
        preview.margin = MarginEffect(forecast, replace(order, standing=waiting))
    return preview


def _quantity_for(dollars: Cents, side: Side, quote: Quote, point: Point, rules: Rules) -> int:
    return most_that_fits(
        quote.listing.step, lambda quantity: _dollars_for(quantity, side, quote, point, rules) <= dollars
    )


def _dollars_for(quantity: int, side: Side, quote: Quote, point: Point, rules: Rules) -> Cents:
    """Dollars to spend include the fees. Dollars to raise are the value that is sold."""
    if side.opens:
        return cost_with_fees(side, quantity, quote, point.day, rules)
    return quote.value(quantity)


def _too_few_dollars(dollars: Cents, side: Side, quote: Quote, point: Point, rules: Rules) -> Refusal:
    listing = quote.listing
    if not quote.price:
        return Refusal(Reason.NO_PRICE, refusals.NO_PRICE_YET(symbol=listing.symbol))

    least = max(rules.min_shares, 1) if side.opens and not listing.is_bond else listing.step
    needed = _dollars_for(least, side, quote, point, rules)
    fact = refusals.TOO_FEW_DOLLARS(given=dollars, least=listing.amount(least), needed=needed)
    return Refusal(Reason.BAD_QUANTITY, fact)


class _Rehearsal:
    """Tries orders on a copy of a portfolio, in the order in which they will be priced."""

    def __init__(self, quotes: Quotes, point: Point, rules: Rules) -> None:
        self.quotes_now = quotes
        self.quotes_later = Quotes(self._held_steady)
        self.point = point
        self.rules = rules

    def play(self, order: Order, at_fill: Quote, stored: books.Stored, preview: Preview) -> None:
        """Try the order among the team's pending ones, and write what comes of it in the preview."""
        pending = sorted(stored.orders, key=lambda other: other.due_at)
        earlier = [other for other in pending if other.due_at <= order.due_at]
        later = [other for other in pending if other.due_at > order.due_at]

        portfolio = stored.portfolio.copy()
        preview.pending_counted = len(self._try_each(earlier, portfolio, Status.FILLED))
        refused_anyway = {other.id for other in self._try_each(later, portfolio.copy(), Status.REJECTED)}
        debt_before = max(-portfolio.cash, 0)
        entries_before = len(portfolio.entries)

        quotes = self.quotes_now if preview.at_once else self.quotes_later
        waits = preview.wait is not None and preview.wait.waits
        if waits:
            quotes = Quotes(self._held_steady)
            quotes[order.security] = replace(quotes[order.security], price=at_fill.price, traded=at_fill.price > 0)
        preview.refusal = settling.try_order(portfolio, order, quotes, self.point, self.rules).refusal
        if preview.refusal:
            return

        new_entries = portfolio.entries[entries_before:]
        preview.settled = sum(entry.cash for entry in new_entries if entry.kind is EntryKind.MARK)
        preview.after = appraise(portfolio, quotes, self.rules)
        preview.borrowed = max(-portfolio.cash - debt_before, 0)

        if waits:
            return  # It reserves nothing, so it crowds nothing out (S5).
        for other in self._try_each(later, portfolio, Status.REJECTED):
            if other.id not in refused_anyway:
                preview.crowded_out.append(CrowdedOut(other.side, quotes[other.security].listing, other.quantity))

    def _try_each(self, orders: list[Order], portfolio: Portfolio, wanted: Status) -> list[Order]:
        """Fill what can be filled, which changes the portfolio, and return the orders that came out one way."""
        found = []
        for order in orders:
            tried = settling.try_or_wait(portfolio, order, self.quotes_later, self.point, self.rules)
            if tried.status is wanted:
                found.append(tried)
        return found

    def _held_steady(self, security: int) -> Quote:
        """Suppose that it trades at its current price when the time comes."""
        quote = self.quotes_now[security]
        closed_today = self.point.phase is Phase.CLOSED and quote.traded
        last_close = rounded(quote.price) if closed_today else quote.previous_close
        return replace(quote, traded=quote.price > 0 and not quote.suspended, previous_close=last_close)
