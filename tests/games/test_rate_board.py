import pytest

from games.engine.moves import Illegal
from games.rules.rate_board.game import RateBoard
from tests.support.games import play


def trading(space=12, round=1, **options):
    """Seat 0 is to trade, with share 1 on this space."""
    game = RateBoard(2, {"market": "dice"} | options, "seed")
    game.first = game.active = 0
    game.round = round
    game.spaces[1] = space
    game.begin("trade")
    return game


def next_turn(game, space):
    game.traded = set()
    game.spaces[1] = space
    return game


def moved(game):
    return {share: space for share, space in game.spaces.items() if space != 12}


@pytest.mark.parametrize(("space", "cost"), [(12, 410), (14, 430), (6, 350)])
def test_example_1_a_unit_costs_its_quote_and_commission(space, cost):
    assert play(trading(space), 0, "buy", share=1, n=1).cash[0] == 4320 - cost


@pytest.mark.parametrize(("bought", "sold", "told", "net"), [(12, 16, "gain of $40", 30), (10, 6, "loss of $40", -50)])
def test_examples_2_and_3_gains_and_losses(bought, sold, told, net):
    game = play(next_turn(play(trading(bought), 0, "buy", share=1, n=1), sold), 0, "sell", share=1, n=1)
    assert (game.cash[0] - 4320, told in game.news[-1]) == (net, True)


def test_example_4_a_step_past_the_top_is_a_collapse():
    assert play(trading(24, round=2), 0, "buy", share=1, n=1).price(1) == 460


def test_example_5_a_trade_moves_the_share_and_only_once_a_turn():
    game = play(trading(13, round=2), 0, "buy", share=1, n=5)
    assert (game.cash[0], game.spaces[1]) == (4320 - 2050, 14)
    with pytest.raises(Illegal, match="traded that share this turn"):
        play(game, 0, "sell", share=1, n=5)
    play(next_turn(game, 14), 0, "sell", share=1, n=5)
    assert (game.cash[0], game.spaces[1]) == (4370, 13)


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        ([(3, "down"), (4, "up")], {7: 13}),
        ([(3, "down"), (3, "down")], dict.fromkeys([1, 3, 5, 7, 9], 11)),
        ([(0, "up"), (0, "up")], dict.fromkeys(range(1, 11), 10)),
    ],
)
def test_example_6_hands(hands, expected):
    game = RateBoard(2, {}, "seed")
    for seat, (fingers, palm) in enumerate(hands):
        play(game, seat, "show", fingers=fingers, palm=palm)
    assert moved(game) == expected


def test_example_6_dice_and_example_7_double_six():
    game = trading()
    game.begin("roll")
    assert moved(play(game, 0, "roll", 2, 5, 6)) == {1: 11}
    game.spaces |= {1: 24, 2: 12, 3: 1}
    game.units[1][3] = [0, 0]
    game.begin("roll")
    play(game, 0, "roll", 6, 6, 6)
    assert ([game.spaces[share] for share in (1, 2, 3)], game.units[1][3]) == ([22, 10, 12], [])


def test_example_8_a_deal_moves_no_price_and_is_checked_again_on_acceptance():
    game = play(trading(16), 0, "buy", share=1, n=2)
    play(game, 0, "offer", to=1, side="sell", share=1, n=2, price=450)
    play(game, 1, "accept", offer=1)
    assert (game.cash[1], game.units[1][1], game.spaces[1]) == (4320 - 900, [50, 50], 16)
    play(game, 1, "offer", to=0, side="sell", share=1, n=2, price=1500)
    play(game, 0, "buy", share=2, n=5)
    with pytest.raises(Illegal, match=r"That costs \$3,000"):
        play(game, 0, "accept", offer=2)
    with pytest.raises(Illegal, match="no longer open"):
        play(play(game, 0, "end_turn"), 0, "accept", offer=2)


def test_the_options_for_commission_and_deals():
    game = play(trading(sale_commission=True, peer_trades="quote"), 0, "buy", share=1, n=2)
    play(play(game, 0, "offer", to=1, side="sell", share=1, n=1), 1, "accept", offer=1)
    assert play(next_turn(game, 12), 0, "sell", share=1, n=1).cash[:2] == [4320 - 820 + 400 + 390, 4320 - 400]
    assert "offer" not in [choice.name for choice in trading(peer_trades="off").legal(0)]


def test_the_game_ends_when_every_share_is_at_the_top():
    game = trading(23, round=2)
    game.spaces |= dict.fromkeys(range(2, 11), 24)
    assert play(game, 0, "buy", share=1, n=1).over
