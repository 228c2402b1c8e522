from datetime import date, timedelta
from fractions import Fraction
from random import Random

import pytest

from smg.market.store import save_market
from smg.reports import history, luck
from smg.reports.account import account_of
from smg.reports.explanations.entries import explain_entry
from smg.reports.explanations.figures import FIGURES
from smg.reports.past import account_at, change_between
from smg.rules.money import money_text
from smg.trading import clock
from tests.support.markets import ACTIONS, PRICES, at, market_data, prices_csv
from tests.support.reading import number, open_page, words


@pytest.fixture
def busy(cast):
    """A team that meets every kind of entry."""
    actions = (
        ACTIONS + "2026-10-09,HALT,spinoff,1:7,CALM\n2026-10-14,HALT,exchange,1:3,CALM\n2026-10-09,DIVI,split,21:20,\n"
    )
    cast.start(
        save_market("Busy", "replay", cast.teacher, market_data(actions=actions)),
        bonds=True,
        commission_rate="0.001",
        leverage="2",
    )
    cast.go("10-05 10:00")
    for order in [
        ("buy", 1500, "FALL"),
        ("short", 33, "RISE"),
        ("buy", 35, "DIVI"),
        ("short", 11, "TWIN"),
        ("short", 10, "GONE"),
        ("buy", 25, "HALT"),
        ("buy", 10_000, "TBOND"),
    ][::-1]:
        cast.order(*order)
    cast.go("10-06 10:00").order("cover", 10, "RISE")
    return cast.go("10-20 10:00").otters


def test_every_figure_ends_in_the_number_on_the_summary(busy):
    ada = busy.memberships.first().user
    figures = open_page(ada, f"/teams/{busy.pk}/").select("a.explained")
    assert {link["href"].split("/")[-2] for link in figures} == set(FIGURES)
    for link in figures:
        result = open_page(ada, link["href"]).select("td")[-1]
        assert number(words(result)) == number(words(link).rstrip("stndrh"))


def test_every_history_line_opens_into_its_arithmetic(busy):
    lines = history.as_lines(busy, history.transactions(busy))
    assert {line.entry.rule for line in lines} == {"O3", "F3", "A1", "A2", "A4", "A5", "B3", "M2"}
    for line in lines:
        assert explain_entry(busy, line).tables[-1].steps[-1].result == money_text(line.cash)
    week = explain_entry(busy, next(line for line in lines if line.entry.day == date(2026, 10, 16)))
    assert [step.label for step in week.tables[0].steps][:7:6] == ["Saturday", "Friday"]
    forced = explain_entry(busy, next(line for line in lines if line.entry.rule == "M2"))
    assert number(forced.tables[0].steps[-1].result) > 0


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


def test_random_portfolios_hold_what_could_be_bought_with_dividends_splits_and_buy_outs(cast):
    cast.start(commission="0")
    chance = luck.by_chance(cast.go("10-09 16:00").competition, cast.otters.joined_at, 1)
    assert sorted({round(result, 4) for result in chance.returns}) == [-0.6, 0, 0.2, 0.25]
    assert (len(chance.returns), chance.stocks) == (1000, 7)
    assert [chance.percentile(Fraction(result)) for result in (-1, 1)] == [0, 100]
    assert sum(count for _, _, count in luck.histogram(chance.returns, [0.9])) == 1000


def test_random_portfolios_know_nothing_after_the_last_close(cast):
    def spread(prices):
        competition = cast.start(
            save_market("Same so far", "replay", cast.teacher, market_data(prices=prices_csv(prices)))
        )
        clock.advance(competition, at("10-06 10:00"))
        return sorted(set(luck.by_chance(competition, cast.otters.joined_at, 1).returns))

    assert spread(PRICES) == spread(PRICES | {"CALM": {0: (50, 50), 6: (70, 99)}})


def test_volatility_and_drawdown():
    assert luck.worst_drop([100, 120, 90, 130, 117]) == 0.25
    assert luck.typical_day([100, 110, 99]) == pytest.approx(0.1)
