"""A bond whose coupon equals its yield is priced at 100 on a coupon date, so each case gives the expected yield."""

from datetime import date
from decimal import Decimal

import pytest

from smg.market.bonds.pricing import model_price
from smg.rules.securities import Kind, Listing

TODAY = date(2026, 10, 15)
FLAT = [(0.25, 0.04), (30, 0.04)]
RISING = [(2, 0.02), (10, 0.06)]
PAR = 100 * 10000


def price(kind, coupon, rating="", years=4, curve=FLAT):
    maturity = TODAY.replace(year=TODAY.year + years)
    bond = Listing(1, "BOND", "A bond", Kind(kind), coupon=Decimal(coupon), maturity=maturity, rating=rating)
    return model_price(bond, TODAY, curve)


def test_a_treasury_has_no_spread():
    assert price("treasury", "4") == PAR


@pytest.mark.parametrize(("rating", "percent"), [("AAA", "4.4"), ("A-", "4.9"), ("BBB+", "5.4"), ("CCC", "13")])
def test_a_company_pays_more_the_lower_its_rating(rating, percent):
    assert price("corporate", percent, rating) == PAR


def test_an_unrated_bond_counts_as_a_b():
    assert price("corporate", "8") == PAR


def test_a_municipal_bond_yields_three_quarters_of_a_companys():
    assert price("municipal", "3.3", "AAA") == PAR


@pytest.mark.parametrize(("years", "percent"), [(1, "2"), (4, "3"), (20, "6")])
def test_the_yield_is_read_off_the_curve_which_is_flat_beyond_its_ends(years, percent):
    assert price("treasury", percent, years=years, curve=RISING) == PAR


def test_a_coupon_above_the_yield_costs_more_than_par():
    assert price("treasury", "6", years=1) == 1019420  # 3 / 1.02 + 103 / 1.02 ** 2
