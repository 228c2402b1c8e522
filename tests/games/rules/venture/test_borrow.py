import pytest

from games.engine.moves import Illegal
from tests.games.rules.venture.positions import ADA, spend, venture
from tests.support.games import play
from tests.support.screens import news


def test_a_loan_adds_cash_but_not_equity():
    game = play(venture(), ADA, "borrow", amount=10_000)
    assert (game.cash[ADA], game.wealth(ADA)) == (35_000, 35_000)
    assert news(game) == "Ada borrows $10,000 from the Bank."


def test_a_seat_can_borrow_while_it_waits_for_the_others():
    game = play(venture(), ADA, "set_price", b0=30)
    assert play(game, ADA, "borrow", amount=5000).owners[ADA].debt == 5000


@pytest.mark.parametrize("amount", [7000, 40_000])
def test_the_bank_lends_in_steps_of_5000(amount):
    with pytest.raises(Illegal, match="from 5,000 to 35,000, in steps of 5,000"):
        play(venture(), ADA, "borrow", amount=amount)


def test_the_bank_lends_35000_at_most():
    with pytest.raises(Illegal, match=r"The Bank lends \$35,000 at most"):
        play(play(venture(), ADA, "borrow", amount=35_000), ADA, "borrow", amount=5000)


@pytest.mark.parametrize(("bill", "debt", "cash"), [(25_000, 0, 0), (25_001, 5000, 4999), (61_000, 35_000, -1000)])
def test_a_bill_that_cannot_be_afforded_is_borrowed_and_then_overdrawn(bill, debt, cash):
    game = spend(venture(), ADA, bill)
    assert (game.owners[ADA].debt, game.cash[ADA]) == (debt, cash)
