"""Asking for a batch of quotes, and keeping what they say."""

import logging
from collections.abc import Sequence
from datetime import datetime

from django.db import transaction

from smg.market import wall_clock
from smg.market.live import clock, directory, feed, feed_time, timetable, watched
from smg.market.live.budget import Need
from smg.market.live.final_prices import GAPS_WITHIN
from smg.market.live.source import BENCHMARK, Tick
from smg.market.live.suspending import Suspensions
from smg.market.models import QuotedDay, Security, Suspension, Tracking
from smg.rules.prices import is_jump
from smg.rules.schedule import day_of
from smg.rules.securities import EXCHANGE_TRADED, Barred, Kind

logger = logging.getLogger(__name__)

PER_REQUEST = 100


def batch_size() -> int:
    """How many securities one request can quote. One place in it is the index's, which shows the feed's time."""
    return max(int(getattr(feed.source(), "quotes_per_request", PER_REQUEST)) - 1, 1)


def ask(trackings: Sequence[Tracking], need: Need) -> dict[int, Tick]:
    """Quote one batch of securities and store the answers. Returns those that can be believed, by security."""
    trackings = sorted([*trackings, watched.index()], key=lambda tracking: tracking.pk)
    symbols = watched.feed_symbols(trackings)
    asked_at = wall_clock.now()
    with feed.calling(need) as source:
        ticks = source.quotes({*symbols.values(), BENCHMARK})
        clock.note_stamps({symbol: tick.at for symbol, tick in ticks.items()})

    now = wall_clock.now()
    ahead = sorted(symbol for symbol, tick in ticks.items() if tick.at > now + feed_time.LEEWAY)
    if ahead:
        logger.warning("Quotes stamped in the future were left out: %s", ", ".join(ahead))
    found = {key: ticks[symbol] for key, symbol in symbols.items() if symbol in ticks and symbol not in ahead}
    if found:
        feed_time.note_trade(max(tick.at for tick in found.values()))

    # What the feed says must be judged by when it was asked, not by when the answer is stored.
    heard_at = feed_time.reach(min(asked_at, now)).time
    with transaction.atomic():
        for tracking in trackings:
            _store(tracking, found.get(tracking.pk), heard_at)
        _keep_days([(tracking, found[tracking.pk]) for tracking in trackings if tracking.pk in found], heard_at)
    return found


def _store(tracking: Tracking, tick: Tick | None, heard_at: datetime) -> None:
    row = Tracking.objects.filter(pk=tracking.pk)
    if tick is None or not _is_newer(tick, tracking):
        row.update(asked_at=heard_at)
    elif tracking.security.kind not in EXCHANGE_TRADED:
        row.update(asked_at=heard_at, quoted_at=tick.at)
    else:
        row.update(asked_at=heard_at, quoted_at=tick.at, quote=tick.price)
        _update_facts(tracking.security, tick)
        _check_for_a_jump(tracking, tick)


def _is_newer(tick: Tick, tracking: Tracking) -> bool:
    known = tracking.quoted_at
    return known is None or tick.at > known or known > wall_clock.now() + feed_time.LEEWAY


def _update_facts(security: Security, tick: Tick) -> None:
    facts: dict[str, object] = {}
    if tick.market_cap and security.kind == Kind.STOCK:
        facts["market_cap"] = tick.market_cap
    if tick.average_volume and security.barred != Barred.LEVERAGED:
        facts["barred"] = Barred.THIN if directory.is_thin(security.kind, tick.average_volume) else ""
    if any(getattr(security, name) != value for name, value in facts.items()):
        Security.objects.filter(pk=security.pk).update(**facts)


def _check_for_a_jump(tracking: Tracking, tick: Tick) -> None:
    """Suspend a security whose quote has jumped away from today's open."""
    if tracking.quote and not is_jump(tracking.quote, tick.price):
        return
    today = tracking.security.prices.filter(day=day_of(tick.at), close=None).first()
    if today and today.open and is_jump(today.open, tick.price):
        suspensions = Suspensions(tracking.security, tick.at)
        if not suspensions.open:
            suspensions.suspend(Suspension.Cause.JUMP, tick.at, today.day, today.open, tick.price)


def _keep_days(quoted: list[tuple[Tracking, Tick]], heard_at: datetime) -> None:
    """Note what each quote says of its day, in case that day's bar never comes."""
    rows = []
    for tracking, tick in quoted:
        if tracking.security.kind == Kind.FUND:
            session = timetable.last_closed(tick.at)  # its price may be stamped the next morning
        else:
            session = next(timetable.sessions_back_from(tick.at))
            if session.day != day_of(tick.at):
                continue
        rows.append(
            QuotedDay(
                security_id=tracking.pk,
                day=session.day,
                price=tick.price,
                traded_at=tick.at,
                heard_at=heard_at,
                open=tick.open,
                previous_close=tick.previous_close,
                volume=tick.volume,
            )
        )
    QuotedDay.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["security", "day"],
        update_fields=["price", "traded_at", "heard_at", "open", "previous_close", "volume"],
    )


def forget_old_days() -> None:
    QuotedDay.objects.filter(day__lt=day_of(feed_time.reach().time) - GAPS_WITHIN).delete()
