from datetime import date

import pytest
from django.core.exceptions import ValidationError

from smg.market.replay import builds
from smg.market.replay.ready_lists import READY_LISTS
from smg.market.store import load_market
from tasks import jobs
from tests.support.cast import browser_of
from tests.support.markets import at, market_data
from tests.support.tabs import open_tab


def test_a_replay_from_the_feed_survives_a_rate_limit_and_is_as_traded(cast, yahoo):
    yahoo.now = at("12-01 12:00")
    calm = yahoo.listed["CALM"]
    calm.splits = {date(2026, 10, 20): (1324, 1000)}
    calm.bars |= {day: (37.76, 37.76) for day in calm.bars if day >= date(2026, 10, 20)}
    browser = browser_of(cast.teacher)
    sent = {
        "name": "Fetched",
        "symbols": "twin, DIVI FUND calm NOPE ABROAD",
        "first_day": "2026-10-01",
        "last_day": "2026-11-20",
    }
    browser.post("/markets/fetch/", sent)
    yahoo.status = 429
    jobs.run_job("builds")
    assert "0 of 7 symbols fetched" in browser.get("/markets/").text
    yahoo.status = 200
    yahoo.now = at("12-01 12:05")
    jobs.run_job("builds")
    page = browser.get("/markets/").text
    assert "NOPE was left out: nothing trades" in page
    assert "ABROAD was left out: it is not listed" in page
    open_tab(cast.teacher, "markets").follow("Check the prices").press("Make the market")
    built = load_market(cast.teacher.builds.get().market)
    real = market_data()
    ids, real_ids = ({listing.symbol: listing.id for listing in data.listings} for data in (built, real))
    for symbol in ("TWIN", "DIVI", "FUND"):
        assert built.bars[ids[symbol]][20:] == [
            bar for bar in real.bars[real_ids[symbol]] if bar.day <= date(2026, 11, 20)
        ]
    assert sorted((action.kind, action.amount, action.ratio) for action in built.actions) == [
        ("dividend", 10000, 1),
        ("dividend", 122356, 1),  # the spin-off, in cash
        ("split", 0, 2),
    ]


def test_a_build_cannot_reach_today_and_the_ready_lists_are_valid(cast, yahoo):
    with pytest.raises(ValidationError, match="before today"):
        builds.start_build(cast.teacher, "Now", ["CALM"], date(2026, 9, 1), date(2026, 9, 30))
    for year, ready in READY_LISTS.items():
        build = builds.start_build(cast.teacher, ready.name, ready.symbols.split(), ready.first_day, ready.last_day)
        assert (build.first_day.year, build.parts.count() > 25) == (int(year), True)
