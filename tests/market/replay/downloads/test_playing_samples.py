"""Sample downloads, taken through the pages and through the API, and then played."""

from datetime import date, datetime
from decimal import Decimal

import pytest

from smg.market.models import Market
from smg.reports.account import account_of
from smg.rules.schedule import EASTERN
from smg.trading import clock
from smg.trading.competitions import create_competition
from tests.support.cast import api_of
from tests.support.paper import rules_with
from tests.support.uploads import downloads, preview_of

SAMPLES = {
    "tiingo": "ACME",
    "yahoo-dividend": "ACME",
    "yahoo-page-dividend-row": "ACME",
    "yahoo-page-headings": "ACME",
    "yfinance-reset-index": "ACME",
    "yfinance-two-tickers": "ACME",
    "stooq-class": "ACM.B",
    "investing-name": "NVDA",
    "no-opens": "ACME",
    "stockhistory-na": "ACME",
    "close-only": "ACMEX",
}


def post(cast, files, index, **more):
    return api_of(cast.teacher).post("/api/v1/markets/downloads/", downloads(files, index) | more, format="multipart")


@pytest.mark.parametrize("through", ["pages", "api"])
@pytest.mark.parametrize(("folder", "symbol"), SAMPLES.items())
def test_a_holder_of_each_sample_download_keeps_their_money(cast, shared, folder, symbol, through):
    samples = shared / "samples" / "faults" / "downloads"
    files = {path.name: path.read_bytes() for path in (samples / folder).iterdir()}
    index = (samples / "benchmark.csv").read_bytes()
    is_unnamed = folder == "investing-name"
    if through == "pages":
        preview_of(cast, files, index).press("Make the market", **({"symbol.1": symbol} if is_unnamed else {}))
    elif is_unnamed:
        assert "which symbol" in post(cast, files, index).data["prices"][0]
        post(cast, files, index, symbols=[symbol])
    else:
        post(cast, files, index)
    rules = rules_with(commission=Decimal(0), sec_fee_rate=Decimal(0))
    dates = (date(2020, 8, 27), date(2020, 9, 1))
    market = Market.objects.get(name="Mine")
    cast.competition = create_competition(cast.teacher, "Sample", market, *dates, rules, [cast.classroom])
    order = cast.order("buy", 100, symbol)
    clock.advance(cast.competition, datetime(2020, 9, 2, tzinfo=EASTERN))
    order.refresh_from_db()
    assert (order.status, account_of(cast.otters).valuation.equity) == ("filled", pytest.approx(10_000_000, abs=12_000))
