from collections import Counter

import pytest

from games.engine.game import CALL_TIME
from games.engine.moves import Illegal, move
from games.rules.commodity_ring.game import CommodityRing
from tests.games.rules.commodity_ring.positions import TOPS, ring


@pytest.mark.parametrize(("trader", "farthest"), [(0, 4), (5, 9), (7, 3)])
def test_expert_movement_stops_at_the_next_match(trader, farthest):
    game = ring(trader=trader, movement="expert")
    assert game.distances() == range(1, farthest + 1)
    with pytest.raises(Illegal, match=f"from 1 to {farthest}"):
        game.play(0, move("play", distance=farthest + 1, keep="ahead"))


def test_pieces_score_at_the_final_prices():
    game = ring()
    game.prices = {"wheat": 4, "rice": 3, "cocoa": 5, "coffee": 2, "sugar": 4, "corn": 3}
    game.kept = [Counter(wheat=3, cocoa=2, rice=2, coffee=1), Counter(sugar=3, cocoa=2, corn=2, rice=1)]
    assert (game.wealth(0), game.wealth(1), game.places()) == (30, 31, [2, 1])


def test_four_seats_are_two_teams_and_a_match_moves_the_start_on():
    game = CommodityRing(4, {"starter": 4}, "seed")
    starters = {}
    while not game.over:
        starters.setdefault(game.game_number, game.active)
        game.play(game.active, game.default(game.active))
    assert (starters, game.places()[:2]) == ({1: 3, 2: 0}, game.places()[2:])


def test_calling_time_ends_on_equal_turns():
    game = ring(seats=3)
    game.play(0, game.default(0))
    game.play(None, CALL_TIME)
    while not game.over:
        game.play(game.active, game.default(game.active))
    assert game.turns == 3


def test_a_tie_goes_to_the_side_with_fewer_pieces():
    game = ring()
    game.prices |= {"rice": 3, "corn": 6}
    game.kept = [Counter(rice=2), Counter(corn=1)]
    assert game.places() == [2, 1]


def test_a_match_banks_the_first_games_points_and_deals_again():
    game = ring(TOPS[:3], [1, 3, 1], format="match")
    game.play(0, move("play", distance=1, keep="behind"))
    assert str(game.news[-1]) == "Game 1 is over and its points are banked. Here is a fresh ring."
    assert [game.wealth(0), game.wealth(1)] == [7, 0]
    assert game.prices["corn"] == 6
    assert str(game.view(1)["progress"]) == "Game 2 of 2"


def test_a_match_deals_no_new_ring_once_time_is_called():
    game = ring(TOPS[:3], [1, 3, 1], format="match")
    game.play(None, CALL_TIME)
    game.play(0, move("play", distance=1, keep="behind"))
    assert game.over


def test_a_tie_in_a_match_counts_the_pieces_of_both_games():
    game = ring(TOPS[:3], [1, 3, 1], format="match")
    game.kept[1] = Counter(rice=3)
    game.prices |= {"wheat": 6, "rice": 2}
    game.play(0, move("play", distance=1, keep="behind"))
    assert [game.wealth(0), game.wealth(1)] == [6, 6]
    assert game.places() == [1, 2]


@pytest.mark.parametrize(("rivals_rice", "places"), [(1, [1, 2, 1, 2]), (2, [1, 1, 1, 1]), (3, [2, 1, 2, 1])])
def test_two_teams_come_first_and_second(rivals_rice, places):
    game = ring(seats=4)
    game.kept = [Counter(rice=2), Counter(rice=rivals_rice)]
    assert game.places() == places
