import pytest

from games.engine.moves import Illegal
from tests.games.rules.quote_board.positions import ADA, ada, investor, roll
from tests.support.games import play
from tests.support.screens import news


def test_before_rolling_shares_sell_at_todays_price_and_the_turn_goes_on():
    game = play(investor(1, cash=0, needle=36, shares={"4A": 10}), ADA, "sell", stock="4A", n=4)
    assert (game.cash[ADA], ada(game).shares["4A"], game.waiting()) == (696, 6, [ADA])
    assert news(game) == "Ada sells 4 Robo Pets at $174."


def test_no_more_can_be_sold_than_are_held():
    with pytest.raises(Illegal, match="from 1 to 10"):
        play(investor(1, shares={"4A": 10}), ADA, "sell", stock="4A", n=11)


def test_todays_price_is_not_on_offer_after_rolling():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(roll(investor(1, shares={"4A": 10}), 1, 2), ADA, "sell", stock="4A", n=1)


def test_selling_out_does_not_cancel_a_meeting():
    game = play(investor(3, shares={"4B": 1}, meeting="4B"), ADA, "sell", stock="4B", n=1)
    assert news(roll(game, 1, 2)) == "Ada gets 0 free Moon Mines at the meeting."
