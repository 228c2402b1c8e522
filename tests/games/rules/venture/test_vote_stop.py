"""The end of a month, and of the game."""

from games.engine.game import CALL_TIME
from tests.games.rules.venture.positions import ADA, BEN, earn, step, time_runs_out, venture
from tests.support.games import play
from tests.support.screens import news


def vote(ada, ben):
    game = step(venture(2), "success")
    return play(play(game, ADA, "vote_stop", vote=ada), BEN, "vote_stop", vote=ben)


def test_the_scores_are_announced():
    assert news(step(earn(venture(2), BEN, 500), "success")) == "Month 1: Ada $35,000, Ben $35,500."


def test_the_game_stops_early_if_everyone_agrees():
    assert (vote("yes", "yes").over, vote("yes", "yes").round) == (True, 1)


def test_one_seat_can_keep_it_going():
    assert (vote("yes", "no").over, vote("yes", "no").round) == (False, 2)


def test_the_timer_votes_to_play_on():
    assert not time_runs_out(step(venture(), "success")).over


def test_there_is_no_vote_after_the_last_month():
    assert step(venture(months=1), "success").over


def test_there_is_no_vote_once_time_is_called():
    game = venture()
    game.play(None, CALL_TIME)
    assert step(game, "success").over


def test_a_tie_goes_to_lifestyle_and_then_to_cash():
    game = play(venture(3), BEN, "borrow", amount=5000)
    game.owners[ADA].lifestyle = 1
    assert game.places() == [1, 2, 3]
