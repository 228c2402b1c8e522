import pytest

from games.engine.moves import Illegal, move
from tests.games.rules.quote_board.positions import ADA, BEN, ada, investor, owing_the_broker, roll
from tests.support.games import play


def test_a_fee_is_fixed_before_selling_to_pay_it():
    game = owing_the_broker()
    assert game.fee == 720
    game.play(ADA, game.default(ADA))
    assert (game.cash[ADA], ada(game).shares["2A"], game.active) == (5, 37, BEN)


def test_play_waits_until_enough_is_sold():
    game = play(owing_the_broker(), ADA, "sell_at_floor", stock="2A", n=34)
    assert (game.cash[ADA], game.phase, game.waiting()) == (710, "fee", [ADA])


def test_a_fee_that_takes_everything_can_still_be_paid():
    game = roll(investor(10, cash=70, shares={"4A": 1}), 1, 1)
    play(game, ADA, "sell_at_floor", stock="4A", n=1)
    assert (game.cash[ADA], ada(game).place, game.waiting()) == (0, 12, [BEN])


def test_the_timer_sells_the_highest_floor_first():
    game = roll(investor(10, cash=0, shares={"1A": 9, "4B": 2}), 1, 1)
    assert game.default(ADA) == move("sell_at_floor", stock="4B", n=2)


def test_shares_can_be_sold_at_the_floor_to_afford_a_purchase():
    game = roll(investor(1, cash=0, shares={"4A": 2}), 1, 2)
    play(play(game, ADA, "sell_at_floor", stock="4A", n=2), ADA, "buy", n=1)
    assert (game.cash[ADA], ada(game).shares["3A"]) == (8, 1)


def test_the_floor_is_not_offered_while_todays_price_is():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(investor(1, shares={"4A": 1}), ADA, "sell_at_floor", stock="4A", n=1)
