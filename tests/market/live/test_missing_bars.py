from datetime import date

import pytest

from smg.market.models import DailyPrice
from smg.trading import orders
from smg.trading.models import Rank
from tests.support.markets import at

MONDAY = date(2026, 10, 5)
TUESDAY = date(2026, 10, 6)


def outcome(order):
    order.refresh_from_db()
    return order.status, order.reason or order.price


def stored(symbol, day=TUESDAY):
    prices = DailyPrice.objects.filter(security__tracking__isnull=False, security__symbol=symbol, day=day)
    return prices.values_list("open", "close").first()


@pytest.fixture
def gap(live):
    """On Monday night. GAP will open at $51 on Tuesday and close at $52, and history will leave that day out."""
    live.prices("GAP", {0: (50, 50), 6: (51, 52), 7: (53, 54)})
    live.yahoo.missing = {("GAP", TUESDAY)}
    return live.tick("10-05 22:00")


def test_the_quote_stands_in_for_a_missing_bar(gap):
    order = gap.order("buy", 10, "GAP")
    assert outcome(gap.through("10-06 10:06") and order) == ("filled", 510000)
    assert gap.through("10-06 16:21").cast.otters.statements.get().long_value == 52000


def test_the_quote_stands_in_for_a_history_that_keeps_failing(gap):
    order = gap.order("buy", 10, "GAP")
    gap.yahoo.broken = {"GAP"}
    gap.through("10-06 17:00")
    assert (outcome(order), stored("GAP")) == (("filled", 510000), (510000, 520000))


def test_a_dividend_on_the_missing_day_is_paid_on_time(gap):
    gap.yahoo.listed["GAP"].dividends = {date(2026, 10, 7): 0.5}
    gap.yahoo.missing = {("GAP", date(2026, 10, 7))}
    gap.order("buy", 10, "GAP")
    dividend = gap.through("10-07 09:33").cast.otters.entries.get(kind="dividend")
    assert (dividend.cash, dividend.at) == (500, at("10-07 09:30"))


def test_a_fund_whose_history_lags_is_priced_from_its_quote(gap):
    gap.prices("FUND", {0: (20, 20), 6: (21, 21)})
    gap.yahoo.missing = {("FUND", TUESDAY)}
    order = gap.order("buy", 10, "FUND")
    assert outcome(gap.through("10-06 21:01") and order) == ("filled", 210000)


def test_after_a_day_asleep_the_close_comes_from_the_next_days_quote(gap):
    gap.at("10-01 08:00").cast.start("live", pricing="end_of_day")
    order = gap.tick("10-06 11:00").order("buy", 10, "GAP")
    gap.tick("10-07 11:00").tick(minutes=3)
    assert outcome(order) == ("filled", 520000)


def test_an_order_waits_past_the_morning_for_an_open_that_no_quote_has(gap):
    order = gap.order("buy", 10, "GAP")
    gap.tick("10-07 11:00").through("10-07 22:00")
    assert outcome(order) == ("pending", None)
    gap.yahoo.missing = set()
    assert outcome(gap.tick("10-08 01:00") and order) == ("filled", 510000)


def test_if_that_open_never_comes_the_order_gets_the_days_close(gap):
    order = gap.order("buy", 10, "GAP")
    gap.tick("10-07 11:00").through("10-08 17:00")
    assert outcome(order) == ("filled", 520000)


def test_a_day_without_trading_does_not_borrow_the_previous_close(gap):
    gap.at("10-01 08:00").cast.start("live", pricing="end_of_day")
    gap.prices("GAP", {0: (50, 50), 6: None, 7: (53, 54)})
    order = gap.tick("10-06 11:00").order("buy", 10, "GAP")
    gap.tick("10-07 11:00").through("10-08 17:00")
    assert (outcome(order), stored("GAP")) == (("rejected", "no_price"), None)


def test_a_day_that_was_given_up_on_is_filled_in_later(gap):
    gap.at("10-05 22:00").yahoo.missing = {("GAP", date(2026, 10, 7))}
    gap.order("buy", 10, "GAP")
    gap.through("10-06 22:00").yahoo.unquoted = {"GAP"}
    gap.through("10-08 22:00").through("10-09 07:00")
    assert (gap.cast.competition.days_played, stored("GAP", date(2026, 10, 7))) == (6, None)
    gap.yahoo.missing = set()
    assert stored("GAP", gap.through("10-09 10:00") and date(2026, 10, 7)) == (530000, 540000)


def test_a_quiet_stocks_last_trade_is_its_close_after_two_hours(gap):
    gap.yahoo.listed["GAP"].ticks = [(at("10-06 14:10"), 52)]
    gap.order("buy", 10, "GAP")
    assert stored("GAP", gap.through("10-06 17:00") and TUESDAY) == (510000, None)
    assert stored("GAP", gap.tick("10-06 18:00") and TUESDAY) == (510000, 520000)


def race(live, **terms):
    """The Foxes join after the index has risen 10% on Monday, so against it they lead the Otters."""
    live.cast.start("live", ranking="vs_benchmark", **terms)
    live.prices("^GSPC", {0: (1000, 1000), 5: (1000, 1100), 6: (1100, 1110)})
    live.cast.competition.teams.filter(name="Foxes").update(joined_at=at("10-05 20:00"))
    orders.look_up(live.cast.competition, "CALM")
    live.through("10-05 22:00").order("buy", 10, "CALM")
    live.order("buy", 10, "CALM", by=live.cast.cleo)
    return live


def places(live):
    ranks = Rank.objects.filter(competition=live.cast.competition, day=TUESDAY)
    return dict(ranks.values_list("team__name", "overall"))


def test_a_missing_index_bar_neither_stops_nor_skews_the_ranks(live):
    live.yahoo.missing = {("^GSPC", MONDAY), ("^GSPC", TUESDAY)}
    race(live).through("10-06 16:21")
    assert (places(live), stored("SPX")) == ({"Foxes": 1, "Otters": 2}, (None, 11100000))


def test_an_index_history_that_fails_stops_nothing(live):
    race(live).yahoo.broken = {"^GSPC"}
    live.through("10-06 17:00")
    assert (places(live), stored("SPX")) == ({"Foxes": 1, "Otters": 2}, (None, 11100000))


@pytest.mark.parametrize("ends_on", [TUESDAY, date(2026, 11, 30)])
def test_with_no_quote_either_the_ranks_go_ahead_and_are_put_right_later(live, ends_on):
    live.yahoo.missing = {("^GSPC", MONDAY), ("^GSPC", TUESDAY)}
    live.yahoo.unquoted = {"^GSPC"}
    race(live, ends_on=ends_on).through("10-06 17:00")
    assert places(live) == {"Foxes": 1, "Otters": 1}
    live.yahoo.missing = set()
    assert places(live.tick("10-06 19:00")) == {"Foxes": 1, "Otters": 2}
