"""A replay that is built from the feed meets the same checks as the live market."""

from datetime import date

import pytest

from smg.market.replay import builds
from smg.market.store import load_market
from smg.reports.account import account_of
from tasks import jobs
from tests.support.fake_yahoo import Listed
from tests.support.live import DAYS
from tests.support.markets import at
from tests.support.series import october
from tests.support.tabs import open_tab


def build(cast, yahoo, steps, **events):
    """`steps` has the price that the feed restores, from each day of October on."""
    prices = {day: steps[max(since for since in steps if since == 0 or october(since) <= day)] for day in DAYS}
    yahoo.listed["ODD"] = Listed("Odd Co", {day: (price, price) for day, price in prices.items()}, **events)
    yahoo.now = at("12-01 12:00")
    started = builds.start_build(cast.teacher, "Built", ["ODD"], date(2026, 10, 1), date(2026, 11, 30))
    jobs.run_job("builds")
    started.refresh_from_db()
    return started


def equity_of_a_holder(cast, market):
    cast.start(market, commission=0, credit_rate=0).refresh_from_db()
    order = cast.order("buy", 100, "ODD")
    cast.go("10-30 20:00")
    order.refresh_from_db()
    assert order.status == "filled"
    return account_of(cast.otters).valuation.equity / 100


@pytest.mark.parametrize(
    ("steps", "events", "fix"),
    [
        ({0: 400, 13: 25}, {"splits": {october(13): (4, 1)}}, "Divide the earlier prices by 4"),
        ({0: 25}, {"splits": {october(13): (4, 1)}}, "Multiply the earlier prices by 4"),
        ({0: 400, 6: 100, 13: 25}, {"splits": {october(13): (4, 1)}}, "Divide the earlier prices by 4"),
        ({0: 100, 6: 99.75}, {"dividends": {october(6): 25}}, "Pay holders $0.25 a share"),
        ({0: 100, 6: 99}, {"dividends": {october(6): 1, october(7): 1}}, "Pay it once, on October 6"),
        (
            {0: 100, 6: 49},
            {"dividends": {october(6): 1}, "splits": {october(6): (2, 1)}},
            "Pay holders $2.00 for each old share",
        ),
        ({0: 5, 6: 100}, {"splits": {october(6): (1, 12)}}, "Apply a 1-for-20 split"),
        (
            {0: 100, 6: 75.53},
            {"dividends": {october(6): 24.47}, "splits": {october(6): (1324, 1000)}},
            "Pay holders $24.47 a share",
        ),
    ],
)
def test_a_doubt_waits_in_the_preview_and_its_suggested_fix_moves_no_money(cast, yahoo, steps, events, fix):
    held = build(cast, yahoo, steps, **events)
    assert held.market is None
    tab = open_tab(cast.teacher, "markets").follow("Check the prices")
    assert f"{fix} (suggested)" in tab.text
    tab.press("Make the market")
    held.refresh_from_db()
    assert equity_of_a_holder(cast, held.market) == 100_000


def test_a_real_crash_needs_no_teacher(cast, yahoo):
    assert equity_of_a_holder(cast, build(cast, yahoo, {0: 100, 6: 40}).market) == 94_000


def test_a_cboe_etf_is_built_and_keeps_its_exchange(cast, yahoo):
    market = build(cast, yahoo, {0: 100}, type="ETF", exchange="BTS").market
    assert load_market(market).listings[1].exchange == "Cboe"
