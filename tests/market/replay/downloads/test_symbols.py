import pytest

from smg.market.replay.downloads.file_names import symbol_in


@pytest.mark.parametrize(
    ("name", "symbol"),
    [
        ("AAPL.csv", "AAPL"),
        ("F.csv", "F"),
        ("aapl.csv", "AAPL"),
        ("MAR.csv", "MAR"),
        ("GOOGL.csv", "GOOGL"),
        ("googl.csv", "GOOGL"),
        ("cmcsa.csv", "CMCSA"),
        ("NTDOY.csv", "NTDOY"),
        ("MKC-V.csv", "MKC.V"),
        ("aapl (1).csv", "AAPL"),
        ("vfiax.csv", "VFIAX"),
        ("AAPL - Copy.csv.csv", "AAPL"),
        ("Copy of AAPL.CSV", "AAPL"),
        ("BRK-B.csv", "BRK.B"),
        ("BRK_B_daily.csv", "BRK.B"),
        ("BRK.B", "BRK.B"),
        ("ko_us_d.csv", "KO"),
        ("acm-b_us_d (2).csv", "ACM.B"),
        ("brk-b.us.txt", "BRK.B"),
        ("NKE Historical Data.csv", "NKE"),
        ("HistoricalData_AAPL.csv", "AAPL"),
        ("daily_adjusted_IBM.csv", "IBM"),
        ("Untitled spreadsheet - MSFT.csv", "MSFT"),
        ("Download Data - STOCK_US_XNAS_AAPL.csv", "AAPL"),
        ("NASDAQ_AAPL, 1D.csv", "AAPL"),
        ("aapl_daily_historical-data-10-13-2026.csv", "AAPL"),
        ("KO_2020-01-01_2020-12-31.csv", "KO"),
    ],
)
def test_a_symbol_is_taken_from_a_name_that_is_clear(name, symbol):
    assert symbol_in(name) == symbol


@pytest.mark.parametrize(
    "name",
    [
        "NVIDIA Stock Price History.csv",
        "ASML Stock Price History (1).csv",
        "NVIDIA.csv",
        "Apple.csv",
        "apple.csv",
        "TESLA.csv",
        "ford.csv",
        "Ford.csv",
        "PRICES.csv",
        "DATA.csv",
        "data (3).csv",
        "table.csv",
        "test.csv",
        "Book1.csv",
        "Sheet1.csv",
        "HistoricalData_123.csv",
        "HistoricalPrices.csv",
        "JP Morgan.csv",
        "HP Inc.csv",
        "AT&T Historical Data.csv",
        "S&P 500 Historical Data.csv",
        "Berkshire Hathaway B.csv",
        "BRK B.csv",
        "BRKb Historical Data.csv",
        "acm-B_daily.csv",
        "Stock A.csv",
        "AAPL_MSFT.csv",
        "vod_uk_d.csv",
        "US stocks.csv",
        "Q1 2020.csv",
        "3M.csv",
        *("AUG 2020.csv", "MAR 2020.csv", "2020-NOV.csv", "MAY.csv", "june.csv", "YTD.csv", "FY 2020.csv", "FALL.csv"),
        *("MSFT_D.csv", "msft_d.csv", "KO-W.csv", "KO_M.csv", "U.S.csv"),
        *("LEGO.csv", "CHEVY.csv", "coca.csv", "KIA.csv", "KOHLS.csv", "MERCK.csv", "CROCS.csv", "HERTZ.csv"),
        "",
    ],
)
def test_no_symbol_is_guessed_from_any_other(name):
    assert symbol_in(name) == ""
