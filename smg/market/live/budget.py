"""One allowance of requests to the feed for the whole site, spent by need. No rolling hour exceeds it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum

from django.conf import settings
from django.db import transaction
from django.db.models import Count, F, Max

from smg.market import wall_clock
from smg.market.live.source import OverBudget
from smg.market.models import FeedRequest, FeedState

DEFAULT_PER_HOUR = 360
HOUR = timedelta(hours=1)
MINUTE = timedelta(minutes=1)
LONGEST_CALL = 8  # requests, with a cookie, a time zone and a retry
USUAL_CALL = 4


class Need(IntEnum):
    """The most pressing first."""

    ORDERS = 1
    CLOSES = 2
    SEARCHES = 3
    BUILDS = 4  # and quotes that are only for show


# A need waits once this much of the hour's budget is gone, which keeps the rest for those before it.
CEILINGS = {Need.ORDERS: 1.0, Need.CLOSES: 0.95, Need.SEARCHES: 0.85, Need.BUILDS: 0.6}
# Closes can take all day on a large site, so the needs after them always keep this much.
TRICKLE = 0.05


@dataclass
class Call:
    """One use of the source, which may take several requests."""

    need: Need
    per_hour: int
    per_minute: int | None
    spent: int = 0
    refused: bool = False
    dated: bool = False  # a reply has told the time


_current: ContextVar[Call | None] = ContextVar("feed_call", default=None)


def current_call() -> Call | None:
    return _current.get()


def per_hour(source: object) -> int:
    return int(settings.FEED_REQUESTS_PER_HOUR or getattr(source, "requests_per_hour", None) or DEFAULT_PER_HOUR)


def _new_call(need: Need, source: object) -> Call:
    return Call(need, per_hour(source), getattr(source, "requests_per_minute", None))


@contextmanager
def charging(need: Need, source: object) -> Iterator[Call]:
    call = _new_call(need, source)
    token = _current.set(call)
    try:
        yield call
    finally:
        _current.reset(token)


def spend() -> None:
    """Count one request that is about to be made, or raise OverBudget. Outside a call through `feed`, do nothing."""
    call = current_call()
    if call is None:
        return
    with transaction.atomic():
        # Writing the shared row makes every other process wait its turn.
        FeedState.objects.update(requests_per_hour=call.per_hour)
        now = wall_clock.now()
        if not call.refused and _may_spend(call, now):
            FeedRequest.objects.create(at=now, need=call.need)
            call.spent += 1
            return
    call.refused = True
    raise OverBudget


def used() -> dict[Need, int]:
    """The requests of the last hour."""
    now = wall_clock.now()
    _follow_a_clock_set_back(now)
    recent = FeedRequest.objects.filter(at__gte=now - HOUR)
    counts = dict(recent.values_list("need").annotate(Count("pk")))
    return {need: counts.get(need, 0) for need in Need}


def may_start(need: Need, source: object) -> bool:
    """Whether a call would be let through just now."""
    return _may_spend(_new_call(need, source), wall_clock.now())


def has_room(share: float, need: Need, source: object) -> bool:
    """For a long run of calls, which stops at a share of the hour's budget and never comes as one burst."""
    call = _new_call(need, source)
    now = wall_clock.now()
    return _may_spend(call, now) and _made_since(now - HOUR) < share * call.per_hour and not _is_a_burst(call, now)


def _made_since(instant: datetime) -> int:
    return FeedRequest.objects.filter(at__gte=instant).count()


def _may_spend(call: Call, now: datetime) -> bool:
    use = used()
    total = sum(use.values())
    if total >= call.per_hour or (call.per_minute and _made_since(now - MINUTE) >= call.per_minute):
        return False
    if 0 < call.spent < LONGEST_CALL:
        return True  # stopping halfway would waste what it has spent
    if call.need in (Need.CLOSES, Need.BUILDS) and _is_a_burst(call, now):
        return False
    if total < CEILINGS[call.need] * call.per_hour:
        return True
    return use[call.need] < TRICKLE * call.per_hour and total < CEILINGS[Need.CLOSES] * call.per_hour


def _is_a_burst(call: Call, now: datetime) -> bool:
    """Work that nobody is watching waits for a calmer minute."""
    made = _made_since(now - MINUTE)
    if call.per_minute:
        return made > max(call.per_minute - USUAL_CALL, 0)
    return made > max(call.per_hour // 4, 2 * LONGEST_CALL)


def _follow_a_clock_set_back(now: datetime) -> None:
    """Requests that seem to lie in the future would otherwise count until the clock got there again."""
    latest = FeedRequest.objects.aggregate(latest=Max("at"))["latest"]
    if latest and latest > now + MINUTE:
        FeedRequest.objects.update(at=F("at") - (latest - now))


def follow_correction(change: timedelta) -> None:
    """The site's clock has just been corrected by this much. That gives nothing back to spend."""
    now = wall_clock.now()
    if change > timedelta():
        FeedRequest.objects.update(at=F("at") + change)
    FeedRequest.objects.filter(at__gt=now).update(at=now)


def forget_old_requests() -> None:
    """By number and not by age, which a wrong clock would misjudge."""
    if state := FeedState.objects.first():
        last = FeedRequest.objects.aggregate(last=Max("pk"))["last"] or 0
        FeedRequest.objects.filter(pk__lte=last - 2 * state.requests_per_hour).delete()
