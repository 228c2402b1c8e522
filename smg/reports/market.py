"""The market as students browse it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction

from django.db.models import F, Q, QuerySet

from smg.market.models import Security
from smg.market.view import names
from smg.market.view.market_view import MarketView
from smg.rules.money import Price, price_text
from smg.rules.prices import Quote, Tape
from smg.rules.securities import Action, ActionKind, Kind

KIND_SECTIONS = {Kind.STOCK: "Stocks", Kind.ETF: "ETFs", Kind.FUND: "Mutual funds", Kind.INDEX: "Index"}
MOVERS = 4
MOST_ON_THE_LIVE_PAGE = 300
RECENT = timedelta(days=8)  # reaches back past any closure of the exchange


@dataclass
class Mover:
    quote: Quote
    change: Fraction | None  # on the latest trading day, with dividends and splits taken out

    @property
    def section(self) -> str:
        listing = self.quote.listing
        if listing.kind is Kind.STOCK and listing.sector:
            return listing.sector
        return KIND_SECTIONS.get(listing.kind, "Bonds")


def browse(view: MarketView, ids: Iterable[int] | None = None, matching: str = "") -> list[Mover]:
    """What has a price by now, by name, with bonds last. On the live market, only what is in use or matches."""
    if ids is None and view.market.live:
        ids = _in_use(view, matching)
    tape = view.tape(view.point.day - RECENT, None if ids is None else list(ids))
    movers = [Mover(quote, _change(tape, quote, view)) for quote in view.current(tape).values() if quote.price]
    return sorted(movers, key=lambda mover: (mover.quote.listing.is_bond, mover.quote.listing.name.casefold()))


def _in_use(view: MarketView, matching: str) -> list[int]:
    wanted = Q(tracking__needed_since__isnull=False) | Q(tracking__looked_at__gt=view.point.at - RECENT)
    if matching:
        wanted = Q(description__icontains=matching)
    shared = view.securities().filter(scope=None).order_by(F("market_cap").desc(nulls_first=True))
    named = _named_like(shared, matching) if matching else []
    others = shared.filter(wanted).values_list("pk", flat=True)[:MOST_ON_THE_LIVE_PAGE]
    ours = view.securities().filter(Q(scope=view.scope) | Q(kind=Kind.INDEX))
    return [*[*named, *others][:MOST_ON_THE_LIVE_PAGE], *ours.values_list("pk", flat=True)]


def _named_like(securities: QuerySet[Security], text: str) -> list[int]:
    """By the first name and symbol, or by a later one."""
    renamed = securities.filter(actions__kind=ActionKind.RENAME)
    rows = [
        *securities.values_list("pk", "symbol", "name"),
        *renamed.values_list("pk", "actions__new_symbol", "actions__new_name"),
    ]
    candidates = [names.Candidate(symbol, name) for _, symbol, name in rows]
    return [rows[index][0] for index in names.best_matches(text, candidates)]


def _change(tape: Tape, quote: Quote, view: MarketView) -> Fraction | None:
    if quote.ended or quote.suspended:
        return None
    if quote.quoted_at and quote.priced_on:
        return tape.change_on(quote.listing.id, quote.priced_on, quote.price)
    return tape.latest_change(quote.listing.id, view.point)


def search(movers: Sequence[Mover], text: str) -> list[Mover]:
    """The best match first."""
    candidates = []
    for mover in movers:
        listing = mover.quote.listing
        candidates.append(names.Candidate(listing.symbol, listing.name, f"{listing.sector} {listing.description}"))
    return [movers[index] for index in names.best_matches(text, candidates)]


def biggest_moves(movers: Iterable[Mover]) -> tuple[list[Mover], list[Mover]]:
    stocks = [mover for mover in movers if mover.change and mover.quote.listing.kind is Kind.STOCK]
    stocks.sort(key=lambda mover: mover.change or 0, reverse=True)
    rising = [mover for mover in stocks if (mover.change or 0) > 0]
    return rising[:MOVERS], stocks[len(rising) :][::-1][:MOVERS]


def price_chart(view: MarketView, security: int) -> list[tuple[date, Price]]:
    """A year of closes in today's shares, so that a split does not look like a crash."""
    splits = [action for action in view.actions(security) if action.kind is ActionKind.SPLIT]
    points = []
    for bar in view.history(security, view.point.day - timedelta(days=366)):
        price: Price = bar.close
        for split in splits:
            price = split.price_after(price) if split.ex_date > bar.day else price
        points.append((bar.day, price))
    return points


def past_actions(view: MarketView, security: int) -> list[tuple[date, str]]:
    """The latest dividends, splits and so on, in words."""
    actions = view.actions(security)[-8:]
    merged_on = {action.day for action in actions if action.kind is ActionKind.EXCHANGE}
    return [(action.day, _describe(action, action.day in merged_on)) for action in reversed(actions)]


def _describe(action: Action, in_a_merger: bool) -> str:
    if action.kind is ActionKind.CASH_OUT and in_a_merger:
        return f"In the merger, owners also got {price_text(action.amount)} a share in cash"
    ratio = f"{action.ratio.numerator}-for-{action.ratio.denominator}"
    return {
        ActionKind.DIVIDEND: f"Dividend of {price_text(action.amount)} a share",
        ActionKind.SPLIT: f"{ratio} split",
        ActionKind.SPINOFF: f"Spun off another company, {ratio}",
        ActionKind.EXCHANGE: f"Merged into another company, {ratio}",
        ActionKind.CASH_OUT: f"Stopped trading. Owners got {price_text(action.amount)} a share",
        ActionKind.RENAME: f"Changed its symbol to {action.new_symbol}",
    }[action.kind]
