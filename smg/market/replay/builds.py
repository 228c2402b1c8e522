"""Building a replay market from the feed, a symbol at a time, so that it survives a rate limit or a restart."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q

from accounts.models import User
from smg.market import calendar, wall_clock
from smg.market.gate.series import Series
from smg.market.live import directory, feed, lookups, naming
from smg.market.live.budget import Need
from smg.market.live.source import BENCHMARK, FeedDown, PriceSource, Profile, RateLimited
from smg.market.models import Build, BuildPart
from smg.market.replay import drafts
from smg.market.replay.proposals import propose
from smg.market.view.market_view import clean_symbol
from smg.rules.schedule import day_of
from smg.rules.securities import Kind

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
    for build in Build.objects.filter(market=None, error="", in_preview=False).order_by("pk"):
        for part in build.parts.filter(done=False).order_by("pk"):
            now = wall_clock.now()
            claimed = Q(tried_at__range=(now - CLAIM_LASTS, now + CLAIM_LASTS))  # the clock can be set back
            unclaimed = build.parts.filter(~claimed, pk=part.pk, done=False)
            if unclaimed.update(tried_at=now):
                with feed.calling(Need.BUILDS) as source:
                    fetched, problem = _fetch_or_explain(source, part.symbol, build)
                build.parts.filter(pk=part.pk).update(done=True, fetched=fetched, problem=problem)
        _assemble(build)


def _fetch_or_explain(source: PriceSource, symbol: str, build: Build) -> tuple[Any, str]:
    try:
        return _fetch(source, symbol, build)
    except RateLimited:
        raise
    except FeedDown:
        source.history(BENCHMARK, day_of(wall_clock.now()))  # raises if the fault is the whole feed's
        return _fetch(source, symbol, build) if symbol == BENCHMARK else (None, "the feed could not serve it")


def _fetch(source: PriceSource, symbol: str, build: Build) -> tuple[Any, str]:
    profile = _benchmark() if symbol == BENCHMARK else lookups.describe(source, symbol)
    if profile is None:
        return None, "nothing trades under this symbol today"
    if not lookups.is_listed(profile, cboe_etfs=True):
        return None, "it is not listed on Nasdaq or the NYSE"
    first = build.first_day - LEAD_IN
    history = source.history(symbol, first)
    days = {session.day for session in calendar.sessions_between(first, build.last_day)}
    bars = [bar for day, bar in sorted(history.bars.items()) if day in days and bar.close]
    if len(bars) < 2:
        return None, "it has no prices in those dates"
    # Today's size and description would be wrong for the past, and would give the future away.
    series = Series(symbol, profile.kind, bars, history.volumes, name=profile.name, sector=profile.sector)
    series.exchange = "" if lookups.is_listed(profile) else profile.exchange
    series.dividends = {day: amount for day, amount in history.dividends.items() if first <= day <= build.last_day}
    series.splits = history.splits  # later ones too, since the feed adjusts these prices for them
    return drafts.as_json(series), ""


def _assemble(build: Build) -> None:
    """Make the market at once if the gate has no doubt. Otherwise it waits for its owner."""
    unfinished = Build.objects.filter(pk=build.pk, market=None, error="", in_preview=False)
    if build.parts.filter(done=False).exists():
        return
    found = drafts.series_of(build)
    if len(found) < 2 or found[0].kind is not Kind.INDEX:
        if unfinished.update(error="The feed has no prices for these symbols and dates."):
            build.parts.update(fetched=None)
        return
    proposal = propose(found, {})
    if proposal.questions or proposal.problems:
        unfinished.update(in_preview=True)
    else:
        drafts.make_market(build, proposal)


def _benchmark() -> Profile:
    return Profile(BENCHMARK, naming.benchmark_name(), Kind.INDEX, "")
