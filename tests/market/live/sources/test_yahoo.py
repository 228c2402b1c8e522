"""The real yfinance, on replies of our own making and on recorded ones."""

import csv
import json
from datetime import date
from fractions import Fraction
from itertools import pairwise

import pytest
from django.core.management import CommandError, call_command

from smg.market.gate.source_figures import distribution
from smg.market.live.source import FeedDown, History, RateLimited
from smg.market.live.yahoo import LEVERAGED_NAME, Yahoo
from tests.support import fake_yahoo
from tests.support.fake_yahoo import CannedSession, Listed
from tests.support.markets import at

OCTOBER = {day: date(2026, 10, day) for day in range(1, 32)}


def test_prices_and_dividends_are_restored_as_traded(yahoo):
    bars = {OCTOBER[1]: (2213.4, 2238.75), OCTOBER[2]: (444.61, 498.32), OCTOBER[5]: (4000.01, 3999.9999)}
    splits = {OCTOBER[2]: (5, 1), OCTOBER[5]: (1, 8)}
    yahoo.listed["BRK-B"] = Listed("Example", bars, dividends={OCTOBER[1]: 0.82}, splits=splits)
    yahoo.now = at("10-05 12:00")
    history = fake_yahoo.source().history("BRK.B", OCTOBER[1])
    assert [history.bars[OCTOBER[day]][1:] for day in (1, 2)] == [(22134000, 22387500), (4446100, 4983200)]
    assert (history.dividends, history.splits) == ({OCTOBER[1]: 8200}, {OCTOBER[2]: 5, OCTOBER[5]: Fraction(1, 8)})


def test_a_dividend_keeps_its_date_when_that_days_bar_is_missing(yahoo):
    del yahoo.listed["DIVI"].bars[OCTOBER[7]]
    yahoo.now = at("10-09 12:00")
    assert fake_yahoo.source().history("DIVI", OCTOBER[1]).dividends == {OCTOBER[7]: 10000}


def test_failures_are_told_apart_and_never_remembered(yahoo):
    source = fake_yahoo.source()
    assert source.history("NOPE", OCTOBER[1]) == History()
    for status, error in ((429, RateLimited), (503, FeedDown)):
        yahoo.status = status
        for call in (
            lambda: source.history("CALM", OCTOBER[1]),
            lambda: source.quotes(["CALM"]),
            lambda: source.search("calm"),
        ):
            with pytest.raises(error):
                call()
    yahoo.status = 200
    assert source.search("calm")[0].symbol == "CALM"


def test_one_request_quotes_a_hundred_symbols(yahoo):
    yahoo.listed |= {f"S{number}": yahoo.listed["CALM"] for number in range(150)}
    assert len(fake_yahoo.source().quotes([f"S{number}" for number in range(150)])) == 150
    assert len(yahoo.requests) == 2


@pytest.mark.parametrize(
    ("name", "geared"),
    [
        ("Example Daily Tech Bull 3X Shares", True),
        ("ProShares UltraPro Example", True),
        ("ProShares Short Example 500", True),
        ("Example -1x Inverse ETN", True),
        ("Example Ultra Short-Term Bond ETF", False),
        ("Example Leveraged Loan ETF", False),
        ("Example Long/Short Equity ETF", False),
    ],
)
def test_leveraged_and_inverse_funds_are_known_by_name(name, geared):
    assert bool(LEVERAGED_NAME.search(name)) == geared


def test_check_feed_reports_either_way(yahoo, capsys):
    yahoo.listed["AAPL"] = Listed("Apple Example", yahoo.listed["CALM"].bars)
    call_command("check_feed")
    assert "AAPL at $50.00, 6 hours old" in capsys.readouterr().out
    yahoo.status = 429
    with pytest.raises(CommandError, match="Quotes: Yahoo is limiting"):
        call_command("check_feed")


class Recording(CannedSession):
    def __init__(self, folder, **files):
        super().__init__()
        self.folder = folder / "samples/yahoo"
        self.files = files

    def answer(self, call, symbol, params):
        if call not in self.files:
            return {}, 404
        body = json.loads((self.folder / call / f"{self.files[call]}.json").read_text())
        return body, 404 if "404" in self.files[call] else 200


