"""Spreading large steps, and many small ones, over Celery's workers."""

import logging
from contextlib import suppress
from datetime import datetime
from functools import cache
from math import ceil

import redis
from celery import current_app
from django.conf import settings

from smg.trading import catch_up
from smg.trading.models import Competition
from tasks import gate

logger = logging.getLogger(__name__)
Step = tuple[Competition, datetime]
# Workers take from each queue in turn, so a national close does not hold up quotes and board games.
QUEUES = JOBS_QUEUE, TEAMS_QUEUE = "jobs", "teams"
STEPS_IN_PLACE = 5
TEAMS_IN_PLACE = 5000
# Each task reads the market once, so a few large ones cost least. None should keep a worker for more than seconds.
FEWEST_TASKS = 4
TEAMS_PER_TASK = 25_000


@cache
def broker() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)


def depth(queue: str) -> int:
    return int(broker().llen(queue))


def spread(steps: list[Step]) -> list[Step]:
    """Returns the steps that are left to do in place.

    Tasks are sent only into an empty queue. So a backlog cannot grow, and one that was lost is sent again next turn.
    """
    in_place: list[Step] = []
    sending = bool(steps) and depth(TEAMS_QUEUE) == 0
    for competition, through in steps:
        waiting = catch_up.behind(competition.teams.all(), through).order_by("pk").values_list("pk", flat=True)
        if len(steps) <= STEPS_IN_PLACE and not waiting[TEAMS_IN_PLACE : TEAMS_IN_PLACE + 1]:
            in_place.append((competition, through))
        elif sending:
            ids = list(waiting) or [0]  # With no team behind, a task is still needed to finish the step.
            size = min(max(ceil(len(ids) / FEWEST_TASKS), TEAMS_IN_PLACE), TEAMS_PER_TASK)
            for start in range(0, len(ids), size):
                part = ids[start : start + size]
                arguments = [competition.pk, competition.ranks_revision, part[0], part[-1], through.isoformat()]
                current_app.send_task("run_teams", arguments, queue=TEAMS_QUEUE)
    return in_place


def run_range(competition_id: int, revision: int, first: int, last: int, through: str) -> None:
    """Never raises: what is left undone is sent again."""
    try:
        with suppress(gate.Closed), gate.passing():
            # A restore renews the revision, so a task that was queued before it finds nothing to do.
            same = Competition.objects.filter(pk=competition_id, ranks_revision=revision)
            if competition := same.select_related("market").first():
                instant = min(datetime.fromisoformat(through), competition.target)
                catch_up.run_teams(competition, competition.teams.filter(pk__range=(first, last)), instant)
                catch_up.finish_step(competition_id, instant)
    except Exception:
        logger.exception("Teams %s to %s could not be run, and will be tried again", first, last)
