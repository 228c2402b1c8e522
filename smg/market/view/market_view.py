"""A market as one competition sees it. Nothing here looks past the instant that the view was made for."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from smg.market import calendar
from smg.market.models import (
    LISTING_COLUMNS,
    CorporateAction,
    DailyPrice,
    Exemption,
    Headline,
    Market,
    PriceCorrection,
    Security,
    Settlement,
    Suspension,
    as_listing,
)
from smg.market.view import latest, memory
from smg.rules.prices import Halt, Quote, Quotes, Tape, is_jump
from smg.rules.schedule import Phase, Schedule, day_of
from smg.rules.securities import EXCHANGE_TRADED, Action, ActionKind, Bar, Listing


def clean_symbol(text: str) -> str:
    return text.strip().upper()


class Close(NamedTuple):
    day: date
    close: int


class Benchmark:
    """The index's closes."""

    def __init__(self, name: str, bars: Sequence[Close]) -> None:
        self.name = name
        self.bars = bars
        self._days = [bar.day for bar in bars]

    def on(self, day: date) -> int:
        """The last close on or before the day."""
        return self.bars[max(bisect_right(self._days, day) - 1, 0)].close


class MarketView:
    """`scope` is the competition's id: its own securities, corrections and suspensions apply, and nobody else's."""

    def __init__(
        self, market: Market, schedule: Schedule, now: datetime, scope: int, allows: Callable[[int], bool]
    ) -> None:
        self.market = market
        self.schedule = schedule
        self.scope = scope
        self.allows = allows
        self.point = schedule.point(now)
        day = self.point.day
        self.closes_through = day if self.point.phase is Phase.CLOSED else day - timedelta(days=1)
        self._ours = Q(scope=None) | Q(scope=scope)
        self._past = Q(day__lt=day) | Q(day=day, phase__lte=self.point.phase)

    def securities(self) -> QuerySet[Security]:
        return Security.objects.filter(self._ours, market=self.market)

    def _listing(self, listing: Listing) -> Listing:
        return replace(listing, barred="") if listing.barred and self.allows(listing.id) else listing

    def suspensions(self) -> QuerySet[Any]:
        """Each with the settlement that holds here, if any, as `settlement` and `ends_at`."""
        settled = Settlement.objects.filter(self._ours, suspension=OuterRef("pk")).order_by(
            F("scope").asc(nulls_last=True)
        )
        return Suspension.objects.filter(self._ours, security__market=self.market).annotate(
            settlement=Subquery(settled.values("pk")[:1]), ends_at=Subquery(settled.values("takes_effect_at")[:1])
        )

    def _halts(self, securities: QuerySet[Security]) -> list[Halt]:
        rows = self.suspensions().filter(security__in=securities).values_list("security", "starts_at", "ends_at")
        return [Halt(*row) for row in rows]

    def _actions(self) -> QuerySet[CorporateAction]:
        overruled = Settlement.objects.filter(scope=self.scope).values("suspension")
        site_wide = Q(settlement__scope=None) & ~Q(settlement__suspension__in=overruled)
        # An action that this competition entered itself stands in for the same one from the feed.
        ours = CorporateAction.objects.filter(scope=self.scope, security=OuterRef("security"), kind=OuterRef("kind"))
        ours = ours.filter(~Q(kind=ActionKind.SPINOFF) | Q(other=OuterRef("other")))
        entered = Exists(ours.filter(day=Coalesce(OuterRef("late_from"), OuterRef("day"))))
        settled = Q(settlement=None) | Q(settlement__scope=self.scope) | site_wide
        exempt = Q(pk__in=Exemption.objects.filter(scope=self.scope).values("action"))
        shared = Q(~entered, ~exempt, scope=None)
        return CorporateAction.objects.filter(self._past, settled, Q(scope=self.scope) | shared)

    def _corrected(self, bars: dict[int, list[Bar]], ids: Collection[int], through: date) -> None:
        corrections = PriceCorrection.objects.filter(scope=self.scope, day__lte=through)
        for key, day, opening, close in corrections.values_list("security", "day", "open", "close"):
            if key in ids:
                stored = {bar.day: bar for bar in bars[key]}
                known = stored.get(day, Bar(day, None, None))
                bars[key] = sorted((stored | {day: Bar(day, opening or known.open, close or known.close)}).values())

    def tape(self, since: date, ids: Collection[int] | None = None) -> Tape:
        """Enough prices and actions to quote these securities (or all) from that day on."""
        chosen = self.securities() if ids is None else self.securities().filter(pk__in=ids)
        earlier = DailyPrice.objects.filter(security=OuterRef("pk"), day__lt=since).order_by("-day")
        securities = list(chosen.values_list(Subquery(earlier.values("day")[:1]), *LISTING_COLUMNS))
        listings = [self._listing(as_listing(*row[1:])) for row in securities]
        halts = self._halts(chosen)
        # Securities that share a starting day are read together. A suspended one may need a price from long ago.
        starts = defaultdict(list)
        paused = {pause.security for pause in halts}
        for last_day, key, *_ in securities:
            starts[date.min if key in paused else last_day or since].append(key)
        bars: dict[int, list[Bar]] = defaultdict(list)
        for first, keys in starts.items():
            prices = DailyPrice.objects.filter(security__in=keys, day__range=(first, self.point.day)).order_by("day")
            for key, day, opening, close in prices.values_list("security", "day", "open", "close"):
                bars[key].append(Bar(day, opening, close))
        self._corrected(bars, {listing.id for listing in listings}, self.point.day)
        for pause in halts:
            bars[pause.security] = list(_without(pause, bars[pause.security]))
        rows = (
            self._actions()
            .filter(security__in=chosen)
            .exclude(kind=ActionKind.DIVIDEND, day__lt=min(starts, default=since))
        )
        actions = [row.action() for row in rows]
        if ids is not None and (delivered := {action.other for action in actions if action.other} - set(ids)):
            return self.tape(since, {*ids, *delivered})
        return Tape(listings, bars, actions, halts)

    def quotes(self, ids: Collection[int] | None = None) -> Quotes:
        """Current prices (V1) of these securities, or of all."""
        if ids is None:
            return self.current(self.tape(self.point.day))
        return self._remembered(latest.of(self.market.pk, self.scope, ids))

    def _remembered(self, rows: Sequence[latest.Latest]) -> Quotes:
        about = ("tape", self.scope, self.point.day, self.point.phase)
        day = self.point.day
        tapes = memory.recall(about, {row.id: row.revision for row in rows}, lambda ids: self.tape(day, ids))
        quotes = Quotes(lambda security: tapes[security].quotes(self.point)[security])
        return self._with_latest(quotes, rows)

    def current(self, tape: Tape) -> Quotes:
        return self._with_latest(tape.quotes(self.point), latest.of(self.market.pk, self.scope, tape.listings))

    def _with_latest(self, quotes: Quotes, rows: Sequence[latest.Latest]) -> Quotes:
        for row in rows:
            quote = quotes[row.id]
            barred = "" if self.allows(row.id) else row.barred
            if (quote.listing.market_cap, quote.listing.barred) != (row.market_cap, barred):
                quote = replace(quote, listing=replace(quote.listing, market_cap=row.market_cap, barred=barred))
            quotes[row.id] = (
                self._with_live_quote(quote, row.quote, row.quoted_at) if row.quote and row.quoted_at else quote
            )
        return quotes

    def _with_live_quote(self, known: Quote, price: int, quoted_at: datetime) -> Quote:
        """The latest quote replaces an older price, unless it is suspect or from a day that has not opened here."""
        day = day_of(quoted_at)
        point = self.point
        usable = known.listing.kind in EXCHANGE_TRADED and not known.suspended and not known.ended
        if not usable or (day, Phase.OPEN) > (point.day, point.phase) or is_jump(known.price, price):
            return known
        today_unfinished = day == point.day and not (point.phase is Phase.CLOSED and known.traded)
        if known.priced_on is None or day > known.priced_on or today_unfinished:
            return replace(known, price=price, priced_on=day, quoted_at=quoted_at, traded=day == point.day)
        return known

    def find(self, symbol: str) -> Quote | None:
        return self.quotes_with(symbol, ())[0]

    def quotes_with(self, symbol: str, ids: Collection[int]) -> tuple[Quote | None, Quotes]:
        """The security that goes by a symbol today, with its quote among those of some others."""
        quotes = self._remembered(latest.of(self.market.pk, self.scope, ids, symbol))
        matches = [quote for quote in quotes.values() if quote.listing.symbol == symbol]
        return min(matches, key=lambda quote: quote.ended, default=None), quotes

    def history(self, security: int, since: date = date.min) -> list[Close]:
        prices = DailyPrice.objects.filter(security=security, day__range=(since, self.closes_through)).order_by("day")
        found = {security: [Bar(*row) for row in prices.values_list("day", "open", "close")]}
        self._corrected(found, found, self.closes_through)
        bars = found[security]
        for pause in self._halts(self.securities().filter(pk=security)):
            bars = list(_without(pause, bars))
        return [Close(bar.day, bar.close) for bar in bars if bar.close and bar.day >= since]

    def actions(self, security: int) -> list[Action]:
        found = (row.action() for row in self._actions().filter(security=security))
        return sorted(found, key=lambda action: action.sequence)

    def headlines(self) -> QuerySet[Headline]:
        return self.market.headlines.filter(self._past).order_by("-day", "-phase", "pk")

    @cached_property
    def benchmark(self) -> Benchmark:
        [(index, revision)] = latest.index_of(self.market.pk)
        about = ("benchmark", self.scope, self.schedule.starts_on, self.closes_through)
        return memory.recall(about, {index: revision}, lambda _: self._benchmark(index))[index]

    def _benchmark(self, key: int) -> Benchmark:
        first_day = min(self.schedule.starts_on, self.closes_through + timedelta(days=1))
        before = DailyPrice.objects.filter(security=OuterRef("pk"), day__lt=first_day).order_by("-day")
        index = self.securities().annotate(start=Subquery(before.values("day")[:1])).get(pk=key)
        return Benchmark(index.name, self.history(key, index.start or date.min))


def _without(pause: Halt, bars: Sequence[Bar]) -> Iterator[Bar]:
    """The bars without the prices that fell during a suspension."""
    for bar in bars:
        if bar.day >= day_of(pause.starts_at) and (session := calendar.session_on(bar.day)):
            opening = None if pause.hides(session.opens_at) else bar.open
            bar = Bar(bar.day, opening, None if pause.hides(session.closes_at) else bar.close)
        if bar.open or bar.close:
            yield bar
