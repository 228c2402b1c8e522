"""Giving live competitions' bonds their daily closes: the uploaded price, or else the model's."""

from collections.abc import Collection, Mapping
from datetime import date, datetime, timedelta

from django.db import transaction

from smg.market import calendar
from smg.market.bonds.pricing import Curve, model_price
from smg.market.live import feed, feed_time, histories, watched
from smg.market.live.budget import Need
from smg.market.live.ingest import MISSES_BEFORE_SILENT
from smg.market.live.timetable import CLOSE_AFTER, next_morning
from smg.market.models import Tracking
from smg.rules.schedule import day_of
from smg.rules.securities import BONDS

RETRY = timedelta(minutes=10)
NEXT_SESSION_WITHIN = timedelta(days=14)

Curves = Mapping[date, Curve]


def sync_bonds(scopes: Collection[int]) -> None:
    """Bring these competitions' bonds up to the last close. One request for yields prices all of them."""
    reach = feed_time.reach()
    due = Tracking.objects.filter(watched.due(reach), security__kind__in=BONDS, security__scope__in=scopes)
    claimed = []
    for tracking in due.select_related("security"):
        if histories.claim(tracking, reach.clock):
            claimed.append(tracking)

    curves: Curves = {}
    modeled_through = [tracking.final_through for tracking in claimed if tracking.security.model_priced]
    if modeled_through:
        with feed.calling(Need.CLOSES) as source:
            curves = source.treasury_yields(day_of(min(modeled_through)))

    for tracking in claimed:
        _close_days(tracking.pk, curves, reach)


@transaction.atomic
def _close_days(security: int, curves: Curves, reach: feed_time.Reach) -> None:
    """Make one bond's closes final in order, as far as can be done, and note when to come back."""
    tracking = Tracking.objects.select_for_update(of=["self"]).select_related("security").get(pk=security)
    bond = tracking.security
    first = day_of(tracking.final_through)
    priced = set(bond.prices.filter(day__gte=first).values_list("day", flat=True))

    for session in calendar.sessions_between(first, day_of(reach.time) + NEXT_SESSION_WITHIN):
        day = session.day
        if session.closes_at <= tracking.final_through:
            continue
        if reach.time < session.closes_at + CLOSE_AFTER:
            tracking.next_fetch_at = session.closes_at + CLOSE_AFTER
            tracking.misses = 0
            break

        has_matured = bond.maturity is not None and bond.maturity <= day
        needs_a_price = day not in priced and not has_matured
        if needs_a_price and bond.model_priced and day in curves:
            bond.prices.create(day=day, close=model_price(bond.listing(), day, curves[day]))
        elif needs_a_price and _price_may_still_come(tracking, day, curves, reach.time):
            tracking.next_fetch_at = reach.clock + RETRY
            tracking.misses += 1
            break
        tracking.pass_bell(session.closes_at)
    tracking.save()


def _price_may_still_come(tracking: Tracking, day: date, curves: Curves, now: datetime) -> bool:
    """An upload can come until the next morning. Yields that are only late are waited for beyond that."""
    if now < next_morning(day):
        return True
    # The bond market has holidays of its own.
    was_a_holiday = any(later > day for later in curves)
    return tracking.security.model_priced and not was_a_holiday and tracking.misses < MISSES_BEFORE_SILENT
