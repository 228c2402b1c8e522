"""The gate that every request, job and command passes, and that a restore closes.

Work holds a shared lock on the site from its first query to its last. A restore first locks the entrance, so that
nothing new gets in and it cannot be kept waiting for ever, and then locks the site, once the last piece of work is out.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.db import OperationalError, connection
from django.db.backends.signals import connection_created
from django.dispatch import receiver

from tasks.gate_locks import Lock, locks_for_this_thread

PATIENCE_SECONDS = 120


class Closed(Exception):
    """The site is being restored. Nothing was done."""


class StillBusy(Exception):
    """Some work would not finish, so the gate was opened again."""


class _ThisThread(threading.local):
    holds_a_lock = False


_this_thread = _ThisThread()


@contextmanager
def passing() -> Iterator[None]:
    """No restore happens during this block.

    Raises `Closed` instead of waiting: what was meant for the site as it was must not be done to the restored one.
    """
    if _this_thread.holds_a_lock:
        yield
        return
    locks = locks_for_this_thread()
    if not locks.enter():
        raise Closed
    _this_thread.holds_a_lock = True
    try:
        yield
    finally:
        _this_thread.holds_a_lock = False
        locks.leave()


@contextmanager
def closed() -> Iterator[None]:
    """No other work happens during this block, in any process. The gate opens by itself if this process dies."""
    locks = locks_for_this_thread()
    deadline = time.monotonic() + PATIENCE_SECONDS
    with ExitStack() as held:
        for lock in (Lock.ENTRANCE, Lock.SITE):
            while not locks.take(lock):
                if time.monotonic() > deadline:
                    raise StillBusy
                time.sleep(0.02)
            held.callback(locks.release, lock)
        _this_thread.holds_a_lock = True
        try:
            yield
        finally:
            _this_thread.holds_a_lock = False


@receiver(connection_created)
def _refuse_to_go_on_without_the_lock(**signal: object) -> None:
    """PostgreSQL's locks end with their connection, so a restore may have happened before this new one was made."""
    if _this_thread.holds_a_lock and connection.vendor == "postgresql":
        connection.close()
        raise OperationalError("The connection to the database was lost in the middle of this work.")
