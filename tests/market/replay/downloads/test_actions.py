from datetime import date
from fractions import Fraction
from random import Random

import pytest

from smg.market import calendar
from tests.support.downloads import notes_of, october, read, table


def test_prices_as_traded_keep_their_split_and_dividend():
    series = read(table("close,open,adjClose,divCash,splitFactor", "400,401,99,0,1", "396,396,99,4,1", "99,99,99,0,4"))
    assert [bar.close for bar in series.bars] == [4000000, 3960000, 990000]
    assert (series.dividends, series.splits) == ({october(13): 40000}, {october(14): 4})


@pytest.mark.parametrize(
    ("written", "ratio"),
    [("0.3333", "1/3"), ("0.0667", "1/15"), ("0.005", "1/200"), ("1.5", "3/2"), ("1.324", "331/250"), ("2:1", "2")],
)
def test_a_split_factor_is_a_ratio(written, ratio):
    assert read(table("close,split_coefficient", "10,1.0", f"10,{written}")).splits == {october(13): Fraction(ratio)}


def test_a_web_pages_rows_of_dividends_and_splits():
    rows = "2026-10-13,0.25 Dividend,\n2026-10-13,$0.50 Dividend,\n2026-10-14,1:8 Stock Splits,\n"
    series = read(table("Open,Close", "9,10", "9,10", "9,10") + "\n" + rows)
    assert (series.dividends, series.splits) == ({october(13): 7500}, {october(14): Fraction(1, 8)})


def test_dividends_are_not_paid_on_top_of_closes_adjusted_for_them():
    series = read(table("Open,Close,Dividends,Stock Splits", "9,10,0,0", "9,10,0.25,2"))
    assert (series.dividends, series.splits) == ({}, {october(13): 2})
    assert notes_of(series) == ["Its prices are adjusted for its dividends, so they are not paid again."]


def test_a_funds_capital_gain_is_paid_once():
    text = table("Close,Adj Close,Dividends,Capital Gains", "100,81,0,0", "90,90,10,9")
    assert read(text).dividends == {october(13): 100000}


def test_an_action_on_a_day_without_a_price_waits_for_the_next():
    series = read(table("Close,Adj Close,Dividends", "10,9,0", "null,null,1", "9,9,0"))
    assert series.dividends == {october(14): 10000}


@pytest.mark.parametrize(
    ("before", "after", "dividend", "split"),
    [
        ("100,95", "95,95", 50000, None),
        ("100,99.795", "100,100", 2050, None),
        ("400,100", "100,100", None, 4),
        ("150,100", "100,100", None, Fraction(3, 2)),
        ("2.13,21.30", "20,20", None, Fraction(1, 10)),
        ("645.57,92.224286", "93.7,93.7", None, 7),
        ("200,99.5", "99.5,99.5", 10000, 2),
        ("100,76.5", "76.5,76.5", 235000, None),
        ("100,90", "110,99", None, None),
    ],
)
def test_a_step_in_the_adjusted_closes_is_a_dividend_or_a_split(before, after, dividend, split):
    series = read(table("Close,Adj Close", before, after))
    assert (series.dividends.get(october(13)), series.splits.get(october(13))) == (dividend, split)


def test_a_listed_dividend_is_not_also_taken_for_a_split():
    series = read(table("Close,Adj Close,Dividends", "100,75,0", "100,100,25"))
    assert (series.dividends, series.splits) == ({october(13): 250000}, {})


def test_a_split_listed_a_day_from_its_step_is_one_split():
    series = read(table("Close,Adj Close,Stock Splits", "20,10,0", "10,10,0", "10,10,2"))
    assert (series.dividends, series.splits) == ({}, {october(14): 2})


def test_one_wrong_adjusted_close_is_no_dividend():
    assert read(table("Close,Adj Close", "50,49", "50,50", "50,49", "50,49")).dividends == {}


@pytest.mark.parametrize("form", [".2f", ".4f", ".6f", ".6g"])
@pytest.mark.parametrize("seed", range(5))
def test_rounding_neither_makes_nor_changes_a_dividend(form, seed):
    random = Random(seed)
    days = [session.day for session in calendar.sessions_between(date(2024, 1, 1), date(2025, 12, 31))]
    cents = {day: random.randint(5, 150) for day in days[40:-20:63]}
    close = random.uniform(30, 400)
    factor = 0.9
    rows = []
    for at, day in reversed(list(enumerate(days))):
        close = round(close * random.uniform(0.98, 1.02), 2)
        factor *= 1 - cents.get(days[(at + 1) % len(days)], 0) / 100 / close
        rows.append(f"{day},{close},{close * factor:{form}}")
    series = read("\n".join(["Date,Close,Adj Close", *rows]))
    assert {day: round(paid / 100) for day, paid in series.dividends.items()} == cents
    assert series.splits == {}


