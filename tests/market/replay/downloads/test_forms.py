from io import BytesIO

import pytest

from smg.common.tables.reading import BadFile
from smg.market.replay import downloads
from smg.market.replay.downloads import Download
from tests.support.downloads import notes_of, october, read, read_all

PLAIN = "Date,Open,Close\n2026-10-12,10,11\n2026-10-13,11,12.5\n"
ACME = [(october(12), 100000, 110000), (october(13), 110000, 125000)]
BOLT = [(october(12), 200000, 210000), (october(13), 210000, 220000)]
ONE_SECURITY = {
    "Yahoo": "Date,Open,High,Low,Close,Adj Close,Volume\n2026-10-12,10.000000,1,1,11.000001,11.000001,5\n"
    "2026-10-13,11,1,1,12.5,12.5,5\n",
    "Yahoo's page": "Date\tOpen\tClose*\tAdj Close**\nOct 13, 2026\t11.00\t12.50\t12.50\nOct 12, 2026\t10\t11\t11\n"
    "*Close price adjusted for splits.\n",
    "Yahoo's page with explanations": "Date,Open,Close Close price adjusted for splits.,"
    "Adj Close Adjusted close price adjusted for splits and dividends.\n2026-10-12,10,11,11\n2026-10-13,11,12.5,12.5\n",
    "Nasdaq": "Date, Close/Last, Volume, Open\n10/13/2026, $12.50, 5, $11\n10/12/2026, $11, 5, $10\n",
    "Investing.com": '\ufeff"Date","Price","Open","Vol."\n"10/13/2026","12.5","11",""\n"10/12/2026","11","10","1M"\n',
    "GOOGLEFINANCE": "Date,Open,Close\n10/12/2026 16:00:00,10,11\n10/13/2026 16:00:00,11,12.5\n",
    "GOOGLEFINANCE without a date format": "Date,Open,Close\n46307.66667,10,11\n46308.66667,11,12.5\n",
    "yfinance in California": "Date,Open,Close\n2026-10-11 21:00:00-07:00,10,11\n2026-10-12 21:00:00-07:00,11,12.5\n",
    "a name for a symbol": "Date,Symbol,Open,Close\n2026-10-12,Acme Inc,10,11\n2026-10-13,Acme Inc,11,12.5\n",
    "a sheet with margins": ",,,\n,My prices,,\n,Date,Open,Close\n,2026-10-12,10,11\n,2026-10-13,11,12.5\n",
    "Tiingo": "date,close,open,adjClose,adjOpen\n2026-10-12T00:00:00.000Z,11,10,5.5,5\n2026-10-13,12.5,11,6.25,5.5\n",
    "Alpha Vantage": "timestamp,open,close,adjusted_close\n2026-10-13,11,12.5,12.5\n2026-10-12,10,11,11\n",
    "Alpha Vantage in pandas": "date,1. open,4. close\n2026-10-13,11,12.5\n2026-10-12,10,11\n",
    "Barchart": 'Time,Open,Last,Change\n10/13/2026,11,12.5,1.5\n10/12/2026,10,11,0\n"Downloaded from a site"\n',
    "TradingView": "time,open,close\n1791811800,10,11\n1791898200,11,12.5\n",
    "only adjusted columns": "Date,Adj. Open,Adj. Close\n2026-10-12,10,11\n2026-10-13,11,12.5\n",
    "pandas with row numbers": ",Date,Open,Close\n0,2026-10-12,10,11\n1,2026-10-13,11,12.5\n",
    "pandas with unnamed dates": ",Open,Close\n2026-10-12,10,11\n2026-10-13,11,12.5\n",
    "dates last": "Close,Open,Date\n11,10,2026-10-12\n12.5,11,2026-10-13\n",
    "units in the headings": "Date,Open ($),CLOSE (USD)\n2026-10-12,10,11\n2026-10-13,11,12.5\n",
    "a row of units": PLAIN.replace("Close\n", "Close\n,USD,USD\n"),
    "totals": PLAIN + "Total,21,23.5\nAverage,10.5,11.75\n",
    "decimal commas": "Date;Open;Close\n12.10.2026;10,00;11,00\n13.10.2026;11,00;12,50\n",
    "two pages pasted together": PLAIN + PLAIN,
    "a column of remarks": "Date,Note,Open,Close\n2026-10-12,Dividend soon,10,11\n2026-10-13,,11,12.5\n",
}
WITH_ITS_SYMBOL = {
    "yfinance": "Price,Close,Open\nTicker,ACME,ACME\nDate,,\n2026-10-12,11,10\n2026-10-13,12.5,11\n",
    "yfinance by ticker": "Ticker,ACME,ACME\nPrice,Open,Close\nDate,,\n2026-10-12,10,11\n2026-10-13,11,12.5\n",
    "yfinance with its index reset": "Date,Close,Open\n,ACME,ACME\n2026-10-12,11,10\n2026-10-13,12.5,11\n",
    "yfinance with row numbers": "Price,Date,Close,Open\nTicker,,ACME,ACME\n0,2026-10-12,11,10\n1,2026-10-13,12.5,11\n",
    "yfinance with a formula filled down": "Price,Close,Open,Gain\nTicker,ACME,ACME,#VALUE!\nDate,,,0\n"
    "2026-10-12,11,10,1\n2026-10-13,12.5,11,1.5\n",
    "quantmod": '"Index","ACME.Open","ACME.Close"\n2026-10-12,10,11\n2026-10-13,11,12.5\n',
    "Stooq's archive": "<TICKER>,<PER>,<DATE>,<TIME>,<OPEN>,<CLOSE>\nACME.US,D,20261012,000000,10,11\n"
    "ACME.US,D,20261013,000000,11,12.5\n",
    "STOCKHISTORY": "XNAS:ACME,,\n" + PLAIN,
    "a labeled title": "Symbol:,ACME\n" + PLAIN,
}
WIDE_ROWS = "2026-10-12,10,11,20,21\n2026-10-13,11,12.5,21,22\n"
TWO_SECURITIES = {
    "by field": "Price,Open,Open,Close,Close\nTicker,ACME,BOLT,ACME,BOLT\nDate,,,,\n"
    "2026-10-12,10,20,11,21\n2026-10-13,11,21,12.5,22\n",
    "by ticker": "Ticker,ACME,ACME,BOLT,BOLT\nPrice,Open,Close,Open,Close\nDate,,,,\n" + WIDE_ROWS,
    "unnamed header rows": ",ACME,ACME,BOLT,BOLT\n,Open,Close,Open,Close\nDate,,,,\n" + WIDE_ROWS,
    "merged cells": ",ACME,,BOLT,\nDate,Open,Close,Open,Close\n" + WIDE_ROWS,
    "joined headings": "Date,Open_ACME,Close_ACME,BOLT Open,BOLT Close\n" + WIDE_ROWS,
    "tuples": "Date,\"('Open', 'ACME')\",\"('Close', 'ACME')\",\"('BOLT', 'Open')\",\"('BOLT', 'Close')\"\n"
    + WIDE_ROWS,
    "side by side": "ACME,,,,BOLT,,\nDate,Open,Close,,Date,Open,Close\n"
    "2026-10-12,10,11,,2026-10-13,21,22\n2026-10-13,11,12.5,,2026-10-12,20,21\n",
    "long": "Date,Ticker,Open,Close\n2026-10-12,ACME,10,11\n2026-10-12,BOLT,20,21\n"
    "2026-10-13,acme,11,12.5\n2026-10-13,BOLT,21,22\n",
}


