"""The arithmetic behind the lines of History."""

from datetime import date

import pytest

from smg.market.store import save_market
from smg.reports import history
from smg.reports.explanations.entries import explain_entry
from smg.rules.money import money_text
from tests.support.busy_day import busy_day
from tests.support.paper import NO_COSTS
from tests.support.reading import number, open_page, rows, team_page, words
from tests.support.tabs import open_tab


def test_a_weeks_interest_shows_its_rounding(cast):
    cast.go("10-02 10:00").order("buy", 10, "CALM")
    week = team_page(cast.go("10-10 10:00"), "history/").select_one("tbody a")
    assert rows(open_page(cast.ada, week["href"]))[-3:] == [
        "Friday $99,497.04 × 0.75% ÷ 365 $2.0445",
        "Rounding What rounding to whole cents leaves over. −$0.0015",
        "Change in cash $14.31",
    ]


def lines_of(team):
    return history.as_lines(team, history.transactions(team))


def explanation_of(cast, title):
    return open_tab(cast.ada, "history", cast.otters).follow(title).page.main


def hold_through(cast, side, quantity, action, **opens):
    cast.start(save_market("Busy", "replay", cast.teacher, busy_day([action], **opens)), **NO_COSTS)
    cast.go("10-01 10:00").order(side, quantity, "PAR")
    return cast.go("10-05 10:00")


def test_every_line_ends_in_its_change_in_cash(busy):
    lines = lines_of(busy)
    assert {line.entry.rule for line in lines} == {"O3", "F3", "A1", "A2", "A4", "A5", "B3", "M2"}
    for line in lines:
        assert explain_entry(busy, line).tables[-1].steps[-1].result == money_text(line.cash)


def test_a_week_of_interest_runs_from_saturday_to_friday(busy):
    week = explain_entry(busy, next(line for line in lines_of(busy) if line.entry.day == date(2026, 10, 16)))
    days = [step.label for step in week.tables[0].steps]
    assert (days[0], days[6]) == ("Saturday", "Friday")


def test_a_margin_calls_sale_starts_from_the_shortfall(busy):
    forced = explain_entry(busy, next(line for line in lines_of(busy) if line.is_margin_sale))
    assert number(forced.tables[0].steps[-1].result) > 0


def test_the_first_week_of_interest_starts_at_the_first_trade(cast):
    cast.go("10-08 10:00").order("buy", 2500, "CALM")
    assert rows(explanation_of(cast.go("10-10 10:00"), "Interest paid"))[:2] == [
        "Thursday −$25,005.00 × 7% ÷ 365 −$4.7955",
        "Friday −$25,005.00 × 7% ÷ 365 −$4.7955",
    ]


def test_a_sale_with_both_fees(cast):
    cast.start(commission_rate="0.01")
    cast.go("10-05 10:00").order("buy", 100, "CALM")
    cast.order("sell", 100, "CALM")
    assert rows(explanation_of(cast, "Sold")) == [
        "Value 100 × $50.00 $5,000.00",
        "Commission $5.00 + 1% × $5,000.00 −$55.00",
        "SEC fee $5,000.00 × $20.60 ÷ 1,000,000 Rounded up to the next cent. −$0.11",
        "Change in cash $4,944.89",
    ]


def test_a_bonds_accrued_interest_counts_the_days(cast):
    cast.start(bonds=True)
    cast.go("10-05 10:00").order("buy", 1000, "TBOND")
    value, accrued, *_ = rows(explanation_of(cast.go("10-05 16:00"), "Bought"))
    assert value == "Value $1,000 × 99.5% −$995.00"
    assert accrued.startswith("Accrued interest $1,000 × 4% ÷ 2 × 173 ÷ 183 ")


def test_a_margin_calls_sale_of_a_bond_uses_the_bonds_own_margin(cast):
    cast.start(bonds=True, margin_call_days=0)
    cast.go("10-02 10:00").order("buy", 100_000, "TBOND")
    cast.go("10-05 10:00").order("buy", 1360, "FALL")
    page = explanation_of(cast.go("10-06 16:00"), "Margin call: Sold $")
    assert "Closing $100 of TBOND lowers the minimum by $4.00." in words(page)


def test_a_margin_calls_sale_of_a_stock_uses_the_maintenance_rate(cast):
    cast.start(margin_call_days=0)
    cast.go("10-05 10:00").order("buy", 1400, "FALL")
    assert rows(explanation_of(cast.go("10-06 16:00"), "Margin call: Sold"))[:3] == [
        "Minimum maintenance $16,800.00",
        "Less your equity −$15,995.00",
        "Below the minimum by Closing $100 of FALL lowers the minimum by $30.00. $805.00",
    ]


def test_a_split_pays_for_the_part_of_a_share(cast):
    hold_through(cast, "buy", 25, "PAR,split,1:2", PAR=200)
    assert rows(explanation_of(cast, "PAR split")) == [
        "Shares due 25 × 1 ÷ 2 12.5",
        "The part of a share left over 1 ÷ 2 −0.5",
        "Whole shares 12",
        "The part left over, in cash 1 ÷ 2 × $200.00 $100.00",
        "Change in cash $100.00",
    ]


def test_a_short_pays_the_dividend(cast):
    hold_through(cast, "short", 25, "PAR,dividend,2", PAR=98)
    assert rows(explanation_of(cast, "Dividend owed")) == ["Dividend 25 × $2.00 −$50.00", "Change in cash −$50.00"]


@pytest.mark.parametrize(
    ("side", "step"),
    [
        ("buy", "Final value 25 × $110.00 $2,750.00"),
        (
            "short",
            "Loss on the short since it was last settled $2,500.00 − 25 × $110.00 "
            "Its value then, less its final value. −$250.00",
        ),
    ],
)
def test_a_buy_out(cast, side, step):
    hold_through(cast, side, 25, "PAR,cash_out,110")
    assert rows(explanation_of(cast, "25 shares of PAR cashed out"))[0] == step


def test_a_spin_off_carries_cost_over_and_moves_no_cash(cast):
    hold_through(cast, "buy", 25, "PAR,spinoff,1:5,BUY", PAR=90, BUY=50)
    assert rows(explanation_of(cast, "Spin-off from PAR")) == [
        "Cost carried over It now belongs to the new shares, so this is not a gain or a loss. $250.00",
        "Change in cash $0.00",
    ]
