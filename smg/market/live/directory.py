"""Finding securities on the feed. One joins the live market the first time that anyone asks for it."""

import re
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q

from smg.market import names, wall_clock
from smg.market.live import feed
from smg.market.live.ingest import Ingest
from smg.market.live.source import BENCHMARK, FeedDown, History, PriceSource, Profile
from smg.market.models import CorporateAction, Lookup, Market, Tracking
from smg.rules.schedule import day_of, midnight
from smg.rules.securities import LISTED_EXCHANGES, ActionKind, Kind

SYMBOL = re.compile(r"[A-Z0-9][A-Z0-9.-]{0,15}")
HISTORY = timedelta(days=370)
ANSWERS_LAST = timedelta(hours=20)
MAX_LOOKUPS_PER_MINUTE = 120
FIRST_LETTERS = 3
THIN_VOLUME = 10_000
LEVERAGED = "it is a leveraged or inverse ETF, which swings far more than the market"
THIN = f"fewer than {THIN_VOLUME:,} of its shares trade on an average day"


def live_market() -> Market:
    """Made on first use, which needs the feed for the benchmark's history."""
    if market := Market.objects.filter(source=Market.Source.LIVE).first():
        return market
    today = day_of(wall_clock.now())
    with feed.calling() as source:
        history = source.history(BENCHMARK, today - HISTORY)
        if not any(day < today and bar.close for day, bar in history.bars.items()):
            raise FeedDown("The feed has no prices for the S&P 500")
    with transaction.atomic():
        defaults = {"name": "Live market", "first_day": min(history.bars), "last_day": today}
        market, made = Market.objects.get_or_create(source=Market.Source.LIVE, defaults=defaults)
        if made:
            _add(market, Profile(BENCHMARK, "S&P 500", Kind.INDEX, ""), history)
    return market


def spelled(symbol: str) -> str:
    """BRK-B, BRK/B and "BRK B" are all BRK.B."""
    return re.sub(r"[-/ ]([A-EUW])$", r".\1", symbol)


def is_listed(profile: Profile) -> bool:
    return profile.exchange.upper() in LISTED_EXCHANGES


def search(text: str) -> list[Profile]:
    """If the feed has nothing by that spelling, the closest of the names that begin the same way."""
    text = names.without_cashtag(text).replace("’", "'")
    plain = names.plain(text)
    if not plain:
        return []
    found = _search_feed(text)
    if found or len(plain) <= FIRST_LETTERS:
        return found
    similar = _search_feed(plain.split()[0][:FIRST_LETTERS])
    candidates = [names.Candidate(profile.symbol, profile.name) for profile in similar]
    return [similar[index] for index in names.best_matches(text, candidates)]


def _search_feed(text: str) -> list[Profile]:
    def ask(source: PriceSource) -> list[Any]:
        return [list(profile[:4]) for profile in source.search(spelled(text.upper()))]

    rows = _remembered(f"search {' '.join(text.casefold().split())}", ask)
    return [Profile(symbol, name, Kind(kind), exchange) for symbol, name, kind, exchange in rows]


def _remembered(query: str, ask: Callable[[PriceSource], Any]) -> Any:
    now, query = wall_clock.now(), query[:120]
    if known := Lookup.objects.filter(query=query, at__gt=now - ANSWERS_LAST).first():
        return known.results
    if Lookup.objects.filter(at__gt=now - timedelta(minutes=1)).count() >= MAX_LOOKUPS_PER_MINUTE:
        raise FeedDown("Too many new searches at once")
    with feed.calling() as source:
        results = ask(source)
    Lookup.objects.update_or_create(query=query, defaults={"results": results, "at": now})
    return results


def forget_old_lookups() -> None:
    Lookup.objects.filter(at__lt=wall_clock.now() - ANSWERS_LAST).delete()


def _known(market: Market, symbol: str) -> bool:
    """A symbol that has been cashed out everywhere may since have gone to another company."""
    gone = CorporateAction.objects.filter(kind=ActionKind.CASH_OUT, settlement__scope=None, scope=None).values(
        "security"
    )
    named = Q(symbol=symbol) | Q(actions__new_symbol=symbol, actions__settlement__scope=None, actions__scope=None)
    return market.securities.filter(named, scope=None).exclude(pk__in=gone).exists()


def join(market: Market, symbol: str) -> None:
    """Add a symbol if it is new and the feed knows it. One that cannot be bought is added too, so that O5 says why."""
    if not SYMBOL.fullmatch(symbol) or _known(market, symbol):
        return

    def ask(source: PriceSource) -> bool:
        if (profile := source.describe(symbol)) is None:
            return False
        history = source.history(symbol, day_of(wall_clock.now()) - HISTORY) if is_listed(profile) else History()
        if is_listed(profile) and not any(day > day_of(wall_clock.now()) - timedelta(days=14) for day in history.bars):
            return False
        with transaction.atomic():
            Market.objects.select_for_update(no_key=True).get(pk=market.pk)
            if not _known(market, symbol):
                _add(market, profile._replace(symbol=symbol), history)
        return True

    _remembered(f"symbol {symbol}", ask)


def is_thin(kind: str, average_volume: int | None) -> bool:
    return kind != Kind.FUND and average_volume is not None and average_volume < THIN_VOLUME


def _add(market: Market, profile: Profile, history: History) -> None:
    recent = [history.volumes[day] for day in sorted(history.volumes)[-60:]]
    volume = profile.average_volume or sum(recent) // max(len(recent), 1)
    security = market.securities.create(
        symbol=profile.symbol,
        name=profile.name,
        kind=profile.kind,
        exchange=profile.exchange,
        market_cap=(profile.market_cap or 0) if profile.kind is Kind.STOCK else None,  # unknown fails here (O6)
        sector=profile.sector,
        description=profile.description,
        barred=LEVERAGED if profile.leveraged else THIN if is_thin(profile.kind, volume) else "",
    )
    if history.bars:
        start, now = midnight(min(history.bars)), wall_clock.now()
        Tracking.objects.create(
            security=security, checked_through=start, final_through=start, next_fetch_at=now, looked_at=now
        )
        Ingest(security.pk, history, now).run()


def note_interest(security: int) -> None:
    """Someone is looking at it, so it rides along in the batch of quotes for a while."""
    now = wall_clock.now()
    stale = Q(looked_at=None) | Q(looked_at__lt=now - timedelta(minutes=5))
    Tracking.objects.filter(stale, security=security).update(looked_at=now)
