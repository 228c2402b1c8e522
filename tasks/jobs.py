"""What runs, and how often. The database says what is due, so a job can be missed, repeated or killed."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from django.contrib.sessions.backends.db import SessionStore

from accounts.signin import forget_old_failures
from smg.trading import clock
from smg.trading.catch_up import catch_up

logger = logging.getLogger(__name__)


class Job(NamedTuple):
    name: str
    every: timedelta
    run: Callable[[], None]


def move_clocks() -> None:
    clock.ring_due_bells()
    for competition in clock.unfinished_advances().values_list("pk", flat=True):
        try:
            catch_up(competition)
        except Exception:
            logger.exception("Competition %s could not be advanced", competition)


def tidy_up() -> None:
    SessionStore.clear_expired()
    forget_old_failures()


JOBS = (
    Job("clocks", timedelta(seconds=1), move_clocks),
    Job("tidy", timedelta(hours=6), tidy_up),
)
