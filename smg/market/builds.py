"""Building a replay market from the feed, a symbol at a time, so that it survives a rate limit or a restart."""

from collections.abc import Iterable
from datetime import date, timedelta
from fractions import Fraction
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q

from accounts.models import User
from smg.market import calendar, wall_clock
from smg.market.data import MarketData
from smg.market.live import directory, feed, lookups
from smg.market.live.source import BENCHMARK, FeedDown, PriceSource, Profile, RateLimited
from smg.market.models import Build, BuildPart, Market
from smg.market.served import is_ordinary_split
from smg.market.store import save_market
from smg.market.view import clean_symbol
from smg.rules.schedule import day_of
from smg.rules.securities import EXCHANGE_TRADED, Action, ActionKind, Bar, Kind, Listing

MAX_SYMBOLS = 200
MAX_YEARS = 5
LEAD_IN = timedelta(days=92)
CLAIM_LASTS = timedelta(minutes=1)
OLD_GUARD = (
    "AAPL AMZN MSFT INTC IBM CSCO ORCL QCOM KO PEP MCD WMT HD NKE DIS JNJ PFE PG XOM CVX JPM BAC BA CAT F SPY QQQ"
)


class ReadyList(NamedTuple):
    name: str
    first_day: date
    last_day: date
    symbols: str


# The feed has nothing for companies that failed or were bought, so these are survivors only.
READY_LISTS = {
    "2000": ReadyList(
        "2000: the dot-com bubble bursts", date(2000, 1, 3), date(2000, 12, 29), f"{OLD_GUARD} EBAY AMD NVDA"
    ),
    "2008": ReadyList(
        "2008: the financial crisis",
        date(2008, 6, 2),
        date(2009, 6, 30),
        f"{OLD_GUARD} C AIG GS WFC NFLX GOOGL GLD XLF",
    ),
    "2020": ReadyList(
        "2020: the pandemic",
        date(2020, 1, 2),
        date(2020, 12, 31),
        f"{OLD_GUARD} TSLA NFLX NVDA ZM MRNA DAL CCL USO GLD",
    ),
    "2022": ReadyList(
        "2022: inflation returns",
        date(2022, 1, 3),
        date(2022, 12, 30),
        f"{OLD_GUARD} TSLA NFLX NVDA META GOOGL COIN OXY TLT XLE",
    ),
}


@transaction.atomic
def start_build(owner: User, name: str, symbols: Iterable[str], first_day: date, last_day: date) -> Build:
    wanted = dict.fromkeys([BENCHMARK, *(directory.spelled(clean_symbol(symbol)) for symbol in symbols)])
    if bad := [symbol[:20] for symbol in wanted if not directory.SYMBOL.fullmatch(symbol)]:
        raise ValidationError({"symbols": f"These are not symbols: {', '.join(bad[:5])}."})
    if not 1 < len(wanted) <= MAX_SYMBOLS + 1:
        raise ValidationError({"symbols": f"Give from 1 to {MAX_SYMBOLS} symbols."})
    if not calendar.FIRST_DAY + LEAD_IN <= first_day < last_day:
        raise ValidationError({"first_day": "Choose a day from 1972 on, and before the last day."})
    if last_day >= day_of(wall_clock.now()) or (last_day - first_day).days > MAX_YEARS * 366:
        raise ValidationError({"last_day": f"Choose a day before today, within {MAX_YEARS} years of the first."})
    build = owner.builds.create(name=name, first_day=first_day, last_day=last_day)
    BuildPart.objects.bulk_create(BuildPart(build=build, symbol=symbol) for symbol in wanted)
    return build


def continue_builds() -> None:
    for build in Build.objects.filter(market=None, error="").order_by("pk"):
        for part in build.parts.filter(done=False).order_by("pk"):
            now = wall_clock.now()
            unclaimed = build.parts.filter(Q(tried_at=None) | Q(tried_at__lt=now - CLAIM_LASTS), pk=part.pk, done=False)
            if unclaimed.update(tried_at=now):
                with feed.calling() as source:
                    fetched, problem = _fetch_or_explain(source, part.symbol, build)
                build.parts.filter(pk=part.pk).update(done=True, fetched=fetched, problem=problem)
        _assemble(build.pk)


def _fetch_or_explain(source: PriceSource, symbol: str, build: Build) -> tuple[Any, str]:
    try:
        return _fetch(source, symbol, build)
    except RateLimited:
        raise
    except FeedDown:
        source.history(BENCHMARK, day_of(wall_clock.now()))  # raises if the fault is the whole feed's
        return _fetch(source, symbol, build) if symbol == BENCHMARK else (None, "the feed could not serve it")


def _fetch(source: PriceSource, symbol: str, build: Build) -> tuple[Any, str]:
    profile = Profile(symbol, "S&P 500", Kind.INDEX, "") if symbol == BENCHMARK else lookups.describe(source, symbol)
    if profile is None:
        return None, "nothing trades under this symbol today"
    if not lookups.is_listed(profile):
        return None, "it is not listed on Nasdaq or the NYSE"
    first = build.first_day - LEAD_IN
    history = source.history(symbol, first)
    days = {session.day for session in calendar.sessions_between(first, build.last_day)}
    bars = [bar for day, bar in sorted(history.bars.items()) if day in days and bar.close]
    if len(bars) < 2:
        return None, "it has no prices in those dates"
    dividends = {day: amount for day, amount in history.dividends.items() if day in days}
    splits = {}
    for day, ratio in history.splits.items():
        before = [bar.close for bar in bars if bar.day < day and bar.close]
        if day in days and (is_ordinary_split(ratio) or ratio < 1):
            splits[day] = ratio
        elif day in days and before:  # a spin-off, whose worth is paid in cash
            dividends[day] = dividends.get(day, 0) + Fraction(round(before[-1] * (1 - 1 / ratio)))
    return {
        "facts": [profile.name, profile.kind, profile.sector],
        "bars": [[bar.day.isoformat(), bar.open, bar.close, history.volumes.get(bar.day, 0)] for bar in bars],
        "dividends": {day.isoformat(): str(amount) for day, amount in dividends.items()},
        "splits": {day.isoformat(): str(ratio) for day, ratio in splits.items()},
    }, ""


@transaction.atomic
def _assemble(pk: int) -> None:
    build = Build.objects.select_for_update().filter(pk=pk, market=None, error="").first()
    if build is None or build.parts.filter(done=False).exists():
        return
    data = MarketData([], {})
    for key, part in enumerate(build.parts.filter(problem="").order_by("pk")):
        assert part.fetched is not None
        name, kind, sector = part.fetched["facts"]
        # Today's size and description would be wrong for the past, and would give the future away.
        data.listings.append(Listing(key, part.symbol, name, Kind(kind), sector=sector))
        for text, opening, close, volume in part.fetched["bars"]:
            day = date.fromisoformat(text)
            data.bars.setdefault(key, []).append(Bar(day, opening if kind in EXCHANGE_TRADED else None, close))
            data.volumes[key, day] = volume
        for text, amount in part.fetched["dividends"].items():
            data.actions.append(Action(date.fromisoformat(text), key, ActionKind.DIVIDEND, Fraction(amount)))
        for text, ratio in part.fetched["splits"].items():
            data.actions.append(Action(date.fromisoformat(text), key, ActionKind.SPLIT, ratio=Fraction(ratio)))
    if len(data.listings) < 2 or data.listings[0].kind is not Kind.INDEX:
        build.error = "The feed has no prices for these symbols and dates."
    else:
        build.market = save_market(build.name, Market.Source.REPLAY, build.owner, data)
    build.save()
    build.parts.update(fetched=None)
