"""What runs, and how often. The database says what is due, so a job can be missed, repeated or killed."""

import logging
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple, TypeVar

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error
from django.utils import timezone
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from accounts.signin import forget_old_failures
from games.lessons import running, timers
from smg.coursework import privacy
from smg.market.live import budget, lookups, quotes, researching
from smg.market.live.source import FeedDown
from smg.market.replay import builds
from smg.once import receipts
from smg.oversight.corrections import after_the_end, late_splits, posting
from smg.trading import catch_up, clock, live, live_stops
from tasks import gate, nightly_audit, spreading
from tasks.locks import site_wide_lock
from tasks.models import JobRun
from tasks.spreading import Step

logger = logging.getLogger(__name__)
Item = TypeVar("Item")
RECORD_EVERY = timedelta(seconds=15)


class Job(NamedTuple):
    about: Promise  # for the operator's page
    every: timedelta
    run: Callable[[], None]


def _each(work: Callable[[Item], None], items: Iterable[Item]) -> None:
    """One competition's fault stops no other."""
    failed = []
    for item in items:
        try:
            work(item)
        except Exception as error:
            failed.append(error)
    if failed:
        raise ExceptionGroup("competitions were left unfinished", failed)


def _play_all(steps: list[Step]) -> None:
    if settings.REDIS_URL:
        steps = spreading.spread(steps)
    _each(lambda step: catch_up.play_step(step.competition, step.through), steps)


def move_clocks() -> None:
    clock.ring_due_bells()
    _play_all([Step(competition, catch_up.step_end(competition)) for competition in clock.unfinished_advances()])


def quote_and_fill() -> None:
    try:
        live.fetch_quotes()
    finally:
        live.fill_quoted_orders()


def run_live_days() -> None:
    live.rank_again_for_the_index()
    _play_all([Step(competition, through) for competition, through in live.due_steps()])


def take_prices() -> None:
    try:
        live.fetch_prices()
    finally:
        late_splits.restate_all()
        after_the_end.post_all()


def fetch_figures() -> None:
    if live.running().exists():
        researching.fetch_due()


def continue_corrections() -> None:
    unfinished = posting.unfinished().values_list("pk", flat=True)
    _each(posting.work_on, unfinished[: posting.COMPETITIONS_AT_ONCE])


def tidy_up() -> None:
    """Delete whatever has been kept for as long as it should be."""
    SessionStore.clear_expired()
    forget_old_failures()
    receipts.forget_expired()
    lookups.forget_old()
    budget.forget_old_requests()
    quotes.forget_old_days()
    live_stops.forget_old_quotes()
    privacy.purge()
    running.forget_old_lessons()


JOBS = {
    "quotes": Job(
        about=_("Live quotes, and real-time fills"),
        every=timedelta(seconds=3),
        run=quote_and_fill,
    ),
    "prices": Job(
        about=_("Opens, closes, dividends and splits from the feed"),
        every=timedelta(seconds=20),
        run=take_prices,
    ),
    "days": Job(
        about=_("The live open, the close with its margin calls, and Saturday's interest"),
        every=timedelta(seconds=20),
        run=run_live_days,
    ),
    "clocks": Job(
        about=_("Stepped clocks that are playing or on a long jump"),
        every=timedelta(seconds=1),
        run=move_clocks,
    ),
    "corrections": Job(
        about=_("Large corrections, a few teams at a time"),
        every=timedelta(seconds=2),
        run=continue_corrections,
    ),
    "tables": Job(
        about=_("Board games' timers and bots"),
        every=timedelta(seconds=0.5),
        run=timers.run_timers,
    ),
    "builds": Job(
        about=_("Replay markets from the feed"),
        every=timedelta(seconds=5),
        run=builds.continue_builds,
    ),
    "research": Job(
        about=_("Company and fund figures from the feed"),
        every=timedelta(seconds=60),
        run=fetch_figures,
    ),
    "audit": Job(
        about=_("The nightly audit of the ledger"),
        every=timedelta(seconds=30),
        run=nightly_audit.continue_audit,
    ),
    "tidy": Job(
        about=_("Clearing old sessions and searches, and purging quiet classes"),
        every=timedelta(hours=1),
        run=tidy_up,
    ),
}


def run_job(name: str) -> None:
    """Never raises: the job is simply tried again at its next turn."""
    try:
        with suppress(gate.Closed), gate.passing():
            _run_and_record(name)
    except Exception:
        logger.exception("The %s job could not start, and will be tried again", name)


def _run_and_record(name: str) -> None:
    started = time.monotonic()
    error = ""
    try:
        # The feed keeps its own record of failures. The lock keeps a slow job from filling every worker with itself.
        with suppress(FeedDown), site_wide_lock(name, wait=False) as taken:
            if not taken:
                return
            JOBS[name].run()
    except Exception as fault:
        logger.exception("The %s job failed, and will be tried again", name)
        error = f"{type(fault).__name__}: {fault}"[:300]
    _record(name, time.monotonic() - started, error)


def _record(name: str, seconds: float, error: str) -> None:
    """Some jobs run twice a second, so a run that went like the last is recorded only now and then."""
    now = timezone.now()
    try:
        if not JobRun.objects.filter(name=name, error=error, finished_at__gt=now - RECORD_EVERY).exists():
            JobRun(name=name, finished_at=now, seconds=seconds, error=error).save()
    except Error:
        logger.exception("The %s job's run could not be recorded", name)
