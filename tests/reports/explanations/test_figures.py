"""The arithmetic behind the figures on Summary."""

from smg.market.store import save_market
from smg.reports.explanations.figures import FIGURES
from tests.support.markets import PRICES, market_data, prices_csv
from tests.support.reading import number, open_page, rows, team_page, words


def test_a_price_that_a_split_left_unrounded_shows_enough_decimals(cast):
    prices = prices_csv(PRICES | {"HALT": {0: (100, 100), 6: None}})
    actions = "date,symbol,kind,value,other_symbol\n2026-10-07,HALT,split,3:1,\n"
    cast.start(save_market("Thirds", "replay", cast.teacher, market_data(prices=prices, actions=actions)))
    cast.go("10-05 10:00").order("buy", 1000, "HALT")
    cast.go("10-07 10:00")
    assert rows(team_page(cast, "explain/longs/"))[0] == "HALT 3,000 × $33.333333 $100,000.00"
    assert "$33.333333" in words(team_page(cast, "holdings/"))


def test_buying_power_step_by_step(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert rows(team_page(cast, "explain/buying-power/")) == [
        "What your equity allows 1.5 × $99,995.00 $149,992.50",
        "Stocks, funds and shorts held −$500.00",
        "Buying power $149,492.50",
    ]


def test_buying_powers_floor_is_a_step(cast):
    cast.go("10-05 10:00").order("buy", 1400, "FALL")
    assert rows(team_page(cast.go("10-06 10:00"), "explain/buying-power/"))[-2:] == [
        "Back up to zero Buying power is never below zero. $32,007.50",
        "Buying power $0.00",
    ]


def test_every_figure_ends_in_the_number_on_the_summary(busy):
    ada = busy.memberships.first().user
    figures = open_page(ada, f"/teams/{busy.pk}/").select("a.explained")
    assert {link["href"].split("/")[-2] for link in figures} == set(FIGURES)
    for link in figures:
        result = open_page(ada, link["href"]).select("td")[-1]
        assert number(words(result)) == number(words(link).rstrip("stndrh"))
