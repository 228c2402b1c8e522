"""Keeping the watched securities up to date. Requests grow with symbols, never with teams or page views."""

from collections.abc import Collection
from datetime import date, datetime, timedelta

from django.db import transaction
from django.db.models import Max, Q, QuerySet

from smg.market import calendar, wall_clock
from smg.market.live import directory, feed
from smg.market.live.bells import LATE_ACTIONS_WITHIN
from smg.market.live.budget import Need
from smg.market.live.ingest import Ingest
from smg.market.live.source import BENCHMARK, FeedDown, History, PriceSource, RateLimited, Tick
from smg.market.live.suspects import Doubts
from smg.market.models import CorporateAction, DailyPrice, FeedState, Review, Security, Tracking
from smg.rules.prices import is_jump
from smg.rules.schedule import day_of
from smg.rules.securities import BONDS, EXCHANGE_TRADED, ActionKind, Kind

INTEREST_LASTS = timedelta(minutes=15)
QUOTES_EVERY = timedelta(minutes=1)
QUOTES_AFTER_CLOSE = timedelta(minutes=20)  # delayed quotes are still coming in
CLAIM_LASTS = timedelta(minutes=1)


def set_needed(ids: Collection[int]) -> None:
    """These are held or ordered, and nothing else is."""
    Tracking.objects.filter(pk__in=ids, needed_since=None).update(needed_since=day_of(wall_clock.now()))
    Tracking.objects.exclude(pk__in=ids).exclude(needed_since=None).update(needed_since=None)


def _watched(now: datetime) -> QuerySet[Tracking]:
    wanted = Q(needed_since__isnull=False) | Q(looked_at__gt=now - INTEREST_LASTS)
    return Tracking.objects.filter(wanted).exclude(security__kind__in=BONDS).select_related("security")


def _feed_symbols(trackings: Collection[Tracking]) -> dict[int, str]:
    """The feed knows a security by its latest symbol. Only the operator's word changes it for the whole site."""
    symbols = {tracking.pk: tracking.security.symbol for tracking in trackings}
    renames = CorporateAction.objects.filter(
        security__in=symbols, kind=ActionKind.RENAME, settlement__scope=None, scope=None
    )
    return symbols | dict(renames.order_by("day").values_list("security", "new_symbol"))


def claim(tracking: Tracking) -> bool:
    """So that two workers do not fetch the same thing. A claim that is never finished runs out."""
    unclaimed = Tracking.objects.filter(pk=tracking.pk, next_fetch_at=tracking.next_fetch_at)
    return bool(unclaimed.update(next_fetch_at=wall_clock.now() + CLAIM_LASTS))


def sync_history() -> None:
    """Fetch each watched security that has an open, a close or actions due."""
    now = wall_clock.now()
    for tracking in _watched(now).filter(next_fetch_at__lte=now).order_by("pk"):
        if claim(tracking):
            # What the feed says must be judged by when it was asked, not by when the answer is stored.
            asked_at = wall_clock.now()
            with feed.calling(Need.CLOSES) as source:
                history, others_through = _fetch(source, tracking)
            with transaction.atomic():
                Ingest(tracking.pk, history, asked_at, others_through).run()


def _fetch(source: PriceSource, tracking: Tracking) -> tuple[History, date]:
    """A symbol's history. Its silence counts against it only if the benchmark answers straight afterwards."""
    since = day_of(tracking.final_through) - LATE_ACTIONS_WITHIN
    if tracking.security.kind == Kind.INDEX:
        history = _benchmark(source, since)
        others = DailyPrice.objects.filter(security__in=_watched(wall_clock.now()).values("pk"), day__gte=since)
        return history, max(others.aggregate(last=Max("day"))["last"] or date.min, *history.bars)
    try:
        history = source.history(_feed_symbols([tracking])[tracking.pk], since)
    except RateLimited:
        raise
    except FeedDown:
        history = History()
    if history.bars and not tracking.misses:
        return history, date.min
    return history, max(_benchmark(source, since).bars)


def _benchmark(source: PriceSource, since: date) -> History:
    if not (history := source.history(BENCHMARK, since)).bars:
        raise FeedDown("The feed has no prices for the S&P 500")
    return history


def sync_quotes(urgent: Collection[int]) -> dict[int, Tick]:
    """Quote the securities that orders are waiting for, and once a minute all that are watched."""
    now = wall_clock.now()
    session = calendar.session_on(day_of(now))
    if not session or not session.opens_at <= now < session.closes_at + QUOTES_AFTER_CLOSE:
        return {}
    wanted = Tracking.objects.filter(pk__in=urgent).select_related("security")
    due = Q(quotes_at=None) | Q(quotes_at__lte=now - QUOTES_EVERY)
    if FeedState.objects.filter(due).update(quotes_at=now):
        wanted = wanted | _watched(now)
    if not (trackings := list(wanted.filter(security__kind__in=EXCHANGE_TRADED))):
        return {}
    symbols = _feed_symbols(trackings)
    with feed.calling(Need.CLOSES) as source:
        ticks = source.quotes(set(symbols.values()))
    found = {}
    with transaction.atomic():
        for tracking in sorted(trackings, key=lambda tracking: tracking.pk):
            tick = ticks.get(symbols[tracking.pk])
            if tick and tick.at <= wall_clock.now() + QUOTES_EVERY:
                found[tracking.pk] = tick
                if tracking.quoted_at is None or tick.at > tracking.quoted_at:
                    _store_quote(tracking, tick)
    return found


def _store_quote(tracking: Tracking, tick: Tick) -> None:
    security = tracking.security
    Tracking.objects.filter(pk=tracking.pk).update(quote=tick.price, quoted_at=tick.at)
    facts: dict[str, object] = {}
    if tick.market_cap and security.kind == Kind.STOCK:
        facts["market_cap"] = tick.market_cap
    if tick.average_volume and security.barred != directory.LEVERAGED:
        facts["barred"] = directory.THIN if directory.is_thin(security.kind, tick.average_volume) else ""
    if any(getattr(security, name) != value for name, value in facts.items()):
        Security.objects.filter(pk=security.pk).update(**facts)
    if tracking.quote and not is_jump(tracking.quote, tick.price):
        return
    today = security.prices.filter(day=day_of(tick.at), close=None).first()
    if today and today.open and is_jump(today.open, tick.price):
        doubts = Doubts(security, tick.at)
        if not doubts.open:
            doubts.suspend(Review.Cause.JUMP, tick.at, today.day, today.open, tick.price)
