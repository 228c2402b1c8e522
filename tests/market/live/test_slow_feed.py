"""Behind a firewall that drops packets, look-ups hold few threads, and not for long."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import connection

from smg.market.live import directory, feed, waiting
from smg.market.live.source import FeedDown
from tests.support.cast import api_of
from tests.support.fake_yahoo import FakeSession
from tests.support.reading import open_page, team_page, words

MESSAGE = "New companies cannot be looked up just now."


class Firewall:
    """Once closed, it holds every request until it opens."""

    def __init__(self):
        self.open = threading.Event()
        self.open.set()
        self.held = []

    def close(self):
        self.open.clear()

    def let_through(self):
        self.open.set()
        for thread in threading.enumerate():
            if thread.name == "look-up":
                thread.join()


@pytest.fixture
def firewall(committed, yahoo, monkeypatch):
    wall = Firewall()
    answer = FakeSession.answer

    def held(self, call, symbol, params):
        if not wall.open.is_set():
            wall.held.append(call)
            wall.open.wait()
        return answer(self, call, symbol, params)

    monkeypatch.setattr(FakeSession, "answer", held)
    yield wall
    wall.let_through()


@pytest.fixture
def blocked(firewall, live, monkeypatch):
    """CALM is known here, and then the feed stops answering."""
    live.tick("10-01 11:00")
    directory.join(live.cast.competition.market, "CALM")
    firewall.close()
    monkeypatch.setattr(waiting, "ANSWER_WITHIN_SECONDS", 0.1)
    return live.cast


def search_at_once(count):
    def search(number):
        with closing(connection):
            try:
                return bool(directory.search("calm"[: 2 + number % 3]))
            except FeedDown:
                return False

    with ThreadPoolExecutor(count) as students:
        return list(students.map(search, range(count)))


def test_twelve_searches_all_come_back_and_half_never_reach_the_feed(blocked, firewall):
    assert search_at_once(settings.VIEW_THREADS) == [False] * 12
    assert sum(thread.name == "look-up" for thread in threading.enumerate()) == 6
    assert blocked.order("buy", 10, "CALM").status == "pending"


def test_searches_work_again_when_the_feed_does(blocked, firewall, monkeypatch):
    search_at_once(12)
    firewall.let_through()
    monkeypatch.setattr(waiting, "ANSWER_WITHIN_SECONDS", 60)
    assert search_at_once(6) == [True] * 6


def test_a_whole_class_can_search_a_working_feed_at_once(firewall, live, monkeypatch):
    monkeypatch.setattr(waiting, "STUCK_AFTER_SECONDS", 60)
    assert search_at_once(12) == [True] * 12


def test_the_ticket_waits_once_and_says_so(blocked):
    assert MESSAGE in words(team_page(blocked, "trade/?symbol=TWIN"))
    assert sum(thread.name == "look-up" for thread in threading.enumerate()) == 1


def test_the_market_page_does_not_claim_that_nothing_matches(blocked):
    page = open_page(blocked.ada, f"/competitions/{blocked.competition.pk}/market/?q=twin")
    assert MESSAGE in words(page)
    assert words(page.select_one("#results")).endswith("Try again in a few minutes.")
    assert page.select_one("#results section") is None


def test_the_api_finds_what_is_known_and_says_when_it_cannot_look(blocked):
    api = api_of(blocked.ada)
    address = f"/api/v1/competitions/{blocked.competition.pk}"
    assert [row["symbol"] for row in api.get(f"{address}/search/?q=calm").data["results"]] == ["CALM"]
    assert api.get(f"{address}/search/?q=twin").status_code == 409
    assert api.get(f"{address}/securities/TWIN/").status_code == 409


def test_starting_the_first_live_competition_does_not_hang(firewall, cast, monkeypatch):
    firewall.close()
    monkeypatch.setattr(waiting, "ANSWER_WITHIN_SECONDS", 0.1)
    with pytest.raises(ValidationError, match="Live prices cannot be reached"):
        cast.start("live")


def test_a_failure_that_comes_after_the_page_still_makes_the_site_back_off(blocked, firewall, yahoo):
    with pytest.raises(FeedDown, match="did not answer"):
        directory.search("twin")
    yahoo.status = 503
    firewall.let_through()
    assert feed.state().retry_at > yahoo.now
