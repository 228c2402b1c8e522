from datetime import date
from types import SimpleNamespace

import pytest

from smg.market.practice import extending, generate
from smg.market.store import load_market, save_market

START = date(2030, 1, 7)
FRIDAY = date(2030, 1, 11)
NEXT_FRIDAY = date(2030, 1, 18)


@pytest.fixture
def market(cast, monkeypatch):
    monkeypatch.setattr(extending, "secrets", SimpleNamespace(randbits=lambda bits: 1))
    monkeypatch.setattr("smg.market.practice.generator.LEAD_IN", FRIDAY - START)
    return save_market("Practice", "practice", cast.teacher, generate(7, START, FRIDAY))


def closes(market, symbol):
    return dict(market.securities.get(symbol=symbol).prices.values_list("day", "close"))


def test_each_new_trading_day_gets_prices_and_a_headline(market):
    extending.extend(market, START, NEXT_FRIDAY)
    market.refresh_from_db()
    assert market.last_day == NEXT_FRIDAY
    assert sorted(day.day for day in closes(market, "GLOWW") if day > FRIDAY) == [14, 15, 16, 17, 18]
    assert market.headlines.filter(day=NEXT_FRIDAY, security=None).exists()


def test_the_days_already_made_stay_as_they_were(market):
    before = load_market(market).bars
    extending.extend(market, START, NEXT_FRIDAY)
    after = load_market(market).bars
    assert all(after[security][: len(bars)] == bars for security, bars in before.items())


@pytest.mark.parametrize("symbol", ["PRIDX", "INCFX", "UST60"])
def test_prices_carry_on_from_the_last_ones(market, symbol):
    extending.extend(market, START, NEXT_FRIDAY)
    prices = closes(market, symbol)
    assert prices[date(2030, 1, 14)] == pytest.approx(prices[FRIDAY], rel=0.04)


def test_a_company_that_has_gone_does_not_come_back(market):
    market.securities.get(symbol="GLOWW").prices.filter(day=FRIDAY).delete()
    extending.extend(market, START, NEXT_FRIDAY)
    assert max(closes(market, "GLOWW")) == date(2030, 1, 10)


def test_a_weekend_adds_nothing(market):
    extending.extend(market, START, date(2030, 1, 13))
    assert market.last_day == FRIDAY
