from datetime import date

import pytest
from django.core.exceptions import ValidationError

from smg.oversight import corrections
from tests.support.correcting import actions_in, last_line, october, post, post_action, publish_and_start_another


@pytest.mark.parametrize(
    ("action", "logged"),
    [
        (("dividend", "$.255"), "Pay holders $0.255 a share"),
        (("split", "3:2"), "Apply a 3-for-2 split"),
        (("cash_out", "0"), "Close every position at $0.00 a share"),
        (("rename", "", " quiet "), "Change its symbol to QUIET"),
        (("exchange", "1:2", "RISE"), "Give holders 1 of RISE in place of every 2 held"),
        (("spinoff", "1:20", "RISE"), "Give holders 1 of RISE beside every 20 held"),
    ],
)
def test_the_log_says_what_was_entered(cast, action, logged):
    post_action(cast.go("10-06 20:00"), "CALM", october(6), *action)
    assert last_line(cast) == f"Added an action for CALM on 2026-10-06: {logged}"


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        (("dividend", "a dollar"), "Give dollars a share, such as 12.50."),
        (("cash_out", "-1"), "Give dollars a share, such as 12.50."),
        (("split", "double"), "Give new shares to old, such as 2:1."),
        (("rename", "", ""), "Give the new symbol."),
        (("exchange", "1:1", "NOPE"), "Give the symbol of the stock that holders receive."),
        (("exchange", "1:1", "CALM"), "Give the symbol of the stock that holders receive."),
        (("spinoff", "1:1", "FUND"), "Give the symbol of the stock that holders receive."),
    ],
)
def test_a_value_that_cannot_be_read_is_refused(cast, action, refusal):
    with pytest.raises(ValidationError, match=refusal):
        post_action(cast.go("10-06 20:00"), "CALM", october(6), *action)


@pytest.mark.parametrize("symbol", ["TBOND", "IDX"])
def test_a_bond_or_the_index_has_no_actions(cast, symbol):
    with pytest.raises(ValidationError, match="Only a stock, ETF or fund"):
        post_action(cast.go("10-06 20:00"), symbol, october(6), "dividend", "1")


@pytest.mark.parametrize("day", [date(2026, 9, 30), date(2026, 12, 1)])
def test_a_day_outside_the_competition_is_refused(cast, day):
    with pytest.raises(ValidationError, match="Choose a trading day in the competition"):
        post_action(cast, "CALM", day, "dividend", "1")


def test_one_that_is_still_to_come_is_paid_on_its_day(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    post_action(cast, "CALM", october(7), "dividend", "2")
    assert cast.go("10-06 20:00").otters.cash == 99_495_00
    assert cast.go("10-07 10:00").otters.cash == 99_515_00


def test_removing_one_is_logged(cast):
    entered = post_action(cast.go("10-06 20:00"), "CALM", october(6), "cash_out", "50")
    post(cast, corrections.undo_action(cast.competition, cast.teacher, entered))
    assert last_line(cast) == "Removed the cash-out of CALM on 2026-10-06"


def test_one_for_the_whole_market_passes_over_a_published_competition(cast):
    published = publish_and_start_another(cast.go("10-06 20:00"))
    post_action(cast.go("10-06 20:00"), "CALM", october(6), "dividend", "1", everywhere=True)
    assert actions_in(cast.competition, "CALM") == [("dividend", 6)]
    assert actions_in(published, "CALM") == []


def test_a_published_competition_keeps_one_that_is_removed_from_the_market(cast):
    entered = post_action(cast.go("10-06 20:00"), "CALM", october(6), "dividend", "1", everywhere=True)
    published = publish_and_start_another(cast)
    post(cast.go("10-06 20:00"), corrections.undo_action(cast.competition, cast.teacher, entered))
    assert actions_in(cast.competition, "CALM") == []
    assert actions_in(published, "CALM") == [("dividend", 6)]


def test_removing_it_gives_no_copy_to_a_competition_that_never_had_it(cast):
    published = publish_and_start_another(cast.go("10-06 20:00"))
    entered = post_action(cast.go("10-06 20:00"), "CALM", october(6), "dividend", "1", everywhere=True)
    post(cast, corrections.undo_action(cast.competition, cast.teacher, entered))
    assert actions_in(published, "CALM") == []
