"""Standing orders on the live market, where with real-time pricing each new quote is a test (S2).

A quote cannot be tested as it arrives, because its team may still be waiting at the open, and so for a split. It is
queued, and the team's next step tests it after whatever came before.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime

from django.db.models import F, Q, QuerySet

from smg.market import calendar, wall_clock
from smg.market.live import feed, feed_time
from smg.market.live.final_prices import GAPS_WITHIN
from smg.market.live.source import Tick
from smg.rules import standing
from smg.rules.orders import TimedPrice
from smg.rules.schedule import Phase, Session, day_of
from smg.rules.settings import Pricing
from smg.trading import outcomes
from smg.trading.models import Competition, Order, QueuedQuote
from smg.trading.models.orders import OrderQuerySet
from smg.trading.outcomes import Terms

QuotesBySecurity = dict[int, list[TimedPrice]]


def tested_at_quotes(pending: OrderQuerySet) -> OrderQuerySet:
    """Those of these orders that every quote is a test of."""
    in_real_time = Q(team__competition__settings__pricing=Pricing.REAL_TIME.value)
    return pending.standing().filter(in_real_time, due_at__lte=wall_clock.now())


def awaiting_a_first_quote(waiting: OrderQuerySet) -> OrderQuerySet:
    """Those that were entered during the day, and whose security has had no quote since."""
    unquoted = Q(security__tracking__quoted_at=None) | Q(security__tracking__quoted_at__lt=F("entered_at"))
    return waiting.filter(unquoted, due_at=F("entered_at"))


def queue(ticks: Mapping[int, Tick], waiting: QuerySet[Order]) -> set[int]:
    """Keep the quotes from trading hours that these orders wait for. Returns their securities."""
    if not ticks:
        return set()
    wanted = waiting.filter(security__in=ticks).order_by().values_list("security", flat=True).distinct()
    # An order from before the clock was put right may have been entered later than its stamp says.
    clock_set_at = feed.state().clock_set_at
    rows = [
        QueuedQuote(security_id=security, at=ticks[security].at, price=ticks[security].price)
        for security in wanted
        if _is_in_trading_hours(ticks[security].at) and not (clock_set_at and clock_set_at > ticks[security].at)
    ]
    QueuedQuote.objects.bulk_create(rows, ignore_conflicts=True)
    return {row.security_id for row in rows}


def _is_in_trading_hours(instant: datetime) -> bool:
    session = calendar.session_on(day_of(instant))
    return session is not None and session.opens_at <= instant < session.closes_at


def queued(first: datetime, last: datetime, securities: Collection[int] | None) -> QuotesBySecurity:
    """The quotes of these securities (or all) from one instant through another, the earliest first."""
    rows = QueuedQuote.objects.filter(at__range=(first, last)).order_by("at")
    if securities is not None:
        rows = rows.filter(security__in=securities)
    found: QuotesBySecurity = defaultdict(list)
    for security, at, price in rows.values_list("security", "at", "price"):
        found[security].append(TimedPrice(at, price))
    return dict(found)


def teams_to_play(
    competition: Competition, waiting: QuerySet[Order], quotes: QuotesBySecurity, today: Session
) -> set[int]:
    """Those with an order that these quotes change, and those that are still short of the open, where any might."""
    orders = waiting.filter(team__competition=competition, security__in=quotes)
    teams = set(orders.filter(team__done_through__lt=today.opens_at).values_list("team", flat=True))

    in_the_day = orders.filter(team__done_through__gte=today.opens_at, team__done_through__lt=today.closes_at)
    for terms in map(Terms._make, in_the_day.values_list(*Terms._fields)):
        order = outcomes.unsettled(competition.schedule, terms)
        if standing.after_quotes(order, quotes[order.security]) is not order:
            teams.add(terms.team_id)
    return teams


def forget(securities: Collection[int], today: Session, through: datetime) -> None:
    """Every team has been tested against these securities' quotes up to an instant."""
    QueuedQuote.objects.filter(security__in=securities, at__range=(today.opens_at, through)).delete()


def forget_old_quotes() -> None:
    """Those that a team was too far behind to take on the day. The feed is given up on before they are this old."""
    QueuedQuote.objects.filter(at__lt=feed_time.reach().time - GAPS_WITHIN).delete()


def outstanding_test(order: Order, now: datetime) -> datetime | None:
    """The last instant that this order is due to be tested at and has not been, if there is one.

    A team can see real prices before the site has them, so canceling must not get it out of such a test (S5).
    """
    team = order.team
    competition = team.competition
    if not competition.market.live or order.due_at is None or order.due_at > now:
        return None

    since = competition.schedule.points(team.done_through, now)
    bells = [
        point.at
        for point in since
        if point.at >= order.due_at and standing.is_tested_at(point.phase, competition.rules)
    ]
    point = competition.schedule.point(now)
    is_being_quoted = point.phase is Phase.OPEN and standing.is_tested_at(point.phase, competition.rules)
    if is_being_quoted and (bells or feed_time.is_delayed() or _has_a_queued_quote(order)):
        return now
    return max(bells, default=None)


def _has_a_queued_quote(order: Order) -> bool:
    """Whether one that is queued would change it."""
    schedule = order.team.competition.schedule
    waiting = outcomes.unsettled(schedule, order)
    today = calendar.session_on(day_of(order.team.competition.clock))
    quotes = queued(today.opens_at, today.closes_at, [waiting.security]) if today else {}
    return standing.after_quotes(waiting, quotes.get(waiting.security, ())) is not waiting
