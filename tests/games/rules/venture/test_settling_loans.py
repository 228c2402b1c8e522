"""Loans between seats that are still owed when the game ends."""

import pytest

from games.engine.game import CALL_TIME, STOP
from games.rules.venture.accounts import Account
from tests.games.rules.venture.positions import ADA, BEN, CLEO, journal, spend, step, time_runs_out, venture
from tests.support.games import play
from tests.support.screens import news


def offer(game, repayment=12_000, due=1, lender=ADA, borrower=BEN):
    return play(game, lender, "offer_loan", to=borrower, side="lend", principal=10_000, repayment=repayment, due=due)


def lend(game, borrower=BEN, **terms):
    return play(offer(game, borrower=borrower, **terms), borrower, "accept", offer=game.offers.made)


def last_month(game):
    game.round = game.options["months"]
    return step(game, "success")


def vote(game):
    step(game, "success")
    for seat in game.seats:
        play(game, seat, "vote_stop", vote="yes")
    return game


def time_called(game):
    game.play(None, CALL_TIME)
    return step(game, "success")


def time_called_during_the_vote(game):
    step(game, "success").play(None, CALL_TIME)
    return time_runs_out(game)


def stopped(game):
    game.play(None, STOP)
    return game


@pytest.mark.parametrize("end", [last_month, vote, time_called, time_called_during_the_vote, stopped])
def test_a_loan_is_repaid_with_its_interest_however_the_game_ends(end):
    game = end(lend(venture(2), due=3))
    assert (game.over, game.loans, game.unaccounted()) == (True, [], 0)
    assert [game.wealth(ADA), game.wealth(BEN)] == [37_000, 33_000]
    assert (journal(game, ADA, Account.OTHER_INCOME), journal(game, BEN, Account.INTEREST)) == ([2000], [2000])
    assert str(game.private_news[ADA][-1]) == "@1 repaid you $12,000."


def test_the_last_scores_are_announced_after_it():
    assert news(last_month(lend(venture(2))), 3) == (
        "The game is ending, so every loan between seats is due. Ben repays $12,000 of a loan. "
        "Month 3: Ada $37,000, Ben $33,000."
    )


def test_it_is_not_collected_early_if_play_goes_on():
    game = time_runs_out(step(lend(venture(2), due=3), "success"))
    assert [loan.owed for loan in game.loans] == [12_000]


def test_a_borrower_with_no_cash_borrows_from_the_bank():
    game = stopped(spend(lend(venture(2)), BEN, 35_000))
    assert (game.wealth(ADA), game.cash[BEN], game.owners[BEN].debt, game.unaccounted()) == (37_000, 3000, 15_000, 0)


def test_nobody_is_overdrawn_for_a_loan():
    game = stopped(lend(venture(2), repayment=1_000_000))
    assert (game.cash[:2], game.unaccounted()) == ([85_000, 0], 0)
    assert news(game, 2) == "Ben cannot pay Ada the last $930,000. The game is stopped."


def test_a_seat_that_is_repaid_can_then_pay_an_older_loan():
    game = lend(lend(venture(3)), lender=BEN, borrower=CLEO)
    game = stopped(spend(game, BEN, 60_000))
    assert (game.loans, game.wealth(ADA), game.unaccounted()) == ([], 37_000, 0)


@pytest.mark.parametrize(
    ("months", "at", "when"),
    [
        (2, "marketing", "in week 3 of month 1, or when the game ends if that is sooner"),
        (2, "loan", "in week 3 of month 2, or when the game ends if that is sooner"),
        (1, "loan", "when the game ends"),
    ],
)
def test_an_offer_says_when_it_will_really_be_collected(months, at, when):
    game = offer(step(venture(months=months), at))
    assert str(game.offers.open[1].text) == f"@0 lends @1 $10,000, to get $12,000 back {when}."
