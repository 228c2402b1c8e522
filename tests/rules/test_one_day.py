"""Several actions on one ex-date. PAR closed at $100 and BUY at $50, and the actions come on October 5."""

from fractions import Fraction
from random import Random

import pytest

from smg.rules.portfolio import Position
from smg.wording import words
from tests.support.busy_day import busy_day, random_busy_day
from tests.support.paper import NO_COSTS, Paper

SPIN_OFF_AND_SPLIT = ["PAR,split,1:2", "PAR,spinoff,1:2,KID"], {"PAR": 120, "KID": 80}
CASH_AND_STOCK = ["PAR,cash_out,40", "PAR,exchange,6:5,BUY"], {"BUY": 50}


def game_on(actions, opens, **settings):
    return Paper(busy_day(actions, **opens), **NO_COSTS | settings).go("10-01 10:00")


def played(actions, opens, side="buy"):
    game = game_on(actions, opens)
    game.order(side, 94, "PAR")
    return game.go("10-05 09:30")


@pytest.mark.parametrize(("side", "sign"), [("buy", 1), ("short", -1)])
@pytest.mark.parametrize("rows", ["as listed", "reversed"])
@pytest.mark.parametrize(
    ("actions", "opens", "held"),
    [
        (*SPIN_OFF_AND_SPLIT, {"PAR": 47, "KID": 47}),
        (SPIN_OFF_AND_SPLIT[0], {"KID": 80}, {"PAR": 47, "KID": 47}),
        (["PAR,split,3:1", "PAR,spinoff,1:2,KID", "PAR,dividend,3"], {"PAR": 19, "KID": 80}, {"PAR": 282, "KID": 47}),
        (*CASH_AND_STOCK, {"BUY": 112}),
        (["PAR,cash_out,0", "PAR,exchange,2:1,BUY"], {"BUY": 50}, {"BUY": 188}),
        (["PAR,split,2:1", "PAR,cash_out,100"], {}, {}),
        (["PAR,split,1:3", "PAR,exchange,2:1,BUY"], {"BUY": 50}, {"BUY": 188}),
        (["PAR,spinoff,1:4,KID", "PAR,spinoff,1:5,BUY"], {"KID": 80}, {"PAR": 94, "KID": 23, "BUY": 18}),
        (["PAR,spinoff,1:4,KID", "PAR,cash_out,30", "PAR,exchange,1:1,BUY"], {"KID": 80}, {"KID": 23, "BUY": 94}),
        # The company whose shares are delivered has an action of its own, with or without an opening price.
        (["PAR,exchange,4:1,BUY", "BUY,split,2:1"], {"BUY": 25}, {"BUY": 376}),
        (["PAR,exchange,2:3,BUY", "BUY,split,1:3"], {}, {"BUY": 62}),
        (["PAR,exchange,5:2,BUY", "BUY,dividend,10"], {}, {"BUY": 235}),
        (["PAR,exchange,10:3,BUY", "BUY,spinoff,1:4,KID"], {"KID": 80}, {"BUY": 313}),
        (["PAR,exchange,2:1,BUY", "BUY,rename,,PAR"], {"PAR": 50}, {"BUY": 188}),
        (["PAR,exchange,2:1,BUY", "BUY,exchange,5:8,KID"], {"KID": 80}, {"KID": 117}),
        (["PAR,spinoff,1:2,BUY", "BUY,cash_out,50"], {"PAR": 75}, {"PAR": 94}),
    ],
)
def test_each_counts_the_shares_of_the_close_before_and_keeps_equity(actions, opens, held, rows, side, sign):
    game = played(actions if rows == "as listed" else actions[::-1], opens, side)
    assert game.held == {symbol: sign * shares for symbol, shares in held.items()}
    assert game.equity == game.go("10-06 16:00").equity == "100,000.00"


def test_shares_already_held_split_and_those_delivered_do_not():
    game = game_on(["PAR,exchange,4:1,BUY", "BUY,split,2:1", "BUY,dividend,2"], {"BUY": 25})
    game.order("buy", 10, "PAR")
    game.order("buy", 100, "BUY")
    game.go("10-05 09:30")
    assert (game.held, game.cash) == ({"BUY": 240}, "94,200.00")


def test_a_spin_off_shares_the_basis_before_the_split():
    game = played(*SPIN_OFF_AND_SPLIT)
    assert game.portfolio.positions == {game.ids["PAR"]: Position(47, 564_000), game.ids["KID"]: Position(47, 376_000)}


def test_a_short_is_marked_at_the_prices_that_the_day_leaves():
    game = played(*SPIN_OFF_AND_SPLIT, "short")
    assert [game.portfolio.positions[game.ids[symbol]].mark for symbol in ("PAR", "KID")] == [564_000, 376_000]


@pytest.mark.parametrize(("side", "sign"), [("buy", 1), ("short", -1)])
def test_a_mergers_cash_realizes_its_share_of_the_premium(side, sign):
    """$100 a share becomes $50 and $75 of stock, so the cash takes two fifths of the basis."""
    game = played(["PAR,cash_out,50", "PAR,exchange,3:2,BUY"], {"BUY": 50}, side)
    assert sum(entry.gain for entry in game.ledger) == sign * 94 * 10_00
    assert game.portfolio.positions[game.ids["BUY"]][:2] == (sign * 141, sign * 94 * 60_00)
    assert game.value.equity == 100_000_00 + sign * 94 * 25_00


@pytest.mark.parametrize(
    ("actions", "opens", "said"),
    [
        (["PAR,split,2:1", "PAR,spinoff,1:2,KID"], {"PAR": 30, "KID": 80}, "PAR spun off another company"),
        (*CASH_AND_STOCK, "PAR merged into another company"),
        (["PAR,exchange,2:1,BUY", "BUY,rename,,PAR"], {"PAR": 50}, "PAR merged into another company"),
    ],
)
def test_a_pending_order_is_cancelled_as_it_was_entered_and_one_for_the_buyer_fills(actions, opens, said):
    game = game_on(actions, opens).go("10-02 20:00")
    game.order("buy", 10, "PAR")
    if "KID" not in opens:
        game.order("buy", 10, "BUY")
    cancelled, *others = game.go("10-05 09:30").orders
    assert (cancelled.refusal.reason, cancelled.quantity) == ("corporate_action", 10)
    assert words(cancelled.refusal.fact).startswith(said)
    assert [order.price for order in others] == ([] if "KID" in opens else [50_0000])


@pytest.mark.parametrize("seed", range(200))
def test_no_day_of_actions_at_fair_prices_changes_equity_beyond_rounding(seed):
    rng = Random(seed)
    data = random_busy_day(rng)
    game = Paper(data, **NO_COSTS).go("10-01 10:00")
    for symbol in game.ids:
        game.order(rng.choice(["buy", "short"]), rng.randint(0, 120), symbol)
    posted = len(game.go("10-02 16:00").ledger)
    held = {key: position.quantity for key, position in game.portfolio.positions.items()}
    game.go("10-05 09:30")
    entries = game.ledger[posted:]
    assert abs(game.value.equity - 100_000_00) <= len(entries)  # a cent for each rounding
    assert not any(game.quotes[key].ended for key in game.portfolio.positions)

    unrealized = 0
    for key, position in game.portfolio.positions.items():
        unrealized += Fraction(position.quantity * game.quotes[key].price, 100) - position.basis
    assert abs(sum(entry.gain for entry in game.ledger) + unrealized) <= len(entries) + len(held)

    for entry in entries:
        if entry.kind in ("dividend", "split"):
            assert entry.inputs["held"] == held[entry.security]
