from datetime import date

import pytest

from smg.rules.orders import Status
from smg.wording import words
from tests.support.markets import at
from tests.support.paper import Paper


@pytest.mark.parametrize(
    ("pricing", "symbol", "entered", "priced"),
    [
        ("real_time", "CALM", "10-05 09:29", "10-05 09:30"),
        ("real_time", "CALM", "10-05 15:59", "10-05 15:59"),
        ("real_time", "CALM", "10-05 16:00", "10-06 09:30"),
        ("real_time", "CALM", "10-31 12:00", "11-02 09:30"),  # a weekend on which the clocks change
        ("real_time", "CALM", "11-26 12:00", "11-27 09:30"),  # Thanksgiving
        ("real_time", "CALM", "11-27 13:00", "11-30 09:30"),  # an early close
        ("real_time", "FUND", "10-05 10:00", "10-05 16:00"),
        ("end_of_day", "CALM", "10-05 08:00", "10-05 16:00"),
        ("end_of_day", "CALM", "10-05 16:00", "10-06 16:00"),
        ("end_of_day", "CALM", "11-27 10:00", "11-27 13:00"),
    ],
)
def test_the_pricing_moment(pricing, symbol, entered, priced):
    assert Paper(pricing=pricing).go(entered).order("buy", 10, symbol).due_at == at(priced)


@pytest.mark.parametrize(
    ("settings", "order", "reason", "advice"),
    [
        ({}, ("buy", 10, "NOPE"), "unknown_security", "Search by"),
        ({}, ("buy", 10, "IDX"), "unknown_security", "an ETF"),
        ({}, ("short", 10, "ABROAD"), "not_listed", "Nasdaq"),
        ({}, ("buy", 10, "CALM", None, ["CALM"]), "blocked", "something else"),
        ({}, ("buy", 100, "TBOND"), "bonds_off", "Choose a stock"),
        ({"bonds": True}, ("buy", 1000, "JUNK"), "low_rating", "BBB or better"),
        ({}, ("short", 10, "FUND"), "no_short", "Only stocks"),
        ({"margin": False}, ("short", 10, "CALM"), "no_short", "You can buy"),
        ({}, ("buy", 9, "CALM"), "bad_quantity", "Try 10"),
        ({"bonds": True}, ("buy", 250, "TBOND"), "bad_quantity", "Try $200"),
        ({}, ("buy", 10, "HALT"), "no_price", "another day"),
        ({}, ("buy", 10, "CALM", "49.99"), "limit_not_met", "higher limit"),
        ({}, ("short", 10, "CALM", "50.01"), "limit_not_met", "lower limit"),
        ({}, ("buy", 10, "CHEAP"), "penny_stock", "last closed at $2.00"),
        ({}, ("buy", 10, "SMALL"), "small_cap", "$25,000,000"),
        ({}, ("sell", 1, "CALM"), "not_enough_held", "do not own"),
        ({"max_position": "0.25"}, ("buy", 501, "CALM"), "position_cap", "up to 500 shares"),
        ({}, ("buy", 3000, "CALM"), "buying_power", "up to 2,999 shares"),
        ({"margin": False}, ("buy", 2000, "CALM"), "buying_power", "up to 1,999 shares"),
    ],
)
def test_a_refusal_gives_its_reason_and_what_would_work(settings, order, reason, advice):
    game = Paper(**settings).go("10-06 10:00")
    refusal = game.order(*order)
    assert refusal.reason == reason
    assert advice in words(refusal.fact)
    assert (game.cash, game.ledger) == ("100,000.00", [])


def test_a_team_is_long_or_short_but_never_both():
    game = Paper().go("10-05 10:00")
    game.order("buy", 10, "CALM")
    game.order("short", 10, "RISE")
    assert game.order("short", 10, "CALM").reason == game.order("buy", 10, "RISE").reason == "opposite_position"
    assert game.order("cover", 10, "CALM").reason == game.order("cover", 11, "RISE").reason == "not_enough_held"


def test_closing_is_never_refused_for_price_size_or_a_block():
    game = Paper(min_price="50").go("10-05 10:00")
    game.order("buy", 1499, "FALL")
    assert game.go("10-06 10:00").order("sell", 1, "FALL", blocked=["FALL"]).status is Status.FILLED


def test_orders_for_one_moment_are_tried_as_entered_and_only_once():
    game = Paper(pricing="end_of_day").go("10-05 08:00")
    for order in [("buy", 2000, "CALM"), ("buy", 2000, "CALM"), ("buy", 10, "FALL", "50"), ("sell", 500, "CALM")]:
        game.order(*order)
    game.go("10-09 16:00")  # by which time FALL is under the limit
    assert [order.refusal and order.refusal.reason for order in game.orders] == [
        None,
        "buying_power",
        "limit_not_met",
        None,
    ]
    assert game.held == {"CALM": 1500}


def test_nothing_can_be_entered_once_no_pricing_moment_is_left():
    game = Paper(ends_on=date(2026, 10, 4))
    assert game.go("10-02 15:59").order("buy", 10, "CALM").status is Status.FILLED
    assert game.go("10-02 16:00").order("sell", 10, "CALM").reason == "competition_closed"
