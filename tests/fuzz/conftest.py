"""These are seeded and short. TEST_FUZZ_TIMES=20 makes them twenty times as long."""

import os

import pytest

from tests.support import fake_yahoo
from tests.support.markets import at, market_data
from tests.support.subjects import subjects_of


@pytest.fixture
def times():
    return int(os.environ.get("TEST_FUZZ_TIMES", "1"))


@pytest.fixture
def subjects(cast, settings, monkeypatch):
    settings.PRICE_SOURCE = "tests.support.fake_yahoo.source"
    settings.WALL_CLOCK = "tests.support.fake_yahoo.now"
    monkeypatch.setattr(fake_yahoo, "current", fake_yahoo.World(at("10-12 20:00")).add_market(market_data()))
    return subjects_of(cast)
