import pytest

from games.engine.moves import Illegal
from games.rules.venture.accounts import Account
from tests.games.rules.venture.positions import ADA, BEN, journal, spend, step, venture
from tests.support.games import play


def offer_loan(repayment=22_000, due=1):
    return play(venture(), ADA, "offer_loan", to=BEN, side="lend", principal=20_000, repayment=repayment, due=due)


def accept(game):
    return play(game, BEN, "accept", offer=1)


def test_a_loan_moves_cash_and_leaves_both_equities():
    game = accept(offer_loan())
    assert (game.cash[:2], game.equity(ADA), game.equity(BEN)) == ([5000, 45_000], 35_000, 35_000)


def test_it_is_checked_again_when_it_is_accepted():
    game = spend(offer_loan(), ADA, 6000)
    with pytest.raises(Illegal, match=r"has \$19,000"):
        accept(game)
    assert accept(play(game, ADA, "borrow", amount=5000)).equity(BEN) == 35_000


def test_it_is_collected_at_the_loan_step_with_its_interest():
    game = step(accept(offer_loan()), "loan")
    assert (game.cash[:2], game.loans) == ([27_000, 23_000], [])
    assert (journal(game, ADA, Account.OTHER_INCOME), journal(game, BEN, Account.INTEREST)) == ([2000], [2000])


def test_it_is_not_collected_before_its_month():
    assert step(accept(offer_loan(due=2)), "loan").cash[:2] == [5000, 45_000]


def test_a_part_payment_clears_the_principal_first():
    game = step(accept(offer_loan(repayment=50_000)), "loan")
    assert [(loan.principal, loan.owed) for loan in game.loans] == [(0, 5000)]


def test_it_falls_due_within_the_game():
    with pytest.raises(Illegal, match="from 1 to 3"):
        offer_loan(due=4)
