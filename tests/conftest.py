import gc
import logging
import os
import socket
from datetime import UTC, datetime, timedelta

import pytest
from django.core.cache import cache
from django.db import connection
from hypothesis import settings

from smg.market import wall_clock
from smg.market.view import memory
from smg.once import receipts
from smg.trading import ledger_guard, teams
from tests.support.cast import Cast
from tests.support.databases import PostgresServer, copy_migrated_sqlite
from tests.support.disk import Disk
from tests.support.server import SHARED, Site
from tests.support.stale_reads import CheckedBenchmarks, CheckedTapes
from tests.support.term import Term
from tests.support.units import make_unit

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("TEST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped here: {report.longrepr}"
    return report


def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db"} & set(item.fixturenames):
            item.add_marker("database")
        if "shared" in item.fixturenames:
            item.add_marker("shared")


def pytest_collection_finish():
    """What is loaded by now stays to the end, so the garbage collector need not keep going through it."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix):
    """Puts a migrated database where Django is about to make one."""
    name = connection.settings_dict["TEST"]["NAME"]
    if connection.vendor == "sqlite":
        copy_migrated_sqlite(name)
        yield
    else:
        server = PostgresServer(os.environ["TEST_DATABASE_URL"])
        server.copy_migrated(name)
        yield
        server.drop(name)


@pytest.fixture(scope="session")
def django_db_keepdb():
    """Django uses that database, rather than starting again."""
    return True


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    connect = socket.socket.connect

    def loopback_only(self, address):
        assert not isinstance(address, tuple) or address[0] in ("127.0.0.1", "::1", "localhost"), address
        return connect(self, address)

    monkeypatch.setattr(socket.socket, "connect", loopback_only)
    # yfinance's HTTP client connects from C.
    monkeypatch.setattr("curl_cffi.Curl.perform", lambda *arguments, **options: pytest.fail("curl was used"))


@pytest.fixture(autouse=True)
def nothing_stale_is_remembered(monkeypatch):
    """Whatever is remembered about a security is read again too, so that a write that keeps its revision fails."""
    monkeypatch.setattr(memory, "tapes", CheckedTapes(10_000))
    monkeypatch.setattr(memory, "benchmarks", CheckedBenchmarks(2_000))


@pytest.fixture
def clock_read_once(db, monkeypatch):
    """For counting queries. The wall clock looks up its error every two seconds, which would add one now and then."""
    monkeypatch.setattr(wall_clock, "READ_EVERY", timedelta.max)
    monkeypatch.setattr(wall_clock, "_last_reading", None)
    wall_clock.read_again()


@pytest.fixture
def shared():
    """Test data that cannot be shipped with the project."""
    if not SHARED.is_dir():
        pytest.skip("needs the folder ../shared")
    return SHARED


@pytest.fixture
def cast(db):
    return Cast()


@pytest.fixture
def term(cast):
    return Term(cast)


@pytest.fixture
def unit(cast):
    """For the cast's class and competition, with no assignments yet."""
    return make_unit(cast)


@pytest.fixture
def real_day(monkeypatch):
    """Sets the real calendar to noon in New York on a day of 2027. It starts on Monday, March 1."""

    def go_to(month, day):
        monkeypatch.setattr("smg.market.wall_clock.on_the_server", lambda: datetime(2027, month, day, 17, tzinfo=UTC))

    go_to(3, 1)
    return go_to


@pytest.fixture
def colleague(cast):
    """A co-teacher of the cast's class."""
    cast.classroom.co_teachers.add(cast.other_teacher)
    return cast.other_teacher


@pytest.fixture
def committed(transactional_db):
    """For tests whose transactions really commit. SQLite is emptied by DELETE, which the ledger's guard refuses."""
    yield
    ledger_guard.lift()


@pytest.fixture
def disk(monkeypatch):
    """One that can fill up. Afterwards the process forgets that it did."""
    yield Disk(monkeypatch)
    cache.clear()
    receipts._postponed.clear()
    for handler in logging.getLogger().handlers:
        for reports in handler.filters:
            reports.quiet_until = 0


@pytest.fixture
def empty_site(tmp_path):
    """Like `site`, with no tables yet: for tests of migrating and of a first start."""
    with Site(tmp_path) as site:
        yield site


@pytest.fixture
def site(empty_site):
    """`smg serve` in a process of its own, not yet started."""
    return empty_site.migrated()


@pytest.fixture
def statewide(cast):
    """The coordinator's competition. Otters and Foxes are in the north, and another teacher's Owls in the south."""
    cast.join_program(owner=cast.coordinator)
    cast.admit(cast.other_teacher, "Sample Middle", "South")
    teams.enter_class(cast.competition, cast.outsider.classroom)
    return cast
