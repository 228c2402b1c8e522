import re
from datetime import date
from fractions import Fraction

import pytest

from smg.common.tables import reading
from smg.common.tables.reading import BadFile
from smg.market.replay import files
from tests.support.markets import ACTIONS, SECURITIES, market_data, prices_csv
from tests.support.markets import files as clean_files

PRICES = prices_csv()
ISO = r"(\d{4})-(\d\d)-(\d\d)"


def test_a_market_is_read_whole():
    data = market_data()
    ids = {listing.symbol: listing.id for listing in data.listings}
    assert data.bars[ids["TBOND"]][0] == (date(2026, 9, 30), None, 995000)
    assert [(action.kind, action.amount, action.ratio) for action in data.actions] == [
        ("dividend", 10000, 1),
        ("split", 0, 2),
        ("cash_out", 300000, 1),
    ]


RESAVED = {
    "byte order mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "UTF-16 with tabs": lambda text: text.replace(",", "\t").encode("utf-16"),
    "semicolons and decimal commas": lambda text: re.sub(r"(\d)\.(\d)", r"\1,\2", text.replace(",", ";")),
    "title and blank rows": lambda text: "My market\n\n" + text.replace("\n", "\n,,,\n"),
    "a separator hint": lambda text: "sep=;\n" + text.replace(",", ";"),
    "headings in title case": lambda text: re.sub("^.*", lambda line: line[0].replace("_", " ").title(), text, count=1),
    "spaces after commas": lambda text: text.replace(",", ", "),
    "American dates": lambda text: re.sub(ISO, lambda d: f"{int(d[2])}/{int(d[3])}/{d[1]}", text),
    "European dates": lambda text: re.sub(ISO, r"\3.\2.\1", text),
    "dates with a time": lambda text: re.sub(ISO, r"\1-\2-\3 00:00:00", text),
    "money with signs and groups": lambda text: text.replace(",,1000\n", ',,"$1,000.00"\n').replace(
        "9000000000", "9E+09"
    ),
    "a ratio taken for a time": lambda text: text.replace("2:1", "02:01:00"),
    "float noise": lambda text: text.replace("99.5\n", "99.50000000000001\n"),
}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_files_as_people_save_them_give_the_same_market(resave):
    assert market_data(**{name: resave(data.decode()) for name, data in clean_files().items()}) == market_data()


def test_rows_may_come_in_any_order():
    header, *rows = PRICES.splitlines()
    assert market_data(prices="\n".join([header, *reversed(rows)])) == market_data()


def test_windows_text_keeps_its_accents():
    data = market_data(securities=SECURITIES.replace("Calm Cereal", "Café Céréale").encode("cp1252"))
    assert data.listings[1].name == "Café Céréale"


