"""Running competitions on the wall clock: stamping orders with quotes, and playing each bell once its prices are in."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from smg.market import wall_clock
from smg.market.live import bonds, sync
from smg.market.models import Market, Security, Tracking
from smg.rules.orders import Status
from smg.rules.schedule import Phase
from smg.rules.securities import Kind
from smg.trading import catch_up
from smg.trading.models import Competition, Order, Position


def running() -> QuerySet[Competition]:
    """An archived one waits, and plays the days that it missed if it is brought back."""
    unfinished = Competition.objects.filter(market__source=Market.Source.LIVE, now__lt=F("ends_at"), archived=False)
    return unfinished.select_related("market")


def _pending() -> QuerySet[Order]:
    return Order.objects.filter(status=Status.PENDING, team__competition__in=running(), team__frozen=False)


def fetch_prices() -> None:
    """With no live competition running, the feed is never called."""
    ids = list(running().values_list("pk", flat=True))
    held = Exists(Position.objects.filter(security=OuterRef("pk"), team__competition__in=ids))
    needed = Q(held) | Q(pk__in=_pending().values("security")) | Q(kind=Kind.INDEX)
    securities = Security.objects.filter(needed, market__source=Market.Source.LIVE)
    sync.set_needed(list(securities.values_list("pk", flat=True)) if ids else [])
    if ids:
        sync.sync_history()
        bonds.sync_bonds(ids)


def fetch_quotes() -> None:
    """Give each real-time order the first quote stamped at or after its entry (O2)."""
    if not running().exists():
        return
    waiting = _pending().filter(due_at=F("entered_at"), quote=None)
    urgent = set(waiting.values_list("security", flat=True))
    for security, tick in sync.sync_quotes(urgent).items():
        if security in urgent:
            in_time = waiting.filter(security=security, entered_at__lte=tick.at, closes_at__gt=tick.at)
            Order.objects.filter(pk__in=in_time.values("pk"), status=Status.PENDING, quote=None).update(
                quote=tick.price, quoted_at=tick.at
            )


def fill_quoted_orders() -> None:
    quoted = _pending().exclude(quote=None)
    for competition in running().filter(pk__in=quoted.values("team__competition")):
        teams = competition.teams.filter(pk__in=quoted.values("team"))
        catch_up.run_teams(competition, teams, wall_clock.now())


def due_steps() -> Iterator[tuple[Competition, datetime]]:
    """Each competition that has a midnight, open or close to play, and the instant to play through."""
    now = wall_clock.now()
    for competition in running():
        index = Tracking.objects.get(security__market=competition.market, security__kind=Kind.INDEX)
        through, furthest = None, max(competition.now, competition.schedule.begins_at) + catch_up.LONGEST_STEP
        for point in competition.schedule.points(competition.now, min(now, furthest)):
            if point.phase is Phase.CLOSED and index.final_through < point.at:
                break
            through = point.at
        if through:
            Competition.objects.filter(pk=competition.pk, target__lt=through).update(target=through)
            yield competition, through
