"""`smg restore --replace` while twenty students trade on a real server."""

import re
import secrets
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.support.backups import rows_in, safety_backups
from tests.support.server import wait_for
from tests.support.services import MISSING, Services

pytestmark = pytest.mark.database


class Traders:
    """Each student buys again and again. Every order has a note of its own, by which it can be found."""

    def __init__(self, site, tokens):
        self.site = site
        self.tokens = tokens
        self.answers = {}
        self.stop = threading.Event()

    def trade(self, team):
        while not self.stop.is_set():
            note = f"order-{secrets.token_hex(8)}"
            order = {"side": "buy", "symbol": "CALM", "quantity": 10, "note": note}
            status, _ = self.site.call(f"teams/{team}/orders/", order, self.tokens[team])
            self.answers[note] = status
            time.sleep(0.2)

    def answered(self, status):
        return {note for note, answer in self.answers.copy().items() if answer == status}

    @contextmanager
    def trading(self):
        with ThreadPoolExecutor(len(self.tokens)) as pool:
            students = [pool.submit(self.trade, team) for team in self.tokens]
            try:
                yield
            finally:
                self.stop.set()
        for student in students:
            student.result()


def notes_in(backup):
    return set(re.findall(r"order-[0-9a-f]{16}", str(rows_in(backup))))


def check_that_nothing_crosses(site, tokens, unrelated_backup):
    traders = Traders(site, tokens["teams"])
    with traders.trading():
        wait_for(lambda: len(traders.answered(201)) >= 20)
        assert site.run("restore", "--replace", str(unrelated_backup)).stderr == ""
        wait_for(lambda: len(traders.answered(401)) >= 20)
    site.run("backup", str(site.folder / "afterwards.zip"))
    [safety_backup] = safety_backups(site)

    faults = {
        "in the restored site": len(notes_in(site.folder / "afterwards.zip")),
        "acknowledged, and not in the safety backup": len(traders.answered(201) - notes_in(safety_backup)),
        "refused, and in the safety backup": len(notes_in(safety_backup) - traders.answered(201)),
    }
    assert not +Counter(faults)
    assert set(traders.answers.values()) == {201, 503, 401}
    assert site.run("audit").returncode == 0
    assert "Traceback" not in site.log.read_text()


def test_no_order_crosses_a_restore(school, tokens, unrelated_backup):
    check_that_nothing_crosses(school.start(), tokens, unrelated_backup)


@pytest.mark.skipif("Redis" in MISSING, reason="needs Redis")
def test_no_order_crosses_a_restore_with_several_processes(school, tokens, unrelated_backup):
    with Services() as services:
        school.env |= {"REDIS_URL": services.redis(), "SMG_WEB_WORKERS": "2"}
        services.celery(school, "worker", "--concurrency", "2")
        services.celery(school, "beat")
        school.start()
        wait_for(lambda: school.python("from tasks.models import JobRun; print(JobRun.objects.exists())") == "True")
        check_that_nothing_crosses(school, tokens, unrelated_backup)
