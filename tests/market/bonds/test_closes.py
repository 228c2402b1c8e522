from datetime import date
from io import BytesIO

from smg.trading import competitions
from tests.support.markets import at

LIST = b"symbol,name,kind,coupon,maturity\nSOON,Due Soon,treasury,4,2026-10-01\nLATER,Due Later,treasury,4,2031-04-01\n"


def bonds(live):
    competition = live.cast.start("live", bonds=True)
    competitions.upload_bonds(competition, BytesIO(LIST), None)
    return {bond.symbol: bond for bond in competition.market.securities.filter(scope=competition.pk)}


def last_priced_on(bond):
    return bond.prices.latest("day").day


def test_a_bond_gets_no_price_from_the_day_that_it_matures(live):
    soon = bonds(live)["SOON"]
    live.tick("10-01 22:00")
    assert last_priced_on(soon) == date(2026, 9, 30)
    assert soon.tracking.final_through == at("10-01 16:00")


def test_a_close_waits_for_yields_that_are_late(live):
    later = bonds(live)["LATER"]
    yields = live.yahoo.listed["^TNX"].bars.pop(date(2026, 10, 1))
    live.tick("10-01 22:00")
    assert last_priced_on(later) == date(2026, 9, 30)

    live.yahoo.listed["^TNX"].bars[date(2026, 10, 1)] = yields
    live.tick("10-01 22:15")
    assert last_priced_on(later) == date(2026, 10, 1)


def test_a_holiday_of_the_bond_markets_own_is_passed_over(live):
    later = bonds(live)["LATER"]
    del live.yahoo.listed["^TNX"].bars[date(2026, 10, 1)]
    live.tick("10-02 22:00")
    assert [price.day.day for price in later.prices.filter(day__gte=date(2026, 9, 30)).order_by("day")] == [30, 2]