@pytest.mark.parametrize(
    ("file", "row", "cause"),
    [
        ("securities", "CALM,Again,stock", "listed twice"),
        ("securities", "NEW,New,crypto", "not one of stock"),
        ("securities", "NEW,,stock", "name is empty"),
        ("securities", "A/B,New,stock", "letters, digits"),
        ("securities", "TWO,Second,index", "second index"),
        ("securities", "NEW,New,corporate,,,5,,A", "maturity is empty"),
        ("securities", "NEW,New,corporate,,,5,2030-01-01,Great", "AAA to D"),
        ("securities", "NEW,New,stock,,lots", "not a number"),
        ("securities", "NEW,New,corporate,,,5,2200-01-01,A", "between the years 1900 and 2200"),
        ("securities", "NEW," + "x" * 201 + ",stock", "longer than 200 characters"),
        ("prices", "2026-12-01,NOPE,1,1", "not in the securities file"),
        ("prices", "2026-10-01,CALM,1,1", "already has a price"),
        ("prices", "2026-10-03,CALM,1,1", "closed on Saturday"),
        ("prices", "2026-02-30,CALM,1,1", "not a date"),
        ("prices", "01/12/2026,CALM,1,1", "day-first or month-first"),
        ("prices", "1066-10-16,CALM,1,1", "from 1971"),
        ("prices", "2026-12-01,CALM,,1", "open is empty"),
        ("prices", "2026-12-01,CALM,1,0", "must be from 0.0001"),
        ("prices", "2026-12-01,CALM,1,-5", "must be from 0.0001"),
        ("prices", "2026-12-01,CALM,1,NaN", "not a number"),
        ("prices", "2026-12-01,CALM,1,1e30", "must be from"),
        ("prices", "2026-12-01,CALM,1,1.23456", "more than 4 decimal"),
        ("prices", "2026-12-01,CALM,1,1,234.50", "more cells than the header"),
        ("actions", "2026-10-09,CALM,gift,1,", "not one of dividend"),
        ("actions", "2026-10-09,CALM,split,2,", "such as 2:1"),
        ("actions", "2026-10-09,CALM,split,2:0,", "such as 2:1"),
        ("actions", "2026-10-09,CALM,dividend,50,", "dollars a share"),
        ("actions", "2026-10-07,DIVI,dividend,1,", "already has this dividend"),
        ("actions", "2026-10-07,TWIN,split,3:1,", "already has this split"),
        ("actions", "2026-10-09,GONE,dividend,1,", "already been cashed out"),
        ("actions", "2026-10-09,IDX,dividend,1,", "not a stock"),
        ("actions", "2026-10-09,CALM,exchange,1:1,", "other_symbol is empty"),
        ("actions", "2026-10-09,CALM,exchange,1:1,TBOND", "must be another stock, ETF or fund"),
        ("actions", "2026-10-09,CALM,split,3:3,", "changes nothing"),
    ],
)
def test_a_bad_row_is_refused_with_its_line_and_cause(file, row, cause):
    text = clean_files()[file].decode()
    with pytest.raises(BadFile, match=f"^Line {len(text.splitlines()) + 1}: .*{cause}") as error:
        market_data(**{file: text + row})
    assert error.value.file == file


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"securities": SECURITIES.replace("IDX,Example Index,index", "IDX,Example,etf")}, "kind index"),
        ({"prices": PRICES.replace("close", "last", 1)}, "no column named close"),
        ({"prices": " \n"}, "The file is empty"),
        ({"prices": "date,symbol,open,close,Close\n"}, "Line 1: There are two columns named close"),
        ({"prices": "date,symbol,open,close\n" + "1" * 20_001}, "Line 2: This line is longer than 20,000 characters"),
        ({"actions": ACTIONS + "2026-10-09,CALM,dividend,1,\n" * 501}, "CALM has more than 500 actions"),
        ({"prices": ACTIONS}, "no column named open, close"),
        ({"prices": "date,symbol,open,close\n"}, "at least two days"),
        ({"prices": b"PK\x03\x04..."}, "Save it as CSV"),
        ({"prices": b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x81\x8d"}, "not a text file"),
        ({"prices": PRICES.replace(",CALM,", ',"CALM,', 1)}, "Line 3: .*never closed"),
        ({"prices": "date;symbol;open;close\n2026-10-01;IDX;;1.250\n"}, "decimal or a thousands"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(changed, cause):
    with pytest.raises(BadFile, match=cause):
        market_data(**changed)


def test_files_past_the_limits_are_refused(monkeypatch):
    monkeypatch.setattr(files, "MAX_PRICES", 10)
    with pytest.raises(BadFile, match="more than 10 rows"):
        market_data()
    with pytest.raises(BadFile, match="larger than 40 MB"):
        market_data(prices=b"x" * (reading.MAX_BYTES + 1))


def test_a_dividend_may_have_more_decimals_than_a_price():
    data = market_data(actions="date,symbol,kind,value\n2026-10-07,DIVI,dividend,0.20625\n")
    assert data.actions[0].amount == Fraction(4125, 2)
