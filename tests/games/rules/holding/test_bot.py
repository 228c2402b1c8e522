from random import Random

import pytest

from games.engine import simulation
from games.engine.game import CALL_TIME
from games.engine.moves import move
from tests.games.rules.holding import positions
from tests.games.rules.holding.positions import ADA, BEN, COG, CRANE, auction, dealing, investing, offer, own, paying
from tests.support.games import play


def choice(game, seat=ADA):
    return simulation.bot(game, seat, Random(1))


def test_it_keeps_its_next_payment_and_spreads_the_rest_over_four_risks():
    game = investing(capital=120)
    game.firms[ADA].last_paid = 20
    assert sorted(amount for amount in choice(game).args.values() if amount) == [10, 15, 35, 40]


def test_it_presents_the_company_with_the_best_dividend():
    assert choice(positions.presenting([positions.RECESSION, COG, CRANE], [])) == move("present", card=CRANE)


def test_it_bids_up_to_five_dividends():
    game = auction(investing(), COG)
    bids = {simulation.bot(game, ADA, Random(seed)).args["k"] for seed in range(40)}
    assert bids == set(range(10, 16))


def test_it_buys_no_company_in_the_last_round():
    game = auction(investing(), COG)
    game.play(None, CALL_TIME)
    assert choice(game) == move("pass")


def test_it_takes_a_cheap_company_but_never_a_crime():
    game = auction(own(investing(edition="old"), ADA, CRANE), COG, positions.HIDDEN_FEES, presenter=ADA)
    assert choice(game) == move("take")
    assert choice(play(game, ADA, "take")) == move("pass")


def test_it_pays_itself_a_fifteenth_until_the_end_is_near():
    assert choice(paying(4, capital=90)) == move("pay", k=6)
    assert choice(paying(4, capital=90, max_rounds=2)) == move("pay", k=8)
    assert choice(paying(4, capital=90, goal=90)) == move("pay", k=8)


@pytest.mark.parametrize(("price", "answer"), [(19, "decline"), (20, "accept")])
def test_it_sells_a_company_for_more_than_five_dividends_and_its_stake(price, answer):
    game = positions.stake(own(dealing(), BEN, COG), BEN, COG, 4)
    assert choice(offer(game, give=price, things=[COG]), BEN) == move(answer, offer=1)


@pytest.mark.parametrize(("price", "answer"), [(18, "accept"), (19, "decline")])
def test_it_counts_the_stake_in_a_company_that_it_is_offered(price, answer):
    game = positions.stake(own(dealing(), ADA, COG), ADA, COG, 4)
    assert choice(offer(game, get=price, things=[COG]), BEN) == move(answer, offer=1)


def test_it_declines_an_offer_that_can_no_longer_be_kept():
    game = offer(own(dealing(), ADA, COG), things=[COG])
    game.firms[ADA].companies.clear()
    assert choice(game, BEN) == move("decline", offer=1)


@pytest.mark.parametrize(("repayment", "answer"), [(24, "decline"), (25, "accept")])
def test_it_lends_at_good_interest(repayment, answer):
    game = play(dealing(), ADA, "offer_loan", to=BEN, side="borrow", principal=20, repayment=repayment, due=2)
    assert choice(game, BEN) == move(answer, offer=1)