def test_closes_that_a_spreadsheet_rounded_make_no_dividends():
    assert (
        read(table("Close,Adj Close", "10.12,9.1116", "10.13,9.1134", "10.12,9.1116", "10.13,9.1134")).dividends == {}
    )


@pytest.mark.parametrize("missing", ["", "0.000000", "#N/A", "null", "-"])
def test_a_missing_open_is_the_previous_close(missing):
    series = read(table("Open,Close", "9,10", f"{missing},12"))
    assert series.bars[1].open == 100000
    assert notes_of(series) == ["The open is missing for 2026-10-13, so the previous close is used."]


@pytest.mark.parametrize(
    ("row", "opening"),
    [(",26,0,4", 25), (",101,0,4", 100), (",96,5,1", 95), (",50,2,2", 49), (",100,25,1", 100)],
    ids=["split", "split already adjusted for", "dividend", "both", "a dividend that the price denies"],
)
def test_a_missing_open_is_what_the_days_action_leaves(row, opening):
    assert read(table("open,close,divCash,splitFactor", "99,100,0,1", row)).bars[1].open == opening * 10000


@pytest.mark.parametrize(
    ("header", "row", "name", "kind"),
    [
        ("Close", "10", "ACME.csv", "fund"),
        ("NAV", "10", "ACME.csv", "fund"),
        ("Open,High,Low,Close,Volume", "10,10,10,10,0", "ACME.csv", "fund"),
        ("Open,Close", "N/A,10", "ACMEX.csv", "fund"),
        ("Open,Close", "N/A,10", "ACME.csv", "stock"),
        ("Open,High,Low,Close", "10,11,9,10", "ACME.csv", "stock"),
        ("Close,Volume", "10,500", "ACME.csv", "stock"),
    ],
)
def test_a_fund_has_one_price_a_day_and_no_volume(header, row, name, kind):
    series = read(table(header, row, row), name)
    assert (series.kind, series.bars[1].open) == (kind, 100000 if kind == "stock" else None)


@pytest.mark.parametrize("form", [".2f", ".6f"])
@pytest.mark.parametrize("ratio", ["6/5", "11/10", "21/20", "7/5", "8/5", "10/11"])
def test_a_step_of_a_stock_dividends_ratio_is_a_split(ratio, form):
    series = read(table("Close,Adj Close", f"90.57,{90.57 / Fraction(ratio):{form}}", "88.13,88.13"))
    assert (series.dividends, series.splits) == ({}, {october(13): Fraction(ratio)})
    assert series.as_traded == {october(13): True}


@pytest.mark.parametrize("ratio", ["103/100", "23/20", "9/8", "9/10"])
def test_a_rare_ratio_is_a_split_where_the_figures_are_fine(ratio):
    series = read(table("Close,Adj Close", f"90.57,{90.57 / Fraction(ratio):.6f}", "88.131,88.131"))
    assert (series.dividends, series.splits) == ({}, {october(13): Fraction(ratio)})


@pytest.mark.parametrize(
    ("rows", "dividend"),
    [
        pytest.param(["90.57,86.27", "88.13,88.13"], 43000, id="a cent or so from 21:20"),
        pytest.param(["20.61,20.01", "20.13,20.13"], 6000, id="103:100 in coarse figures"),
        pytest.param(["120.099998,112.242998", "110.44,110.44"], 78570, id="107:100 and tenths of a cent"),
        pytest.param(["102,100", "100.123456,100.123456"], 20000, id="51:50 and whole cents"),
    ],
)
def test_a_dividend_near_a_ratio_stays_a_dividend(rows, dividend):
    series = read(table("Close,Adj Close", *rows))
    assert (series.dividends, series.splits) == ({october(13): dividend}, {})


@pytest.mark.parametrize("close", ["102.1", "102.099998", "0.4312"])
def test_a_teachers_own_column_of_dividends_is_paid(close):
    series = read(table("Open,Close,Dividends", f"{close},{close},0", f"{close},{close},0.02"))
    assert (series.dividends, notes_of(series)) == ({october(13): 200}, [])


def test_some_of_yfinances_columns_are_known_by_their_fractions_of_a_cent():
    series = read(table("Open,Close,Dividends", "99.8,100.063721,0", "100.1,100.25,2"))
    assert series.dividends == {}
    assert notes_of(series) == ["Its prices are adjusted for its dividends, so they are not paid again."]
