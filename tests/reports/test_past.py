from datetime import timedelta
from random import Random

from smg.reports.account import account_of
from smg.reports.past import account_at, change_between
from tests.support.markets import at


def test_a_merger_or_spin_off_at_unchanged_prices_is_no_gain_or_loss(busy):
    change = change_between(account_at(busy, at("10-08 16:00")), account_at(busy, at("10-09 16:00")))
    parts = {part.listing.symbol: part.amount for part in change.holdings}
    assert (parts["HALT"], parts["CALM"]) == (0, 0)


def test_the_change_in_equity_adds_up_to_the_cent_over_any_period(busy):
    rng = Random(1)
    start = at("10-01 00:00")
    for _ in range(25):
        first, last = sorted(start + timedelta(days=rng.uniform(0, 19)) for _ in range(2))
        change = change_between(account_at(busy, first), account_at(busy, last))
        assert (
            sum(part.amount for part in change.holdings) + change.dividends + change.interest + change.fees
            == change.total
        )
    for statement in busy.statements.all():
        assert account_at(busy, at(f"{statement.day:%m-%d} 16:00")).valuation.equity == statement.equity


def test_each_holdings_part_is_what_its_price_did(cast):
    cast.go("10-05 10:00").order("short", 100, "RISE")
    cast.order("buy", 100, "DIVI")
    change = change_between(account_at(cast.go("10-08 10:00").otters, at("10-01 00:00")), account_of(cast.otters))
    assert [(part.listing.symbol, part.amount) for part in change.holdings] == [("DIVI", -10000), ("RISE", -250000)]
    assert (change.dividends, change.fees) == (10000, -1021)
