from datetime import date
from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from smg.rules import margin, ranking
from smg.rules.orders import Side
from smg.rules.portfolio import Portfolio, Position
from smg.rules.prices import Quote
from smg.rules.schedule import Phase, Point
from smg.rules.securities import Kind, Listing
from smg.rules.settings import Ranking
from smg.rules.trades import trade
from smg.rules.valuation import appraise
from tests.support.markets import at
from tests.support.paper import NO_COSTS, Paper, rules_with


def test_a_week_on_100000_earns_14_38_on_saturday():
    game = Paper(commission="0", sec_fee_rate="0").go("10-02 10:00")
    game.order("buy", 10, "CALM")
    game.order("sell", 10, "CALM")
    game.go("10-03 00:00").portfolio.cash = 10_000_000
    assert game.go("10-09 23:59").cash == "100,000.00"
    assert game.go("10-10 00:00").cash == "100,014.38"
    assert (game.ledger[-1].day, game.ledger[-1].rule) == (date(2026, 10, 9), "F3")


def test_a_week_of_credit_and_debit_is_netted_then_rounded():
    game = Paper(commission="0").go("10-05 10:00")
    game.order("buy", 1000, "CALM")
    game.go("10-08 10:00").order("buy", 1500, "CALM")
    # 3 × 50,000 × 0.75% − 2 × 25,000 × 7%, over 365
    assert game.go("10-10 00:00").cash == "-25,006.51"


def test_no_interest_or_statement_before_the_first_fill():
    game = Paper().go("10-20 00:00")
    assert (game.cash, game.statements) == ("100,000.00", [])


def test_the_final_close_posts_interest_and_then_nothing_moves():
    game = Paper(ends_on=date(2026, 10, 5)).go("10-05 10:00")
    game.order("buy", 100, "RISE")
    assert game.go("10-05 16:00").equity == "100,996.85"
    assert game.statements[-1].equity == 10099685
    assert game.go("11-20 12:00").equity == "100,996.85"


def test_a_short_brings_in_no_cash_and_is_marked_at_each_close():
    game = Paper(**NO_COSTS).go("10-05 10:00")
    game.order("short", 100, "RISE")
    assert (game.cash, game.equity) == ("100,000.00", "100,000.00")
    assert game.go("10-05 16:00").cash == "99,000.00"
    assert (game.go("10-06 10:00").cash, game.equity) == ("99,000.00", "98,000.00")
    game.order("cover", 40, "RISE")
    assert (game.cash, game.ledger[-1].gain) == ("98,000.00", -80000)


def test_a_margin_call_is_enforced_after_seven_days_with_the_fewest_shares():
    game = Paper(**NO_COSTS).go("10-05 10:00")
    game.order("buy", 1400, "FALL")
    assert game.go("10-06 15:59").portfolio.margin_call_since is None
    assert game.go("10-12 16:00").portfolio.margin_call_since == date(2026, 10, 6)
    assert game.held == {"FALL": 1400}
    # Equity of $16,000 supports $53,333 of stock.
    assert (game.go("10-13 16:00").held, game.portfolio.margin_call_since) == ({"FALL": 1333}, None)
    assert game.ledger[-1].rule == "M2"


def test_a_forced_sale_skips_what_did_not_trade_and_the_call_stays_open():
    game = Paper(**NO_COSTS, leverage="3", margin_call_days=0).go("10-05 10:00")
    game.order("buy", 1000, "FALL")
    game.order("buy", 10000, "HALT")
    assert (game.go("10-19 16:00").held, game.portfolio.margin_call_since) == ({"HALT": 10000}, date(2026, 10, 6))
    assert (game.go("10-20 16:00").held, game.portfolio.margin_call_since) == ({"HALT": 6666}, None)


@given(st.integers(1, 120), st.integers(1, 3000), st.integers(1, 400), st.booleans(), st.sampled_from(["0", "0.02"]))
def test_the_forced_sale_agrees_with_trying_every_size(held, price, shortfall, short, rate):
    rules = rules_with(commission="0", commission_rate=rate, margin_call_days=0)
    point = Point(at("10-05 16:00"), date(2026, 10, 5), Phase.CLOSED)
    quotes = {1: Quote(Listing(1, "X", "X", Kind.STOCK), price, traded=True)}
    portfolio = Portfolio(0, {1: Position(-held, 0, quotes[1].value(held)) if short else Position(held)})
    portfolio.cash -= appraise(portfolio, quotes, rules).cushion + shortfall

    def cures(quantity):
        trial = portfolio.copy()
        trade(trial, Side.COVER if short else Side.SELL, quantity, quotes[1], point, rules)
        return appraise(trial, quotes, rules).cushion >= 0

    expected = next(filter(cures, range(1, held)), held)
    margin.review_margin(portfolio, quotes, point, rules)
    assert abs(portfolio.entries[-1].quantity) == expected


def test_ties_share_a_rank_overall_and_in_a_class():
    overall = ranking.by_each_measure([9, 9, 5, 7], [1] * 4, 1, 10_000_000)[Ranking.EQUITY]
    assert (overall, ranking.within("abab", overall)) == ([1, 1, 4, 3], [1, 1, 2, 2])


def test_unrounded_returns_decide_against_the_benchmark():
    # 10% less 10%, 0% less 0%, and ahead by 0.000003%.
    equities = [11_000_000, 10_000_000, 10_000_000]
    starts = [30_000_000, 33_000_000, 33_000_001]
    places = ranking.by_each_measure(equities, starts, 33_000_000, 10_000_000)
    assert places == {Ranking.EQUITY: [1, 2, 2], Ranking.VS_BENCHMARK: [2, 2, 1]}
    assert ranking.growth(200, 201) == Decimal("0.005")


def test_a_late_team_starts_from_a_close_that_it_has_not_seen():
    schedule = Paper().schedule
    starts = [ranking.benchmark_day(schedule, at(when)) for when in ("10-01 09:29", "10-01 09:30", "10-02 16:00")]
    assert starts == [date(2026, 9, 30), date(2026, 10, 1), date(2026, 10, 5)]
