import pytest

from games.engine.moves import Illegal
from games.rules.venture.accounts import Account
from tests.games.rules.venture import positions
from tests.games.rules.venture.positions import ADA, BEN, journal, spend, step, venture
from tests.support.games import play


def in_debt(amount):
    return play(venture(), ADA, "borrow", amount=amount)


def test_interest_of_12_percent_comes_before_any_repayment():
    game = play(step(in_debt(25_000), "loan"), ADA, "repay", amount=15_000)
    assert (game.owners[ADA].debt, journal(game, ADA, Account.INTEREST)) == (10_000, [3000])


def test_only_a_debtor_with_cash_is_asked():
    assert step(spend(in_debt(5000), BEN, 61_000), "loan").waiting() == [ADA]


@pytest.mark.parametrize(("spent", "most"), [(0, "5,000"), (28_000, "1,400")])
def test_a_repayment_is_limited_by_the_debt_and_by_cash(spent, most):
    with pytest.raises(Illegal, match=f"from 0 to {most}"):
        play(step(spend(in_debt(5000), ADA, spent), "loan"), ADA, "repay", amount=5001)


def test_a_repayment_shrinks_if_the_cash_has_gone_on_a_deal_meanwhile():
    game = positions.stop_after_this_step(step(play(in_debt(5000), BEN, "borrow", amount=5000), "loan"))
    positions.deal(play(game, ADA, "repay", amount=5000), "buy", "units", 1, price=28_400)
    play(game, BEN, "repay", amount=0)
    assert (game.cash[ADA], game.owners[ADA].debt) == (0, 4000)


def test_the_timer_repays_nothing():
    assert positions.time_runs_out(step(in_debt(5000), "loan")).owners[ADA].debt == 5000
