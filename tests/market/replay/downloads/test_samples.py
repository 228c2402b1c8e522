"""Real downloads, and files in the forms of public bug reports."""

from datetime import date
from io import BytesIO

import pytest

from smg.common.tables.reading import BadFile
from smg.market.replay.downloads import Download, read_downloads

AUGUST_31 = date(2020, 8, 31)


def read(path, data=None):
    data = data or path.read_bytes()
    return read_downloads(Download(path.name, BytesIO(data)), [Download(path.name, BytesIO(data))])[1]


@pytest.mark.parametrize(
    ("name", "symbol", "first_day", "close", "dividends"),
    [
        ("googlefinance-GOOG", "GOOG", "2020-11-02", 1626.03, []),
        ("investing-com-SP500-daily", "SP500", "2024-10-07", 5695.94, []),
        ("nasdaq-com-2020-style-AAPL", "AAPL", "2019-12-03", 259.45, []),
        ("nasdaq-com-AAPL", "AAPL", "2023-04-26", 163.76, []),
        ("stooq-aapl_us_d", "AAPL", "2020-07-27", 91.9687, []),
        ("yahoo-excel-resaved-GE", "GE", "2020-02-06", 12.95, [100]),
        ("yahoo-historical-NVDA", "NVDA", "2021-11-26", 315.03, [400]),
        ("yahoo-historical-VFIAX", "VFIAX", "2020-02-18", 311.75, [11790]),
        ("yahoo-null-rows-EURGBP", "EURGBP", "2019-09-06", 0.8952, []),
        ("yfinance-download-GSPC", "GSPC", "2023-01-03", 3824.14, []),
        ("yfinance-history-EWG", "EWG", "2022-01-03", 33.16, [7920]),
    ],
)
def test_a_real_download(shared, name, symbol, first_day, close, dividends):
    series = read(shared / f"samples/price-files/{name}.csv")
    assert (series.symbol, str(series.bars[0].day), series.bars[0].close / 10_000) == (symbol, first_day, close)
    assert list(series.dividends.values()) == dividends
    assert (series.kind == "fund") == (symbol == "VFIAX")


def test_a_real_weekly_download_is_refused(shared):
    with pytest.raises(BadFile, match="one row a week"):
        read(shared / "samples/price-files/investing-com-SP500-weekly.csv")


@pytest.mark.parametrize("name", ["CALM-1d-no-bad-divs", "VWILX-1d-cg-double-count-fixed"])
def test_the_dividends_worked_out_are_those_that_yahoo_lists(shared, name):
    path = shared / f"samples/yahoo-faults/{name}.csv"
    unlisted = path.read_bytes().replace(b"Dividends", b"Hidden").replace(b"Capital Gains", b"Also hidden")
    listed = read(path).dividends
    assert listed
    assert read(path, unlisted).dividends == listed


@pytest.mark.parametrize(
    ("folder", "symbols", "kind", "dividends", "splits"),
    [
        ("tiingo", ["ACME"], "stock", {}, {AUGUST_31: 4}),
        ("yahoo-dividend", ["ACME"], "stock", {AUGUST_31: 50000}, {}),
        ("yahoo-page-dividend-row", ["ACME"], "stock", {AUGUST_31: 2500}, {}),
        ("yahoo-page-headings", ["ACME"], "stock", {}, {}),
        ("yfinance-reset-index", ["ACME"], "stock", {}, {}),
        ("yfinance-two-tickers", ["ACME", "BOLT"], "stock", {}, {}),
        ("stooq-class", ["ACM.B"], "stock", {}, {}),
        ("investing-name", [""], "stock", {}, {}),
        ("no-opens", ["ACME"], "stock", {}, {}),
        ("stockhistory-na", ["ACME"], "stock", {}, {}),
        ("close-only", ["ACMEX"], "fund", {}, {}),
    ],
)
def test_a_reported_form(shared, folder, symbols, kind, dividends, splits):
    benchmark = shared / "samples/faults/downloads/benchmark.csv"
    files = [Download(path.name, BytesIO(path.read_bytes())) for path in (benchmark.parent / folder).iterdir()]
    _, *found = read_downloads(Download(benchmark.name, BytesIO(benchmark.read_bytes())), files)
    assert [series.symbol for series in found] == symbols
    for series in found:
        assert (series.kind, series.dividends, series.splits) == (kind, dividends, splits)
        assert len(series.bars) == 5
