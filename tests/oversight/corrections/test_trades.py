import pytest

from smg.oversight import corrections
from smg.trading.errors import Conflict
from smg.trading.models import LedgerEntry
from tests.support.correcting import last_line, post


@pytest.fixture
def bought(cast):
    return cast.go("10-05 10:00").order("buy", 1000, "CALM")


def test_each_correction_names_the_order(cast, bought):
    post(cast, corrections.void(bought))
    assert last_line(cast) == "Voided the order of 2026-10-05 to buy 1,000 CALM"
    post(cast, corrections.restore(bought))
    assert last_line(cast) == "Restored the order of 2026-10-05 to buy 1,000 CALM"
    post(cast, corrections.reprice(bought, 49_5000))
    assert last_line(cast) == "Repriced to $49.50 the order of 2026-10-05 to buy 1,000 CALM"


def test_a_void_reverses_every_amount_of_the_fill(cast, bought):
    post(cast, corrections.void(bought))
    amounts = LedgerEntry.every.order_by("pk").values_list("cash", "quantity", "basis", "fees", "revision")
    assert list(amounts) == [(-50_005_00, 1000, 50_005_00, 5_00, 0), (50_005_00, -1000, -50_005_00, -5_00, 1)]


def test_the_team_is_told_of_a_later_sale_that_is_cut(cast, bought):
    cast.order("buy", 10, "CALM")
    cast.order("sell", 500, "CALM")
    post(cast, corrections.void(bought))
    assert cast.otters.log.get().what == (
        "Voided the order of 2026-10-05 to buy 1,000 CALM. Equity went from $99,984.48 to $99,989.98. "
        "An order to sell 500 CALM was cut to 10."
    )


def test_a_sale_that_was_cut_before_is_not_told_of_again(cast, bought):
    other = cast.order("buy", 10, "RISE")
    cast.order("sell", 500, "CALM")
    post(cast, corrections.void(bought))
    outcome = post(cast, corrections.void(other))
    assert [change.cut for change in outcome.changes] == [[]]


def test_a_voided_trade_cannot_be_given_a_price(cast, bought):
    post(cast, corrections.void(bought))
    with pytest.raises(Conflict, match="already voided"):
        post(cast, corrections.reprice(bought, 49_0000))


def test_an_order_that_was_refused_cannot_be_made_to_fill(cast):
    refused = cast.go("10-05 10:00").order("buy", 10, "CALM", limit="49")
    with pytest.raises(Conflict, match="stays refused"):
        post(cast, corrections.reprice(refused, 49_0000))
    with pytest.raises(Conflict, match="stays refused"):
        post(cast, corrections.restore(refused))
