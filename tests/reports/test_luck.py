from datetime import date
from io import BytesIO

import pytest

from smg.market.store import save_market
from smg.oversight import corrections, posting
from smg.reports import luck
from smg.trading import suspensions
from smg.trading.models import Competition
from tests.support.markets import PRICES, market_data, prices_csv
from tests.support.paper import rules_with
from tests.support.reading import open_page, rows, team_page, words


def chance(cast):
    return luck.by_chance(Competition.objects.get(pk=cast.competition.pk), cast.otters.joined_at, 1)


@pytest.fixture
def seen(cast):
    """The random portfolios have been worked out once."""
    assert chance(cast.go("10-09 16:00")).stocks == 7
    cast.competition.refresh_from_db()
    return cast


def test_a_price_correction_counts_at_once(seen):
    fix = corrections.price(seen.competition, seen.teacher, "CALM", date(2026, 10, 9), None, 1_500_000)
    posting.post(seen.competition, seen.teacher, fix, "A wrong close")
    assert round(chance(seen).returns[-1], 2) == 2


def test_an_added_security_counts_at_once(seen):
    prices = BytesIO(b"date,open,close\n2026-10-01,10,10\n")
    corrections.add_security(seen.competition, seen.teacher, "LATE", "Left out", "Late Lamps", prices)
    assert chance(seen).stocks == 8


def test_a_change_of_rules_counts_at_once(seen):
    Competition.objects.filter(pk=seen.competition.pk).update(settings=rules_with(min_price="1").to_json())
    assert chance(seen).stocks == 8


def test_they_are_worked_out_again_only_after_a_change_such_as_a_suspension(seen, monkeypatch):
    monkeypatch.setattr(luck, "_holding_returns", lambda *arguments: [])
    assert chance(seen) is not None
    suspensions.suspend(seen.competition, "RISE", "A check", seen.teacher)
    assert chance(seen) is None


@pytest.mark.parametrize(("price", "equity"), [(20, "−$19,205.00"), (32.9, "$16.00")])
def test_with_almost_no_equity_no_percent_of_it_is_given(cast, price, equity):
    prices = prices_csv(PRICES | {"FALL": {0: (100, 100), 6: (price, price)}})
    cast.start(save_market("A crash", "replay", cast.teacher, market_data(prices=prices)))
    cast.go("10-05 10:00").order("buy", 1490, "FALL")
    text = words(team_page(cast.go("10-07 16:00"), "luck/"))
    assert f"your equity is only {equity}" in text
    assert "Too bumpy to measure in percent" in text
    (row,) = rows(open_page(cast.teacher, f"/competitions/{cast.competition.pk}/luck/").select_one(".stacks"))
    assert "– Over 99% Far over its equity" in row
