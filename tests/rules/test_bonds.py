from datetime import date, timedelta
from decimal import Decimal

import pytest
import QuantLib
from hypothesis import example, given, settings
from hypothesis import strategies as st

from smg.rules import bonds
from smg.rules.prices import Quote
from smg.rules.securities import Kind, Listing
from tests.support.markets import SECURITIES, market_data
from tests.support.paper import NO_COSTS, Paper


def bond(coupon, maturity, kind=Kind.TREASURY):
    return Listing(1, "B", "Bond", kind, coupon=Decimal(coupon), maturity=maturity)


def test_the_published_figures():
    assert Quote(bond("4", date(2030, 1, 1)), 995000).gross(4000) == 398000
    assert round(float(bonds.accrued_per_100(bond("4.375", date(2036, 5, 15)), date(2026, 7, 15)) * 10), 5) == 7.25204
    assert round(float(bonds.accrued_per_100(bond("9.5", date(1995, 11, 15)), date(1985, 11, 29))), 6) == 0.367403


def in_quantlib(listing):
    def day(value):
        return QuantLib.Date(value.day, value.month, value.year)

    month_end = QuantLib.Date.isEndOfMonth(day(listing.maturity))
    never = QuantLib.Unadjusted
    schedule = QuantLib.Schedule(
        day(date(2000, 1, 1)),
        day(listing.maturity),
        QuantLib.Period("6M"),
        QuantLib.NullCalendar(),
        never,
        never,
        QuantLib.DateGeneration.Backward,
        month_end,
    )
    actual = QuantLib.ActualActual(QuantLib.ActualActual.Bond, schedule)
    counting = actual if listing.kind is Kind.TREASURY else QuantLib.Thirty360(QuantLib.Thirty360.BondBasis)
    return QuantLib.FixedRateBond(0, 100, schedule, [float(listing.coupon) / 100], counting, never), counting, day


month_ends = st.builds(
    lambda year, month: date(year, month, 1) - timedelta(days=1), st.integers(2027, 2050), st.integers(1, 12)
)


@settings(max_examples=400)
@given(
    month_ends | st.dates(date(2027, 1, 1), date(2050, 1, 1)),
    st.integers(1, 3000),
    st.sampled_from([Kind.TREASURY, Kind.CORPORATE]),
)
@example(date(2028, 2, 29), 1, Kind.CORPORATE)
@example(date(2031, 8, 30), 152, Kind.CORPORATE)
def test_accrued_interest_agrees_with_quantlib(maturity, days_before, kind):
    listing = bond("5.125", maturity, kind)
    today = maturity - timedelta(days=days_before)
    theirs, _, day = in_quantlib(listing)
    assert float(bonds.accrued_per_100(listing, today)) == pytest.approx(theirs.accruedAmount(day(today)), abs=1e-9)


@given(st.dates(date(2030, 1, 1), date(2050, 1, 1)), st.integers(70, 120))
def test_the_yield_agrees_with_quantlib(maturity, price):
    listing = bond("4.25", maturity)
    today = date(2026, 10, 5)
    theirs, counting, day = in_quantlib(listing)
    clean = QuantLib.BondPrice(price, QuantLib.BondPrice.Clean)
    expected = theirs.bondYield(clean, counting, QuantLib.Compounded, QuantLib.Semiannual, day(today))
    assert bonds.yield_to_maturity(listing, today, price) == pytest.approx(expected, abs=1e-6)


def test_a_bond_is_bought_with_its_accrued_interest_and_pays_its_coupon():
    game = Paper(**NO_COSTS, bonds=True).go("10-05 10:00")
    game.order("buy", 10000, "TBOND")
    assert game.go("10-05 16:00").cash == "89,860.93"  # $9,950 and 173 of 183 days of a $200 coupon
    assert (game.equity, game.value.maintenance) == ("100,000.00", 40556)
    assert game.go("10-15 00:00").cash == "90,060.93"


def test_maturity_repays_the_face_and_cancels_orders():
    game = Paper(market_data(securities=SECURITIES.replace("4,2031-04-15", "4,2026-10-10")), **NO_COSTS, bonds=True)
    game.order("buy", 10000, "TBOND")
    game.go("10-09 17:00").order("sell", 100, "TBOND")
    game.go("10-10 00:00")
    assert (game.held, game.cash, game.orders[-1].refusal.reason) == ({}, "100,059.84", "corporate_action")
    assert game.order("buy", 100, "TBOND").reason == "unknown_security"
