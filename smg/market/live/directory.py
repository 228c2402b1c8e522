"""Finding securities on the feed. One joins the live market the first time that anyone asks for it."""

import re
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet

from smg.market import names, wall_clock
from smg.market.live import lookups, naming, waiting
from smg.market.live.ingest import Ingest
from smg.market.live.source import BENCHMARK, FeedDown, History, PriceSource, Profile
from smg.market.models import CorporateAction, Market, Security, Tracking
from smg.rules.schedule import day_of, midnight
from smg.rules.securities import ActionKind, Kind, is_cboe_etf

SYMBOL = re.compile(r"[A-Z0-9][A-Z0-9.-]{0,15}")
FIRST_LETTERS = 3
THIN_VOLUME = 10_000
LEVERAGED = "it is a leveraged or inverse ETF, which swings far more than the market"
THIN = f"fewer than {THIN_VOLUME:,} of its shares trade on an average day"


def live_market() -> Market:
    """Made on first use, which needs the feed for the benchmark's history."""
    if market := Market.objects.filter(source=Market.Source.LIVE).first():
        return market
    today = day_of(wall_clock.now())

    def benchmark(source: PriceSource) -> History:
        history = source.history(BENCHMARK, today - lookups.HISTORY)
        if not any(day < today and bar.close for day, bar in history.bars.items()):
            raise FeedDown("The feed has no prices for the benchmark")
        return history

    history = waiting.ask(benchmark)
    with transaction.atomic():
        defaults = {"name": "Live market", "first_day": min(history.bars), "last_day": today}
        market, made = Market.objects.get_or_create(source=Market.Source.LIVE, defaults=defaults)
        if made:
            _add(market, Profile(BENCHMARK, naming.benchmark_name(), Kind.INDEX, ""), history)
    return market


def spelled(symbol: str) -> str:
    """BRK-B, BRK/B and "BRK B" are all BRK.B."""
    return re.sub(r"[-/ ]([A-EUW])$", r".\1", symbol)


def search(text: str) -> list[Profile]:
    """If the feed has nothing by that spelling, the closest of the names that begin the same way."""
    text = names.without_cashtag(text).replace("’", "'")
    plain = names.plain(text)
    if not plain:
        return []
    found = lookups.search(spelled(text.upper()))
    if found or len(plain) <= FIRST_LETTERS:
        return found
    similar = lookups.search(plain.split()[0][:FIRST_LETTERS].upper())
    candidates = [names.Candidate(profile.symbol, profile.name) for profile in similar]
    return [similar[index] for index in names.best_matches(text, candidates)]


def _known(market: Market, symbol: str) -> QuerySet[Security]:
    """A symbol that has been cashed out everywhere may since have gone to another company."""
    gone = CorporateAction.objects.filter(kind=ActionKind.CASH_OUT, settlement__scope=None, scope=None).values(
        "security"
    )
    named = Q(symbol=symbol) | Q(actions__new_symbol=symbol, actions__settlement__scope=None, actions__scope=None)
    return market.securities.filter(named, scope=None).exclude(pk__in=gone)


def join(market: Market, symbol: str) -> None:
    """Add a symbol if it is new and the feed knows it. One that cannot be bought is added too, so that O5 says why."""
    if not SYMBOL.fullmatch(symbol) or not _is_wanted(market, symbol):
        return
    newcomer = lookups.newcomer(symbol)
    with transaction.atomic():
        Market.objects.select_for_update(no_key=True).get(pk=market.pk)
        if not _is_wanted(market, symbol):
            return
        if stored := _known(market, symbol).first():
            if newcomer is None or not newcomer.history.bars:
                raise FeedDown(f"The feed has no prices for {symbol}")
            Security.objects.filter(pk=stored.pk).update(barred=_why_barred(*newcomer))
            _track(stored, newcomer.history)
        elif newcomer:
            _add(market, newcomer.profile._replace(symbol=symbol), newcomer.history)


def _is_wanted(market: Market, symbol: str) -> bool:
    """It is new, or a Cboe ETF that was stored without prices when no competition could trade one."""
    known = _known(market, symbol).values_list("kind", "exchange", "tracking")
    return all(tracking is None and is_cboe_etf(Kind(kind), exchange) for kind, exchange, tracking in known)


def is_thin(kind: str, average_volume: int | None) -> bool:
    return kind != Kind.FUND and average_volume is not None and average_volume < THIN_VOLUME


def _why_barred(profile: Profile, history: History) -> str:
    if profile.leveraged:
        return LEVERAGED
    recent = [history.volumes[day] for day in sorted(history.volumes)[-60:]]
    volume = profile.average_volume or sum(recent) // max(len(recent), 1)
    return THIN if is_thin(profile.kind, volume) else ""


def _add(market: Market, profile: Profile, history: History) -> None:
    security = market.securities.create(
        symbol=profile.symbol,
        name=profile.name,
        kind=profile.kind,
        exchange=profile.exchange,
        market_cap=(profile.market_cap or 0) if profile.kind is Kind.STOCK else None,  # unknown fails here (O6)
        sector=profile.sector,
        description=profile.description,
        barred=_why_barred(profile, history),
    )
    if history.bars:
        _track(security, history)


def _track(security: Security, history: History) -> None:
    start = midnight(min(history.bars))
    now = wall_clock.now()
    Tracking.objects.create(
        security=security, checked_through=start, final_through=start, next_fetch_at=now, looked_at=now
    )
    Ingest(security.pk, history, now).run()


def note_interest(security: int) -> None:
    """Someone is looking at it, so it rides along in the batch of quotes for a while."""
    now = wall_clock.now()
    stale = Q(looked_at=None) | Q(looked_at__lt=now - timedelta(minutes=5))
    Tracking.objects.filter(stale, security=security).update(looked_at=now)
