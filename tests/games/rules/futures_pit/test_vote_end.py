from tests.games.rules.futures_pit.positions import ADA, BEN, CLEO, pit, prices_move
from tests.support.games import play
from tests.support.screens import news


def vote(game, seat, answer):
    return play(game, seat, "vote_end", vote=answer)


def test_the_game_ends_when_everyone_agrees():
    game = pit()
    assert [vote(game, seat, "yes").over for seat in game.seats] == [False, False, True]


def test_the_first_vote_asks_the_others_and_play_goes_on():
    game = vote(pit(), BEN, "yes")
    assert news(game) == "Ben would like to end the game. It ends if everyone agrees."
    assert (game.invited(), game.waiting()) == ([ADA, CLEO], [ADA])


def test_one_refusal_keeps_the_game_going():
    game = vote(vote(vote(pit(), ADA, "yes"), BEN, "no"), CLEO, "yes")
    assert (game.over, game.invited()) == (False, [])


def test_a_vote_that_is_taken_back_asks_nobody():
    assert vote(vote(pit(), ADA, "yes"), ADA, "no").invited() == []


def test_a_new_proposal_asks_again_those_who_refused():
    game = vote(vote(pit(), BEN, "no"), ADA, "yes")
    assert game.invited() == [BEN, CLEO]


def test_the_game_ends_when_the_only_seat_against_goes_bankrupt():
    game = vote(vote(pit({"Corn": 1}, cash=0), BEN, "yes"), CLEO, "yes")
    assert prices_move(game, Corn=-3100).over


def test_a_proposal_to_end_lapses_when_its_seat_goes_bankrupt():
    game = vote(pit({"Corn": 1}, cash=0), ADA, "yes")
    assert prices_move(game, Corn=-3100).invited() == []
