"""What every reader of tables does with files that have been through a spreadsheet."""

import re
from datetime import date
from decimal import Decimal
from io import BytesIO

import pytest

from smg.common.tables.reading import BadFile
from smg.market.bonds.uploads import read_bond_list
from tests.support.downloads import read
from tests.support.markets import market_data

SECURITIES = (
    "symbol,name,kind,coupon,maturity\nIDX,Index,index,,\nTOTAL,Total,stock,,\nTB,Note,treasury,4.125,2031-04-15\n"
)
PRICES = "date,symbol,open,close\n2026-10-12,IDX,,5000.5\n2026-10-13,IDX,,5001\n2026-10-13,TOTAL,50.25,51.125\n"
ACTIONS = "date,symbol,kind,value\n2026-10-13,TOTAL,dividend,1.125\n"
BONDS = "symbol,name,kind,coupon,maturity\nTB,Note,treasury,4.125,2031-04-15\n"
DOWNLOAD = "Date,Open,Close,Adj Close\n2026-10-12,50.5,51.25,50.25\n2026-10-13,50.125,50.5,50.5\n"


def market(**changed):
    return market_data(**{"securities": SECURITIES, "prices": PRICES, "actions": ACTIONS} | changed)


READERS = {
    "securities": (SECURITIES, lambda text: market(securities=text)),
    "prices": (PRICES, lambda text: market(prices=text)),
    "actions": (ACTIONS, lambda text: market(actions=text)),
    "bond list": (BONDS, lambda text: read_bond_list(BytesIO(text.encode()))),
    "download": (DOWNLOAD, read),
}


def with_serials(text, time=""):
    def serial(found):
        return f"{(date.fromisoformat(found[0]) - date(1899, 12, 30)).days}{time}"

    return re.sub(r"\d{4}-\d\d-\d\d", serial, text)


def with_second_line(text, line):
    return text.replace("\n", f"\n{line}\n", 1)


RESAVED = {
    "decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "date serials": with_serials,
    "date serials with a time": lambda text: with_serials(text, ".6667"),
    "long dates": lambda text: text.replace("2026-10-13", '"Tuesday, October 13, 2026"'),
    "a row of units": lambda text: with_second_line(text, ",,(each),USD"),
    "a row of dashes for units": lambda text: with_second_line(text, ",,-,-"),
    "a total": lambda text: text + 'Total,,,"1,234.50"\n',
    "a grand total and an average": lambda text: text + "Grand Total,,,12\nAverage:,,,4\n",
    "a footnote": lambda text: text + "Source: the class's own notes\n",
    "the header again": lambda text: text + text.partition("\n")[0],
    "units in headings": lambda text: re.sub("(coupon|value|open)", r"\1 ($)", text, count=1),
}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
@pytest.mark.parametrize(("text", "reader"), READERS.values(), ids=READERS)
def test_a_resaved_file_gives_the_same_result(text, reader, resave):
    assert reader(resave(text)) == reader(text)


def test_total_can_be_a_symbol():
    data = market()
    assert data.listings[1].symbol == "TOTAL"
    assert data.bars[1] == [(date(2026, 10, 13), 502500, 511250)]
    assert data.actions[0].amount == 11250


@pytest.mark.parametrize("coupon", ["4,125", "4.125", "4,125%"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_coupon_is_never_in_the_thousands(separator, coupon):
    text = SECURITIES.replace(",", separator).replace("4.125", f'"{coupon}"')
    assert market(securities=text).listings[2].coupon == Decimal("4.125")


def test_one_files_decimal_commas_do_not_turn_anothers_points_into_thousands():
    with pytest.raises(BadFile, match="decimal or a thousands mark"):
        market(prices=RESAVED["decimal commas"](PRICES), actions=ACTIONS.replace(",", ";"))


def test_a_volume_has_no_decimal_mark():
    prices = "date;symbol;open;close;volume\n2026-10-12;IDX;;50;1,250\n2026-10-13;IDX;;51;1.250\n"
    assert list(market(prices=prices).volumes.values()) == [1250, 1250]


def test_the_reported_files_with_two_decimal_marks(shared):
    folder = shared / "samples/faults/decimal-comma"
    data = market_data(**{path.stem: path.read_bytes() for path in folder.iterdir()})
    assert data.listings[3].coupon == Decimal("4.125")


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"prices": PRICES + ",TOTAL,50,51\n"}, "Line 5: The date is empty"),
        ({"prices": PRICES + ",,50,51\n"}, "Line 5: The date is empty"),
        ({"prices": PRICES + "2026,IDX,,51\n"}, "Line 5: .* is not a date"),
        ({"prices": PRICES + "2026-10-14,TOTAL,,51\n"}, "Line 5: The open is empty"),
        ({"securities": SECURITIES + "SUM,Sum Industries,,,\n"}, "Line 5: The kind is empty"),
        ({"securities": with_second_line(SECURITIES, "USD,Dollar Stores,,,")}, "Line 2: The kind is empty"),
        ({"securities": SECURITIES.replace("name", "title")}, "Line 1: .* no column named name"),
        ({"securities": "\n"}, "The file is empty"),
    ],
)
def test_a_faulty_row_is_named_and_never_skipped(changed, cause):
    with pytest.raises(BadFile, match=cause):
        market(**changed)
