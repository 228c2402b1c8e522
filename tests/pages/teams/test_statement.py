import pytest

from tests.support.reading import facts, plain_words, rows, team_page, words
from tests.support.tabs import open_tab


@pytest.fixture
def two_weeks(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    return cast.go("10-12 10:00")


def test_the_first_comes_after_a_week(cast):
    assert "The first statement comes at the end of the first week." in words(team_page(cast, "statement/"))


@pytest.mark.parametrize("query", ["", "?week=3", "?week=last"])
def test_the_latest_finished_week_is_the_default(two_weeks, query):
    assert words(team_page(two_weeks, f"statement/{query}").h1) == "Otters: week 2"


def test_an_earlier_week_can_be_chosen(two_weeks):
    page = open_tab(two_weeks.ada, "statement", two_weeks.otters).follow("Week 1").page.main
    assert words(page.h1) == "Otters: week 1"
    assert words(page.select_one("[aria-current=true]")) == "Week 1"
    assert "ranked" not in words(page)
    assert page.select_one("#cash") is None


def test_it_gives_the_day_of_its_prices_and_the_rank(two_weeks):
    text = plain_words(team_page(two_weeks, "statement/"))
    assert "Autumn, at the closing prices of Fri, Oct 9, 2026 · ranked 1st at that close" in text


def test_it_lists_what_was_owned(two_weeks):
    assert rows(team_page(two_weeks, "statement/").select_one("#owned")) == [
        "100 shares of RISE at $125.00 $12,500.00",
        "Cash $90,004.25",
        "Equity $102,504.25",
    ]


def test_it_follows_the_cash(two_weeks):
    assert facts(team_page(two_weeks, "statement/").select_one("#cash")) == {
        "Cash at the start": "$100,000.00",
        "The lines above": "−$9,995.75",
        "Cash at the end": "$90,004.25",
    }


def test_a_bond_is_listed_with_its_interest(cast):
    cast.start(bonds=True)
    cast.go("10-05 10:00").order("buy", 1000, "TBOND")
    owned = rows(team_page(cast.go("10-09 16:00"), "statement/").select_one("#owned"))
    assert owned[0] == "$1,000 of face value of TBOND at $99.50 per $100 With $19.34 of accrued interest $1,014.34"
