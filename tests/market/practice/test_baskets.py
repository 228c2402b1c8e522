import pytest

from smg.market.practice.baskets import Basket
from smg.market.practice.companies import STYLES, Company
from smg.rules.securities import Kind

# Two companies were worth $300 and $100 before the move.
BEFORE = {0: 300, 1: 100}


def companies(large, small):
    return [
        Company(0, "LARGE", "Large Co", "Media", "", STYLES["steady"], price=large, shares=3),
        Company(1, "SMALL", "Small Co", "Health", "", STYLES["growth"], price=small, shares=1),
    ]


def basket(kind, **options):
    return Basket("ALL", "All of them", kind, 40, "", **options)


def test_members_count_by_their_size():
    index = basket(Kind.INDEX)
    index.follow(companies(110, 90), BEFORE, {})
    assert index.price == pytest.approx(42)


def test_the_index_falls_by_a_dividend():
    index = basket(Kind.INDEX)
    index.follow(companies(100, 90), BEFORE, {1: 10})
    assert (index.price, index.income) == (pytest.approx(39), 0)


def test_a_fund_keeps_a_dividend_to_pay_out_later():
    fund = basket(Kind.FUND)
    fund.follow(companies(100, 90), BEFORE, {1: 10})
    assert (fund.price, fund.income) == pytest.approx((40, 1))


def test_a_sector_fund_follows_only_its_own():
    fund = basket(Kind.ETF, holds=lambda company: company.sector == "Health")
    fund.follow(companies(110, 90), BEFORE, {})
    assert fund.price == pytest.approx(36)


def test_a_fund_whose_members_have_all_gone_stands_still():
    fund = basket(Kind.ETF)
    fund.follow(companies(110, 90), {}, {})
    assert fund.price == 40
