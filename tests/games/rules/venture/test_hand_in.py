"""The monthly worksheet."""

import pytest

from games.engine.game import STOP
from games.engine.moves import BLANK
from tests.games.rules.venture.positions import ADA, BEN, deal, step, time_runs_out, venture, worksheet
from tests.support.games import play

# Accounts are answered by their place in the list: 1 Cash, 2 Stock, 7 Owner's capital, 15 Payroll.
RIGHT = {
    "debit0": 2,
    "credit0": 7,
    "debit1": 15,
    "credit1": 1,
    "cash": 22_600,
    "assets": 32_600,
    "liabilities": 0,
    "income": 0,
    "expenses": 2400,
    "profit": -2400,
    "equity": 32_600,
}


def hand_in(game, **changes):
    return time_runs_out(play(game, ADA, "hand_in", **RIGHT | changes))


def test_a_worksheet_grades_itself():
    assert str(hand_in(worksheet()).remarks(ADA)) == "Worksheets: 11 of 11"


def test_a_wrong_answer_loses_a_point_and_does_not_change_the_score():
    game = hand_in(worksheet(), profit=2400)
    assert (str(game.remarks(ADA)), game.wealth(ADA)) == ("Worksheets: 10 of 11", 32_600)


def test_each_months_grade_is_kept():
    game = hand_in(step(hand_in(worksheet(), debit0=99, credit0=0), "worksheet"))
    assert str(game.remarks(ADA)) == "Worksheets: 9 of 11, 11 of 11"


def test_it_has_five_minutes_and_waits_for_everyone():
    game = worksheet()
    assert (game.seconds(15), game.waiting()) == (300, [ADA, BEN])


def test_there_is_none_unless_the_teacher_chose_it():
    game = step(venture(accounting="shown"), "worksheet")
    assert (game.waiting(), game.remarks(ADA)) == ([], "")


def test_a_blank_is_wrong_even_where_the_answer_is_0():
    assert str(hand_in(worksheet(), liabilities=BLANK, income=BLANK).remarks(ADA)) == "Worksheets: 9 of 11"


def test_an_untouched_worksheet_gets_nothing():
    assert str(time_runs_out(worksheet()).remarks(ADA)) == "Worksheets: 0 of 11"


def test_the_zeros_that_stored_logs_hold_for_blanks_still_play():
    assert str(hand_in(worksheet(), **dict.fromkeys(RIGHT, 0)).remarks(ADA)) == "Worksheets: 2 of 11"


def test_when_time_is_up_what_was_typed_is_graded():
    game = worksheet()
    typed = RIGHT | {"assets": 10**12, "n": 3}
    del typed["income"]
    game.play(ADA, game.timed_out(ADA, typed))
    assert str(game.remarks(ADA)) == "Worksheets: 9 of 11"


@pytest.mark.parametrize(
    "change",
    [lambda game: play(game, ADA, "borrow", amount=5000), lambda game: deal(game, "sell", "units", 100, price=900)],
    ids=["borrowing", "a deal"],
)
def test_the_questions_stay_as_they_were_set(change):
    assert str(hand_in(change(worksheet())).remarks(ADA)) == "Worksheets: 11 of 11"


def test_a_grade_is_told_at_once_and_kept_if_the_game_is_then_stopped():
    game = play(worksheet(), ADA, "hand_in", **RIGHT)
    assert str(game.private_news[ADA][-1]) == "Your worksheet: 11 of 11. Open Books to see the answers."
    game.play(None, STOP)
    assert str(game.remarks(ADA)) == "Worksheets: 11 of 11"
