"""A fault of the feed is never taken for "no such symbol", or for a search that found nothing."""

from datetime import date

import pytest

from smg.market.live import directory
from smg.market.live.source import FeedDown
from smg.market.models import Lookup
from smg.market.replay import builds
from smg.trading.errors import Conflict
from smg.wording import words
from tests.support.fake_yahoo import FakeSession
from tests.support.markets import at

ERRORS = {
    "500 as a page": ("<html>Sorry</html>", 500),
    "500 as JSON": ({"finance": {"result": None, "error": {"code": "Internal Server Error"}}}, 500),
    "500 that says Not Found": ({"chart": {"result": None, "error": {"code": "Not Found"}}}, 500),
    "an error with 200": ({"chart": {"result": None, "error": {"code": "Internal Server Error"}}}, 200),
    "a refused crumb": ({"finance": {"result": None, "error": {"code": "Unauthorized"}}}, 401),
    "a filter's 404": ("<html>Blocked</html>", 404),
    "a filter's 200": ("<html>Blocked</html>", 200),
    "an empty object": ({}, 200),
    "no body": ("", 200),
}
EMPTY = {
    "quote": ({"quoteResponse": {"result": [], "error": None}}, 200),
    "chart": ({"chart": {"result": None, "error": {"code": "Not Found", "description": "No data found"}}}, 404),
    "search": ({"quotes": []}, 200),
}


@pytest.fixture
def faults(monkeypatch):
    """For each kind of call, the replies that come before the true ones."""
    waiting = {}
    answer = FakeSession.answer

    def faulty(self, call, symbol, params):
        return waiting[call].pop() if waiting.get(call) else answer(self, call, symbol, params)

    monkeypatch.setattr(FakeSession, "answer", faulty)
    return waiting


@pytest.mark.parametrize("call", ["quote", "chart"])
@pytest.mark.parametrize("error", ERRORS)
def test_an_error_is_not_remembered_as_an_unknown_symbol(live, faults, call, error):
    live.at("10-01 11:00")
    faults[call] = [ERRORS[error]] * 9
    with pytest.raises(Conflict, match="cannot be looked up just now"):
        live.order("buy", 10, "CALM")
    faults.clear()
    assert live.at("10-01 11:01").order("buy", 10, "CALM").status == "pending"


@pytest.mark.parametrize("error", ERRORS)
def test_an_error_is_not_remembered_as_an_empty_search(live, faults, error):
    live.at("10-01 11:00")
    faults["search"] = [ERRORS[error]] * 9
    with pytest.raises(FeedDown):
        directory.search("calm")
    faults.clear()
    live.at("10-01 11:01")
    assert [profile.symbol for profile in directory.search("calm")] == ["CALM"]


@pytest.mark.parametrize("call", ["quote", "chart"])
def test_one_empty_answer_does_not_refuse_an_order(live, faults, call):
    faults[call] = [EMPTY[call]]
    assert live.at("10-01 11:00").order("buy", 10, "CALM").status == "pending"


def test_one_empty_answer_does_not_empty_a_search(live, faults):
    faults["search"] = [EMPTY["search"]]
    assert [profile.symbol for profile in directory.search("cal")] == ["CALM"]


@pytest.mark.parametrize("call", ["quote", "chart"])
def test_empty_answers_that_another_call_contradicts_are_not_kept(live, faults, call):
    faults[call] = [EMPTY[call]] * 9
    assert live.at("10-01 11:00").order("buy", 10, "CALM").reason == "unknown_security"
    faults.clear()
    assert live.order("buy", 10, "CALM").status == "pending"


def test_a_feed_that_has_nothing_for_anything_is_down(live, faults):
    faults |= {call: [reply] * 9 for call, reply in EMPTY.items()}
    with pytest.raises(Conflict, match="cannot be looked up just now"):
        live.at("10-01 11:00").order("buy", 10, "CALM")
    assert not Lookup.objects.exists()


def test_a_symbol_that_is_confirmed_unknown_is_not_asked_for_again_for_ten_minutes(live):
    assert live.at("10-01 11:00").order("buy", 10, "LATER").reason == "unknown_security"
    live.prices("LATER", {0: (20, 20)})
    live.yahoo.requests.clear()
    assert live.at("10-01 11:09").order("buy", 10, "LATER").reason == "unknown_security"
    assert live.yahoo.requests == []
    assert live.at("10-01 11:10").order("buy", 10, "LATER").status == "pending"


def test_a_search_that_found_something_is_asked_once(live):
    live.yahoo.requests.clear()
    assert directory.search("calm") == directory.search(" Calm ")
    assert len(live.yahoo.requests) == 1


@pytest.mark.parametrize(("empties", "problem"), [(1, ""), (9, "CALM was left out: the feed could not serve it.")])
def test_a_build_does_not_call_a_symbol_dead_on_empty_quotes(cast, yahoo, faults, empties, problem):
    yahoo.now = at("12-01 12:00")
    build = builds.start_build(cast.teacher, "Fetched", ["CALM"], date(2026, 10, 1), date(2026, 11, 20))
    faults["quote"] = [EMPTY["quote"]] * empties
    builds.continue_builds()
    assert words(build.parts.get(symbol="CALM", done=True).reason_left_out) == problem
