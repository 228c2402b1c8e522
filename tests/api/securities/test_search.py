import pytest

from smg.market.live import directory
from smg.market.live.source import FeedDown
from tests.support.cast import api_of


def search(cast, text):
    return api_of(cast.ada).get(f"/api/v1/competitions/{cast.competition.pk}/search/", {"q": text})


def symbols(cast, text):
    return [row["symbol"] for row in search(cast, text).data["results"]]


@pytest.fixture
def feed_down(live, monkeypatch):
    """CALM joined the market before the feed's search went down."""

    def fail(text):
        raise FeedDown("No answer")

    directory.join(live.tick("10-01 11:00").cast.competition.market, "CALM")
    monkeypatch.setattr(directory, "search", fail)
    return live.cast


def test_a_match_has_its_symbol_name_kind_and_exchange(cast):
    found = search(cast, "satellites").json()["results"]
    assert found == [{"symbol": "RISE", "name": "Rising Rockets", "kind": "stock", "exchange": "NASDAQ"}]


def test_no_match_is_an_empty_list(cast):
    assert symbols(cast, "zebras") == []


@pytest.mark.parametrize("text", ["", "x" * 101])
def test_it_needs_one_to_a_hundred_letters(cast, text):
    assert list(search(cast, text).data) == ["q"]


def test_it_finds_a_company_that_has_stopped_trading(cast):
    assert symbols(cast.go("10-08 16:00"), "gone games") == ["GONE"]


def test_it_finds_bonds_even_where_the_rules_do_not_allow_them(cast):
    assert symbols(cast, "treasury") == ["TBOND"]


def test_while_the_feed_is_down_it_finds_what_is_known(feed_down):
    assert symbols(feed_down, "calm") == ["CALM"]


def test_while_the_feed_is_down_no_match_is_a_conflict(feed_down):
    reply = search(feed_down, "rockets")
    assert (reply.status_code, reply.data["detail"]) == (
        409,
        "The price feed cannot be asked just now. Try again shortly.",
    )
