"""Running competitions on the wall clock: stamping orders with quotes, and playing each bell once its prices are in."""

from collections.abc import Iterator, Set
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, F, Max, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from smg.common import bulk
from smg.market import calendar, wall_clock
from smg.market.bonds.closes import sync_bonds
from smg.market.live import benchmark, feed_time, quoting, sync, watched
from smg.market.live.final_prices import GAPS_WITHIN
from smg.market.live.source import Tick
from smg.market.models import FeedState, Market, Security, Tracking
from smg.rules.orders import Status
from smg.rules.schedule import Phase, day_of, midnight
from smg.rules.securities import Kind
from smg.trading import catch_up, live_stops, ranks, restamping
from smg.trading.models import Competition, Order, Position
from smg.trading.models.orders import OrderQuerySet


def running() -> QuerySet[Competition]:
    """The live competitions in play. An archived one waits, and plays the days that it missed if it is brought back."""
    return Competition.objects.live().unfinished().filter(archived=False).select_related("market")


def _pending() -> OrderQuerySet:
    return Order.objects.pending().filter(team__competition__in=running(), team__frozen=False)


def fetch_prices() -> None:
    """Fetch the opens, closes and corporate actions of all that live teams hold or have ordered.

    With no live competition running, the feed is called only for two more weeks, in case its news comes late.
    """
    ids = list(running().values_list("pk", flat=True))
    held = Exists(Position.objects.filter(security=OuterRef("pk"), team__competition__in=ids))
    needed = Q(held) | Q(pk__in=_pending().values("security")) | Q(kind=Kind.INDEX)
    securities = Security.objects.filter(needed, market__source=Market.Source.LIVE)
    watched.set_needed(list(securities.values_list("pk", flat=True)) if ids else [])

    is_read = bool(ids) or watched.securities().exclude(released_on=None).exists()
    if is_read or _ended_without_the_index():
        benchmark.follow()
    if is_read:
        restamping.restamp(_pending())
        sync.Round(_waiting()).run()
    if ids:
        sync_bonds(ids)


def _ended_without_the_index() -> bool:
    """Whether a competition has lately ended on a day for which the index still has no close."""
    recent = Competition.objects.live().filter(ends_at__gt=wall_clock.now() - GAPS_WITHIN)
    ends = recent.finished().values_list("ends_at", flat=True)
    last_days = {day_of(ends_at) for ends_at in ends.distinct()}
    return bool(last_days) and watched.index().security.prices.filter(day__in=last_days).count() < len(last_days)


def _waiting() -> dict[int, set[datetime]]:
    """What teams with an order that is due hold or have ordered, each with the bells at which it is itself ordered."""
    teams = _pending().filter(due_at__lte=wall_clock.now()).values("team")
    held = Position.objects.filter(team__in=teams).values_list("security", flat=True)
    waiting: dict[int, set[datetime]] = {security: set() for security in held.distinct()}
    orders = _pending().filter(team__in=teams)
    # A standing order waits through a bell that has no price, so no bell is held open for it.
    for security in orders.standing().values_list("security", flat=True).distinct():
        waiting.setdefault(security, set())
    ordinary = orders.ordinary().values_list("security", Coalesce("quoted_at", "closes_at", "due_at"))
    for security, priced_at in ordinary.distinct():
        waiting.setdefault(security, set()).add(priced_at)
    return waiting


def fetch_quotes() -> None:
    """Give each real-time order the first quote stamped at or after its entry (O2), and test the standing ones."""
    if not running().exists() or not quoting.is_quoting():
        return
    waiting = _pending().ordinary().filter(due_at=F("entered_at"), quote=None)
    standing = live_stops.tested_at_quotes(_pending())
    unquoted = waiting | live_stops.awaiting_a_first_quote(standing)
    newest = dict(unquoted.order_by().values_list("security").annotate(Max("entered_at")))
    with_stops = Tracking.objects.filter(pk__in=standing.values("security"))

    def take(ticks: dict[int, Tick]) -> None:
        _give_quotes(waiting, ticks, newest.keys())
        _test_standing_orders(standing, live_stops.queue(ticks, standing))

    take(quoting.for_orders(newest, with_stops))
    take(quoting.in_turn(with_stops))


def _test_standing_orders(standing: OrderQuerySet, securities: set[int]) -> None:
    """Play the teams that these securities' queued quotes matter to. A quote stays queued while one is held up."""
    now = wall_clock.now()
    today = calendar.session_on(day_of(now))
    if not securities or today is None:
        return

    quotes = live_stops.queued(today.opens_at, now, securities)
    held_up: set[int] = set()
    for competition in running().filter(pk__in=standing.filter(security__in=quotes).values("team__competition")):
        teams = competition.teams.filter(
            pk__in=bulk.among(live_stops.teams_to_play(competition, standing, quotes, today))
        )
        catch_up.run_teams(competition, teams, now)
        held_up.update(standing.filter(team__in=catch_up.behind(teams, now)).values_list("security", flat=True))
    live_stops.forget(securities - held_up, today, through=now)


def _give_quotes(waiting: QuerySet[Order], ticks: dict[int, Tick], ordered: Set[int]) -> None:
    for security in ordered & ticks.keys():
        tick = ticks[security]
        # An order from before the clock was put right may have been entered later than its stamp says.
        if FeedState.objects.filter(clock_set_at__gt=tick.at).exists():
            continue
        in_time = waiting.filter(security=security, entered_at__lte=tick.at, closes_at__gt=tick.at)
        unquoted = Order.objects.filter(pk__in=in_time.values("pk"), status=Status.PENDING, quote=None)
        unquoted.update(quote=tick.price, quoted_at=tick.at)


def fill_quoted_orders() -> None:
    """Play each team that has an order with its quote, up to this instant."""
    quoted = _pending().exclude(quote=None)
    for competition in running().filter(pk__in=quoted.values("team__competition")):
        teams = competition.teams.filter(pk__in=quoted.values("team"))
        catch_up.run_teams(competition, teams, wall_clock.now())


def due_steps() -> Iterator[tuple[Competition, datetime]]:
    """Each competition that has a midnight, open or close to play, and the instant to play through."""
    now = feed_time.reach().time
    for competition in running():
        index = Tracking.objects.get(security__market=competition.market, security__kind=Kind.INDEX)
        through = None
        furthest = max(competition.now, competition.schedule.begins_at) + catch_up.LONGEST_STEP
        for point in competition.schedule.points(competition.now, min(now, furthest)):
            if point.phase is Phase.CLOSED and index.final_through < point.at:
                break
            through = point.at
        if through:
            Competition.objects.filter(pk=competition.pk, target__lt=through).update(target=through)
            yield competition, through


def rank_again_for_the_index() -> None:
    """If a close of the index has come after the ranks that needed it, write those ranks again."""
    day = FeedState.objects.values_list("rerank_from", flat=True).first()
    if day is None:
        return
    ranked = Competition.objects.live().filter(now__gt=midnight(day))
    for key in ranked.values_list("pk", flat=True):
        with transaction.atomic():
            ranks.rewrite_ranks(catch_up.lock_competition(key), midnight(day))
    FeedState.objects.filter(rerank_from=day).update(rerank_from=None)
