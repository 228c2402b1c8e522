"""What `celery -A tasks worker` and `celery -A tasks beat` load."""

import gc
import os

import django
from celery import Celery, signals
from django.conf import settings

os.environ["DJANGO_SETTINGS_MODULE"] = "smg.site.settings"
django.setup()

from tasks import jobs, spreading, start_up  # noqa: E402 - they import models

if not settings.REDIS_URL:
    raise SystemExit("Set REDIS_URL to use Celery. Without it, `smg serve` runs the jobs itself.")

app = Celery("smg", broker=settings.REDIS_URL)
app.conf.update(
    task_ignore_result=True,
    task_queues={name: {} for name in spreading.QUEUES},
    task_default_queue=spreading.JOBS_QUEUE,
    worker_concurrency=settings.JOB_WORKERS,
    worker_prefetch_multiplier=1,
    worker_enable_remote_control=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options=dict(settings.REDIS_TIMEOUTS),
    beat_scheduler="celery.beat:Scheduler",  # It keeps no file, so a full disk cannot stop it.
    # A turn that no worker took in time is dropped, since the next one does whatever is due by then.
    beat_schedule={
        name: {
            "task": "run_job",
            "args": [name],
            "schedule": job.every,
            "options": {"expires": max(3 * job.every.total_seconds(), 5)},
        }
        for name, job in jobs.JOBS.items()
    },
)
app.task(name="run_job")(jobs.run_job)
app.task(name="run_teams")(spreading.run_range)


@signals.setup_logging.connect  # type: ignore[untyped-decorator]
def keep_the_sites_logging(**signal: object) -> None:
    """Listening is enough to stop Celery from replacing it."""


@signals.worker_init.connect  # type: ignore[untyped-decorator]
def warm_up(**signal: object) -> None:
    """Before the pool forks, so that its processes inherit this and a new one is ready at once."""
    start_up.prepare_process()
    # A close makes millions of short-lived objects and next to no cycles. It needs little collecting.
    gc.freeze()
    gc.set_threshold(50_000)
