"""When to ask for quotes during the day: for new orders, and with what the budget can spare, for stops and for show."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from itertools import islice
from math import ceil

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
IN_TURN_EVERY = timedelta(minutes=1)
# The shares of the budget that each is paced to.
FOR_ORDERS = 1 / 3
IN_TURN = 1 / 6
# Of the places in each turn, this share goes first to the securities that standing orders wait on.
FOR_STOPS = 2 / 3


def is_quoting() -> bool:
    """Whether new quotes can be coming in: while the market is open, and a little after."""
    now = wall_clock.now() - feed.state().lag
    session = calendar.session_on(day_of(now))
    return session is not None and session.opens_at <= now < session.closes_at + QUOTES_AFTER_CLOSE


def for_orders(waiting_since: Mapping[int, datetime], with_stops: QuerySet[Tracking]) -> dict[int, Tick]:
    """Quote the securities that orders wait for, each given with the time of its newest order."""
    if not waiting_since or not _take_turn("orders_quoted_at", _interval_for_orders(max(waiting_since.values()))):
        return {}
    size = quotes.batch_size()
    urgent = list(_stalest(Tracking.objects.filter(pk__in=waiting_since))[:size])
    others = []
    if _take_turn("quotes_at", IN_TURN_EVERY):
        others = _next_in_turn(size - len(urgent), with_stops, but=urgent)
    return quotes.ask(urgent + others, Need.ORDERS)


def _interval_for_orders(newest_order: datetime) -> timedelta:
    """The time between quotes. It grows as an order goes unanswered, and as orders use up their share of the hour."""
    share = FOR_ORDERS * budget.per_hour(feed.source())
    for_the_budget = budget.HOUR / share * min((budget.use().by_need[Need.ORDERS] / share) ** 2, 2)
    for_the_order = min((wall_clock.now() - newest_order) / 2, LATEST)
    return max(SOONEST, for_the_budget, for_the_order)


def in_turn(with_stops: QuerySet[Tracking]) -> dict[int, Tick]:
    """Quote watched securities, for standing orders and for the pages. A large site takes only some each turn."""
    per_request = budget.HOUR / (IN_TURN * budget.per_hour(feed.source()))
    interval = max(per_request, IN_TURN_EVERY)
    # Quotes that are only for show give way to the day's histories. Those that test a stop do not.
    need = Need.CLOSES if with_stops.exists() else Need.BUILDS
    if not budget.may_start(need, feed.source()) or not _take_turn("quotes_at", interval):
        return {}
    size = quotes.batch_size()
    wanted = iter(_next_in_turn(size * (interval // per_request), with_stops, but=[]))
    found: dict[int, Tick] = {}
    while (batch := list(islice(wanted, size))) and budget.may_start(need, feed.source()):
        found |= quotes.ask(batch, need)
    return found


def _next_in_turn(most: int, with_stops: QuerySet[Tracking], but: list[Tracking]) -> list[Tracking]:
    """Those with stops, then those that are being looked at, and then any others."""
    others = _stalest(watched.securities().exclude(pk__in=[tracking.pk for tracking in but]))
    chosen = list(others.filter(pk__in=with_stops)[: ceil(most * FOR_STOPS)])
    for wanted in (watched.looked_at(), Q(pk__in=with_stops), Q()):
        unchosen = others.exclude(pk__in=[tracking.pk for tracking in chosen])
        chosen += unchosen.filter(wanted)[: most - len(chosen)]
    return chosen


def _stalest(trackings: QuerySet[Tracking]) -> QuerySet[Tracking]:
    traded = trackings.filter(security__kind__in=EXCHANGE_TRADED).select_related("security")
    return traded.order_by(F("asked_at").asc(nulls_first=True), "pk")


def _take_turn(last_turn: str, interval: timedelta) -> bool:
    """Whether this process gets the next turn. A last turn in the future is from before the clock went back."""
    now = wall_clock.now()
    too_soon = Q(**{f"{last_turn}__gt": now - interval, f"{last_turn}__lt": now + SOONEST})
    return bool(FeedState.objects.exclude(too_soon).update(**{last_turn: now}))
