"""The Otters hold 100 ODD at $100. Then its ticker passes to another company, at $20 or at much the same price."""

import pytest

from smg.market import settlements
from smg.market.models import Security
from smg.reports.account import account_of
from smg.rules.securities import ActionKind
from smg.trading import suspensions
from tests.support.series import october


@pytest.fixture
def live(live):
    live.cast.start("live", commission=0, credit_rate=0)
    live.prices("ODD", {0: (100, 100)})
    live.tick("10-05 08:00").order("buy", 100, "ODD")
    return live.through("10-05 22:00")


def holdings(team):
    return [
        (holding.quote.listing.symbol, holding.quote.listing.name, holding.size, holding.quote.price // 10_000)
        for holding in account_of(team).holdings
    ]


def moves_to_new(live):
    live.yahoo.listed["NEW"] = live.yahoo.listed.pop("ODD")


def another_takes_it(live, steps):
    live.prices("ODD", steps).name = "Other Ventures"


def operator_settles(live, suspension, kind, value="", other_symbol=""):
    resolution = suspensions.read_resolution(None, suspension.security_id, kind, value, other_symbol)
    suspensions.settle(None, suspension, resolution, live.cast.teacher)


def operator_enters(live, *action):
    """For Tuesday's open."""
    odd = Security.objects.get(symbol="ODD")
    suspension = odd.suspensions.create(cause="by_hand", starts_at=live.yahoo.now, day=october(5))
    operator_settles(live, suspension, *action)


def operator_renames(live):
    operator_enters(live, ActionKind.RENAME, "", "NEW")


def foxes_buy(live, by):
    order = live.order("buy", 10, "ODD", by=live.cast.cleo)
    live.through(by)
    order.refresh_from_db()
    return order.reason or order.status


@pytest.mark.parametrize("past", [None, (20, 20), (100, 100)], ids=["no past", "its own past", "the former's past"])
def test_after_a_rename_the_new_company_trades_and_the_old_holding_stays(live, past):
    operator_renames(live)
    moves_to_new(live)
    live.through("10-06 22:00")
    another_takes_it(live, {0: past, 6: past and (20, 20), 7: (20, 20)})
    assert foxes_buy(live.through("10-07 22:00"), "10-08 22:00") == "filled"
    assert holdings(live.cast.otters) == [("NEW", "Odd Co", 100, 100)]
    assert holdings(live.cast.foxes) == [("ODD", "Other Ventures", 10, 20)]
    assert set(Security.objects.latest("pk").prices.values_list("close", flat=True)) == {200_000}


def test_a_feed_that_still_answers_to_the_old_ticker_adds_no_twin(live):
    operator_renames(live)
    live.yahoo.listed["NEW"] = live.yahoo.listed["ODD"]
    assert foxes_buy(live.through("10-06 22:00"), "10-07 22:00") == "unknown_security"


def test_a_ticker_that_a_merger_freed_can_be_taken(live):
    operator_enters(live, ActionKind.EXCHANGE, "2:1", "CALM")
    live.prices("ODD", {0: (100, 100), 6: None})
    assert foxes_buy(live.through("10-06 22:00"), "10-07 07:00") == "unknown_security"
    another_takes_it(live, {0: None, 7: (20, 20)})
    assert foxes_buy(live.through("10-07 22:00"), "10-08 22:00") == "filled"
    assert holdings(live.cast.otters) == [("CALM", "Calm Cereal", 200, 50)]


@pytest.mark.parametrize("price", [20, 95])
def test_a_ticker_that_changes_hands_unannounced_takes_over_no_holding(live, price):
    moves_to_new(live)
    another_takes_it(live, {0: (price, price)})
    assert foxes_buy(live.through("10-06 22:00"), "10-08 22:00") == "filled"
    assert holdings(live.cast.otters) == [("ODD.OLD", "Odd Co", 100, 100)]
    assert holdings(live.cast.foxes) == [("ODD", "Other Ventures", 10, price)]
    assert {close.equity for close in live.cast.otters.statements.all()} == {10_000_000}
    assert live.cast.competition.now.day == 8

    suspension = settlements.open_site_wide().get()
    assert "Another company now trades under its symbol" in settlements.evidence_text(suspension)
    operator_settles(live, suspension, ActionKind.RENAME, other_symbol="NEW")
    live.yahoo.listed["NEW"].bars[october(9)] = (101, 102)
    live.through("10-09 22:00")
    assert holdings(live.cast.otters) == [("NEW", "Odd Co", 100, 102)]


@pytest.mark.parametrize("asked_first", [False, True])
def test_prices_that_come_back_after_a_silence_may_be_another_companys(live, asked_first):
    live.prices("ODD", {0: (100, 100), 6: None})
    live.through("10-12 22:00")
    another_takes_it(live, {0: (100, 100), 6: None, 13: (90, 90)})
    move_the_clock = live.at if asked_first else live.through
    move_the_clock("10-13 22:00")
    assert foxes_buy(live, "10-14 22:00") == "filled"
    assert holdings(live.cast.otters) == [("ODD.OLD", "Odd Co", 100, 100)]
    assert settlements.open_site_wide().get().cause == "reused"


def test_a_company_that_changes_its_name_and_crashes_is_still_itself(live):
    another_takes_it(live, {0: (100, 100), 6: (40, 40)})
    live.through("10-07 22:00")
    assert holdings(live.cast.otters) == [("ODD", "Odd Co", 100, 40)]


def test_a_symbol_that_joins_on_its_splits_day_has_its_past_put_right(live):
    live.prices("LATE", {0: (400, 400), 6: (25, 25)}).splits = {october(6): (4, 1)}
    order = live.through("10-06 20:00").order("buy", 10, "LATE")
    live.through("10-07 22:00")
    order.refresh_from_db()
    closes = {close.close // 10_000 for close in live.cast.competition.view().history(order.security_id)}
    assert (order.status, closes, settlements.open_site_wide().count()) == ("filled", {100, 25}, 0)
