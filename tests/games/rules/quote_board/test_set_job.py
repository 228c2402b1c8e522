from itertools import product

import pytest

from games.engine.moves import Illegal, move
from tests.games.rules.quote_board.positions import ADA, BEN, choosing_jobs, investor, roll, workers
from tests.support.games import play
from tests.support.screens import news


def test_play_begins_once_everyone_has_a_job():
    game = play(choosing_jobs(), ADA, "set_job", job=300)
    assert (news(game), game.waiting()) == ("Ada works as a stunt double.", [BEN])
    assert (play(game, BEN, "set_job", job=300).phase, game.waiting()) == ("turn", [ADA])


def test_nobody_rolls_before_then():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(choosing_jobs(), ADA, "roll")


def test_the_timer_picks_the_200_dollar_job():
    assert choosing_jobs().default(ADA) == move("set_job", job=200)


@pytest.mark.parametrize(("job", "average"), [(100, 22.22), (200, 33.33), (300, 33.33), (400, 22.22)])
def test_what_each_job_pays_on_average(job, average):
    earned = [roll(workers(job), *dice).cash[ADA] for dice in product(range(1, 7), repeat=2)]
    assert sum(earned) / 36 == pytest.approx(average, abs=0.01)


def test_a_worker_is_paid_on_anyones_throw():
    game = roll(workers(100, 200), 4, 6)
    assert (game.cash[:2], news(game, 2)) == ([0, 200], "Ada rolls 10. Ben is paid $200.")


def test_a_job_can_be_changed_out_of_turn():
    game = play(workers(100, 200), BEN, "set_job", job=400)
    assert roll(game, 6, 6).cash[BEN] == 400


def test_an_investor_cannot_take_a_job():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(investor(1), ADA, "set_job", job=200)


def test_the_quick_start_has_no_jobs():
    with pytest.raises(Illegal, match="not your turn"):
        play(investor(1), BEN, "set_job", job=200)
