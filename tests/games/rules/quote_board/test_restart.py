import pytest

from games.engine.moves import Illegal
from tests.games.rules.quote_board.positions import ADA, BEN, ada, investor, owing_the_broker, roll
from tests.support.games import play
from tests.support.screens import news


def test_a_fee_that_cannot_be_paid_sends_a_seat_back_to_work():
    game = roll(investor(10, cash=99), 1, 1)
    assert (ada(game).place, game.cash[ADA], ada(game).job) == (None, 0, 200)
    assert (news(game), game.waiting()) == ("Ada is broke, and goes back to work.", [BEN])


def test_a_seat_may_give_up_rather_than_sell_and_the_fee_is_forgiven():
    game = play(owing_the_broker(), ADA, "restart")
    assert (game.wealth(ADA), game.waiting()) == (0, [BEN])


def test_a_seat_worth_under_100_may_go_back_to_its_old_job_and_still_roll():
    game = investor(1, cash=99)
    ada(game).job = 400
    assert (ada(play(game, ADA, "restart")).job, game.waiting()) == (400, [ADA])


def test_a_seat_worth_100_may_not():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(investor(1, cash=40, shares={"3A": 1}), ADA, "restart")