def recorded_history(shared, name):
    return Yahoo(Recording(shared, chart=name, quote="unknown-symbol")).history(name.split("-")[0], date(2019, 1, 1))


def test_recorded_history_across_a_split(shared):
    history = recorded_history(shared, "AAPL-split-and-dividend")
    assert history.splits == {date(2020, 8, 31): 4}
    assert history.dividends[date(2020, 11, 6)] == 2050
    rows = csv.DictReader((shared / "markets/2020/prices.csv").open())
    closes = {
        date.fromisoformat(row["date"]): Fraction(row["close"]) * 10_000 for row in rows if row["symbol"] == "AAPL"
    }
    assert len(history.bars) > 40
    # The two come from different vendors, and one keeps half cents.
    assert max(abs(bar.close - closes[day]) for day, bar in history.bars.items()) <= 50
    # This reply's window ends in 2021, so it leaves out the 10:1 split of 2024. That is why we never give an end.
    nvidia = recorded_history(shared, "NVDA-split-2021")
    assert (nvidia.bars[date(2021, 7, 19)].close, nvidia.splits) == (7511900 // 10, {date(2021, 7, 20): 4})


def test_every_recorded_chart_is_read(shared):
    found = {path.stem: recorded_history(shared, path.stem) for path in (shared / "samples/yahoo/chart").iterdir()}
    assert {name for name, history in found.items() if not history.bars} == {"SI-404-delisted", "AAPL-weekend-no-bars"}
    assert all(bar.open or bar.close for history in found.values() for bar in history.bars.values())
    assert sorted(found["MSFT-dividends-2021"].dividends.values()) == [5600, 5600, 5600, 6200]


@pytest.mark.parametrize(
    ("symbol", "expected"),
    [
        ("AAPL", ("stock", "NASDAQ")),
        ("ABBV", ("stock", "NYSE")),
        ("QQQ", ("etf", "NASDAQ")),
        ("AFRAF", ("stock", "OTC")),
        ("OCDO.L", ("stock", "an exchange abroad")),
        ("0P000071W8.TO", ("fund", "an exchange abroad")),
        *((dead, None) for dead in ("ADH", "SI", "SIX", "BTC-USD", "unknown-symbol")),
    ],
)
def test_recorded_symbols(shared, symbol, expected):
    summary = (
        {"quoteSummary": f"{symbol}-all"} if (shared / f"samples/yahoo/quoteSummary/{symbol}-all.json").exists() else {}
    )
    profile = Yahoo(Recording(shared, quote=symbol, **summary)).describe(symbol)
    assert (profile and (profile.kind, profile.exchange)) == expected
    if symbol == "AAPL":
        assert (profile.market_cap, profile.sector, profile.leveraged) == (3674405863424, "Technology", False)


def test_recorded_quotes_and_search(shared):
    ticks = Yahoo(Recording(shared, quote="AAPL-BABA")).quotes(["AAPL", "BABA"])
    assert (ticks["AAPL"].price, ticks["BABA"].at.timestamp()) == (2446000, 1739566802)
    found = Yahoo(Recording(shared, search="apple")).search("apple")
    assert [profile.symbol for profile in found if profile.exchange in ("NASDAQ", "NYSE")] == ["AAPL", "APLE"]


def test_a_funds_capital_gain_is_paid_once():
    assert distribution(0.30, 2.00, None) == 2.30
    assert distribution(2.30, 2.00, price_drop=2.40) == 2.30
    assert distribution(3.00, 2.00, price_drop=5.10) == 5.00


@pytest.mark.parametrize(("fund", "day"), [("DODFX", "2025-12-18"), ("VWILX", "2025-12-17"), ("VWILX", "2024-12-18")])
def test_recorded_capital_gains_are_not_counted_twice(shared, fund, day):
    rows = list(csv.DictReader((shared / f"samples/yahoo-faults/{fund}-1d-cg-double-count.csv").open()))
    before, row = next((one, two) for one, two in pairwise(rows) if two["Date"].startswith(day))
    dividend = float(row["Dividends"])
    drop = float(before["Close"]) - float(row["Close"])
    assert distribution(dividend, float(row["Capital Gains"]), drop) == dividend
