"""A market as one competition sees it. Nothing here looks past the instant that the view was made for."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date, datetime, timedelta
from functools import cached_property

from django.db.models import OuterRef, Q, QuerySet, Subquery

from smg.market.models import CorporateAction, DailyPrice, Headline, Market, Security
from smg.rules.prices import Quote, Quotes, Tape
from smg.rules.schedule import Phase, Schedule
from smg.rules.securities import Action, ActionKind, Bar, Kind


def clean_symbol(text: str) -> str:
    return text.strip().upper()


class Benchmark:
    """The index's closes."""

    def __init__(self, name: str, bars: Sequence[Bar]) -> None:
        self.name, self.bars = name, bars

    def on(self, day: date) -> int:
        """The last close on or before the day."""
        return self.bars[max(bisect_right(self.bars, day, key=lambda bar: bar.day) - 1, 0)].close


class MarketView:
    def __init__(self, market: Market, schedule: Schedule, now: datetime) -> None:
        self.market, self.schedule = market, schedule
        self.point = schedule.point(now)
        day, yesterday = self.point.day, self.point.day - timedelta(days=1)
        self.closes_through = day if self.point.phase is Phase.CLOSED else yesterday
        self.actions_through = yesterday if self.point.phase is Phase.NIGHT else day

    def _securities(self) -> QuerySet[Security]:
        return Security.objects.filter(market=self.market)

    def tape(self, since: date, ids: Collection[int] | None = None) -> Tape:
        """Enough prices and actions to quote these securities (or all) from that day on."""
        chosen = self._securities() if ids is None else self._securities().filter(pk__in=ids)
        earlier = DailyPrice.objects.filter(security=OuterRef("pk"), day__lt=since).order_by("-day")
        securities = list(
            chosen.annotate(last_day=Subquery(earlier.values("day")[:1]), last=Subquery(earlier.values("close")[:1]))
        )
        bars: dict[int, list[Bar]] = defaultdict(list)
        for security in securities:
            if security.last_day:
                bars[security.pk].append(Bar(security.last_day, None, security.last))
        oldest = min((held[0].day for held in bars.values()), default=since)
        prices = DailyPrice.objects.filter(security__in=chosen, day__range=(since, self.point.day)).order_by("day")
        for key, day, opening, closing in prices.values_list("security", "day", "open", "close"):
            bars[key].append(Bar(day, opening, closing))
        actions = self._actions().filter(security__in=chosen).exclude(kind=ActionKind.DIVIDEND, day__lt=oldest)
        return Tape((security.listing() for security in securities), bars, (row.action() for row in actions))

    def quotes(self, ids: Collection[int] | None = None) -> Quotes:
        """Current prices (V1) of these securities, or of all."""
        tape = self.tape(self.point.day, ids)
        quotes = tape.quotes(self.point)
        quotes.update({key: quotes[key] for key in tape.listings})
        return quotes

    def find(self, symbol: str) -> Quote | None:
        return self.quotes_with(symbol, ())[0]

    def quotes_with(self, symbol: str, ids: Collection[int]) -> tuple[Quote | None, Quotes]:
        """The security that goes by a symbol today, with its quote among those of some others."""
        renamed = self._actions().filter(new_symbol=symbol, security__market=self.market).values_list("security")
        named = [key for (key,) in self._securities().filter(symbol=symbol).values_list("pk").union(renamed)]
        quotes = self.quotes({*ids, *named})
        matches = [quotes[key] for key in named if quotes[key].listing.symbol == symbol]
        return min(matches, key=lambda quote: quote.ended, default=None), quotes

    def history(self, security: int, since: date = date.min) -> list[Bar]:
        prices = DailyPrice.objects.filter(security=security, day__range=(since, self.closes_through)).order_by("day")
        return [Bar(*row) for row in prices.values_list("day", "open", "close")]

    def _actions(self) -> QuerySet[CorporateAction]:
        return CorporateAction.objects.filter(day__lte=self.actions_through)

    def actions(self, security: int) -> list[Action]:
        found = (row.action() for row in self._actions().filter(security=security))
        return sorted(found, key=lambda action: action.sequence)

    def headlines(self) -> QuerySet[Headline]:
        published = Q(day__lt=self.point.day) | Q(day=self.point.day, phase__lte=self.point.phase)
        return self.market.headlines.filter(published).order_by("-day", "-phase", "pk")

    @cached_property
    def benchmark(self) -> Benchmark:
        before = DailyPrice.objects.filter(security=OuterRef("pk"), day__lt=self.schedule.starts_on).order_by("-day")
        index = self._securities().annotate(start=Subquery(before.values("day")[:1])).get(kind=Kind.INDEX)
        return Benchmark(index.name, self.history(index.pk, index.start or date.min))
