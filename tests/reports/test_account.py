"""A team's portfolio at current prices."""

from datetime import date
from fractions import Fraction

import pytest

from smg.reports.account import account_of, accounts_of
from smg.trading import teams


def test_the_curve_sets_equity_beside_the_benchmark(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    curve = account_of(cast.go("10-06 10:00").otters).curve()
    assert (curve[0], curve[-1]) == ((date(2026, 9, 30), 10000000, 10000000), (date(2026, 10, 5), 10099500, 10100000))


def test_a_team_that_joins_late_is_compared_with_the_index_from_then(cast):
    teams.enter_class(cast.go("10-06 10:00").competition, cast.outsider.classroom)
    account = account_of(cast.go("10-12 16:00").team_of(cast.outsider))
    assert account.benchmark_return == Fraction(1, 10)
    assert account.curve()[0] == (date(2026, 10, 6), 10_000_000, 10_000_000)
    assert account.curve()[-1] == (date(2026, 10, 12), 10_000_000, 11_000_000)


@pytest.mark.parametrize(("side", "shares", "percent"), [("buy", 500, 25), ("short", 500, 25), ("buy", 3000, 150)])
def test_the_largest_holding_as_a_percent_of_equity(cast, side, shares, percent):
    cast.start(commission="0", sec_fee_rate="0")
    cast.go("10-05 10:00").order(side, shares, "CALM")
    assert account_of(cast.otters).largest_percent == percent


def test_with_nothing_held_nothing_rides_on_one_thing(cast):
    account = account_of(cast.otters)
    assert (account.largest, account.largest_percent, account.margin_deadline) == (None, 0, None)


def test_a_sliver_of_equity_gives_no_percent(cast):
    cast.start(leverage="2")
    cast.go("10-05 10:00").order("buy", 1600, "FALL")
    account = account_of(cast.go("10-06 10:00").otters)
    assert (account.valuation.equity, account.largest_percent) == (399_500, None)


def test_many_accounts_at_once_are_the_same_as_each_alone(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.order("short", 100, "FALL", by=cast.cleo)
    competition = cast.go("10-06 10:00").competition
    accounts = accounts_of(competition, competition.teams.all())
    assert [(account.team.name, account.valuation.equity) for account in accounts] == [
        ("Foxes", 10_599_479),
        ("Otters", 10_199_500),
    ]
    assert [account.valuation for account in accounts] == [account_of(account.team).valuation for account in accounts]
