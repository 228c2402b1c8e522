"""Massive's real client, on replies of our own making and on recorded ones."""

import json
import traceback
from datetime import UTC, date, datetime, timedelta
from fractions import Fraction

import pytest
from django.core.management import CommandError, call_command

from smg.market.live import budget, feed
from smg.market.live.source import BENCHMARK, FeedDown, History, OverBudget
from smg.rules.securities import Bar
from tests.support import fake_massive
from tests.support.fake_massive import KEY, milliseconds, ok
from tests.support.fake_yahoo import Listed
from tests.support.markets import at

DAY = date(2026, 10, 7)


@pytest.fixture
def source(massive, yahoo):
    yahoo.now = at("10-08 07:00")
    return fake_massive.source()


def test_a_day_of_three_thousand_stocks_is_one_request_and_its_actions_two(source, massive, yahoo):
    symbols = [f"S{number}" for number in range(3000)]
    yahoo.listed |= {symbol: Listed(symbol, {DAY: (10, 11)}) for symbol in symbols}
    found = source.whole_day(DAY, [*symbols, "DIVI"])
    assert all(found[symbol].bars == {DAY: Bar(DAY, 100000, 110000)} for symbol in symbols)
    assert (found["DIVI"].dividends, found["DIVI"].as_of) == ({DAY: 10000}, at("10-07 16:00"))
    assert len(massive.requests) == 3


def test_three_thousand_quotes_are_one_request(source, massive, yahoo):
    symbols = [f"S{number}" for number in range(3000)]
    yahoo.listed |= {symbol: Listed(symbol, {DAY: (10, 11)}) for symbol in symbols}
    yahoo.now = at("10-07 12:00")
    assert source.quotes(symbols).keys() == set(symbols)
    assert len(massive.requests) == 1


def test_every_page_of_actions_is_read_and_counted(db, source, massive, yahoo):
    massive.page_size = 2
    symbols = [f"S{number}" for number in range(5)]
    yahoo.listed |= {symbol: Listed(symbol, {DAY: (10, 11)}, splits={DAY: (1, 20)}) for symbol in symbols}
    with feed.metered(budget.Need.CLOSES) as metered:
        found = metered.whole_day(DAY, symbols)
    assert [history.splits for history in found.values()] == [{DAY: Fraction(1, 20)}] * 5
    assert sum(budget.use().by_need.values()) == len(massive.requests) == 5


@pytest.mark.parametrize("body", ["<html>Blocked</html>", "", {}, [], {"status": "ERROR"}, {"results": None}])
@pytest.mark.parametrize("path", ["/v2/aggs", "/stocks/v1/splits", "/stocks/v1/dividends"])
def test_a_reply_that_the_client_would_take_for_an_empty_one_is_a_failure(source, massive, path, body):
    massive.replies[path] = (body, 200)
    with pytest.raises(FeedDown):
        source.history("DIVI", DAY)


def test_a_failure_is_not_tried_again_by_the_client(source, massive, yahoo):
    yahoo.status = 503
    with pytest.raises(FeedDown):
        source.search("calm")
    assert len(massive.requests) == 1


def test_dividends_on_one_day_add_up_but_repeats_and_other_currencies_do_not(source, massive):
    row = {"ticker": "CALM", "ex_dividend_date": str(DAY), "currency": "USD", "distribution_type": "recurring"}
    regular = row | {"cash_amount": 0.1}
    special = row | {"cash_amount": 0.2, "distribution_type": "special"}
    foreign = row | {"cash_amount": 0.14, "currency": "CAD"}
    massive.replies["/stocks/v1/dividends"] = ok(results=[regular, special, regular, foreign])
    assert source.history("CALM", DAY).dividends == {DAY: 3000}


def test_an_earlier_holder_of_a_symbol_is_left_out(source, yahoo):
    earlier = date(2026, 3, 2)
    yahoo.listed["TAKEN"] = Listed("New Owner", {earlier: (3, 3), DAY: (80, 81)}, dividends={earlier: 0.1})
    history = source.history("TAKEN", date(2026, 1, 1))
    assert (list(history.bars), history.dividends) == ([DAY], {})


def test_a_search_puts_the_likeliest_first_and_leaves_out_warrants(source, massive):
    row = {"active": True, "market": "stocks", "primary_exchange": "XNAS", "type": "CS"}
    rows = [
        row | {"ticker": "BIGP", "name": "Big Pear Farms"},
        row | {"ticker": "PEARW", "name": "Pear Inc. Warrants", "type": "WARRANT"},
        row | {"ticker": "PR", "name": "Pear Inc."},
    ]
    massive.replies["/v3/reference/tickers"] = ok(results=rows, next_url=f"{massive.address}/v3/reference/tickers")
    assert [profile.symbol for profile in source.search("pear")] == ["PR", "BIGP"]
    assert len(massive.requests) == 1


def test_what_cannot_be_a_symbol_is_not_asked_for(source, massive):
    assert (source.describe("A-"), source.history("A..", DAY), massive.requests) == (None, History(), [])


