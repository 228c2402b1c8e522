import pytest

from tests.support.downloads import october, read, table

TIINGO = "close,adjClose,divCash,splitFactor"
YFINANCE = "Close,Adj Close,Dividends,Stock Splits"


@pytest.mark.parametrize(
    ("header", "before", "after", "as_traded"),
    [
        pytest.param(TIINGO, "100,95.238095,0,1", "103,103,0,1.05", True, id="a stock dividend on an up day"),
        pytest.param(TIINGO, "2,20,0,1", "16,16,0,0.1", True, id="a reverse split"),
        pytest.param(TIINGO, "100,94.285714,0,1", "97,97,1,1.05", True, id="with a dividend"),
        pytest.param(TIINGO, "400,99,0,1", "99,99,400,4", True, id="with a wrong dividend"),
        pytest.param("Close,Adj Close", "400,100", "100,100", True, id="implied"),
        pytest.param(TIINGO, "100,90,0,1", "97,87.3,0,1.05", False, id="no step"),
        pytest.param(TIINGO, "100,99,0,1", "97,97,1,1.05", False, id="only the dividend's step"),
        pytest.param(YFINANCE, "100,100,0,0", "97,97,0,1.05", False, id="yfinance"),
        pytest.param("Close,Dividends,Stock Splits", "100,0,0", "97,0,1.05", False, id="yfinance's default"),
        pytest.param("Adj Close,Split", "100,0", "97,2", False, id="only adjusted closes"),
        pytest.param(TIINGO, "100,100,0,1", "50,50,0,2", None, id="adjusted closes that repeat the closes"),
        pytest.param("Close,Dividends,Splits", "100,0,0", "50,0,2", None, id="no adjusted closes"),
        pytest.param(TIINGO, "800,100,0,1", "100,100,0,7", None, id="a step of another ratio"),
        pytest.param(TIINGO, "0.50,0.25,0,1", "0.50,0.25,0,1.02", None, id="too coarse"),
        pytest.param(TIINGO, "100,,0,1", "50,49,0,2", None, id="a missing adjusted close"),
        pytest.param(TIINGO, "100,80,0,1", "80,80,20,1.25", None, id="a spin-off listed both ways"),
    ],
)
def test_whether_a_file_is_as_traded_at_a_split(header, before, after, as_traded):
    series = read(table(header, before, after))
    assert list(series.splits) == [october(13)]
    assert series.as_traded.get(october(13)) is as_traded


def test_a_split_listed_a_day_from_its_step_is_not_called_adjusted():
    assert read(table(TIINGO, "20,10,0,1", "10,10,0,1", "10,10,0,2")).as_traded == {}


@pytest.mark.parametrize(
    ("header", "before", "after", "implied"),
    [
        pytest.param(TIINGO, "100,99.5,0,1", "99,99,0.5,1", 5000, id="as listed"),
        pytest.param(TIINGO, "100,99.960001,0,1", "99,99,4,1", 400, id="a hundredth of what is listed"),
        pytest.param(TIINGO, "400,99,0,1", "99,99,1,4", 40000, id="listed for each new share"),
        pytest.param(TIINGO, "400,99.75,0,1", "99,99,1,4", 10000, id="listed for each old share"),
        pytest.param(YFINANCE, "100,99,0,0", "99,99,1,4", 10000, id="closes that allow for the split"),
        pytest.param(TIINGO, "100,90,0,1", "100,90,1,1", None, id="no step"),
        pytest.param(TIINGO, "100,99.98,0,1", "99,99,0.02,1", None, id="too coarse"),
        pytest.param(TIINGO, "800,99,0,1", "99,99,1,7", None, id="beside a doubtful split"),
        pytest.param("Close,Dividend", "100,0", "99,1", None, id="no adjusted closes"),
        pytest.param("Close,Adj Close", "100,99", "99,99", None, id="not listed"),
    ],
)
def test_the_sum_that_the_adjusted_closes_give_for_a_listed_dividend(header, before, after, implied):
    series = read(table(header, before, after))
    assert list(series.dividends) == [october(13)]
    assert series.implied_dividends.get(october(13)) == implied
