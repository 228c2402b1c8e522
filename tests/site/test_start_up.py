"""The limit on open files, and the calendar, in the processes that do the work."""

import json
import re
import sys
from contextlib import ExitStack, closing

import pytest

from tasks import start_up
from tests.support.server import SMG, wait_for
from tests.support.services import Services
from tests.support.streams import SET_UP

resource = pytest.importorskip("resource")
UNLIMITED = resource.RLIM_INFINITY
AS_ON_MACOS = ["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh"]


class System:
    def __init__(self, monkeypatch, soft, hard, kernel_allows=10**9):
        self.limits = (soft, hard)
        self.kernel_allows = kernel_allows
        monkeypatch.setattr(resource, "getrlimit", lambda kind: self.limits)
        monkeypatch.setattr(resource, "setrlimit", self.set_limits)

    def set_limits(self, kind, limits):
        if limits[0] > self.kernel_allows:
            raise ValueError("current limit exceeds maximum limit")
        self.limits = limits


@pytest.mark.parametrize(
    ("soft", "hard", "kernel_allows", "expected"),
    [
        pytest.param(1024, 524_288, 10**9, 65_536, id="Docker"),
        pytest.param(1024, 4096, 10**9, 4096, id="a low hard limit"),
        pytest.param(256, UNLIMITED, 10_240, 8192, id="macOS"),
        pytest.param(1_048_576, 1_048_576, 10**9, 1_048_576, id="already higher"),
        pytest.param(UNLIMITED, UNLIMITED, 10**9, UNLIMITED, id="no limit"),
    ],
)
def test_the_soft_limit_rises_as_far_as_it_may(monkeypatch, caplog, soft, hard, kernel_allows, expected):
    system = System(monkeypatch, soft, hard, kernel_allows)
    start_up.raise_open_file_limit()
    assert system.limits == (expected, hard)
    assert caplog.text == ""


def test_a_limit_that_cannot_be_raised_is_named_with_its_cure(monkeypatch, caplog):
    System(monkeypatch, 256, 256)
    start_up.raise_open_file_limit()
    assert "may open only 256 files" in caplog.text
    assert "LimitNOFILE" in caplog.text


def test_windows_is_left_alone(monkeypatch):
    system = System(monkeypatch, 256, UNLIMITED)
    monkeypatch.setitem(sys.modules, "resource", None)
    monkeypatch.setattr(sys, "platform", "win32")
    start_up.raise_open_file_limit()
    assert system.limits == (256, UNLIMITED)


@pytest.fixture
def room_for_the_browsers():
    start_up.raise_open_file_limit()


def test_a_server_started_with_room_for_256_files_holds_400_streams(room_for_the_browsers):
    with Services() as services, ExitStack() as browsers:
        site = services.site("site").migrated()
        services.spawn([*AS_ON_MACOS, *SMG, "serve", "--port", str(site.port)], site.log, env=site.env)
        wait_for(site.is_up)
        lesson, _sessions = json.loads(site.python(SET_UP.format(game="rate-board", students=4)))
        address = site.python(f"from games.pages import stream; print(stream.address({lesson}, 'room-{lesson}'))")
        streams = []
        for _ in range(400):
            connection = browsers.enter_context(closing(site.connect()))
            connection.request("GET", address)
            streams.append(connection.getresponse())
        assert {stream.readline() for stream in streams} == {b"retry: 1000\n"}
        page = browsers.enter_context(closing(site.connect()))
        page.request("GET", "/sign-in/")
        assert page.getresponse().status == 200


def test_a_servers_worker_has_loaded_the_calendar_before_it_answers_and_its_parent_never_does():
    with Services() as services:
        site = services.site("site").migrated()
        site.env["REDIS_URL"] = services.silent_redis()  # so that no job runs in the server
        site.env["PYTHONPROFILEIMPORTTIME"] = "1"  # Each process logs what it imports.
        site.start()
        loaded = re.findall(r"\| +(a2wsgi|exchange_calendars)$", site.log.read_text(), re.MULTILINE)
        assert loaded == ["a2wsgi", "exchange_calendars"]  # Only a worker loads a2wsgi.


def test_celerys_processes_begin_with_the_calendar_and_a_raised_limit():
    with Services() as services:
        site = services.site("site").migrated()
        site.env["REDIS_URL"] = services.silent_redis()
        worker = [sys.executable, "-m", "celery", "-A", "tests.support.reporting_worker", "worker", "--concurrency=1"]
        services.spawn([*AS_ON_MACOS, *worker], site.log, env=site.env)
        report = wait_for(lambda: re.search(r"room for (\d+) files and (\d+) day", site.log.read_text()))
        assert int(report[1]) > 256
        assert int(report[2]) == 1
