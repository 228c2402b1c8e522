"""Symbols that change hands in a market's files. PAR closed at $100 and BUY at $50 before October 5."""

from datetime import date

import pytest

from smg.common.tables.reading import BadFile
from smg.rules.prices import Tape
from smg.rules.schedule import Phase
from tests.support.busy_day import busy_day, busy_day_files
from tests.support.markets import market_data


def trading_on_the_9th(data):
    """By each company's first symbol: its symbol and price then."""
    tape = Tape(data.listings, data.bars, data.actions)
    quotes = {listing.symbol: tape.quote(listing.id, date(2026, 10, 9), Phase.OPEN) for listing in data.listings}
    return {first: (quote.listing.symbol, quote.price // 10_000) for first, quote in quotes.items() if quote.traded}


@pytest.mark.parametrize("rows", ["as listed", "reversed"])
@pytest.mark.parametrize(
    ("actions", "opens", "trading"),
    [
        (["PAR,exchange,2:1,BUY", "BUY,rename,,PAR"], {"PAR": 51}, {"BUY": ("PAR", 51)}),
        (["PAR,exchange,2:1,PAR", "BUY,rename,,PAR"], {"PAR": 51}, {"BUY": ("PAR", 51)}),
        (["PAR,exchange,2:1,BUY", "BUY,rename,,PAR"], {"BUY": 51}, {"BUY": ("PAR", 51)}),
        (["PAR,cash_out,100", "2026-10-08,BUY,rename,,PAR"], {"BUY": 51}, {"BUY": ("PAR", 51)}),
        (["PAR,rename,,BUY", "BUY,rename,,PAR"], {"BUY": 99, "PAR": 51}, {"PAR": ("BUY", 99), "BUY": ("PAR", 51)}),
        (["PAR,rename,,NEW", "BUY,rename,,PAR"], {"NEW": 99, "PAR": 51}, {"PAR": ("NEW", 99), "BUY": ("PAR", 51)}),
        (
            ["PAR,spinoff,1:1,KID", "PAR,rename,,NEW", "KID,rename,,PAR"],
            {"NEW": 70, "PAR": 30},
            {"PAR": ("NEW", 70), "KID": ("PAR", 30)},
        ),
        (["PAR,rename,,NEW", "2026-10-07,NEW,rename,,PAR"], {"NEW": 99}, {"PAR": ("PAR", 99)}),
        (["PAR,rename,,KID", "2026-10-07,KID,rename,,NEW"], {"KID": 99}, {"PAR": ("NEW", 99)}),
    ],
)
def test_a_freed_symbol_can_be_taken_and_prices_follow_it(actions, opens, trading, rows):
    assert trading_on_the_9th(busy_day(actions if rows == "as listed" else actions[::-1], **opens)) == trading


def test_an_action_goes_by_the_symbols_of_the_close_before():
    swap = ["PAR,rename,,BUY", "BUY,rename,,PAR"]
    data = busy_day([*swap, "PAR,dividend,1", "2026-10-06,PAR,dividend,2"], PAR=50, BUY=99)
    payers = {action.amount: data.listings[action.security].name for action in data.actions if action.amount}
    assert payers == {1_0000: "Parent Pickles", 2_0000: "Buyer Biscuits"}


def test_or_by_a_symbol_that_is_new_that_day():
    data = busy_day(["PAR,rename,,NEW", "NEW,split,2:1"], NEW=50)
    assert {data.listings[action.security].symbol for action in data.actions} == {"PAR"}


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        (["BUY,rename,,PAR"], "PAR has a price from before BUY was renamed to it"),
        (["BUY,rename,,PAR", "2026-10-06,PAR,cash_out,1"], "PAR has a price from before BUY was renamed to it"),
        (["PAR,rename,,NEW", "BUY,rename,,NEW"], "Line 3: NEW is already another security's symbol"),
        (["PAR,rename,,NEW", "PAR,rename,,ELSE"], "Line 3: PAR is renamed twice"),
        (["PAR,rename,,KID", "KID,cash_out,100"], "Line 2: KID is merged or renamed before it has any price"),
        (["PAR,exchange,2:1,BUY", "BUY,exchange,1:2,PAR"], "merges into a company that merges into it"),
        (["PAR,exchange,2:1,PAR"], "must be another stock"),
        (["PAR,cash_out,9", "PAR,cash_out,8"], "Line 3: PAR already has this cash_out"),
        (["PAR,cash_out,9", "2026-10-06,PAR,exchange,1:1,BUY"], "Line 3: PAR has already been cashed out"),
        (["PAR,spinoff,1:2,KID"], "Line 2: KID has no price by the open"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(actions, cause):
    with pytest.raises(BadFile, match=cause):
        market_data(**busy_day_files(actions, {}))
