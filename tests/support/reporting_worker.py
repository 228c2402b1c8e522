"""The site's Celery app, with each process of its pool saying how it began."""

import resource
import sys

from celery import signals

from smg.market import calendar
from tasks.celery import app

__all__ = ["app"]


@signals.worker_process_init.connect
def report(**signal):
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    days = calendar.session_on.cache_info().currsize
    print(f"Began with room for {files} files and {days} day known.", file=sys.__stderr__, flush=True)
