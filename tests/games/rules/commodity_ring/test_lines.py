from collections import Counter

import pytest

from games.engine.moves import move
from tests.games.rules.commodity_ring.positions import TOPS, ring

SELL_COCOA = move("play", distance=2, keep="behind")


def last_told(game):
    return [[str(line) for line in lines] for lines in game.private_news]


def test_a_fall_tells_each_holder_its_cost_and_the_seller_what_it_did():
    game = ring(seats=3)
    game.kept = [Counter(cocoa=1), Counter(cocoa=2), Counter(rice=2)]
    game.play(0, SELL_COCOA)
    assert last_told(game) == [
        ["The fall in cocoa cost you 1 point.", "Selling cocoa cost your rivals 2 points."],
        ["The fall in cocoa cost you 2 points."],
        [],
    ]


def test_both_partners_are_told_who_they_play_with_and_what_they_lose():
    game = ring(seats=4)
    game.kept[1] = Counter(cocoa=3)
    game.play(0, SELL_COCOA)
    assert last_told(game)[1::2] == [
        ["Your partner is @3. You share one basket.", "The fall in cocoa cost you 3 points."],
        ["Your partner is @1. You share one basket.", "The fall in cocoa cost you 3 points."],
    ]


@pytest.mark.parametrize(("side", "held", "highlights"), [(1, 3, []), (1, 4, [0]), (0, 4, [])])
def test_only_a_heavy_blow_to_the_rivals_is_a_big_moment(side, held, highlights):
    game = ring()
    game.kept[side] = Counter(cocoa=held)
    game.play(0, SELL_COCOA)
    assert game.highlights == highlights


def test_banking_is_a_big_moment_and_tells_each_seat_this_games_points():
    game = ring(TOPS[:3], [1, 3, 1], format="match")
    game.banked_points = [20, 0]
    game.play(0, move("play", distance=1, keep="behind"))
    assert last_told(game)[0] == ["You banked 7 points. They are safe now."]
    assert game.highlights == [1]
