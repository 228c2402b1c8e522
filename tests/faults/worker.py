"""The product's Celery app, with traps."""

from importlib import import_module

from tasks.celery import app  # noqa: F401
from tests.faults import traps

traps.install("worker")
traps.use_small_chunks()
# Once Django is set up, and before the pool forks, so that a new process is ready at once.
import_module("smg.market.live.yahoo")
