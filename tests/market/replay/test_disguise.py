from datetime import date
from random import Random

import pytest

from smg.market.models import Market
from smg.market.replay.disguise import disguise, read_key
from smg.rules.settings import Rules
from smg.trading import clock
from smg.trading.competitions import create_competition
from tests.support.cast import browser_of
from tests.support.markets import SECURITIES, market_data


@pytest.mark.parametrize("seed", range(3))
def test_a_disguise_keeps_the_returns_and_nothing_that_can_be_looked_up(seed):
    real = market_data()
    masked, _ = disguise(real, Random(seed))
    for listing in real.listings:
        before = real.bars[listing.id]
        after = masked.bars[listing.id]
        assert [bar.close / after[0].close for bar in after] == pytest.approx(
            [bar.close / before[0].close for bar in before], rel=1e-3
        )
        assert after[0].day.year >= 2040
        assert listing.is_bond or after[0].close != before[0].close
        assert repr(listing.symbol) not in repr(masked)
        assert listing.name not in repr(masked)
    dividend = masked.actions[0]
    closes = {bar.day: bar.close for bar in masked.bars[dividend.security]}
    assert float(dividend.amount / closes[dividend.day]) == pytest.approx(1 / 39, rel=1e-3)


def test_the_key_is_revealed_when_every_competition_on_it_has_ended(cast):
    browser_of(cast.teacher).post(f"/markets/{cast.market.pk}/disguise/")
    masked = Market.objects.get(disguise_key__isnull=False)
    days = sorted(masked.disguise_key["days"])
    term = date.fromisoformat(days[1]), date.fromisoformat(days[5])
    both = [create_competition(cast.teacher, "Masked", masked, *term, Rules(), [cast.classroom]) for _ in range(2)]
    for competition in both:
        assert "Rising Rockets" not in browser_of(cast.ada).get(f"/competitions/{both[0].pk}/rankings/").text
        clock.advance(competition, competition.ends_at)
    page = browser_of(cast.ada).get(f"/competitions/{both[0].pk}/rankings/").text
    assert "Rising Rockets" in page
    assert "October 1, 2026 to October 7, 2026" in page


def test_both_sides_of_a_spin_off_share_a_scale():
    actions = "date,symbol,kind,value,other_symbol\n"
    actions += "2026-10-07,CALM,spinoff,1:2,SMALL\n2026-10-08,SMALL,exchange,1:1,RISE\n"
    _, key = disguise(market_data(actions=actions), Random(1))
    scales = {entry.real_symbol: entry.scale for entry in read_key(key, date.min, date.max).securities}
    assert scales["CALM"] == scales["SMALL"] == scales["RISE"] != scales["FALL"]


def test_a_rename_is_left_out_since_it_would_show_a_real_symbol():
    actions = "date,symbol,kind,value,other_symbol\n2026-10-07,CALM,rename,,META\n"
    masked, _ = disguise(market_data(actions=actions), Random(1))
    assert masked.actions == []


def test_only_what_the_rules_need_of_an_exchange_is_kept():
    real = market_data(securities=SECURITIES + "IDEAS,Ideas ETF,etf,Cboe BZX\n")
    masked, _ = disguise(real, Random(1))
    exchanges = {real.listings[listing.id].symbol: listing.exchange for listing in masked.listings}
    assert (exchanges["CALM"], exchanges["ABROAD"], exchanges["IDEAS"]) == ("", "OTC", "Cboe")


def test_a_stocks_prices_are_in_whole_cents_so_that_they_hide_its_scale():
    masked, _ = disguise(market_data(), Random(1))
    stocks = [listing.id for listing in masked.listings if listing.kind == "stock"]
    assert {masked.bars[stock][-1].close % 100 for stock in stocks} == {0}
