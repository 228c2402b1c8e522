import pytest

from games.engine.moves import Illegal, move
from tests.games.rules.quote_board.positions import ADA, ada, workers
from tests.support.games import play
from tests.support.screens import moves_of, news


def test_entering_is_free_and_rolls_at_once():
    game = play(workers(cash=500), ADA, "enter", 1, 2, start=24)
    assert (ada(game).place, game.cash[ADA]) == (27, 500)
    assert news(game, 3) == "Ada enters the market. Ada rolls 3. Ada lands on Soggy Boots."


def test_the_salary_stops_with_that_throw():
    assert play(workers(adas_job=300), ADA, "enter", 1, 2, start=0).cash[ADA] == 0


def test_only_a_start_square_will_do():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(workers(), ADA, "enter", start=5)


def test_a_worker_with_under_1000_may_keep_working():
    game = workers(cash=999)
    assert (moves_of(game, ADA), game.default(ADA)) == ({"enter", "roll", "set_job"}, move("roll"))


def test_a_worker_with_1000_must_enter():
    game = workers(cash=1000)
    with pytest.raises(Illegal, match=r"With \$1,000 you must enter"):
        play(game, ADA, "roll")
    assert game.default(ADA) == move("enter", start=0)
