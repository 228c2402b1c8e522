"""What the live market may assume of any source. Each runs its real client, against the same world."""

from datetime import date
from fractions import Fraction

import pytest
from django.core.management import call_command

from smg.market.live import budget, feed
from smg.market.live.source import BENCHMARK, FeedDown, History, OverBudget, RateLimited
from smg.rules.securities import Bar, Kind
from tests.support.fake_yahoo import Listed
from tests.support.markets import at

THURSDAY = date(2026, 10, 1)
FRIDAY = date(2026, 10, 2)
MONDAY = date(2026, 10, 5)
TUESDAY = date(2026, 10, 6)
CALLS = {
    "search": ["example"],
    "describe": ["EXM.B"],
    "quotes": [["EXM.B"]],
    "history": ["EXM.B", THURSDAY],
    "treasury_yields": [THURSDAY],
}


@pytest.fixture(params=["yahoo", "massive"])
def source(request, yahoo):
    request.getfixturevalue(request.param)
    bars = {THURSDAY: (400.04, 404.4), FRIDAY: (101.1, 102.25), MONDAY: (103, 104.5), TUESDAY: (104, 104)}
    dividends = {THURSDAY: 0.8225, TUESDAY: 0.25}
    yahoo.listed["EXM-B"] = Listed("Example Holdings", bars, dividends=dividends, splits={FRIDAY: (4, 1)})
    yahoo.now = at("10-05 12:00")
    return feed.source()


def test_a_search_finds_a_company_under_its_exchanges_symbol(source):
    assert source.search("example holdings")[0][:4] == ("EXM.B", "Example Holdings", Kind.STOCK, "NYSE")


def test_a_stock_is_described(source):
    assert source.describe("EXM.B")[:5] == ("EXM.B", "Example Holdings", Kind.STOCK, "NYSE", 9 * 10**9)


@pytest.mark.parametrize(
    ("code", "exchange"), [("NMS", "NASDAQ"), ("PCX", "NYSE Arca"), ("BTS", "Cboe"), ("PNK", "OTC")]
)
def test_an_etf_is_described_with_its_exchange_and_its_leverage(source, yahoo, code, exchange):
    yahoo.listed["GEAR"] = Listed("Example Bull 3X Shares", yahoo.listed["CALM"].bars, "ETF", code)
    profile = source.describe("GEAR")
    assert (profile.kind, profile.exchange, profile.leveraged) == (Kind.ETF, exchange, True)


def test_an_unknown_symbol_has_nothing_and_is_no_failure(source):
    assert source.search("nope") == []
    assert source.describe("NOPE") is None
    assert source.quotes(["NOPE"]) == {}
    assert source.history("NOPE", THURSDAY) == History()


def test_a_history_is_as_traded_and_has_nothing_from_the_future(source):
    history = source.history("EXM.B", THURSDAY)
    assert history.bars[THURSDAY] == Bar(THURSDAY, 4000400, 4044000)
    assert history.bars[FRIDAY] == Bar(FRIDAY, 1011000, 1022500)
    assert max(history.bars) == MONDAY
    assert (history.splits, history.dividends) == ({FRIDAY: Fraction(4)}, {THURSDAY: 8225})


def test_a_history_says_by_the_sources_own_time_whether_today_is_finished(source, yahoo):
    assert at("10-05 11:45") <= source.history("EXM.B", THURSDAY).as_of <= at("10-05 12:00")
    yahoo.now = at("10-05 18:00")
    history = source.history("EXM.B", THURSDAY)
    assert (history.as_of, history.bars[MONDAY].close) == (at("10-05 16:00"), 1045000)


def test_a_quote_has_the_time_of_its_trade_and_after_the_bell_is_the_close(source, yahoo):
    tick = source.quotes(["EXM.B", "CALM"])["EXM.B"]
    assert tick.price == 1030000
    assert at("10-05 11:45") <= tick.at <= at("10-05 12:00")
    yahoo.now = at("10-05 18:00")
    assert source.quotes(["EXM.B"])["EXM.B"][:2] == (1045000, at("10-05 16:00"))


def test_the_benchmark_has_closes_and_no_dividends(source):
    history = source.history(BENCHMARK, THURSDAY)
    assert history.bars[FRIDAY].close
    assert not history.dividends


def test_yields_are_yearly_rates_in_order_of_maturity(source):
    assert source.treasury_yields(THURSDAY)[FRIDAY] == [(0.25, 0.04), (5, 0.04), (10, 0.04), (30, 0.04)]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(("status", "error"), [(429, RateLimited), (500, FeedDown), (403, FeedDown), (404, FeedDown)])
def test_a_failure_is_raised_and_forgotten(source, yahoo, call, status, error):
    yahoo.status = status
    with pytest.raises(error):
        getattr(source, call)(*CALLS[call])
    yahoo.status = 200
    assert getattr(source, call)(*CALLS[call])


@pytest.mark.parametrize("call", CALLS)
def test_nothing_is_asked_over_the_budget(source, monkeypatch, call):
    def refuse():
        raise OverBudget

    monkeypatch.setattr(budget, "spend", refuse)
    with pytest.raises(OverBudget):
        getattr(source, call)(*CALLS[call])


def test_check_feed_passes_with_no_database(source, yahoo, capsys):
    yahoo.listed["AAPL"] = Listed("Apple Example", yahoo.listed["CALM"].bars)
    call_command("check_feed")
    said = capsys.readouterr().out
    assert f"Asking {source.display_name}." in said
    assert "Quotes: AAPL at $50.00" in said
    assert said.endswith("The feed works from here.\n")
