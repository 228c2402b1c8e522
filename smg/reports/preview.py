"""What an order would do at current prices, worked out by the same rules that will fill it."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from smg.market.view.market_view import clean_symbol
from smg.reports.margin_call import MarginEffect, forecast_for
from smg.rules import day, refusals
from smg.rules.entry_checks import admit
from smg.rules.fees import NO_FEES, Fees, fees_for
from smg.rules.fill_checks import most_that_fits
from smg.rules.money import Cents, rounded
from smg.rules.orders import Order, Reason, Refusal, Side, Status
from smg.rules.portfolio import EntryKind, Portfolio
from smg.rules.prices import Quote, Quotes
from smg.rules.schedule import Phase, Point
from smg.rules.settings import Rules, exact
from smg.rules.trades import cost_with_fees
from smg.rules.valuation import Valuation, appraise
from smg.trading import books
from smg.trading.models import Team
from smg.wording import amount_text


@dataclass
class Preview:
    side: Side
    symbol: str
    quantity: int
    quote: Quote | None
    held: int = 0
    due_at: datetime | None = None
    at_once: bool = False  # and at exactly this price
    next_quote: bool = False
    refusal: Refusal | None = None
    warnings: list[str] = field(default_factory=list)
    pending_counted: int = 0
    gross: Cents = 0
    accrued: Cents = 0
    fees: Fees = NO_FEES
    after: Valuation | None = None
    borrowed: Cents = 0  # by this order
    settled: Cents = 0  # a short's gain or loss, which this order moves into cash (V3)
    margin: MarginEffect | None = None  # if the team is on margin call, and the order would fill

    @property
    def total(self) -> Cents:
        return self.gross + self.accrued + (-self.fees.total if self.side.sells else self.fees.total)

    @property
    def weekly_interest(self) -> Cents:
        return rounded(self.borrowed * exact(self.after.rules.debit_rate) * 7 / 365) if self.after else 0

    @property
    def certain_to_fail(self) -> bool:
        """A refusal at a later pricing moment is only a warning, since prices will have moved."""
        return self.refusal is not None and (self.at_once or self.due_at is None)


def preview_order(
    team: Team, side: Side, symbol: str, *, quantity: int = 0, dollars: Cents = 0, limit: int | None = None
) -> Preview:
    """Give a quantity, or the dollars to spend (fees included) or to raise."""
    competition = team.competition
    symbol = clean_symbol(symbol)
    rules = competition.rules
    view = team.view()
    now = competition.clock
    stored = books.load_orders(view.schedule, books.load_portfolios(Team.objects.filter(pk=team.pk)))[team.pk]
    involved = {*stored.portfolio.positions, *(order.security for order in stored.orders)}
    quote, quotes = view.quotes_with(symbol, involved)
    if dollars and quote and quote.price:
        quantity = _quantity_for(dollars, side, quote, view.point, rules)
    preview = Preview(side, symbol, quantity, quote)
    blocked = competition.blocked_ids()
    verdict = admit(side, symbol, quantity, quote, now=now, schedule=view.schedule, rules=rules, blocked=blocked)
    if isinstance(verdict, Refusal):
        preview.refusal = verdict
        if dollars and verdict.reason is Reason.BAD_QUANTITY and quote and quote.price:
            preview.refusal = _too_few_dollars(dollars, side, quote, view.point, rules)
        return preview
    assert quote is not None
    if not quantity:
        preview.refusal = _too_few_dollars(dollars, side, quote, view.point, rules)
        return preview
    preview.due_at = verdict
    preview.at_once = verdict == now and not competition.market.live
    preview.next_quote = verdict == now and competition.market.live
    preview.held = stored.portfolio.position(quote.listing.id).quantity
    preview.gross = quote.gross(quantity)
    preview.accrued = quote.accrued(quantity)
    preview.fees = fees_for(preview.gross, view.schedule.point(verdict).day, rules, selling=side.sells)
    order = Order(0, side, quote.listing.id, quantity, verdict, limit)
    _rehearse(
        preview, order, stored, quotes if preview.at_once else _held_steady(quotes, view.point), view.point, rules
    )
    forecast = forecast_for(team, stored, quotes)
    if forecast and not preview.refusal:
        preview.margin = MarginEffect(forecast, order)
    return preview


def _quantity_for(dollars: Cents, side: Side, quote: Quote, point: Point, rules: Rules) -> int:
    if side.opens:
        return most_that_fits(quote.listing.step, lambda n: cost_with_fees(side, n, quote, point.day, rules) <= dollars)
    return most_that_fits(quote.listing.step, lambda n: quote.value(n) <= dollars)


def _too_few_dollars(dollars: Cents, side: Side, quote: Quote, point: Point, rules: Rules) -> Refusal:
    listing = quote.listing
    if not quote.price:
        return Refusal(Reason.NO_PRICE, refusals.NO_PRICE_YET(symbol=listing.symbol))
    least = max(rules.min_shares, 1) if side.opens and not listing.is_bond else listing.step
    needed = cost_with_fees(side, least, quote, point.day, rules) if side.opens else quote.value(least)
    return Refusal(
        Reason.BAD_QUANTITY,
        refusals.TOO_FEW_DOLLARS(given=dollars, least=listing.amount(least), needed=needed),
    )


def _held_steady(quotes: Quotes, point: Point) -> Quotes:
    """Suppose that everything trades at its current price when the time comes."""

    def steady(security: int) -> Quote:
        quote = quotes[security]
        closed_today = point.phase is Phase.CLOSED and quote.traded
        last_close = rounded(quote.price) if closed_today else quote.previous_close
        return replace(quote, traded=quote.price > 0 and not quote.suspended, previous_close=last_close)

    return Quotes(steady)


def _failures(portfolio: Portfolio, orders: list[Order], quotes: Quotes, point: Point, rules: Rules) -> list[Order]:
    tried = [day.try_order(portfolio, order, quotes, point, rules) for order in orders]
    return [order for order in tried if order.status is Status.REJECTED]


def _rehearse(preview: Preview, order: Order, stored: books.Stored, quotes: Quotes, point: Point, rules: Rules) -> None:
    pending = sorted(stored.orders, key=lambda other: other.due_at)
    earlier = [other for other in pending if other.due_at <= order.due_at]
    later = pending[len(earlier) :]
    steady = _held_steady(quotes, point)
    portfolio = stored.portfolio.copy()
    preview.pending_counted = len(earlier) - len(_failures(portfolio, earlier, steady, point, rules))
    doomed = {other.id for other in _failures(portfolio.copy(), later, steady, point, rules)}
    debt_before = max(-portfolio.cash, 0)
    posted_before = len(portfolio.entries)
    preview.refusal = day.try_order(portfolio, order, quotes, point, rules).refusal
    if preview.refusal:
        return
    preview.settled = sum(entry.cash for entry in portfolio.entries[posted_before:] if entry.kind is EntryKind.MARK)
    preview.after = appraise(portfolio, quotes, rules)
    preview.borrowed = max(-portfolio.cash - debt_before, 0)
    for other in _failures(portfolio, later, steady, point, rules):
        if other.id not in doomed:
            listing = quotes[other.security].listing
            what = f"{other.side} {amount_text(listing, other.quantity)} of {listing.symbol}"
            preview.warnings.append(f"After this, your pending order to {what} would be refused at today's prices.")
