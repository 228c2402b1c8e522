"""When to ask for quotes during the day: for orders that wait, and with what the budget can spare, for show."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from itertools import islice

from django.db.models import F, Q, QuerySet

from smg.market import calendar, wall_clock
from smg.market.live import budget, feed, quotes, watched
from smg.market.live.budget import Need
from smg.market.live.source import Tick
from smg.market.models import FeedState, Tracking
from smg.rules.schedule import day_of
from smg.rules.securities import EXCHANGE_TRADED

QUOTES_AFTER_CLOSE = timedelta(minutes=20)  # delayed quotes are still coming in
SOONEST = timedelta(seconds=3)
LATEST = timedelta(minutes=2)
FOR_SHOW_EVERY = timedelta(minutes=1)
# The shares of the budget that each is paced to.
FOR_ORDERS = 1 / 3
FOR_SHOW = 1 / 6


def is_quoting() -> bool:
    """Whether new quotes can be coming in: while the market is open, and a little after."""
    now = wall_clock.now() - feed.state().lag
    session = calendar.session_on(day_of(now))
    return session is not None and session.opens_at <= now < session.closes_at + QUOTES_AFTER_CLOSE


def for_orders(waiting_since: Mapping[int, datetime]) -> dict[int, Tick]:
    """Quote the securities that orders wait for, each given with the time of its newest order."""
    if not waiting_since or not _take_turn("orders_quoted_at", _interval_for_orders(max(waiting_since.values()))):
        return {}
    size = quotes.batch_size()
    urgent = list(_stalest(Tracking.objects.filter(pk__in=waiting_since))[:size])
    for_show_too = _worth_showing(size - len(urgent), but=urgent) if _take_turn("quotes_at", FOR_SHOW_EVERY) else []
    return quotes.ask(urgent + for_show_too, Need.ORDERS)


def _interval_for_orders(newest_order: datetime) -> timedelta:
    """The time between quotes. It grows as an order goes unanswered, and as orders use up their share of the hour."""
    share = FOR_ORDERS * budget.per_hour(feed.source())
    for_the_budget = budget.HOUR / share * min((budget.use().by_need[Need.ORDERS] / share) ** 2, 2)
    for_the_order = min((wall_clock.now() - newest_order) / 2, LATEST)
    return max(SOONEST, for_the_budget, for_the_order)


def for_show() -> dict[int, Tick]:
    """Quote watched securities for the pages. A large site takes only some each turn, those looked at first."""
    per_request = budget.HOUR / (FOR_SHOW * budget.per_hour(feed.source()))
    interval = max(per_request, FOR_SHOW_EVERY)
    if not budget.may_start(Need.BUILDS, feed.source()) or not _take_turn("quotes_at", interval):
        return {}
    size = quotes.batch_size()
    wanted = iter(_worth_showing(size * (interval // per_request), but=[]))
    found: dict[int, Tick] = {}
    while (batch := list(islice(wanted, size))) and budget.may_start(Need.BUILDS, feed.source()):
        found |= quotes.ask(batch, Need.BUILDS)
    return found


def _worth_showing(most: int, but: list[Tracking]) -> list[Tracking]:
    others = _stalest(watched.securities().exclude(pk__in=[tracking.pk for tracking in but]))
    looked_at = list(others.filter(watched.looked_at())[:most])
    return looked_at + list(others.exclude(watched.looked_at())[: most - len(looked_at)])


def _stalest(trackings: QuerySet[Tracking]) -> QuerySet[Tracking]:
    traded = trackings.filter(security__kind__in=EXCHANGE_TRADED).select_related("security")
    return traded.order_by(F("asked_at").asc(nulls_first=True), "pk")


def _take_turn(last_turn: str, interval: timedelta) -> bool:
    """Whether this process gets the next turn. A last turn in the future is from before the clock went back."""
    now = wall_clock.now()
    too_soon = Q(**{f"{last_turn}__gt": now - interval, f"{last_turn}__lt": now + SOONEST})
    return bool(FeedState.objects.exclude(too_soon).update(**{last_turn: now}))
