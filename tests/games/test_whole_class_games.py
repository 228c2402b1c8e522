"""What lessons rely on in every game that a whole class plays at one table."""

from random import Random

import pytest

from games.engine import simulation
from games.engine.game import JOIN
from games.rules import all_games

WHOLE_CLASS = {slug: kind for slug, kind in all_games().items() if kind.about.whole_class}
pytestmark = pytest.mark.parametrize("kind", WHOLE_CLASS.values(), ids=WHOLE_CLASS)


def play_turn(game, random):
    """Seat 0 plays at random, and the rest play the default."""
    others = game.seats[1:]
    game.play(0, simulation.at_random(game, 0, random))
    for seat in others:
        game.play(seat, game.default(seat))


@pytest.mark.parametrize("turns_missed", [0, 1, 7])
def test_a_late_seat_is_the_same_as_one_that_played_the_default_from_the_start(kind, turns_missed):
    punctual, late = kind(2, {}, "one history"), kind(1, {}, "one history")
    for game in (punctual, late):
        random = Random(1)
        for _ in range(turns_missed):
            play_turn(game, random)
    late.play(None, JOIN)

    while not punctual.over:
        for seat in (0, 1):
            assert late.board(seat) == punctual.board(seat)
        for game in (punctual, late):
            play_turn(game, Random(game.round))
    assert late.over
    assert late.merit(1) == punctual.merit(1)


def test_a_turn_is_one_round_and_one_step_with_one_move_by_each_seat(kind):
    game = kind(3, {}, "one history")
    random = Random(1)
    while not game.over:
        assert game.waiting() == [0, 1, 2]
        assert game.step == game.round
        assert str(game.stage())
        play_turn(game, random)


def test_a_seats_board_owes_nothing_to_the_other_seats(kind):
    alone, in_class = kind(1, {}, "one history"), kind(5, {}, "one history")
    random = Random(1)
    while not alone.over:
        for seat in in_class.seats[1:]:
            in_class.play(seat, simulation.at_random(in_class, seat, random))
        assert in_class.board(0) == alone.board(0)

        own_move = simulation.at_random(alone, 0, random)
        alone.play(0, own_move)
        in_class.play(0, own_move)
