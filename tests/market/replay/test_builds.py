from datetime import date, timedelta

import pytest
from django.core.exceptions import ValidationError

from smg.market.replay import builds
from smg.market.replay.ready_lists import READY_LISTS
from smg.market.store import load_market
from smg.wording import words
from tasks import jobs
from tests.support.markets import at, market_data
from tests.support.tabs import open_tab

LAST_DAY = date(2026, 11, 20)


@pytest.fixture(autouse=True)
def december(yahoo):
    yahoo.now = at("12-01 12:00")


def start(cast, symbols):
    return builds.start_build(cast.teacher, "Fetched", symbols.split(), date(2026, 10, 1), LAST_DAY)


def fetch(build):
    jobs.run_job("builds")
    build.refresh_from_db()
    return build


def bars_of(data, symbol):
    [listing] = [listing for listing in data.listings if listing.symbol == symbol]
    return data.bars[listing.id]


def actions_of(build):
    return sorted((action.kind, action.amount, action.ratio) for action in load_market(build.market).actions)


def test_prices_and_actions_are_as_they_were_traded(cast):
    build = fetch(start(cast, "TWIN DIVI FUND"))
    built = load_market(build.market)
    real = market_data()
    for symbol in ("TWIN", "DIVI", "FUND"):
        assert bars_of(built, symbol)[20:] == [bar for bar in bars_of(real, symbol) if bar.day <= LAST_DAY]
    assert actions_of(build) == [("dividend", 10000, 1), ("split", 0, 2)]


def test_a_build_carries_on_after_a_rate_limit(cast, yahoo):
    build = start(cast, "CALM")
    yahoo.status = 429
    assert fetch(build).is_being_fetched
    assert not build.parts.filter(done=True)

    yahoo.status = 200
    yahoo.now += timedelta(minutes=5)
    assert fetch(build).market.securities.count() == 2


def test_symbols_that_cannot_be_bought_are_left_out_with_the_reason(cast):
    build = fetch(start(cast, "CALM NOPE ABROAD"))
    assert [words(reason) for reason in build.reasons_left_out()] == [
        "NOPE was left out: nothing trades under this symbol today.",
        "ABROAD was left out: it is not listed on Nasdaq or the NYSE.",
    ]


def test_a_spin_off_waits_in_the_preview_and_is_paid_in_cash(cast, yahoo):
    calm = yahoo.listed["CALM"]
    calm.splits = {date(2026, 10, 20): (1324, 1000)}
    calm.bars |= {day: (37.76, 37.76) for day in calm.bars if day >= date(2026, 10, 20)}
    build = fetch(start(cast, "CALM"))
    open_tab(cast.teacher, "markets").follow("Check the prices").press("Make the market")
    build.refresh_from_db()
    assert actions_of(build) == [("dividend", 122356, 1)]


def test_a_history_too_eventful_to_check_waits_in_the_preview(cast, monkeypatch):
    monkeypatch.setattr("smg.market.gate.replay.MAX_STEPS_OF_NOTE", 0)
    build = fetch(start(cast, "CALM TWIN"))
    assert (build.in_preview, build.market) == (True, None)


def test_a_symbol_that_another_worker_is_fetching_is_left_to_it_for_a_minute(cast, yahoo):
    build = start(cast, "CALM")
    build.parts.filter(symbol="CALM").update(tried_at=yahoo.now)
    assert fetch(build).is_being_fetched

    yahoo.now += timedelta(seconds=61)
    assert fetch(build).market is not None


def test_a_build_cannot_reach_today(cast):
    with pytest.raises(ValidationError, match="before today"):
        builds.start_build(cast.teacher, "Now", ["CALM"], date(2026, 11, 2), date(2026, 12, 1))


@pytest.mark.parametrize(("year", "ready"), READY_LISTS.items())
def test_each_ready_list_is_valid(cast, year, ready):
    build = builds.start_build(cast.teacher, ready.name, ready.symbols.split(), ready.first_day, ready.last_day)
    assert build.first_day.year == int(year)
    assert build.parts.count() > 25