def test_a_plan_without_single_trades_is_quoted_by_the_minute(source, massive, yahoo):
    yahoo.now = at("10-07 12:00")
    minute = {"c": 50.25, "t": milliseconds(at("10-07 11:44"))}
    massive.replies["/v2/snapshot"] = ok(tickers=[{"ticker": "CALM", "day": {"o": 50, "c": 50.25}, "min": minute}])
    assert source.quotes(["CALM"])["CALM"][:2] == (502500, at("10-07 11:44"))


def test_a_trade_before_the_open_is_no_quote(source, massive, yahoo):
    trade = {"p": 55, "t": milliseconds(at("10-08 06:40")) * 10**6}
    massive.replies["/v2/snapshot"] = ok(tickers=[{"ticker": "CALM", "day": {"o": 0, "c": 0}, "lastTrade": trade}])
    assert source.quotes(["CALM"]) == {}


def test_the_latest_yields_stand_for_the_days_since(source):
    assert list(source.treasury_yields(DAY)) == [DAY, date(2026, 10, 8)]


def test_the_free_plan_is_asked_for_quotes_once_an_hour(free_plan, source, yahoo):
    for _ in range(7):
        assert source.quotes(["CALM"]) == {}
        yahoo.now += timedelta(minutes=10)
    assert len(free_plan.requests) == 2


def test_the_free_plan_has_no_day_until_it_is_over(free_plan, source, yahoo):
    yahoo.now = at("10-07 22:00")
    assert source.whole_day(DAY, ["CALM"]) == {}
    assert source.history(BENCHMARK, DAY) == History()
    yahoo.now = at("10-08 00:05")
    assert source.whole_day(DAY, ["CALM"])["CALM"].bars[DAY].close == 500000


def test_a_sixth_request_in_a_minute_is_held_back_unless_the_budget_is_raised(db, free_plan, source, settings):
    def search():
        with feed.metered(budget.Need.SEARCHES) as metered:
            return metered.search("calm")

    assert all(search() for _ in range(5))
    with pytest.raises(OverBudget):
        search()
    free_plan.free = False
    settings.FEED_REQUESTS_PER_HOUR = 1000
    assert search()


def test_check_feed_fits_in_the_free_plans_minute_and_says_what_it_lacks(free_plan, source, yahoo, capsys):
    yahoo.listed["AAPL"] = Listed("Apple Example", yahoo.listed["CALM"].bars)
    call_command("check_feed")
    said = capsys.readouterr().out
    assert "The benchmark is the S&P 500 (SPY fund)." in said
    assert "Quotes: not in this plan, so real-time orders fill at the close" in said
    assert "Daily prices: AAPL closed at $50.00 on 2026-10-06" in said


@pytest.mark.parametrize(("key", "message"), [("wrong-key-987", "does not accept the key"), (f"{KEY}\nx", "usable")])
def test_a_bad_key_is_named_as_the_cause_and_never_shown(source, settings, caplog, key, message):
    settings.MASSIVE_API_KEY = key
    with pytest.raises(CommandError, match=message) as caught:
        call_command("check_feed")
    assert key[:12] not in "".join(traceback.format_exception(caught.value)) + caplog.text


@pytest.fixture
def recorded(shared, source, massive):
    files = {
        "/v3/reference/tickers/": "ticker-AAPL",
        "/v3/reference/tickers": "tickers",
        "/v2/snapshot": "snapshot",
        "/v2/aggs/grouped": "grouped-day",
        "/stocks/v1/splits": "splits",
        "/stocks/v1/dividends": "dividends",
    }
    for path, name in files.items():
        massive.replies[path] = (json.loads((shared / f"samples/massive/{name}.json").read_text()), 200)
    return source


def test_recorded_symbols(recorded):
    assert recorded.describe("AAPL")[:5] == ("AAPL", "Apple Inc.", "stock", "NASDAQ", 2488795282370)
    assert [profile[:4] for profile in recorded.search("alcoa")] == [("AA", "Alcoa Corporation", "stock", "NYSE")]


def test_a_recorded_quote(recorded):
    tick = recorded.quotes(["BCAT"])["BCAT"]
    assert (tick.price, tick.at) == (205060, datetime(2020, 11, 12, 14, 54, 54, tzinfo=UTC))
    assert (tick.open, tick.previous_close, tick.volume) == (206400, 206300, 37216)


def test_a_recorded_day_and_its_actions(recorded):
    day = date(2020, 10, 14)
    found = recorded.whole_day(day, ["GIK", "AMZN", "BRW", "CSSEN"])
    assert (found["GIK"].bars, found["GIK"].volumes) == ({day: Bar(day, 99900, 100200)}, {day: 895345})
    assert found["AMZN"].splits == {date(2022, 6, 6): 20}
    assert found["BRW"].splits == {date(2022, 5, 20): Fraction(1, 2)}
    assert found["CSSEN"].dividends[date(2025, 6, 12)] == Fraction("5937.5")
