"""The live market on a fake Yahoo. A conftest.py that wants the fixtures `yahoo` and `live` imports them."""

from datetime import date, timedelta

import pytest

from smg.market import calendar
from smg.trading.audit import audit
from tasks import jobs
from tasks.models import JobRun
from tests.support import fake_yahoo
from tests.support.fake_yahoo import Listed, World
from tests.support.markets import at, market_data

DAYS = [session.day for session in calendar.sessions_between(date(2026, 9, 1), date(2026, 11, 30))]


@pytest.fixture
def yahoo(settings, monkeypatch):
    """The round-number market, served by Yahoo on the evening of September 30."""
    settings.PRICE_SOURCE = "tests.support.fake_yahoo.source"
    settings.WALL_CLOCK = "tests.support.fake_yahoo.now"
    world = World(at("09-30 22:00")).add_market(market_data())
    for entry in world.listed.values():
        entry.bars |= {day: entry.bars[date(2026, 9, 30)] for day in DAYS if day.month == 9}
    for symbol, percent in {"^IRX": 4, "^FVX": 4, "^TNX": 4, "^TYX": 4}.items():
        world.listed[symbol] = Listed(symbol, dict.fromkeys(DAYS, (percent, percent)), "INDEX")
    monkeypatch.setattr(fake_yahoo, "current", world)
    return world


class Live:
    """The cast's competition on the live market, with the wall clock in the test's hands."""

    def __init__(self, cast, yahoo):
        self.cast = cast
        self.yahoo = yahoo
        self.order = cast.order
        cast.start("live")

    def at(self, when):
        """Set the clock, and run no job."""
        self.yahoo.now = at(when)
        return self

    def tick(self, when=None, **later):
        self.yahoo.now = at(when) if when else self.yahoo.now + timedelta(**later)
        return self.run("prices", "days", "quotes")

    def run(self, *names):
        for name in names:
            jobs.run_job(name)
        assert not JobRun.objects.exclude(error="").values_list("error")
        self.cast.competition.refresh_from_db()
        return self

    def through(self, when):
        """Run the jobs at the times of each day when something falls due."""
        end = at(when)
        for day in DAYS:
            for time in ("06:05", "06:40", "09:33", "10:06", "10:40", "16:21", "17:00", "21:01"):
                if self.yahoo.now < at(f"{day:%m-%d} {time}") < end:
                    self.tick(f"{day:%m-%d} {time}")
        return self.tick(when)

    def prices(self, symbol, steps):
        """From each day of October on: the open and the close, or None for no trading."""
        bars = {
            day: steps[max(since for since in steps if since <= max((day - date(2026, 9, 30)).days, 0))] for day in DAYS
        }
        entry = self.yahoo.listed.setdefault(symbol, Listed(f"{symbol.title()} Co", {}))
        entry.bars = {day: bar for day, bar in bars.items() if bar}
        return entry


@pytest.fixture
def live(cast, yahoo):
    yield Live(cast, yahoo)
    assert list(audit()) == []
