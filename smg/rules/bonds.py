"""Coupons and accrued interest (B1, B2)."""

from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from smg.rules.money import Cents, rounded
from smg.rules.securities import Kind, Listing


class Terms(NamedTuple):
    coupon: Fraction  # percent a year, paid in two halves
    maturity: date


class CouponPeriod(NamedTuple):
    start: date
    end: date


def _terms(bond: Listing) -> Terms:
    assert bond.coupon is not None
    assert bond.maturity is not None
    return Terms(Fraction(bond.coupon), bond.maturity)


def _coupon_date(maturity: date, periods_back: int) -> date:
    month_end = (maturity + timedelta(days=1)).day == 1
    return maturity + relativedelta(months=-6 * periods_back, day=31 if month_end else maturity.day)


def _coupons_left(maturity: date, day: date) -> int:
    periods = ((maturity.year - day.year) * 12 + maturity.month - day.month) // 6
    return periods if _coupon_date(maturity, periods) <= day else periods + 1


def coupon_period(bond: Listing, day: date) -> CouponPeriod:
    """The last coupon date on or before the day, and the one after it."""
    maturity = _terms(bond).maturity
    left = _coupons_left(maturity, day)
    return CouponPeriod(_coupon_date(maturity, left), _coupon_date(maturity, left - 1))


def pays_coupon(bond: Listing, day: date) -> bool:
    return day <= _terms(bond).maturity and coupon_period(bond, day).start == day


def coupon_payment(bond: Listing, face: int) -> Cents:
    return rounded(face * _terms(bond).coupon / 2)


def _days_30_360(start: date, end: date) -> int:
    """The days between two dates, as if every month had 30."""
    first = min(start.day, 30)
    last = 30 if end.day == 31 and first == 30 else end.day
    return 360 * (end.year - start.year) + 30 * (end.month - start.month) + last - first


def _period_elapsed(bond: Listing, day: date) -> Fraction:
    start, end = coupon_period(bond, day)
    if bond.kind is Kind.TREASURY:
        return Fraction((day - start).days, (end - start).days)
    return Fraction(_days_30_360(start, day), 180)


def accrued_per_100(bond: Listing, day: date) -> Fraction:
    """The interest since the last coupon, in dollars per $100 of face, which is also cents per dollar of face."""
    coupon, maturity = _terms(bond)
    return coupon / 2 * _period_elapsed(bond, day) if day < maturity else Fraction(0)


def clean_price(bond: Listing, day: date, yearly_yield: float) -> float:
    """The price per 100 of face at a yield compounded twice a year. An estimate, so it is a float."""
    coupon, maturity = _terms(bond)
    left = _coupons_left(maturity, day)
    to_next = 1 - float(_period_elapsed(bond, day))
    discount = 1 / (1 + yearly_yield / 2)
    coupons = sum(float(coupon) / 2 * discount**period for period in range(left))
    face = 100 * discount ** (left - 1)
    with_interest = float((coupons + face) * discount**to_next)
    return with_interest - float(accrued_per_100(bond, day))


def yield_to_maturity(bond: Listing, day: date, price: float) -> float:
    """The yearly yield at which the bond is worth this price per 100 of face, found by halving the range."""
    low = -0.5
    high = 10.0
    for _ in range(40):
        middle = (low + high) / 2
        if clean_price(bond, day, middle) > price:
            low = middle
        else:
            high = middle
    return low
