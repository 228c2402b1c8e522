"""The pages behind Summary's figures and History's lines."""

import pytest

from smg.trading.models import Team
from tests.support.cast import browser_of
from tests.support.reading import rows, team_page, words
from tests.support.tabs import open_tab


@pytest.fixture
def rockets(cast):
    """The Otters made $995 on October 5, and the Foxes paid $5."""
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.order("buy", 10, "CALM", by=cast.cleo)
    return cast.go("10-05 16:00")


def steps(cast, figure):
    return rows(team_page(cast, f"explain/{figure}/"))


@pytest.mark.parametrize(
    ("figure", "expected"),
    [
        ("equity", ["Cash $89,995.00", "Value of what you own $11,000.00", "Equity $100,995.00"]),
        ("cash", ["Starting cash $100,000.00", "Purchases, with fees −$10,005.00", "Cash $89,995.00"]),
        ("longs", ["RISE 100 × $110.00 $11,000.00", "Value of what you own $11,000.00"]),
        ("maintenance", ["For stocks, funds and shorts 30% × $11,000.00 $3,300.00", "Minimum maintenance $3,300.00"]),
    ],
)
def test_a_figure(rockets, figure, expected):
    assert steps(rockets, figure) == expected


def test_the_return(rockets):
    assert steps(rockets, "return")[-2:] == ["Gain $995.00", "Return $995.00 ÷ $100,000.00 +1.00%"]


def test_a_return_below_zero_is_a_loss(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert steps(cast, "return")[-2] == "Loss −$5.00"


def test_the_rank(rockets):
    assert rows(open_tab(rockets.cleo, "explain", rockets.foxes, "rank").page) == [
        "Your equity at the last close $99,995.00",
        "Teams ahead of you Out of 2. 1",
        "Your team 1",
        "Rank 2",
    ]


def test_a_rank_against_the_index(cast):
    cast.start(ranking="vs_benchmark")
    cast.go("10-05 10:00").order("buy", 200, "RISE")
    page = team_page(cast.go("10-05 16:00"), "explain/rank/")
    assert "Teams are lined up by return less the index's at each close." in words(page)
    assert rows(page)[0] == "Your return less the index's at the last close +1.00%"


@pytest.mark.parametrize(
    ("state", "why"),
    [
        ({"disqualified": True}, "A disqualified team has no rank."),
        ({"ranked": False}, "A teacher's own portfolio is never ranked."),
        ({"ranked": True}, "A rank comes at the first close after a trade."),
    ],
)
def test_why_there_is_no_rank(cast, state, why):
    Team.objects.filter(pk=cast.otters.pk).update(**state)
    assert steps(cast, "rank") == [f"Rank {why} None"]


def test_buying_power_without_margin_is_the_cash(cast):
    cast.start(margin=False)
    assert steps(cast, "buying-power") == ["Cash $100,000.00", "Buying power $100,000.00"]


def test_a_treasury_has_a_margin_of_its_own(cast):
    cast.start(bonds=True)
    cast.go("10-05 10:00").order("buy", 1000, "TBOND")
    cast.go("10-05 16:00")
    assert "For Treasuries 4% × $1,013.91 $40.56" in steps(cast, "maintenance")
    assert "Set aside for Treasuries 1.5 × 4% × $1,013.91 −$60.83" in steps(cast, "buying-power")


def test_equity_below_zero_is_explained(cast):
    cast.start(leverage="2")
    cast.go("10-05 10:00").order("buy", 1900, "FALL")
    assert "you owe more than you own" in words(team_page(cast.go("10-06 10:00"), "explain/equity/"))


def test_a_figure_leads_back_to_the_summary(cast):
    page = open_tab(cast.ada, "explain", cast.otters, "cash")
    assert "(Rule V4)" in page.text
    assert page.follow("Back to the summary").path == f"/teams/{cast.otters.pk}/"


def test_an_unknown_figure_is_not_found(cast):
    assert browser_of(cast.ada).get(f"/teams/{cast.otters.pk}/explain/happiness/").status_code == 404


def test_a_trade_has_its_day_and_leads_back_to_the_history(rockets):
    page = open_tab(rockets.ada, "history", rockets.otters).follow("Bought 100 shares")
    assert "Bought 100 shares of RISE Mon, Oct 5, 2026" in page.text
    assert rows(page.page) == ["Value 100 × $100.00 −$10,000.00", "Commission −$5.00", "Change in cash −$10,005.00"]
    assert page.follow("Back to the history").path == f"/teams/{rockets.otters.pk}/history/"


def test_another_teams_entry_is_not_found(rockets):
    theirs = rockets.foxes.entries.get()
    assert browser_of(rockets.ada).get(f"/teams/{rockets.otters.pk}/history/{theirs.pk}/").status_code == 404
