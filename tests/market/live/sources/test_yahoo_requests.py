"""Every request that yfinance makes is counted, and none is made without need."""

from datetime import date, timedelta
from email.utils import format_datetime

import pytest
from yfinance.data import SingletonMeta

from smg.market.live import budget, feed
from smg.market.live.source import FeedDown, OverBudget
from tests.support import fake_yahoo
from tests.support.fake_yahoo import FakeSession

SINCE = date(2026, 9, 20)


@pytest.fixture
def sent(db, yahoo, monkeypatch):
    """The address of each request, from a process that has made none before."""
    addresses = []
    request = FakeSession.request

    def noted(self, method, url, **options):
        addresses.append(url)
        return request(self, method, url, **options)

    monkeypatch.setattr(FakeSession, "request", noted)
    monkeypatch.setattr(SingletonMeta, "_instances", {})
    return addresses


def history(symbol):
    with feed.metered(budget.Need.ORDERS) as source:
        return source.history(symbol, SINCE)


def counted():
    return sum(budget.use().by_need.values())


def test_after_the_cookie_and_crumb_each_history_is_one_request(sent):
    assert all(history(symbol).bars for symbol in ("CALM", "TWIN", "DIVI"))
    assert [address.rpartition("/")[2] for address in sent] == ["fc.yahoo.com", "getcrumb", "CALM", "TWIN", "DIVI"]
    assert counted() == 5


def test_a_dead_symbol_is_one_request(sent):
    history("CALM")
    assert not history("NOPE").bars
    assert history("CALM").bars
    assert (len(sent), counted()) == (5, 5)


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_failure_that_a_new_crumb_cannot_mend_is_not_tried_again(sent, yahoo, status):
    history("CALM")
    yahoo.status = status
    with pytest.raises(FeedDown):
        history("CALM")
    assert (len(sent), counted()) == (4, 4)


def test_a_refused_crumb_is_renewed_and_the_retry_is_counted(sent, monkeypatch):
    history("CALM")
    refusals = [({"finance": {"result": None, "error": {"code": "Unauthorized"}}}, 401)]
    answer = FakeSession.answer
    monkeypatch.setattr(FakeSession, "answer", lambda *asked: refusals.pop() if refusals else answer(*asked))
    assert history("TWIN").bars
    assert sum(address.endswith("TWIN") for address in sent) == 2
    assert counted() == len(sent)


@pytest.mark.parametrize("allowed", [0, 1, 2, 3])
def test_the_budget_stops_any_request_and_says_so_itself(sent, monkeypatch, allowed):
    """The cookie, the crumb, the quote and the summary: yfinance or we pass over most failures of three of them."""

    def spend():
        if len(sent) == allowed:
            raise OverBudget

    monkeypatch.setattr(budget, "spend", spend)
    with pytest.raises(OverBudget):
        fake_yahoo.source().describe("CALM")
    assert len(sent) == allowed


def test_a_replys_date_reaches_the_clock(sent, yahoo, monkeypatch):
    request = FakeSession.request
    true_time = yahoo.now - timedelta(minutes=10)

    def dated(self, method, url, **options):
        reply = request(self, method, url, **options)
        reply.headers["Date"] = format_datetime(true_time)
        return reply

    monkeypatch.setattr(FakeSession, "request", dated)
    history("CALM")
    assert feed.state().clock_error == timedelta(minutes=10)
