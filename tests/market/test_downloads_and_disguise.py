from datetime import date
from io import BytesIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from smg.market.disguise import disguise
from smg.market.downloads import read_downloads, symbol_in
from smg.market.models import Market
from smg.market.tables import BadFile
from smg.rules.settings import Rules
from smg.trading import clock
from smg.trading.competitions import create_competition
from tests.support.cast import browser_of
from tests.support.markets import market_data

PLAIN = "Date,Open,Close\n2026-10-12,10,11\n2026-10-13,11,12.5\n"
FORMS = [
    "Date,Open,High,Low,Close,Adj Close,Volume\n2026-10-12,10.000000,1,1,11.000001,9,5\n"
    "2026-10-13,11,1,1,12.5,9,5\n2026-10-14,null,null,null,null,null,null\n",
    "Date, Close/Last, Volume, Open\n10/13/2026, $12.50, 5, $11\n10/12/2026, $11, 5, $10\n",
    '\ufeff"Date","Price","Open","Vol."\n"10/13/2026","12.50","11.00",""\n"10/12/2026","11.00","10.00","1.2M"\n',
    "Price,Close,Open\nTicker,X,X\nDate,,\n2026-10-12,11,10\n2026-10-13,12.5,11\n",
    "Date,Open,Close\n10/11/2026 16:00:00,1,1\n10/12/2026 16:00:00,10,11\n10/13/2026 16:00:00,11,12.5\n",
]


def read(text, name="X.csv"):
    return read_downloads(("index.csv", BytesIO(PLAIN.encode())), [(name, BytesIO(text.encode()))])


@pytest.mark.parametrize("text", FORMS)
def test_each_sites_form_gives_the_same_market(text):
    assert read(text) == read(PLAIN)
    assert read(PLAIN).bars[1] == [(date(2026, 10, 12), 100000, 110000), (date(2026, 10, 13), 110000, 125000)]


def test_splits_are_never_applied_again_and_dividends_only_to_unadjusted_closes():
    text = "Date,Open,Close,Adj Close,Dividends,Stock Splits\n2026-10-12,10,11,9,0,0\n2026-10-13,11,12,9,0.25,2\n"
    assert [(action.kind, action.amount) for action in read(text).actions] == [("dividend", 2500)]
    assert read(text.replace("Adj Close", "Low")).actions == []


@pytest.mark.parametrize(
    ("name", "symbol"),
    [
        ("aapl (1).csv", "AAPL"),
        ("BRK-B.csv", "BRK.B"),
        ("ko_us_d.csv", "KO"),
        ("NKE Historical Data.csv", "NKE"),
        ("HistoricalData_17.csv", None),
    ],
)
def test_the_symbol_comes_from_the_files_name(name, symbol):
    assert symbol_in(name) == symbol


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Open,Close\n2026-10-05,1,2\n2026-10-12,1,2\n2026-10-19,1,2\n", "one row a week"),
        (PLAIN + "2026-10-13,1,2\n", "Line 4: This day has more than one row"),
        (PLAIN.replace("2026", "2020"), "shares no dates"),
        ("Open,Close\n1,2\n", "needs a Date"),
    ],
)
def test_a_bad_download_names_the_cause(text, cause):
    with pytest.raises(BadFile, match=cause):
        read(text)


FIRST_CLOSES = {
    "googlefinance-GOOG": ("GOOG", "2020-11-02", 1626.03),
    "investing-com-SP500-daily": ("SP500", "2024-10-07", 5695.94),
    "nasdaq-com-2020-style-AAPL": ("AAPL", "2019-12-03", 259.45),
    "nasdaq-com-AAPL": ("AAPL", "2023-04-26", 163.76),
    "stooq-aapl_us_d": ("AAPL", "2020-07-27", 91.9687),
    "yahoo-excel-resaved-GE": ("GE", "2020-02-06", 12.95),
    "yahoo-historical-NVDA": ("NVDA", "2021-11-26", 315.03),
    "yahoo-historical-VFIAX": ("VFIAX", "2020-02-18", 311.75),
    "yahoo-null-rows-EURGBP": ("EURGBP", "2019-09-06", 0.8952),
    "yfinance-download-GSPC": ("GSPC", "2023-01-03", 3824.14),
    "yfinance-history-EWG": ("EWG", "2022-01-03", 33.16),
}


def test_every_real_download_is_read_but_the_weekly_one(shared):
    found = {}
    for path in (shared / "samples/price-files").iterdir():
        files = (path.name, BytesIO(path.read_bytes())), [(path.name, BytesIO(path.read_bytes()))]
        if "weekly" in path.name:
            with pytest.raises(BadFile, match="one row a week"):
                read_downloads(*files)
        else:
            data = read_downloads(*files)
            found[path.stem] = (data.listings[1].symbol, str(data.bars[1][0].day), data.bars[1][0].close / 10_000)
            assert (data.listings[1].kind == "fund") == ("VFIAX" in path.name)
    assert found == FIRST_CLOSES


def test_downloads_through_the_page(cast):
    def file(name):
        return SimpleUploadedFile(name, PLAIN.encode())

    sent = {"name": "Mine", "benchmark": file("index.csv"), "prices": [file("AAA.csv"), file("bbb.csv")]}
    assert (
        "ready to play, with AAA, BBB" in browser_of(cast.teacher).post("/markets/downloads/", sent, follow=True).text
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_disguise_keeps_the_returns_and_nothing_that_can_be_looked_up(seed):
    real = market_data()
    masked, _ = disguise(real, Random(seed))
    for listing in real.listings:
        before, after = real.bars[listing.id], masked.bars[listing.id]
        assert [bar.close / after[0].close for bar in after] == pytest.approx(
            [bar.close / before[0].close for bar in before], rel=1e-3
        )
        assert after[0].day.year >= 2040
        assert listing.is_bond or after[0].close != before[0].close
        assert repr(listing.symbol) not in repr(masked)
        assert listing.name not in repr(masked)
    dividend = masked.actions[0]
    closes = {bar.day: bar.close for bar in masked.bars[dividend.security]}
    assert float(dividend.amount / closes[dividend.day]) == pytest.approx(1 / 39, rel=1e-3)


def test_the_key_is_revealed_when_every_competition_on_it_has_ended(cast):
    browser_of(cast.teacher).post(f"/markets/{cast.market.pk}/disguise/")
    masked = Market.objects.get(disguise_key__isnull=False)
    days = sorted(masked.disguise_key["days"])
    term = date.fromisoformat(days[1]), date.fromisoformat(days[5])
    both = [create_competition(cast.teacher, "Masked", masked, *term, Rules(), [cast.classroom]) for _ in range(2)]
    for competition in both:
        assert "Rising Rockets" not in browser_of(cast.ada).get(f"/competitions/{both[0].pk}/rankings/").text
        clock.advance(competition, competition.ends_at)
    page = browser_of(cast.ada).get(f"/competitions/{both[0].pk}/rankings/").text
    assert "Rising Rockets" in page
    assert "October 1, 2026 to October 7, 2026" in page
