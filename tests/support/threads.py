"""Doing several things at the same moment. The test needs the fixture `committed`."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connections

from games.engine.moves import Illegal
from smg.trading.errors import Conflict


def at_once(*calls):
    """What each call returned, or else its refusal."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call()
        except (Conflict, Illegal) as refusal:
            return refusal
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
