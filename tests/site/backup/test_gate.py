"""The gate, with a thread for each piece of work."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.test import Client

from accounts.models import User
from smg.trading.models import Competition, Order
from tasks import gate, jobs, spreading
from tasks.models import JobRun
from tests.support.cast import Cast, api_of, browser_of
from tests.support.markets import at
from tests.support.server import wait_for


class Holder:
    """Another thread, which goes into `gate.passing` or `gate.closed` and stays until it is told to leave."""

    def __init__(self, pool, block):
        self.inside = threading.Event()
        self.may_leave = threading.Event()
        self.finished = pool.submit(self._hold, block)

    def _hold(self, block):
        try:
            with block():
                self.inside.set()
                self.may_leave.wait(60)
        finally:
            connection.close()

    def leave(self):
        self.may_leave.set()
        self.finished.result()


@pytest.fixture
def pool(committed):
    with ThreadPoolExecutor() as pool:
        yield pool


@contextmanager
def held_elsewhere(pool, block):
    holder = Holder(pool, block)
    assert holder.inside.wait(60)
    try:
        yield
    finally:
        holder.leave()


def is_open():
    try:
        with gate.passing():
            return True
    except gate.Closed:
        return False


def test_work_does_not_wait_for_other_work(pool):
    with held_elsewhere(pool, gate.passing):
        assert is_open()


def test_a_restore_waits_for_work_in_progress_and_lets_no_more_in(pool):
    with held_elsewhere(pool, gate.passing):
        restore = Holder(pool, gate.closed)
        wait_for(lambda: not is_open())
        assert not restore.inside.is_set()
    assert restore.inside.wait(60)
    assert not is_open()
    restore.leave()
    assert is_open()


def test_a_restore_gives_up_on_work_that_never_ends_and_opens_the_gate(pool, monkeypatch):
    monkeypatch.setattr(gate, "PATIENCE_SECONDS", 0.5)
    with held_elsewhere(pool, gate.passing):
        with pytest.raises(gate.StillBusy):
            Holder(pool, gate.closed).leave()
        assert is_open()


def test_work_that_fails_leaves_the_gate(pool):
    with pytest.raises(ZeroDivisionError), gate.passing():
        raise ZeroDivisionError
    with held_elsewhere(pool, gate.closed):
        assert not is_open()


def test_work_whose_lock_went_with_its_connection_goes_no_further(pool):
    with gate.passing():
        connection.close()
        if connection.vendor == "postgresql":
            with pytest.raises(OperationalError, match="lost in the middle"):
                User.objects.count()
        else:  # SQLite's lock is on a file of its own, and still holds.
            restore = Holder(pool, gate.closed)
            assert not restore.inside.wait(0.3)
            restore.may_leave.set()
    assert User.objects.count() == 0


def test_pages_and_calls_are_turned_away(pool):
    cast = Cast()
    browser = browser_of(cast.ada)
    api = api_of(cast.ada)
    with held_elsewhere(pool, gate.closed):
        page = browser.get("/")
        call = api.post(f"/api/v1/teams/{cast.otters.pk}/orders/", {"side": "buy", "symbol": "CALM", "quantity": 10})
    for reply in (page, call):
        assert (reply.status_code, reply["Retry-After"]) == (503, "5")
        assert "being restored from a backup" in reply.text
    assert not Order.objects.exists()


def test_the_site_is_healthy_but_not_ready(pool, django_assert_num_queries):
    signed_in = browser_of(Cast().ada)
    with held_elsewhere(pool, gate.closed):
        with django_assert_num_queries(0):
            assert signed_in.get("/healthz").status_code == 200
        readiness = Client().get("/readyz")
    assert (readiness.status_code, readiness.text) == (503, "The site is being restored")


def test_jobs_and_tasks_miss_their_turn(pool, caplog):
    competition = Cast().competition
    Competition.objects.update(target=at("10-01 16:00"))
    with held_elsewhere(pool, gate.closed):
        jobs.run_job("clocks")
        spreading.run_range(competition.pk, competition.ranks_revision, 0, 10**9, at("10-01 16:00").isoformat())
    assert Competition.objects.get().advancing
    assert not JobRun.objects.exists()
    assert caplog.text == ""
    jobs.run_job("clocks")
    assert not Competition.objects.get().advancing


@pytest.mark.parametrize("command", [["audit"], ["backup", "never.zip"], ["changepassword", "teacher"]], ids=str)
def test_commands_are_turned_away(pool, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with held_elsewhere(pool, gate.closed), pytest.raises(CommandError, match="being restored"):
        call_command(*command)
