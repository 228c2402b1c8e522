from datetime import date
from decimal import Decimal

import pytest

from smg.market.store import save_market
from smg.reports.statement import statement_for
from tests.support.markets import SECURITIES, market_data
from tests.support.odd_market import play_odd_market
from tests.support.reading import number, rows, team_page, words


def titles(cast, day):
    return [(line.entry.day.day, line.title) for line in statement_for(cast.otters, day).lines]


def test_fridays_interest_is_on_its_own_weeks_statement(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    cast.go("10-19 10:00")
    assert titles(cast, date(2026, 10, 9)) == [(5, "Bought 10 shares of CALM"), (9, "Interest earned on cash")]
    assert titles(cast, date(2026, 10, 16)) == [(16, "Interest earned on cash")]
    assert "Interest +$10.22" in rows(team_page(cast, "statement/?week=2"))


def test_on_friday_evening_it_says_that_interest_is_to_come(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert "interest will be added" in words(team_page(cast.go("10-09 16:00"), "statement/"))
    assert "interest will be added" not in words(team_page(cast.go("10-10 00:00"), "statement/"))


def test_the_last_week_has_the_interest_of_the_final_close(cast):
    cast.go("11-23 10:00").order("buy", 10, "CALM")
    last = statement_for(cast.go("11-30 16:00").otters, date(2026, 11, 30))
    assert (last.change.interest, last.interest_to_come) == (613, False)
    assert last.change.after.valuation.cash == cast.otters.cash


def test_a_saturdays_coupon_is_in_the_week_that_it_begins(cast):
    securities = SECURITIES.replace("4,2031-04-15", "4,2031-04-10")
    cast.start(save_market("Coupons", "replay", cast.teacher, market_data(securities=securities)), bonds=True)
    cast.go("10-05 10:00").order("buy", 10_000, "TBOND")
    cast.go("10-16 16:00")
    assert (10, "Coupon from TBOND") not in titles(cast, date(2026, 10, 9))
    assert titles(cast, date(2026, 10, 16)) == [(10, "Coupon from TBOND")]


@pytest.mark.parametrize("seed", range(3))
def test_every_statement_adds_up_as_shown_and_starts_where_the_last_ended(cast, seed):
    list(play_odd_market(cast, seed))
    equity = Decimal(100_000)
    for week in (1, 2, 3):
        page = team_page(cast, f"statement/?week={week}")
        assert number(words(page.select_one("#change td.num"))) == equity
        for selector in ("#cash dd", "#change td.num", "#owned td.num"):
            *parts, equity = [number(words(cell)) for cell in page.select(selector)]
            assert sum(parts) == equity
