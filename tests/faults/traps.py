"""Faults that strike from inside the server or a worker, just after one of its writes or commits.

The simulation sets a trap by writing a file. The process that takes it away springs it, and notes that in a list.
"""

import os
import re
import signal
from contextlib import suppress
from pathlib import Path

import redis
from django.db.backends.signals import connection_created

BOOKS = re.compile(r'(INSERT INTO|UPDATE|DELETE FROM) "(trading|market)_')
STRIKES = {
    "process killed": lambda folder: os.kill(os.getpid(), signal.SIGKILL),
    "service killed": lambda folder: os.killpg(0, signal.SIGKILL),
    "Redis flushed": lambda folder: redis.Redis.from_url(os.environ["REDIS_URL"]).flushall(),
    "PostgreSQL crashed": lambda folder: os.kill(
        int((folder / "postgres/postmaster.pid").read_text().split()[0]), signal.SIGQUIT
    ),
}


def install(role):
    folder = Path(os.environ["FAKE_YAHOO"])
    writes = {}

    def after_a_write():
        with suppress(FileNotFoundError, ValueError):
            number, strike, wait = (folder / f"trap-{role}").read_text().split(",")
            writes[number] = writes.get(number, 0) + 1
            if writes[number] >= int(wait):
                (folder / f"trap-{role}").unlink()
                with (folder / "sprung").open("a") as sprung:
                    sprung.write(f"{role} {strike}\n" if "killed" in strike else f"{strike}\n")
                STRIKES[strike](folder)

    def watch(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        if BOOKS.match(sql) and context["connection"].in_atomic_block:
            if not context["connection"].run_on_commit:
                context["connection"].on_commit(after_a_write)
            after_a_write()
        return result

    def on_connection(connection, **signal):
        connection.execute_wrappers = [watch]

    connection_created.connect(on_connection, weak=False)


def use_small_chunks():
    """So that a handful of teams takes several transactions and tasks, as a nation does."""
    from smg.trading import catch_up
    from tasks import spreading

    catch_up.TEAMS_PER_CHUNK = 2
    spreading.TEAMS_IN_PLACE = 3
