import pytest

from games.engine.moves import Illegal
from tests.games.rules.rate_board.positions import moved, next_turn, told, trading
from tests.support.games import play


@pytest.mark.parametrize(("space", "cost"), [(12, 410), (14, 430), (6, 350)])
def test_a_unit_costs_its_quote_and_commission(space, cost):
    assert play(trading(space), 0, "buy", share=1, n=1).cash[0] == 4320 - cost


@pytest.mark.parametrize(
    ("bought", "sold", "outcome", "net"), [(12, 16, "gain of $40", 30), (10, 6, "loss of $40", -50)]
)
def test_gains_and_losses(bought, sold, outcome, net):
    game = play(next_turn(play(trading(bought), 0, "buy", share=1, n=1), sold), 0, "sell", share=1, n=1)
    assert (game.cash[0] - 4320, outcome in told(game)[-1]) == (net, True)


def test_a_step_past_the_top_is_a_collapse():
    assert play(trading(24, round=2), 0, "buy", share=1, n=1).price(1) == 460


def test_a_trade_moves_the_share_and_only_once_a_turn():
    game = play(trading(13, round=2), 0, "buy", share=1, n=5)
    assert (game.cash[0], game.spaces[1]) == (4320 - 2050, 14)
    with pytest.raises(Illegal, match="traded that share this turn"):
        play(game, 0, "sell", share=1, n=5)
    play(next_turn(game, 14), 0, "sell", share=1, n=5)
    assert (game.cash[0], game.spaces[1]) == (4370, 13)


def test_the_game_ends_when_every_share_is_at_the_top():
    game = trading(23, round=2)
    game.spaces |= dict.fromkeys(range(2, 11), 24)
    assert play(game, 0, "buy", share=1, n=1).over


def test_in_round_one_a_trade_moves_no_price():
    assert moved(play(trading(), 0, "buy", share=1, n=1)) == {}


def test_the_oldest_units_are_sold_first():
    game = play(trading(12), 0, "buy", share=1, n=1)
    play(next_turn(game, 16), 0, "buy", share=1, n=2)
    play(next_turn(game, 14), 0, "sell", share=1, n=1)
    assert told(game)[1:] == [
        "@0 bought 2 Puddle Boats at $440.",
        "@0 sold 1 Puddle Boats at $420, a gain of $20 before commission.",
    ]


@pytest.mark.parametrize(("name", "units", "reason"), [("buy", 11, "You can afford 10."), ("sell", 1, "You hold 0.")])
def test_too_many_units_are_refused(name, units, reason):
    with pytest.raises(Illegal, match=reason):
        play(trading(), 0, name, share=1, n=units)
