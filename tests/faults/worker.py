"""The product's Celery app, with traps."""

import smg.market.live.yahoo  # noqa: F401 - loaded before the pool forks, so that a new process is ready at once
from tasks.celery import app  # noqa: F401
from tests.faults import traps

traps.install("worker")
traps.use_small_chunks()
