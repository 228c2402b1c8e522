"""The feed's answers to searches and new symbols. An empty one may be a fault, so it is confirmed before it is kept."""

from datetime import timedelta
from typing import Any, NamedTuple

from smg.market import wall_clock
from smg.market.live import waiting
from smg.market.live.source import BENCHMARK, FeedDown, History, PriceSource, Profile
from smg.market.models import Lookup
from smg.rules.schedule import day_of
from smg.rules.securities import LISTED_EXCHANGES, Kind, is_cboe_etf
from smg.wording import market as wording

ANSWERS_LAST = timedelta(hours=20)
EMPTY_ANSWERS_LAST = timedelta(minutes=10)
MAX_LOOKUPS_PER_MINUTE = 120
LONGEST_QUERY = 120
HISTORY = timedelta(days=370)
DEAD_AFTER = timedelta(days=14)


class Unconfirmed(FeedDown):
    """The feed has nothing for a symbol in one answer, and something in another."""


class Newcomer(NamedTuple):
    profile: Profile
    history: History  # empty if no competition could trade it


def is_listed(profile: Profile, *, cboe_etfs: bool = False) -> bool:
    """Whether it trades on Nasdaq or the NYSE, or, if those count, is an ETF on Cboe."""
    return profile.exchange.upper() in LISTED_EXCHANGES or (cboe_etfs and is_cboe_etf(profile.kind, profile.exchange))


def search(text: str) -> list[Profile]:
    """The feed's matches for the text, remembered for a while so that a whole class costs one request."""
    query = f"search {' '.join(text.casefold().split())}"
    rows = _recall(query)
    if rows is None:
        _limit_new_lookups()
        found = waiting.ask(lambda source: _search_twice(source, text))
        rows = [[profile.symbol, profile.name, profile.kind, profile.exchange] for profile in found]
        _keep(query, rows)
    return [Profile(symbol, name, Kind(kind), exchange) for symbol, name, kind, exchange in rows]


def _search_twice(source: PriceSource, text: str) -> list[Profile]:
    """An empty answer may be a fault, so it is confirmed."""
    found = source.search(text)
    return found if found else source.search(text)


def newcomer(symbol: str) -> Newcomer | None:
    """What the live market needs to add a symbol, or None if nothing trades under it."""
    query = f"symbol {symbol}"
    if _recall(query) is False:
        return None
    _limit_new_lookups()

    def question(source: PriceSource) -> Newcomer | Unconfirmed | None:
        try:
            return _newcomer(source, symbol)
        except Unconfirmed as doubt:
            return doubt  # One symbol's doubt is no reason for the whole site to back off.

    answer = waiting.ask(question)
    if isinstance(answer, Unconfirmed):
        return None
    _keep(query, answer is not None)
    return answer


def _newcomer(source: PriceSource, symbol: str) -> Newcomer | None:
    profile = describe(source, symbol)
    if profile is None:
        return None
    if not is_listed(profile, cboe_etfs=True):
        return Newcomer(profile, History())
    since = day_of(wall_clock.now()) - HISTORY
    history = source.history(symbol, since)
    if not history.bars:
        history = source.history(symbol, since)
    if not history.bars:
        raise Unconfirmed(wording.PROFILE_WITHOUT_PRICES(symbol=symbol))
    return Newcomer(profile, history) if _trades_lately(history) else None


def describe(source: PriceSource, symbol: str) -> Profile | None:
    """What a symbol stands for. None only if it has no recent prices either, while the benchmark has."""
    profile = source.describe(symbol)
    if profile:
        return profile

    since = day_of(wall_clock.now()) - DEAD_AFTER
    if _trades_lately(source.history(symbol, since)):
        profile = source.describe(symbol)
        if profile:
            return profile
        raise Unconfirmed(wording.PRICES_WITHOUT_PROFILE(symbol=symbol))
    if not source.history(BENCHMARK, since).bars:
        raise FeedDown(wording.NO_BENCHMARK())
    return None


def _trades_lately(history: History) -> bool:
    return any(day > day_of(wall_clock.now()) - DEAD_AFTER for day in history.bars)


def _recall(query: str) -> Any:
    known = Lookup.objects.filter(query=query[:LONGEST_QUERY]).first()
    if known is None:
        return None
    lasts = ANSWERS_LAST if known.results else EMPTY_ANSWERS_LAST
    return known.results if timedelta() <= wall_clock.now() - known.at < lasts else None


def _keep(query: str, results: Any) -> None:
    Lookup.objects.update_or_create(query=query[:LONGEST_QUERY], defaults={"results": results, "at": wall_clock.now()})


def _limit_new_lookups() -> None:
    now = wall_clock.now()
    if Lookup.objects.filter(at__gt=now - timedelta(minutes=1), at__lte=now).count() >= MAX_LOOKUPS_PER_MINUTE:
        raise FeedDown(wording.TOO_MANY_SEARCHES())


def forget_old() -> None:
    Lookup.objects.filter(at__lt=wall_clock.now() - ANSWERS_LAST).delete()
