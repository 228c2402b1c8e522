"""yfinance's cache is one folder among the site's data, and nothing that happens to it stops the feed."""

import multiprocessing
import shutil
import sys
from datetime import date

import pytest
from yfinance.data import SingletonMeta

from smg.market.live import yahoo_cache
from tests.support import fake_yahoo
from tests.support.fake_yahoo import FakeSession

FAR_OFF = 4_000_000_000


class Cookies:
    def __init__(self):
        self.name = "A3"
        self.given = 0


@pytest.fixture
def cookies(yahoo, settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    cookies = Cookies()
    request = FakeSession.request

    def with_a_cookie(self, method, url, **options):
        if "fc.yahoo.com" in url:
            cookies.given += 1
            self.cookies.set(cookies.name, "made-up", domain=".yahoo.com", expires=FAR_OFF)
        return request(self, method, url, **options)

    monkeypatch.setattr(FakeSession, "request", with_a_cookie)
    monkeypatch.setattr(SingletonMeta, "_instances", {})
    return cookies


def works_after_a_restart():
    SingletonMeta._instances.clear()
    return bool(fake_yahoo.source().history("CALM", date(2026, 9, 20)).bars)


def test_the_cookie_outlasts_a_restart_in_one_folder(cookies, tmp_path):
    assert works_after_a_restart()
    assert works_after_a_restart()
    assert cookies.given == 1
    assert [path.name for path in tmp_path.iterdir()] == ["yfinance-cache"]


def test_the_folder_can_be_deleted(cookies):
    works_after_a_restart()
    shutil.rmtree(yahoo_cache.folder())
    assert works_after_a_restart()
    assert works_after_a_restart()
    assert cookies.given == 2


def test_a_damaged_cache_is_done_without(cookies):
    works_after_a_restart()
    (yahoo_cache.folder() / "cookies.db").write_text("damaged" * 1000)
    assert works_after_a_restart()


def test_a_cookie_that_yfinance_could_not_read_back_is_not_kept(cookies):
    cookies.name = "OTHER"
    assert works_after_a_restart()
    assert works_after_a_restart()


def test_a_cookie_that_yahoo_refuses_is_replaced(cookies, monkeypatch):
    works_after_a_restart()
    refusals = [({}, 401)]
    answer = FakeSession.answer
    monkeypatch.setattr(FakeSession, "answer", lambda *asked: refusals.pop() if refusals else answer(*asked))
    assert works_after_a_restart()
    assert cookies.given == 2


def test_several_processes_share_it(cookies):
    context = multiprocessing.get_context("fork")
    processes = [context.Process(target=lambda: sys.exit(not works_after_a_restart())) for _ in range(4)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0] * 4
    assert works_after_a_restart()
    assert cookies.given == 0
