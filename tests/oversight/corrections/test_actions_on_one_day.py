"""Actions of one day that are entered by hand. PAR closed at $100 and BUY at $50 before October 5."""

import pytest
from django.core.exceptions import ValidationError

from smg.market.models import CorporateAction
from smg.market.store import save_market
from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.oversight.flags import windfalls
from smg.reports.account import accounts_of
from smg.rules.securities import ActionKind
from smg.trading import suspensions
from smg.trading.audit import audit
from tests.support.busy_day import EX_DATE, busy_day
from tests.support.paper import NO_COSTS, Paper
from tests.support.tabs import open_tab

BEFORE = "10-02 20:00"
AFTER = "10-06 20:00"


def holding_par(cast, actions=(), **opens):
    """The Otters own 94, and the Foxes are short 94."""
    cast.start(save_market("Busy", "replay", cast.teacher, busy_day(actions, **opens)), **NO_COSTS)
    cast.go("10-01 10:00").order("buy", 94, "PAR")
    cast.order("short", 94, "PAR", by=cast.cleo)
    return cast


def enter(cast, *actions):
    for action in actions:
        symbol, kind, *terms = action.split(",")
        correction = corrections.action(cast.competition, cast.teacher, symbol, EX_DATE, ActionKind(kind), *terms)
        posting.post(cast.competition, cast.teacher, correction, "Missed")


def check_books(cast, held):
    cast.go("10-07 20:00")
    for account in accounts_of(cast.competition, cast.competition.teams.all()):
        sign = 1 if account.team == cast.otters else -1
        assert {one.quote.listing.symbol: sign * one.position.quantity for one in account.holdings} == held
        assert account.valuation.equity == 100_000_00
    assert list(audit()) == []


def test_a_split_and_then_a_spin_off(cast):
    holding_par(cast, PAR=120, KID=80).go(AFTER)
    enter(cast, "PAR,split,1:2", "PAR,spinoff,1:2,KID")
    check_books(cast, {"PAR": 47, "KID": 47})


@pytest.mark.parametrize("when", [BEFORE, AFTER])
@pytest.mark.parametrize("order", [1, -1])
def test_a_merger_for_cash_and_stock_whose_buyer_takes_the_symbol(cast, order, when):
    holding_par(cast, BUY=50).go(when)
    enter(cast, *["PAR,cash_out,40", "PAR,exchange,6:5,BUY"][::order], "BUY,rename,,PAR")
    check_books(cast, {"PAR": 112})


def test_the_stock_half_of_a_merger_whose_buyer_was_renamed_that_day(cast):
    holding_par(cast, ["PAR,cash_out,40", "BUY,rename,,NEW"], NEW=50).go(AFTER)
    enter(cast, "PAR,exchange,6:5,BUY")
    check_books(cast, {"NEW": 112})


@pytest.mark.parametrize("when", [BEFORE, AFTER])
def test_a_chain_of_renames_begins_with_the_one_that_frees_a_symbol(cast, when):
    holding_par(cast, PAR=100, BUY=50).go(when)
    with pytest.raises(ValidationError, match="enter that first"):
        enter(cast, "PAR,rename,,BUY")
    enter(cast, "BUY,rename,,NEW", "PAR,rename,,BUY")
    check_books(cast, {"BUY": 94})


def test_a_suspension_that_ends_in_a_merger_values_the_shares_after_their_own_split(cast):
    holding_par(cast, ["BUY,split,1:3"], BUY=150).go(BEFORE)
    suspensions.suspend(cast.competition, "PAR", "Being bought", cast.teacher)
    page = open_tab(cast.teacher, "suspensions", cast.competition)
    page.press("Apply it", kind="exchange", value="2:3", other_symbol="BUY")
    check_books(cast, {"BUY": 62})


def test_a_merger_still_to_come_values_the_shares_after_their_own_split(cast):
    holding_par(cast, ["BUY,split,1:3"], BUY=150).go(BEFORE)
    enter(cast, "PAR,exchange,2:3,BUY")
    check_books(cast, {"BUY": 62})


def test_a_symbol_means_the_company_that_had_it_at_the_close_before(cast):
    holding_par(cast, ["PAR,exchange,6:5,BUY", "BUY,rename,,PAR"], PAR=50).go(AFTER)
    enter(cast, "PAR,cash_out,40")
    check_books(cast, {"PAR": 112})


def test_a_second_spin_off_joins_the_markets_own_but_the_same_one_is_refused(cast):
    holding_par(cast, ["PAR,spinoff,1:4,KID"], PAR=70, KID=80, BUY=50).go(AFTER)
    enter(cast, "PAR,spinoff,1:5,BUY")
    with pytest.raises(ValidationError, match="already has a spinoff"):
        enter(cast, "PAR,spinoff,1:4,KID")
    check_books(cast, {"PAR": 94, "KID": 23, "BUY": 18})


@pytest.mark.parametrize("when", [BEFORE, AFTER])
def test_two_symbols_are_swapped_by_way_of_a_spare_one(cast, when):
    holding_par(cast, PAR=100, BUY=50).go(when)
    enter(cast, "PAR,rename,,SPARE", "BUY,rename,,PAR", "PAR,rename,,BUY")
    with pytest.raises(ValidationError, match="already has a rename"):
        enter(cast, "PAR,rename,,BUY")
    check_books(cast, {"BUY": 94})
    assert cast.competition.view().find("PAR").listing.name == "Buyer Biscuits"


def test_cash_added_to_a_merger_that_an_earlier_version_played_is_part_of_it(cast):
    holding_par(cast, BUY=25).go(AFTER)
    enter(cast, "BUY,split,2:1", "PAR,exchange,12:5,BUY")
    for turn, kind in enumerate(("split", "exchange"), start=1):
        CorporateAction.objects.filter(kind=kind, by_hand=True).update(turn=turn)
    enter(cast, "PAR,cash_out,40")
    check_books(cast, {"BUY": 225})


@pytest.mark.parametrize(("cash", "said"), [(40, []), (90, [{"paid": 150_0000, "before": 100_0000}])])
def test_a_merger_is_flagged_by_all_that_it_pays(cash, said):
    game = Paper(busy_day([f"PAR,cash_out,{cash}", "PAR,exchange,6:5,BUY"], BUY=50))
    assert [day.figures for day in windfalls._suspicious_days(game.tape, game.ids["PAR"], EX_DATE, EX_DATE)] == said
