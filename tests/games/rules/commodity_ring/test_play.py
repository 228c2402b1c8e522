import pytest

from games.engine.moves import move
from tests.games.rules.commodity_ring.positions import TOPS, ring


def test_a_turn_takes_both_neighbors():
    game = ring()
    game.play(0, move("play", distance=2, keep="behind"))
    assert (game.kept[0], game.prices["cocoa"], game.trader) == ({"rice": 1}, 5, 2)


def test_one_turn_can_leave_one_stack():
    game = ring(TOPS[:3], [1, 3, 1])
    game.play(0, move("play", distance=1, keep="ahead"))
    assert (len(game.stacks), game.over) == (1, True)


def test_a_turn_is_told_with_the_new_price():
    game = ring()
    game.play(0, move("play", distance=2, keep="behind"))
    assert str(game.news[-1]) == "@0 kept rice and sold cocoa, which fell to 5."


@pytest.mark.parametrize(("trader", "kept"), [(0, "wheat"), (2, "wheat"), (1, "cocoa")])
def test_out_of_time_a_seat_keeps_the_dearer_crop_or_else_the_one_ahead(trader, kept):
    game = ring(trader=trader)
    game.play(0, game.default(0))
    assert game.kept[0] == {kept: 1}
