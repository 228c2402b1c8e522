import pytest

from tests.support.markets import PRICES, market_data, prices_csv
from tests.support.paper import NO_COSTS, Paper


def game_with(*actions, **settings):
    """HALT stands at $20 and does not trade from October 6 to 19, so only the actions move its price."""
    rows = "".join(f"2026-10-07,{action}\n" for action in actions)
    return Paper(market_data(actions=f"date,symbol,kind,value,other_symbol\n{rows}"), **NO_COSTS | settings).go(
        "10-05 10:00"
    )


@pytest.mark.parametrize(
    ("actions", "side", "held", "cash"),
    [
        (["HALT,dividend,0.125"], "buy", {"HALT": 25}, "99,503.13"),
        (["HALT,dividend,1"], "short", {"HALT": -25}, "99,975.00"),
        (["HALT,split,3:2"], "buy", {"HALT": 37}, "99,506.67"),
        (["HALT,split,3:2"], "short", {"HALT": -37}, "100,000.00"),
        (["HALT,split,1:50"], "buy", {}, "100,000.00"),
        (["HALT,split,1:50"], "short", {}, "100,000.00"),
        (["HALT,split,2:1", "HALT,dividend,1"], "buy", {"HALT": 50}, "99,525.00"),
        (["HALT,split,2:1", "HALT,dividend,1"], "short", {"HALT": -50}, "99,975.00"),
        (["HALT,cash_out,20"], "short", {}, "100,000.00"),
        (["HALT,exchange,2:5,CALM"], "buy", {"CALM": 10}, "99,500.00"),
        (["HALT,exchange,2:5,CALM"], "short", {"CALM": -10}, "100,000.00"),
        (["HALT,spinoff,1:10,CALM"], "buy", {"HALT": 25, "CALM": 2}, "99,525.00"),
        (["HALT,spinoff,1:10,CALM"], "short", {"HALT": -25, "CALM": -2}, "100,000.00"),
        (["HALT,rename,,NEW"], "buy", {"HALT": 25}, "99,500.00"),
    ],
)
def test_an_action_moves_shares_and_cash_but_not_equity(actions, side, held, cash):
    game = game_with(*actions)
    game.order(side, 25, "HALT")
    game.go("10-07 09:30")
    assert (game.held, game.cash) == (held, cash)
    assert abs(game.value.equity - 10_000_000) <= 1
    assert abs(game.go("10-08 16:00").value.equity - 10_000_000) <= 1


@pytest.mark.parametrize(("side", "equity"), [("buy", "98,000.00"), ("short", "102,000.00")])
def test_a_bankruptcy_closes_positions_at_nothing(side, equity):
    game = game_with("HALT,cash_out,0")
    game.order(side, 100, "HALT")
    assert (game.go("10-07 09:30").held, game.cash) == ({}, equity)
    assert game.order("buy", 10, "HALT").reason == "unknown_security"


def test_a_spin_off_shares_the_basis_by_value():
    game = game_with("HALT,spinoff,1:10,CALM")
    game.order("buy", 100, "HALT")
    positions = game.go("10-07 09:30").portfolio.positions
    assert (positions[game.ids["HALT"]].basis, positions[game.ids["CALM"]].basis) == (150000, 50000)


@pytest.mark.parametrize(("shorted", "left"), [(25, -15), (10, None), (4, 6)])
def test_delivered_shares_net_against_a_short(shorted, left):
    game = game_with("HALT,exchange,2:5,CALM", min_shares=1)
    game.order("buy", 25, "HALT")
    game.order("short", shorted, "CALM")
    assert (game.go("10-07 09:30").held.get("CALM"), game.equity) == (left, "100,000.00")


def test_buying_on_the_ex_date_earns_no_dividend():
    game = Paper(**NO_COSTS).go("10-06 20:00")
    game.order("buy", 100, "DIVI")
    assert game.go("10-07 16:00").cash == "96,100.00"


def test_a_forward_split_rescales_pending_orders_and_other_actions_cancel_them():
    game = game_with("CALM,split,3:2", "RISE,split,1:2", "FALL,cash_out,1", "DIVI,dividend,1", pricing="end_of_day")
    game.go("10-06 20:00")
    for symbol in ("CALM", "RISE", "FALL", "DIVI"):
        game.order("buy", 15, symbol, "100")
    orders = game.go("10-07 09:30").orders
    assert (orders[0].quantity, orders[0].limit) == (22, 666667)
    assert [order.status for order in orders] == ["pending", "cancelled", "cancelled", "pending"]
    assert orders[1].refusal.reason == orders[2].refusal.reason == "corporate_action"


def test_the_penny_rule_reads_the_last_close_as_traded():
    prices = prices_csv(PRICES | {"CHEAP": {0: (2, 2), 7: (16, 16)}})
    game = Paper(market_data(prices=prices, actions="date,symbol,kind,value\n2026-10-07,CHEAP,split,1:8\n"))
    assert game.go("10-07 10:00").order("buy", 10, "CHEAP").reason == "penny_stock"
    assert game.go("10-08 10:00").order("buy", 10, "CHEAP").status == "filled"
