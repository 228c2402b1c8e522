"""What the operator is told, before the disk fills and after."""

import logging
import re
from datetime import timedelta

import pytest
import time_machine
from django.core import mail
from django.test import Client
from django.utils import timezone

from accounts.models import User
from smg.site import full_disk
from smg.site.operator import disk_space
from tasks import jobs
from tests.support.disk import GIGABYTE
from tests.support.server import wait_for
from tests.support.tabs import open_tab


@pytest.fixture
def operator(cast, settings):
    settings.MAIL_IS_SET_UP = True
    settings.METRICS_TOKEN = "made-up"
    return User.objects.create(username="host", role="teacher", is_operator=True, email="host@example.org")


def disk_metrics():
    text = Client().get("/metrics", headers={"Authorization": "Bearer made-up"}).text
    return {name: float(value) for name, value in re.findall(r"^smg_disk_(\S+) (\S+)$", text, re.MULTILINE)}


@pytest.mark.parametrize(
    ("total", "free", "is_low"),
    [(1, 0.25, False), (1, 0.15, True), (20, 2.1, False), (20, 1.9, True), (1000, 6, False), (1000, 4, True)],
)
def test_low_is_a_tenth_of_the_disk_within_bounds(disk, total, free, is_low):
    disk.total = total * GIGABYTE
    disk.free = free * GIGABYTE
    assert bool(disk_space.measure().warning) == is_low


def test_plenty_of_room_is_shown_and_troubles_nobody(operator, disk):
    disk_space.warn_if_short()
    assert mail.outbox == []
    assert "Disk space Enough 50.0 GB free" in open_tab(operator, "operator").text
    assert "disk" not in open_tab(operator, "home").text
    assert disk_metrics()['free_bytes{folder="data"}'] == 50 * GIGABYTE


def test_a_low_disk_is_shown_to_the_operator_alone(cast, operator, disk, settings):
    disk.free = GIGABYTE
    warning = f"The server's disk is nearly full. {settings.DATA_DIR} has 1.0 GB left."
    assert warning in open_tab(operator, "home").text
    assert warning in open_tab(operator, "operator").text
    assert "disk" not in open_tab(cast.teacher, "home").text
    assert disk_metrics()["low"] == 1
    assert disk_metrics()["full"] == 0


def test_the_warning_is_logged_and_mailed_once_a_day_and_again_when_the_disk_fills(operator, disk, caplog):
    disk.free = GIGABYTE
    disk_space.warn_if_short()
    disk_space.warn_if_short()
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        disk_space.warn_if_short()
        disk.free = 0
        with disk.full():
            disk_space.warn_if_short()
    assert [message.subject.removeprefix("smg: the server's disk is ") for message in mail.outbox] == [
        "nearly full",
        "nearly full",
        "full",
    ]
    assert caplog.text.count("The server's disk is") == 3


def test_a_disk_that_cannot_be_measured_is_known_by_its_refusals_until_they_stop(operator, disk):
    tab = open_tab(operator, "operator")
    with disk.full():
        jobs.run_job("tidy")
        assert "Disk space Full" in tab.reload().text
        assert "look at the database's disk" in tab.reload().text
        assert disk_metrics()["full"] == 1
    with time_machine.travel(timezone.now() + timedelta(minutes=3)):
        assert "Disk space Enough" in tab.reload().text
        assert "Last out of room 3 minutes ago" in tab.reload().text


def test_the_log_gets_one_line_for_many_failures_and_still_gets_other_faults(cast, disk, caplog):
    with disk.full():
        for _ in range(5):
            jobs.run_job("tidy")
    logging.getLogger("tasks").error("Something else", exc_info=ValueError())
    reports = full_disk.LogFilter()
    passed = [record.getMessage() for record in list(caplog.records) if reports.filter(record)]
    assert len(passed) == 2
    assert passed[0].startswith("A disk is full, so work cannot be saved. Free some space")
    assert passed[1] == "Something else"


def test_a_real_server_watches_its_disk(site):
    (site.folder / "sitecustomize.py").write_text(
        "import shutil, types\nshutil.disk_usage = lambda folder: types.SimpleNamespace(free=10**8, total=10**11)"
    )
    site.env["PYTHONPATH"] = str(site.folder)
    site.start()
    assert wait_for(lambda: "The server's disk is nearly full" in site.log.read_text())
