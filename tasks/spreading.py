"""Spreading large steps, and many small ones, over Celery's workers."""

import logging
from contextlib import suppress
from datetime import datetime
from math import ceil
from typing import NamedTuple

from celery import current_app

from smg.common.redis_client import redis_client
from smg.trading import catch_up
from smg.trading.models import Competition
from tasks import gate

logger = logging.getLogger(__name__)
# Workers take from each queue in turn, so a national close does not hold up quotes and board games.
JOBS_QUEUE = "jobs"
TEAMS_QUEUE = "teams"
QUEUES = (JOBS_QUEUE, TEAMS_QUEUE)
# Up to this much is quicker to do in the job itself than to send.
STEPS_IN_PLACE = 5
TEAMS_IN_PLACE = 5000
# Each task reads the market once, so a few large ones cost least. None should keep a worker for more than seconds.
FEWEST_TASKS = 4
TEAMS_PER_TASK = 25_000


class Step(NamedTuple):
    """Bringing one competition's teams up to an instant."""

    competition: Competition
    through: datetime


def depth(queue: str) -> int:
    """How many tasks wait for a worker."""
    return int(redis_client().llen(queue))


def spread(steps: list[Step]) -> list[Step]:
    """Send the large steps to the workers, or all of them if there are many. Returns those left to do in place.

    Tasks are sent only into an empty queue. So a backlog cannot grow, and one that was lost is sent again next turn.
    """
    if not steps:
        return []
    queue_is_empty = depth(TEAMS_QUEUE) == 0
    in_place = []
    for step in steps:
        behind = catch_up.behind(step.competition.teams.all(), step.through)
        team_ids = behind.order_by("pk").values_list("pk", flat=True)
        if len(steps) <= STEPS_IN_PLACE and not team_ids[TEAMS_IN_PLACE:].exists():
            in_place.append(step)
        elif queue_is_empty:
            _send(step, list(team_ids))
    return in_place


def _send(step: Step, team_ids: list[int]) -> None:
    if not team_ids:
        team_ids = [0]  # With no team behind, a task is still needed to finish the step.
    even_share = ceil(len(team_ids) / FEWEST_TASKS)
    size = min(max(even_share, TEAMS_IN_PLACE), TEAMS_PER_TASK)
    competition = step.competition
    for start in range(0, len(team_ids), size):
        part = team_ids[start : start + size]
        arguments = [competition.pk, competition.ranks_revision, part[0], part[-1], step.through.isoformat()]
        current_app.send_task("run_teams", arguments, queue=TEAMS_QUEUE)


def run_range(competition_id: int, revision: int, first: int, last: int, through: str) -> None:
    """Play the teams whose ids run from `first` to `last`. Never raises: what is left undone is sent again."""
    try:
        with suppress(gate.Closed), gate.passing():
            # A restore renews the revision, so a task that was queued before it finds nothing to do.
            same = Competition.objects.filter(pk=competition_id, ranks_revision=revision)
            competition = same.select_related("market").first()
            if competition:
                instant = min(datetime.fromisoformat(through), competition.target)
                catch_up.run_teams(competition, competition.teams.filter(pk__range=(first, last)), instant)
                catch_up.finish_step(competition_id, instant)
    except Exception:
        logger.exception("Teams %s to %s could not be run, and will be tried again", first, last)
