"""Choosing a source, and one written with only the five methods."""

from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from smg.market import calendar
from smg.market.live.source import History, Profile, Tick
from smg.rules.schedule import day_of
from smg.rules.securities import Bar, Kind
from smg.site import price_source
from tests.support import fake_yahoo
from tests.support.reading import open_page, words


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("", "smg.market.live.yahoo.Yahoo"),
        ("Massive ", "smg.market.live.massive.Massive"),
        ("district_feed.Source", "district_feed.Source"),
    ],
)
def test_a_source_is_chosen_by_name_or_by_path(name, path):
    assert price_source.chosen_source(name, "abc_123") == path


@pytest.mark.parametrize(
    ("name", "key", "message"),
    [
        ("masive", "abc", "must be yahoo, massive"),
        ("massive", "", "Set MASSIVE_API_KEY"),
        ("smg.market.live.massive.Massive", '"abc"', "no quotes or spaces"),
    ],
)
def test_a_choice_that_cannot_work_is_explained(name, key, message):
    with pytest.raises(SystemExit, match=message):
        price_source.chosen_source(name, key)


def test_massive_without_its_package_names_the_extra(monkeypatch):
    monkeypatch.setattr(price_source, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match=r"\[massive\]"):
        price_source.chosen_source("massive", "abc")


def test_check_feed_names_a_source_that_cannot_be_loaded(settings):
    settings.PRICE_SOURCE = "district_feed.Source"
    with pytest.raises(CommandError, match=r"could not be loaded: .*district_feed"):
        call_command("check_feed")


class FiveMethods:
    """One stock and the index, which open at $20 and close at $21 every day."""

    apple = Profile("AAPL", "Apple Example", Kind.STOCK, "NASDAQ", 10**10, 10**6)

    def search(self, text):
        return [self.apple]

    def describe(self, symbol):
        return self.apple if symbol == "AAPL" else None

    def quotes(self, symbols):
        return {"AAPL": Tick(205000, fake_yahoo.now())} if "AAPL" in symbols else {}

    def history(self, symbol, since):
        now = fake_yahoo.now()
        sessions = calendar.sessions_between(since, day_of(now)) if symbol in ("AAPL", "SPX") else []
        return History({each.day: Bar(each.day, 200000, 210000) for each in sessions if each.opens_at <= now})

    def treasury_yields(self, since):
        return {since + timedelta(days=days): [(1, 0.04), (30, 0.04)] for days in range(30)}


@pytest.fixture
def five_methods(yahoo, settings, monkeypatch):
    monkeypatch.setattr(fake_yahoo, "source", FiveMethods)


def test_check_feed_passes_on_five_methods(five_methods, capsys):
    call_command("check_feed")
    assert "Daily prices: the S&P 500 up to 2026-09-30" in capsys.readouterr().out


def test_a_competition_runs_on_five_methods(five_methods, live):
    at_the_open = live.at("10-01 08:00").order("buy", 10, "AAPL")
    at_once = live.through("10-01 11:00").order("buy", 10, "AAPL")
    assert live.order("buy", 10, "NOPE").reason == "unknown_security"
    live.tick("10-01 11:01").through("10-02 22:00")
    at_the_open.refresh_from_db()
    at_once.refresh_from_db()
    assert (at_the_open.price, at_once.price) == (200000, 205000)
    assert live.cast.competition.ranks.values("day").distinct().count() == 2


@pytest.mark.parametrize(
    ("fixture", "name"), [("yahoo", "Yahoo"), ("massive", "Massive"), ("five_methods", "the price feed")]
)
def test_pages_name_the_source_in_use(request, cast, fixture, name):
    request.getfixturevalue(fixture)
    assert f"real prices, from {name}," in words(open_page(cast.teacher, "/competitions/new/"))
