"""Runs the jobs inside `smg serve`, a thread each."""

import logging
import threading

from django.db import close_old_connections

from tasks.jobs import JOBS, Job

logger = logging.getLogger(__name__)


def start(stop: threading.Event) -> None:
    for job in JOBS:
        threading.Thread(target=_repeat, args=(job, stop), name=f"job-{job.name}", daemon=True).start()


def _repeat(job: Job, stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            job.run()
        except Exception:
            logger.exception("The %s job failed, and will be tried again", job.name)
        close_old_connections()
        stop.wait(job.every.total_seconds())