@pytest.mark.parametrize("text", ONE_SECURITY.values(), ids=ONE_SECURITY)
def test_each_form_gives_the_same_prices(text):
    series = read(text)
    assert (series.symbol, series.kind, series.bars) == ("ACME", "stock", ACME)
    assert (series.dividends, series.splits, notes_of(series)) == ({}, {}, [])


@pytest.mark.parametrize("text", WITH_ITS_SYMBOL.values(), ids=WITH_ITS_SYMBOL)
def test_a_symbol_inside_the_file_is_preferred_to_its_name(text):
    series = read(text, "WRONG.csv")
    assert (series.symbol, series.bars, series.file) == ("ACME", ACME, "WRONG.csv")


@pytest.mark.parametrize("text", TWO_SECURITIES.values(), ids=TWO_SECURITIES)
def test_one_file_can_hold_several_securities(text):
    assert [(series.symbol, series.bars) for series in read_all(text)] == [("ACME", ACME), ("BOLT", BOLT)]


def test_a_table_of_closes_has_its_symbols_as_headings():
    found = read_all("Date,ACME,BRK-B,LOW\n2026-10-12,1,2,3\n2026-10-13,4,5,6\n")
    assert [(series.symbol, series.bars[1].close) for series in found] == [
        ("ACME", 40000),
        ("BRK.B", 50000),
        ("LOW", 60000),
    ]


