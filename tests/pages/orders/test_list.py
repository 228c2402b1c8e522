from smg.pages.shared import requests
from tests.support.reading import plain_words, team_page
from tests.support.tabs import open_tab


def tables(cast):
    bodies = team_page(cast, "orders/").select("tbody")
    return [[plain_words(row) for row in body.select("tr")] for body in bodies]


def test_with_no_orders(cast):
    assert plain_words(team_page(cast, "orders/")) == "Orders Who entered what Pending No orders are waiting."


def test_pending_orders_are_listed_oldest_first(cast):
    cast.order("buy", 10, "CALM")
    cast.order("buy", 10, "FUND")
    assert tables(cast) == [
        [
            "Buy 10 shares of CALM Thu, Oct 1, 9:30 a.m. ET Cancel buy CALM",
            "Buy 10 shares of FUND Thu, Oct 1, 4:00 p.m. ET Cancel buy FUND",
        ]
    ]


def test_earlier_orders_are_listed_newest_first(cast):
    cast.go("10-02 10:00").order("buy", 10, "CALM")
    cast.go("10-05 10:00").order("buy", 10, "RISE")
    assert tables(cast) == [
        [
            "Buy 10 shares of RISE Filled at $100.00 Mon, Oct 5, 2026",
            "Buy 10 shares of CALM Filled at $50.00 Fri, Oct 2, 2026",
        ]
    ]


def test_a_refused_order_is_listed_with_its_reason(cast):
    cast.go("10-05 10:00").order("buy", 10, "SMALL")
    [[row]] = tables(cast)
    assert "too small" in row
    assert row.endswith("Refused Mon, Oct 5, 2026")


def test_another_teams_orders_are_not_listed(cast):
    cast.order("buy", 10, "CALM", by=cast.cleo)
    assert tables(cast) == []


def test_a_long_list_has_pages(cast, monkeypatch):
    monkeypatch.setattr(requests, "ROWS_PER_PAGE", 1)
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    cast.order("buy", 10, "RISE")
    first = open_tab(cast.ada, "orders", cast.otters)
    assert "of CALM" not in first.text
    assert "of CALM" in first.follow("Next").text
