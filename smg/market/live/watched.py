"""The securities that the feed is asked about. Requests grow with these, never with teams or page views."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce

from smg.market import wall_clock
from smg.market.live import timetable
from smg.market.live.feed_time import Reach
from smg.market.live.reported import LATE_ACTIONS_WITHIN
from smg.market.models import CorporateAction, Tracking
from smg.rules.schedule import day_of
from smg.rules.securities import BONDS, EXCHANGE_TRADED, ActionKind, Kind

INTEREST_LASTS = timedelta(minutes=15)


def set_needed(ids: Collection[int]) -> None:
    """Note which securities teams hold or have ordered. Any that they let go is still read for late actions."""
    today = day_of(wall_clock.now())
    before = set(needed().values_list("pk", flat=True))

    added = set(ids) - before
    if added:
        Tracking.objects.filter(pk__in=added).update(needed_since=Coalesce("needed_since", today), released_on=None)

    dropped = before - set(ids)
    if dropped:
        Tracking.objects.filter(pk__in=dropped).update(released_on=today)

    forgotten = Tracking.objects.filter(released_on__lt=today - LATE_ACTIONS_WITHIN)
    if forgotten.exists():
        forgotten.update(needed_since=None, released_on=None)


def needed() -> QuerySet[Tracking]:
    """Those that a team holds or has ordered."""
    return Tracking.objects.filter(needed_since__isnull=False, released_on=None)


def looked_at() -> Q:
    """Selects those that a student has looked at lately."""
    now = wall_clock.now()
    return Q(looked_at__range=(now - INTEREST_LASTS, now + INTEREST_LASTS))


def securities() -> QuerySet[Tracking]:
    """The stocks, ETFs and funds that are held, ordered or being looked at, or were held lately."""
    wanted = Tracking.objects.filter(Q(needed_since__isnull=False) | looked_at())
    return wanted.exclude(security__kind__in=[*BONDS, Kind.INDEX]).select_related("security")


def overdue(time: datetime) -> Q:
    """Selects those that have yet to pass a bell whose price is due."""
    last_close = timetable.last_closed(time - timetable.CLOSE_AFTER).closes_at
    return (
        Q(security__kind__in=EXCHANGE_TRADED, checked_through__lt=timetable.last_bell_due(time, Kind.STOCK))
        | Q(security__kind=Kind.FUND, checked_through__lt=timetable.last_bell_due(time, Kind.FUND))
        | Q(security__kind__in=BONDS, checked_through__lt=last_close)
    )


def due(reach: Reach) -> Q:
    """Selects those to fetch now. Until the feed reaches a bell, only what is left from before it is worth asking."""
    return Q(next_fetch_at__lte=reach.time) | Q(overdue(reach.time), next_fetch_at__lte=reach.clock)


def index() -> Tracking:
    return Tracking.objects.select_related("security").get(security__kind=Kind.INDEX)


def feed_symbols(trackings: Collection[Tracking]) -> dict[int, str]:
    """The symbol that the feed knows each by: its latest, as changed for the whole site."""
    symbols = {tracking.pk: tracking.security.symbol for tracking in trackings}
    renames = CorporateAction.objects.filter(
        security__in=symbols, kind=ActionKind.RENAME, settlement__scope=None, scope=None
    )
    return symbols | dict(renames.order_by("day").values_list("security", "new_symbol"))