def test_tables_side_by_side_without_labels_take_no_symbol_from_the_files_name():
    found = read_all("Date,Close,Date,Close\n2026-10-12,1,2026-10-12,2\n2026-10-13,1,2026-10-13,2\n2026-10-14,1,,\n")
    assert [(series.symbol, len(series.bars)) for series in found] == [("", 3), ("", 2)]


def test_a_symbol_whose_columns_are_empty_is_named_and_left_out():
    [series] = read_all("Price,Close,Close\nTicker,ACME,GONE\nDate,,\n2026-10-12,1,\n2026-10-13,2,\n")
    assert "Left out, with prices for fewer than two trading days: GONE." in notes_of(series)


def test_the_benchmark_comes_first_and_has_only_closes():
    benchmark = "Price,Close,Close,Open,Open\nTicker,ACME,^IDX,ACME,^IDX\n2026-10-12,1,50,1,49\n2026-10-13,1,51,1,50\n"
    index, _ = downloads.read_downloads(
        Download("a.csv", BytesIO(benchmark.encode())), [Download("b.csv", BytesIO(PLAIN.encode()))]
    )
    assert (index.kind, index.bars) == ("index", [(october(12), None, 500000), (october(13), None, 510000)])


def test_a_benchmark_among_several_stocks_is_not_guessed():
    with pytest.raises(BadFile, match="only the benchmark"):
        downloads.read_downloads(Download("a.csv", BytesIO(TWO_SECURITIES["long"].encode())), [])


@pytest.mark.parametrize(
    ("written", "shares"), [('"1,000"', 1000), ("1.25M", 1250000), ("7.0", 7), ("1.000", 1000), ("-", None)]
)
def test_volumes(written, shares):
    series = read(f"Date,Close,Volume\n2026-10-12,1,{written}\n2026-10-13,1,5\n")
    assert series.volumes.get(october(12)) == shares


def test_rows_that_are_left_out_are_named():
    series = read(PLAIN + "2026-10-14,null,null\n2026-10-11,9,9\n")
    assert series.bars == ACME
    assert notes_of(series) == [
        "Left out, as the exchange's calendar has no trading then: 2026-10-11.",
        "There is no close for 2026-10-14, so nothing trades then.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Open,Close\n2026-10-05,1,2\n2026-10-12,1,2\n2026-10-19,1,2\n", "one row a week"),
        (PLAIN + "2026-10-13,1,2\n", "Line 4: This day has more than one row"),
        (PLAIN + "2026-10-14,1,about 2\n", "Line 4: The close “about 2” is not a number"),
        (PLAIN + ",1,2\n", "Line 4: The date is empty"),
        (PLAIN + "2026-10-13,Big Stock Split\n", "Line 4: .* such as 2:1"),
        (PLAIN.replace("2026", "2015"), "shares no dates"),
        ("Open,Close\n1,2\n", "needs a Date and a Close"),
        ("Date,Open\n2026-10-12,2\n", "needs a Date and a Close"),
        ("Date,Close,Close\n2026-10-12,1,2\n", "two columns named close"),
        (PLAIN + "**Oct 14** 2026,1,2\n", "Line 4: .* is not a date"),
        (" \n", "The file is empty"),
        ("Date,Open,Close\n", "fewer than two trading days"),
    ],
)
def test_a_bad_download_names_the_cause(text, cause):
    with pytest.raises(BadFile, match=cause) as error:
        read(text)
    assert error.value.file == "ACME.csv"


def test_too_many_securities_are_refused(monkeypatch):
    monkeypatch.setattr(downloads, "MAX_SECURITIES", 1)
    with pytest.raises(BadFile, match="more than 1 securities"):
        read_all(TWO_SECURITIES["long"])


def test_a_file_too_long_for_its_width_is_refused_before_its_rows_are_read():
    header = "Date," + ",".join(f"A{number}" for number in range(200))
    with pytest.raises(BadFile, match="more than 5,000 rows"):
        read(header + "\nnot read" * 5001)
