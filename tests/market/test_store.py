from datetime import date

from smg.market.store import load_market, save_market
from tests.support.markets import market_data

SPIN_OFF = "date,symbol,kind,value,other_symbol\n2026-10-07,CALM,spinoff,1:2,SMALL\n"


def by_symbol(data):
    return {listing.symbol: data.bars[listing.id] for listing in data.listings}


def test_prices_come_back_as_they_were_saved(cast):
    assert by_symbol(load_market(cast.market)) == by_symbol(market_data())


def test_an_action_points_to_the_stored_securities(cast):
    market = save_market("Spun off", "replay", cast.teacher, market_data(actions=SPIN_OFF))
    [action] = load_market(market).actions
    assert action.security == market.securities.get(symbol="CALM").pk
    assert action.other == market.securities.get(symbol="SMALL").pk


def test_volumes_are_saved(cast):
    data = market_data()
    data.volumes[1, date(2026, 10, 5)] = 1234
    calm = save_market("Busy", "replay", cast.teacher, data).securities.get(symbol="CALM")
    assert list(calm.prices.exclude(volume=None).values_list("day", "volume")) == [(date(2026, 10, 5), 1234)]


def test_what_one_competition_added_is_not_loaded(cast):
    own = cast.market.securities.create(scope=1, symbol="OWN", name="Our Own", kind="stock")
    own.prices.create(day=date(2026, 10, 5), close=10000)
    cast.market.securities.get(symbol="CALM").actions.create(scope=1, day=date(2026, 10, 5), kind="split", new=2)
    data = load_market(cast.market)
    assert (len(data.listings), len(data.bars), len(data.actions)) == (14, 14, 3)
