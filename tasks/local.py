"""Runs the jobs inside `smg serve`, a thread each, when there is no Redis."""

import threading

from django.db import close_old_connections

from tasks.jobs import JOBS, run_job


def start(stop: threading.Event) -> None:
    for name in JOBS:
        threading.Thread(target=_repeat, args=(name, stop), name=f"job-{name}", daemon=True).start()


def _repeat(name: str, stop: threading.Event) -> None:
    while not stop.is_set():
        run_job(name)
        close_old_connections()
        stop.wait(JOBS[name].every.total_seconds())
