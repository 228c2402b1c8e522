"""The monthly worksheet."""

from tests.games.rules.venture.positions import ADA, BEN, step, time_runs_out, venture, worksheet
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
