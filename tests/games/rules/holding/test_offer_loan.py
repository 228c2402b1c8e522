import pytest

from games.engine.game import CALL_TIME
from games.engine.loans import Loan
from games.engine.money import BANK
from games.engine.moves import Illegal
from tests.games.rules.holding.positions import ADA, BEN, dealing, finish_deals, told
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


def test_a_lender_is_told_when_its_borrower_forfeits():
    game = dealing(capital=0, firing_forfeits="on")
    game.loans = [Loan(BEN, ADA, 5, 10, 3)]
    assert "@0 is fired, so the $10k owed to you is lost." in told(finish_deals(game), BEN)


@pytest.mark.parametrize("ending", ["time is called", "the goal is reached"])
def test_a_loan_that_outlasts_the_game_is_repaid_after_the_last_pay_day(ending):
    game = lend(dealing(goal=50), due=9)
    if ending == "time is called":
        game.play(None, CALL_TIME)
    else:
        game.cash[BANK] -= 49
        game.firms[ADA].wealth = 49
    assert (finish_deals(game).over, game.cash[:2], game.loans) == (True, [104, 94], [])


@pytest.mark.parametrize(("edition", "more"), [("new", ""), ("old", " If either is fired, the lender gets nothing.")])
def test_its_terms_say_what_could_become_of_it(edition, more):
    game = play(dealing(edition=edition), ADA, "offer_loan", to=BEN, side="lend", principal=20, repayment=25, due=2)
    assert str(game.offers.open[1].text) == (
        f"@0 lends @1 $20k, to get $25k back in round 2. If the game ends sooner, it is repaid too late to score.{more}"
    )
