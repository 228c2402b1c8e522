"""Orders that were entered while the server's clock was fast, before the feed showed it up."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from smg.market import wall_clock
from smg.market.live.feed_time import LEEWAY
from smg.market.models import FeedState
from smg.rules.entry_checks import is_priced_at_the_close
from smg.trading.catch_up import lock_teams
from smg.trading.models import Order, Team

# Only a clock that has just been checked is trusted to bring an order forward.
JUST_CORRECTED = timedelta(minutes=5)


def restamp(pending: QuerySet[Order]) -> None:
    """Take each order that is stamped in the future to be entered now, which is never earlier than it really was."""
    now = wall_clock.now()
    if not FeedState.objects.filter(clock_set_at__range=(now - JUST_CORRECTED, now + LEEWAY)).exists():
        return
    from_the_future = pending.filter(entered_at__gt=now + LEEWAY, quote=None, forced=False)
    for order in from_the_future.select_related("team__competition", "security").order_by("pk"):
        with transaction.atomic():
            lock_teams(Team.objects.filter(pk=order.team_id))
            order.team.refresh_from_db(fields=["done_through"])
            if order.team.done_through <= now:
                _stamp(order, now, unless_changed=from_the_future)


def _stamp(order: Order, now: datetime, unless_changed: QuerySet[Order]) -> None:
    assert order.security is not None
    competition = order.team.competition
    at_close = is_priced_at_the_close(order.security.listing(), competition.rules)
    due_at = competition.schedule.pricing_moment(now, at_close=at_close)
    if due_at is None:
        return
    closes_at = competition.schedule.next_close(now) if due_at == now and not order.is_standing else None
    unless_changed.filter(pk=order.pk).update(entered_at=now, due_at=due_at, closes_at=closes_at)
