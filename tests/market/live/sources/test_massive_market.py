"""A live competition's first days on Massive, a replay from it, and a move to it from Yahoo."""

from datetime import date, timedelta

import pytest

from smg.market.live import feed
from smg.market.replay import builds
from smg.market.store import load_market
from tasks import jobs
from tests.support.markets import at
from tests.support.reading import open_page, words


def run_until(live, when):
    """A few turns at each time of day when something falls due, since five requests a minute take several."""
    end = at(when)
    times = ("00:20", "06:05", "09:50", "10:40", "16:40")
    for day in range(1, 32):
        for start in (at(f"10-{day:02} {time}") for time in times):
            if live.yahoo.now < start < end:
                live.yahoo.now = start
                for _ in range(3):
                    live.tick(seconds=65)
    return live.tick(when)


@pytest.fixture(params=["massive", "free_plan"])
def plan(request):
    return request.getfixturevalue(request.param)


def test_orders_a_split_and_a_dividend_come_out_the_same_on_either_plan(plan, live):
    live.prices("HALF", {0: (100, 100), 1: (101, 102), 2: (51, 52), 5: (51, 51.5)}).splits = {date(2026, 10, 2): (2, 1)}
    live.prices("PAYS", {0: (20, 20), 5: (19.5, 19.5)}).dividends = {date(2026, 10, 5): 0.5}
    live.at("10-01 08:00").order("buy", 100, "HALF")
    live.at("10-01 08:02").order("buy", 100, "PAYS")
    run_until(live, "10-06 07:00")
    positions = live.cast.otters.positions.order_by("security__symbol").values_list("security__symbol", "quantity")
    assert list(positions) == [("HALF", 200), ("PAYS", 100)]
    # $10,100 and $2,000 at the open, two $5 fees, and a dividend of $50.
    entries = live.cast.otters.entries.exclude(kind="interest")
    assert sum(entry.cash for entry in entries) == -10_100_00 - 2_000_00 - 10_00 + 50_00
    assert live.cast.competition.view().find("HALF").price == 515000
    assert sorted(set(live.cast.competition.ranks.values_list("day", flat=True))) == [
        date(2026, 10, day) for day in (1, 2, 5)
    ]
    assert feed.state().failures == 0


@pytest.mark.parametrize(("fixture", "price"), [("massive", 1010000), ("free_plan", 1020000)])
def test_a_real_time_order_fills_at_a_quote_or_with_none_at_the_close(db, request, fixture, price):
    request.getfixturevalue(fixture)
    live = request.getfixturevalue("live")
    live.prices("SOON", {0: (100, 100), 1: (101, 102)})
    order = run_until(live, "10-01 11:00").at("10-01 11:02").order("buy", 10, "SOON")
    run_until(live.tick("10-01 11:20"), "10-02 07:00")
    order.refresh_from_db()
    assert (order.status, order.price) == ("filled", price)


def test_held_stocks_are_not_asked_for_one_by_one(plan, live):
    symbols = [f"S{number}" for number in range(12)]
    for minutes, symbol in enumerate(symbols):
        live.prices(symbol, {0: (10, 10), 2: (11, 12)})
        live.yahoo.now = at("10-01 07:00") + 2 * timedelta(minutes=minutes)
        live.order("buy", 10, symbol)
    run_until(live, "10-02 07:00")
    plan.requests.clear()
    run_until(live, "10-03 07:00")
    assert [live.cast.competition.view().find(symbol).price for symbol in symbols] == [120000] * 12
    assert {path.split("/")[4] for _, path in plan.requests if path.startswith("/v2/aggs/ticker/")} == {"SPY"}


def test_a_holding_that_stops_trading_holds_up_neither_its_team_nor_the_ranks(plan, live):
    live.prices("HALT", {0: (20, 20), 2: None})
    live.at("10-01 08:00").order("buy", 10, "HALT")
    order = run_until(live, "10-02 11:00").at("10-02 11:02").order("sell", 10, "HALT")
    run_until(live, "10-06 07:00")
    order.refresh_from_db()
    assert order.reason == "no_price"
    assert live.cast.competition.ranks.filter(day=date(2026, 10, 2)).exists()


def test_the_market_page_offers_no_mutual_funds(massive, live):
    page = open_page(live.cast.ada, f"/competitions/{live.cast.competition.pk}/market/")
    assert "any Nasdaq or NYSE stock or ETF, or try" in words(page)


def test_pages_say_that_the_benchmark_is_a_fund(massive, live):
    page = open_page(live.cast.ada, f"/competitions/{live.cast.competition.pk}/market/")
    assert "S&P 500 (SPY fund)" in words(page)


def test_a_replay_is_built_within_the_free_plans_limit(free_plan, cast, yahoo):
    yahoo.now = at("12-01 12:00")
    build = builds.start_build(cast.teacher, "Fetched", ["TWIN", "DIVI"], date(2026, 10, 1), date(2026, 11, 20))
    for _ in range(5):
        jobs.run_job("builds")
        yahoo.now += timedelta(seconds=65)
    build.refresh_from_db()
    built = load_market(build.market)
    assert sorted((action.kind, action.amount, action.ratio) for action in built.actions) == [
        ("dividend", 10000, 1),
        ("split", 0, 2),
    ]


def test_the_benchmark_carries_on_without_a_jump_after_a_change_of_source(request, live):
    index = live.prices("^GSPC", {0: (1000, 1000), 1: (1020, 1020), 2: (1040, 1040), 5: (1100, 1100)})
    run_until(live, "10-02 07:00")
    request.getfixturevalue("massive")
    index.bars = {day: (opening / 10, close / 10) for day, (opening, close) in index.bars.items()}
    run_until(live, "10-06 07:00")
    benchmark = live.cast.competition.view().benchmark
    assert benchmark.name == "S&P 500 (SPY fund)"
    assert [bar.close for bar in benchmark.bars] == [1000000, 1020000, 1040000, 1100000]
