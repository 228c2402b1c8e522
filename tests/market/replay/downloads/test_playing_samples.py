"""Downloads and builds on their way to a market, on the pages and through the API."""

from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from smg.market.models import Build, Market
from smg.market.replay import drafts
from smg.market.replay.proposals import propose
from smg.market.store import load_market
from smg.reports.account import account_of
from smg.rules.schedule import EASTERN
from smg.trading import clock
from smg.trading.competitions import create_competition
from tests.support.cast import api_of
from tests.support.paper import rules_with
from tests.support.series import DAYS, benchmark, doubtful_downloads, october, series_of, ticks
from tests.support.tabs import open_tab

INDEX = "Date,Close\n2026-10-02,1000\n2026-10-05,1000\n2026-10-06,1000\n"
FLAT = "Date,Open,Close\n2026-10-02,99,100\n2026-10-05,100,100\n2026-10-06,100,100\n"
HUNDREDFOLD = "Date,Open,Close,Adj Close,Dividends\n2026-10-02,99,100,99,0\n2026-10-05,99.75,100,100,25\n"


def upload(name, text):
    return SimpleUploadedFile(name, text if isinstance(text, bytes) else text.encode())


def sent(files, index=INDEX):
    prices = [upload(name, text) for name, text in files.items()]
    return {"name": "Mine", "benchmark": upload("index.csv", index), "prices": prices}


def preview_of(cast, files, index=INDEX):
    return open_tab(cast.teacher, "from_downloads").press("Upload", **sent(files, index))


def post(cast, files, index=INDEX, **more):
    return api_of(cast.teacher).post("/api/v1/markets/downloads/", sent(files, index) | more, format="multipart")


def made():
    return load_market(Market.objects.get(name="Mine"))


def symbols():
    return [listing.symbol for listing in made().listings[1:]]


def answer_field(tab):
    return tab.page.select_one("input[type=radio]")["name"]


def test_no_market_exists_until_the_preview_is_confirmed(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD})
    assert "a very large dividend of $25.00 a share" in tab.text
    assert "Pay holders $0.25 a share (suggested)" in tab.text
    assert not Market.objects.filter(name="Mine")
    assert "Mine is ready to play" in tab.press("Make the market").text
    assert [action.amount for action in made().actions] == [ticks(0.25)]
    assert not Build.objects.get().parts.filter(fetched__isnull=False)


def test_another_fix_can_be_chosen(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD})
    tab.press("Make the market", **{answer_field(tab): "1"})
    assert made().actions == []


def test_a_symbol_is_asked_for_and_any_can_be_changed(cast):
    tab = preview_of(cast, {"Example Corp Price History.csv": FLAT, "ODD.csv": FLAT})
    assert (tab.value_of("symbol.1"), tab.value_of("symbol.2")) == ("", "ODD")
    tab = tab.press("Make the market", **{"symbol.2": "acm-b"})
    assert ("does not say which symbol" in tab.text, tab.value_of("symbol.2")) == (True, "ACM.B")
    tab = tab.press("Make the market", **{"symbol.1": "acm.b"})
    assert "ACM.B already" in tab.text
    tab = tab.press("Make the market", **{"symbol.1": "<b>"})
    assert "up to 16 letters" in tab.text
    tab.press("Make the market", **{"symbol.1": " exmp "})
    assert symbols() == ["EXMP", "ACM.B"]


def test_a_security_can_be_left_out_but_not_all_of_them(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD, "EXMP.csv": FLAT})
    tab = tab.press("Make the market", **{"keep.1": None, "keep.2": None})
    assert "Keep at least one" in tab.text
    tab.press("Make the market", **{"keep.2": "on"})
    assert symbols() == ["EXMP"]


def test_a_doubt_that_the_page_did_not_show_is_never_answered_unseen(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD}).press("Make the market", **{"keep.1": None})
    tab = tab.press("Make the market", **{"keep.1": "on"})
    assert ("raise a new doubt" in tab.text, Market.objects.filter(name="Mine").count()) == (True, 0)
    assert "October 5, 2026 New" in tab.text
    assert "ready to play" in tab.press("Make the market").text


