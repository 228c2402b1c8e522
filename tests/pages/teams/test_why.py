"""Why did our equity change?"""

import pytest

from tests.support.reading import rows, words
from tests.support.tabs import open_tab


@pytest.fixture
def rockets(cast):
    """100 RISE, bought at $100. It closed at $110 on October 5, and at $125 on October 6."""
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    return cast.go("10-07 10:00")


def why(cast, query=""):
    return open_tab(cast.ada, "why", cast.otters, query=query)


def total(page):
    return words(page.page.select_one(".figure"))


def test_from_the_start_until_now(rockets):
    assert rows(why(rockets).page) == [
        "Equity at the start $100,000.00",
        "Rising Rockets RISE +$2,500.00",
        "Dividends and coupons $0.00",
        "Interest $0.00",
        "Fees −$5.00",
        "Equity at the end $102,495.00",
    ]


@pytest.mark.parametrize(
    ("query", "change"),
    [
        ("from=2026-10-05&to=2026-10-06", "+$1,500.00"),
        ("from=2026-10-05&to=", "+$1,500.00"),
        ("from=&to=2026-10-05", "+$995.00"),
        ("from=2026-10-05&to=2026-10-05", "$0.00"),
    ],
)
def test_between_two_closes(rockets, query, change):
    assert total(why(rockets, query)) == change


def test_closes_in_the_wrong_order_are_swapped(rockets):
    page = why(rockets, "from=2026-10-06&to=2026-10-05")
    assert total(page) == "+$1,500.00"
    assert (page.value_of("from"), page.value_of("to")) == ("2026-10-05", "2026-10-06")


@pytest.mark.parametrize("day", ["2026-10-20", "2026-10-03", "yesterday"])
def test_a_day_with_no_close_yet_is_ignored(rockets, day):
    page = why(rockets, f"from=2026-10-05&to={day}")
    assert (total(page), page.value_of("to")) == ("+$1,500.00", "")


def test_only_past_closes_are_offered(cast):
    options = why(cast.go("10-02 10:00")).page.select("option")
    assert [words(option) for option in options] == [
        "The start",
        "The close on Thu, Oct 1",
        "Now",
        "The close on Thu, Oct 1",
    ]
