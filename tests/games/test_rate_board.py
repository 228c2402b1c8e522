from random import Random

import pytest

from games.engine import simulation
from games.engine.moves import Illegal
from games.rules.rate_board.game import RateBoard
from tests.support.games import play


def trading(space=12, round=1, **options):
    """Seat 0 is to trade, with share 1 on this space."""
    game = RateBoard(2, {"market": "dice"} | options, "seed")
    game.starter = 0
    game.active = 0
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


@pytest.mark.parametrize(
    ("bought", "sold", "outcome", "net"), [(12, 16, "gain of $40", 30), (10, 6, "loss of $40", -50)]
)
def test_examples_2_and_3_gains_and_losses(bought, sold, outcome, net):
    game = play(next_turn(play(trading(bought), 0, "buy", share=1, n=1), sold), 0, "sell", share=1, n=1)
    assert (game.cash[0] - 4320, outcome in told(game)[-1]) == (net, True)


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
    game.units[1][3] = [400, 400]
    game.begin("roll")
    play(game, 0, "roll", 6, 6, 6)
    assert ([game.spaces[share] for share in (1, 2, 3)], game.units[1][3]) == ([22, 10, 12], [])


def test_example_8_a_deal_moves_no_price_and_is_checked_again_on_acceptance():
    game = play(trading(16), 0, "buy", share=1, n=2)
    play(game, 0, "offer", to=1, side="sell", share=1, n=2, price=450)
    play(game, 1, "accept", offer=1)
    assert (game.cash[1], game.units[1][1], game.spaces[1]) == (4320 - 900, [450, 450], 16)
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


def told(game):
    return [str(line) for line in game.news]


def rolled(*dice, spaces=()):
    game = trading()
    game.spaces.update(spaces)
    game.begin("roll")
    return play(game, 0, "roll", *dice)


@pytest.mark.parametrize(
    ("dice", "news"),
    [
        ((3, 1, 3), "@0 rolled 3, then 1 and 3: Moonhop steps up."),
        ((2, 4, 6), "@0 rolled 2, then 4 and 6: Odd Socks steps down."),
        ((1, 2, 2), "@0 rolled 1, then 2 and 2: every even share steps down."),
        ((6, 5, 5), "@0 rolled 6, then 5 and 5: every odd share steps up."),
        ((6, 6, 6), "@0 rolled 6, then 6 and 6: every share falls a level."),
    ],
)
def test_a_roll_is_told_with_what_it_moved(dice, news):
    assert told(rolled(*dice)) == [news]


def test_hands_are_told_once_both_are_shown():
    game = play(RateBoard(2, {}, "seed"), 0, "show", fingers=1, palm="down")
    assert told(game) == []
    play(game, 1, "show", fingers=3, palm="up")
    assert told(game) == ["@0 showed 1 (palm down) and @1 showed 3 (palm up): Moonhop steps up."]


def test_a_collapse_and_a_bust_are_told():
    assert told(rolled(3, 1, 3, spaces={4: 24}))[-1] == "Moonhop collapses to $460!"
    assert told(rolled(1, 1, 3, spaces={4: 0}))[-1] == "Moonhop goes bust! Every unit of it is lost."


def test_the_ends_of_the_track_are_safe():
    assert rolled(3, 1, 3, spaces={4: 23}).price(4) == 520
    assert rolled(1, 1, 3, spaces={4: 1}).price(4) == 280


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


def test_a_deal_at_the_quote_falls_through_if_the_quote_moves():
    game = play(trading(13, round=2, peer_trades="quote"), 0, "buy", share=1, n=2)
    play(game, 0, "offer", to=1, side="sell", share=1, n=1)
    play(next_turn(game, 14), 0, "sell", share=1, n=1)
    with pytest.raises(Illegal, match="The quote has changed"):
        play(game, 1, "accept", offer=1)


@pytest.mark.parametrize(
    ("space", "price", "answer"), [(12, 400, "accept"), (12, 401, "decline"), (4, 300, "decline"), (18, 400, "decline")]
)
def test_a_bot_buys_from_a_seat_at_the_quote_or_less_and_away_from_the_ends(space, price, answer):
    game = play(trading(space), 0, "buy", share=1, n=1)
    play(game, 0, "offer", to=1, side="sell", share=1, n=1, price=price)
    assert simulation.bot(game, 1, Random(1)).name == answer


@pytest.mark.parametrize(("price", "answer"), [(400, "decline"), (401, "accept")])
def test_a_bot_sells_to_a_seat_only_above_the_quote(price, answer):
    game = play(trading(), 0, "buy", share=1, n=1)
    play(game, 1, "offer", to=0, side="buy", share=1, n=1, price=price)
    assert simulation.bot(game, 0, Random(1)).name == answer