def test_two_open_previews_make_one_market(cast):
    first = preview_of(cast, {"ODD.csv": HUNDREDFOLD})
    second = first.reload()
    first.press("Make the market")
    assert "has been made already" in second.press("Make the market", **{answer_field(second): "1"}).text
    assert len(made().actions) == 1


def test_a_preview_waits_on_the_list_and_can_be_discarded(cast):
    drafts.keep_downloads(cast.teacher, "Mine", doubtful_downloads())
    listed = open_tab(cast.teacher, "markets")
    preview = listed.follow("Check the prices")
    listed.press("Discard")
    assert "was discarded" in preview.press("Make the market").text
    assert not Market.objects.filter(name="Mine")


def test_the_preview_says_what_was_filled_in_and_which_crash_was_kept(cast):
    text = preview_of(cast, {"ODD.csv": "Date,Open,Close\n2026-10-02,99,100\n2026-10-05,,100\n2026-10-06,41,40\n"}).text
    assert "previous close" in text
    assert "1 large move in price, taken to be real" in text
    assert "from $100.00 to $41.00" in text
    assert "Nothing in the prices looks wrong" in text


def test_a_move_that_was_taken_to_be_real_can_be_made_a_split(cast):
    tab = preview_of(cast, {"ODD.csv": "Date,Open,Close\n2026-10-02,99,100\n2026-10-05,54,55\n"})
    tab.press("Make the market", **{answer_field(tab): "1"})
    assert [action.ratio for action in made().actions] == [2]


def test_a_fund_that_stands_in_for_the_index_shows_no_split():
    index = replace(benchmark({0: 400, 6: 100}), splits={october(6): 4})
    data = propose([index, series_of({0: 10})], {}).market_data()
    assert ({bar.close for bar in data.bars[0]}, data.actions) == ({ticks(100)}, [])


def test_a_file_of_nothing_but_doubts_must_be_left_out(monkeypatch):
    monkeypatch.setattr("smg.market.replay.proposals.MAX_DOUBTS_EACH", 3)
    noisy = series_of({0: 100}, dividends={day.day: 20 + day.day for day in DAYS if day.month == 10}, file="ODD.csv")
    assert "too many to trust" in propose([benchmark(), noisy], {}).problems[0]


def test_a_history_with_too_much_in_it_is_refused_unchecked(monkeypatch):
    monkeypatch.setattr("smg.market.gate.replay.MAX_STEPS_OF_NOTE", 2)
    busy = series_of({0: 100, 5: 60, 7: 100, 9: 60}, file="ODD.csv")
    assert "Use fewer years" in propose([benchmark(), busy], {}).problems[0]


def test_the_api_holds_a_doubt_until_its_fix_is_accepted(cast):
    refused = post(cast, {"ODD.csv": HUNDREDFOLD})
    assert (refused.status_code, "Suggested: Pay holders $0.25" in refused.data["prices"][0]) == (400, True)
    assert not Market.objects.filter(name="Mine")
    accepted = post(cast, {"ODD.csv": HUNDREDFOLD}, accept_suggestions=True)
    assert (accepted.status_code, accepted.data["fixes"][0]["fix"]) == (201, "Pay holders $0.25 a share")


def test_the_api_makes_and_lists_the_fixes_that_the_prices_settle(cast):
    twice = HUNDREDFOLD.replace(",25", ",0.25") + "2026-10-06,100,100,100,0.25\n"
    reply = post(cast, {"ODD.csv": twice})
    assert (reply.status_code, reply.data["fixes"][0]["fix"]) == (201, "Pay it once, on October 5")
    assert len(made().actions) == 1


def test_the_api_asks_for_a_symbol_and_takes_one(cast):
    files = {"Example Corp Price History.csv": FLAT, "ODD.csv": FLAT}
    assert "does not say which symbol" in post(cast, files).data["prices"][0]
    assert list(post(cast, files, symbols=["EXMP"]).data) == ["symbols"]
    assert post(cast, files, symbols=["exmp", ""]).data["symbols"] == ["EXMP", "ODD"]


def test_the_api_names_the_field_and_the_file_of_a_fault(cast):
    assert post(cast, {"ODD.csv": "nonsense"}).data["prices"][0].startswith("ODD.csv: ")
    assert list(post(cast, {"ODD.csv": FLAT}, index="nonsense").data) == ["benchmark"]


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
