import pytest

from games.engine.loans import Loan
from games.engine.money import BANK
from games.engine.moves import Illegal
from tests.games.rules.holding.positions import ADA, BEN, dealing, finish_deals
from tests.support.games import play


def lend(game, due=2):
    play(game, ADA, "offer_loan", to=BEN, side="lend", principal=20, repayment=25, due=due)
    return play(game, BEN, "accept", offer=1)


def test_a_loan_is_paid_at_once_and_not_collected_before_its_round():
    game = lend(dealing())
    assert game.cash[:2] == [80, 120]
    assert finish_deals(game).cash[:2] == [79, 119]


def test_it_is_collected_just_before_pay_day():
    game = lend(dealing())
    game.round = 2
    assert (finish_deals(game).cash[:2], game.loans) == ([104, 94], [])


@pytest.mark.parametrize("due", [1, 21])
def test_it_falls_due_in_a_later_round_of_this_game(due):
    with pytest.raises(Illegal, match="from 2 to 20"):
        lend(dealing(), due)


def test_its_repayment_counts_in_a_tie():
    assert lend(dealing()).places() == [1, 2]


@pytest.mark.parametrize(
    ("options", "loans", "capital"), [({}, [Loan(BEN, ADA, 0, 2, 1)], 10), ({"firing_forfeits": "on"}, [], 100)]
)
def test_a_shortfall_stays_due_unless_the_holding_is_forfeited(options, loans, capital):
    game = dealing(capital=8, **options)
    game.loans = [Loan(BEN, ADA, 5, 10, 1)]
    assert (finish_deals(game).loans, game.cash[ADA]) == (loans, capital)


def test_what_a_forfeited_holding_was_owed_goes_to_the_bank():
    game = lend(dealing(capital=20, firing_forfeits="on"))
    assert finish_deals(game).loans == [Loan(BANK, BEN, 20, 25, 2)]
