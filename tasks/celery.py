"""What `celery -A tasks worker` and `celery -A tasks beat` load."""

import os
from datetime import datetime

import django
from celery import Celery
from django.conf import settings

os.environ["DJANGO_SETTINGS_MODULE"] = "smg.site.settings"
django.setup()

from tasks import jobs, spreading  # noqa: E402 - they import models

if not settings.REDIS_URL:
    raise SystemExit("Set REDIS_URL to use Celery. Without it, `smg serve` runs the jobs itself.")

app = Celery("smg", broker=settings.REDIS_URL)
app.conf.update(
    task_ignore_result=True,
    worker_prefetch_multiplier=1,
    broker_connection_retry_on_startup=True,
    beat_schedule_filename=str(settings.DATA_DIR / "celerybeat"),
    # A turn that no worker took in time is dropped, since the next one does whatever is due by then.
    beat_schedule={
        name: {
            "task": "run_job",
            "args": [name],
            "schedule": job.every,
            "options": {"expires": 3 * job.every.total_seconds()},
        }
        for name, job in jobs.JOBS.items()
    },
)
app.task(name="run_job")(jobs.run_job)


@app.task(name="run_teams")  # type: ignore[untyped-decorator]
def run_teams(competition_id: int, first: int, last: int, through: str) -> None:
    spreading.run_range(competition_id, first, last, datetime.fromisoformat(through))
