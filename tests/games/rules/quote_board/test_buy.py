import pytest

from games.engine.moves import Illegal, move
from tests.games.rules.quote_board.positions import ADA, BEN, ada, investor, roll
from tests.support.games import play
from tests.support.screens import news


def test_shares_are_bought_at_the_price_after_the_needle_has_moved():
    game = play(roll(investor(1, shares={"3A": 10}), 1, 2), ADA, "buy", n=15)
    assert (game.cash[ADA], ada(game).shares["3A"], game.waiting()) == (1230 - 780, 25, [BEN])
    assert news(game) == "Ada buys 15 Zoom Bikes at $52."


def test_no_more_can_be_bought_than_cash_allows():
    with pytest.raises(Illegal, match="from 1 to 23"):
        play(roll(investor(1), 1, 2), ADA, "buy", n=24)


def test_nothing_can_be_bought_before_rolling():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(investor(1), ADA, "buy", n=1)


def test_a_door_sells_one_share_which_leads_into_its_meeting():
    game = roll(investor(0), 1, 2)
    with pytest.raises(Illegal, match="from 1 to 1"):
        play(game, ADA, "buy", n=2)
    assert ada(play(game, ADA, "buy", n=1)).meeting == "4B"


@pytest.mark.parametrize(("shares", "meeting"), [({"4B": 2}, "4B"), ({"4A": 2}, "")])
def test_after_passing_at_a_door_only_a_holder_goes_to_the_meeting(shares, meeting):
    assert ada(play(roll(investor(0, shares=shares), 1, 2), ADA, "pass")).meeting == meeting


def test_a_seat_that_is_out_of_time_buys_nothing():
    assert roll(investor(1), 1, 2).default(ADA) == move("pass")
