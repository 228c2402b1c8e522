"""The live market on a source with only the five methods, and on one that serves whole days and no quotes."""

from datetime import date, timedelta

import pytest

from smg.market import calendar
from smg.market.live import feed
from smg.market.live.source import History
from smg.market.models import DailyPrice, FeedRequest
from smg.rules.schedule import day_of, midnight
from smg.trading import orders
from tests.support import fake_yahoo, plain_source
from tests.support.markets import at


class WholeDays(plain_source.Perfect):
    """It has nothing of a day until the day has ended."""

    counts_requests = False
    requests_per_hour = 300
    requests_per_minute = 5

    def seen(self):
        return midnight(day_of(fake_yahoo.now()))

    def quotes(self, symbols):
        return {}

    def whole_day(self, day, symbols):
        world = fake_yahoo.world()
        world.requests.append(("whole_day", day))
        closes_at = calendar.session_on(day).closes_at
        if closes_at > self.seen():
            return {}
        return {
            symbol: History() if (symbol, day) in world.missing else self.served(symbol, day, closes_at)
            for symbol in symbols
        }


def tick_for(live, when, minutes=12):
    live.tick(when)
    for _ in range(minutes // 2):
        live.tick(minutes=2)
    return live


def books(live):
    entries = live.cast.otters.entries.order_by("at", "pk")
    return list(entries.values_list("at", "kind", "security__symbol", "cash"))


@pytest.fixture
def released(live, monkeypatch):
    monkeypatch.setattr(feed, "source", plain_source.Released)
    return live


def test_a_source_with_the_five_methods_plays_a_day_and_is_charged_by_the_call(released):
    at_the_open = released.at("10-06 08:00").order("buy", 10, "RISE")
    released.yahoo.requests.clear()
    FeedRequest.objects.all().delete()
    released.through("10-06 11:00").order("buy", 10, "CALM")
    released.tick(seconds=3).through("10-06 16:21")
    at_the_open.refresh_from_db()
    assert (at_the_open.price, released.cast.otters.statements.get().long_value) == (1200000, 175000)
    assert FeedRequest.objects.count() == len(released.yahoo.requests) + 1  # and CALM's description


def test_its_quotes_keep_a_fast_clock_from_storing_a_close(released):
    released.at("10-06 08:00").order("buy", 10, "RISE")
    released.yahoo.clock_error = timedelta(hours=8)
    released.tick("10-06 12:00").tick("10-06 15:00")
    closes = DailyPrice.objects.filter(security__tracking__isnull=False, day="2026-10-06").exclude(close=None)
    assert not closes.exists()
    assert released.tick("10-06 16:21").cast.otters.statements.get().long_value == 125000


def test_one_that_has_no_stamps_at_all_goes_by_the_clock(live, monkeypatch):
    monkeypatch.setattr(feed, "source", plain_source.Released)
    monkeypatch.setattr(plain_source.Released, "quotes", lambda self, symbols: {})
    live.at("10-06 08:00").order("buy", 10, "RISE")
    live.through("10-06 17:00")
    assert live.cast.otters.statements.get().long_value == 125000


@pytest.fixture
def by_days(live, monkeypatch):
    """On Monday night, with orders for Tuesday's open."""
    monkeypatch.setattr(feed, "source", WholeDays)
    live.tick("10-06 01:00")
    for symbol in ("DIVI", "TWIN", "RISE"):
        orders.look_up(live.tick(minutes=2).cast.competition, symbol)
        live.order("buy", 10, symbol)
    return live


def test_whole_days_play_opens_closes_and_actions_once_each_day_has_ended(by_days):
    by_days.through("10-06 11:00").order("buy", 10, "RISE")
    assert books(by_days.through("10-06 23:00")) == []
    by_days.yahoo.requests.clear()
    tick_for(tick_for(by_days, "10-07 00:10"), "10-08 00:10")
    assert books(by_days) == [
        (at("10-06 09:30"), "buy", "DIVI", -40500),
        (at("10-06 09:30"), "buy", "TWIN", -80500),
        (at("10-06 09:30"), "buy", "RISE", -120500),
        (at("10-06 16:00"), "buy", "RISE", -125500),
        (at("10-07 09:30"), "dividend", "DIVI", 1000),
        (at("10-07 09:30"), "split", "TWIN", 0),
    ]
    asked = [request for request in by_days.yahoo.requests if request[1] != "SPX" and request[0] != "quotes"]
    assert asked == [("whole_day", date(2026, 10, 6)), ("whole_day", date(2026, 10, 7))]
    assert by_days.cast.competition.days_played == 5


def test_an_order_for_a_bar_left_out_of_a_whole_day_is_filled_from_its_own_history(by_days):
    by_days.yahoo.missing = {("RISE", date(2026, 10, 6))}
    tick_for(by_days, "10-07 00:10")
    assert books(by_days)[-1] == (at("10-06 09:30"), "buy", "RISE", -120500)
