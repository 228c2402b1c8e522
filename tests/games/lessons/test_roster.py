"""A lesson follows its class, as students leave it and come back."""

import pytest

from games.lessons import running
from games.lessons.models import Lesson
from smg.coursework import erasure, moves
from tests.support.cast import make_class
from tests.support.lessons import board_of, console_of, exported, game_at, moves_at, seat_names, take_turn
from tests.support.stored_text import everything_stored


def erase(cast):
    erasure.erase(cast.ada, cast.teacher)


def withdraw(cast):
    moves.withdraw(cast.ada, cast.teacher)


def move_to_another_class(cast):
    moves.move_students([cast.ada], make_class(cast.teacher, "Period 2"), cast.teacher)


every_way_to_leave = pytest.mark.parametrize("leave", [erase, withdraw, move_to_another_class])


@every_way_to_leave
def test_a_bot_takes_the_seat_at_once(cast, lesson, clock, leave):
    leave(cast)
    clock.wait(1)
    assert seat_names(lesson) == ["Bot 1", "Ben E", "Cleo E"]
    assert moves_at(lesson) == [(0, "bot")]
    assert "Ada" not in console_of(lesson).text


@every_way_to_leave
def test_before_play_the_seat_is_left_empty(cast, ready, leave):
    leave(cast)
    running.start(ready)
    assert exported(ready, "Seat") == [("Ben E",), ("Cleo E",)]


@pytest.mark.parametrize("leave", [withdraw, move_to_another_class])
def test_what_they_played_stays_theirs(cast, lesson, leave):
    take_turn(cast.ada, lesson)
    leave(cast)
    assert exported(lesson, "Name", "Moves", "Place")[0] == ("Ada Example", "1", "")


@pytest.mark.parametrize("leave", [withdraw, move_to_another_class])
def test_a_game_that_they_finished_stays_theirs(cast, lesson, leave):
    take_turn(cast.ada, lesson)
    console_of(lesson).press("Stop now")
    leave(cast)
    assert exported(lesson, "Name", "Seat", "Place")[0] == ("Ada Example", "Ada E", "1")


def test_a_student_in_another_class_cannot_open_the_board(cast, lesson):
    move_to_another_class(cast)
    assert board_of(cast.ada, lesson).response.status_code == 404


def test_a_student_who_is_restored_can_be_seated_again(cast, lesson):
    withdraw(cast)
    moves.restore(cast.ada, cast.teacher)
    assert "Ada E has no seat." in console_of(lesson).text


def test_their_practice_goes_with_them_to_another_class(cast):
    practice = running.practice(cast.ada, "commodity-ring")
    move_to_another_class(cast)
    assert "Ada E (you)" in board_of(cast.ada, practice).text


def test_an_erased_student_is_named_nowhere_even_at_a_table_that_they_won(cast, lesson):
    running.practice(cast.ada, "commodity-ring")
    take_turn(cast.ada, lesson)
    take_turn(cast.ben, lesson)
    console_of(lesson).press("Undo").press("Stop now")
    erase(cast)
    assert "Game over: Former student won" in board_of(cast.ben, lesson).text
    assert exported(lesson, "Name") == [("Ben Example",), ("Cleo Example",)]
    assert "'Ada" not in everything_stored()


def test_a_preview_of_erasing_changes_nothing(cast, lesson):
    Lesson.objects.update(quick_bots=True)
    erasure.preview(cast.classroom, cast.teacher)
    assert seat_names(lesson) == ["Ada E", "Ben E", "Cleo E"]
    assert game_at(lesson).news == []
