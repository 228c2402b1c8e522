"""Passing the door of a stock that one holds: turning in, or carrying on."""

from games.engine.moves import move
from tests.games.rules.quote_board.positions import ADA, ada, investor, passing_a_door, roll
from tests.support.games import play


def test_turning_in_takes_the_remaining_steps_into_the_meeting():
    game = play(passing_a_door(), ADA, "turn_in")
    assert (ada(game).meeting_step, ada(game).shares["4B"]) == (2, 3)


def test_carrying_on_finishes_the_move_and_is_what_the_timer_does():
    game = passing_a_door()
    assert game.default(ADA) == move("carry_on")
    assert ada(play(game, ADA, "carry_on")).place == 5


def test_without_the_option_a_holder_walks_past():
    assert ada(roll(investor(1, shares={"4B": 1}), 1, 3)).place == 5


def test_only_a_holder_is_asked():
    assert ada(roll(investor(1, shares={"4A": 1}, meeting_on_pass=True), 1, 3)).place == 5


def test_landing_exactly_on_the_door_is_an_ordinary_landing():
    assert roll(investor(1, shares={"4B": 1}, meeting_on_pass=True), 1, 1).phase == "buy"
