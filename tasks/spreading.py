"""Spreading a large competition's step over Celery's workers."""

from datetime import datetime

from celery import current_app
from django.core.cache import cache

from smg.trading import catch_up
from smg.trading.models import Competition

TEAMS_PER_TASK = 10 * catch_up.TEAMS_PER_CHUNK
# Tasks that were lost are sent again after this long. A repeat is harmless.
RESEND_AFTER_SECONDS = 60


def spread(competition: Competition, through: datetime) -> bool:
    """Returns False if the step is small enough to do in place."""
    waiting = catch_up.behind(competition.teams.all(), through).order_by("pk").values_list("pk", flat=True)
    if not waiting[TEAMS_PER_TASK : TEAMS_PER_TASK + 1].exists():
        return False
    if cache.add(f"spread:{competition.pk}:{through.timestamp()}", True, RESEND_AFTER_SECONDS):
        ids = list(waiting)
        for start in range(0, len(ids), TEAMS_PER_TASK):
            part = ids[start : start + TEAMS_PER_TASK]
            arguments = [competition.pk, part[0], part[-1], through.isoformat()]
            current_app.send_task("run_teams", arguments, expires=RESEND_AFTER_SECONDS)
    return True


def run_range(competition_id: int, first: int, last: int, through: datetime) -> None:
    competition = Competition.objects.select_related("market").get(pk=competition_id)
    catch_up.run_teams(competition, competition.teams.filter(pk__range=(first, last)), through)
    catch_up.finish_step(competition_id, through)
