import pytest

from games.engine.moves import Illegal
from games.lessons import play, seating
from games.lessons.models import Seat
from tests.support.lessons import (
    board_of,
    console_of,
    moves_at,
    refusals_on,
    reseat,
    seat_at,
    seat_names,
    seated_lesson,
    table_of,
    text_of,
)


def test_the_lists_say_where_everyone_sits(ready):
    console = console_of(ready)
    assert text_of(console, "[name=player] option")[1:] == ["Ada E (table 1)", "Ben E (table 1)", "Cleo E (table 1)"]
    assert text_of(console, "[name=seat] option")[3:] == ["Table 1: share with Cleo E", "Table 1: Seat 4", "No seat"]


def test_before_play_the_old_seat_is_left_empty(cast, ready):
    reseat(ready, cast.ada, seat_at(ready, 3))
    assert seat_names(ready) == ["Seat 1", "Ben E", "Cleo E", "Ada E"]


def test_in_play_a_bot_takes_the_old_seat_and_moves(cast, lesson, clock):
    reseat(lesson, cast.ada, seat_at(lesson, 2))
    clock.wait(1)
    assert seat_names(lesson) == ["Bot 1", "Ben E", "Ada E & Cleo E"]
    assert list(Seat.objects.values_list("bot", flat=True)) == [True, False, False]
    assert moves_at(lesson) == [(0, "bot")]


def test_a_student_takes_over_from_a_bot(cast, lesson):
    reseat(lesson, cast.ada, None)
    reseat(lesson, cast.ben, seat_at(lesson, 0))
    assert text_of(board_of(cast.ben, lesson), "#turn") == ["Your turn"]


def test_no_bot_comes_to_a_seat_that_someone_still_shares(cast, lesson):
    reseat(lesson, cast.ben, seat_at(lesson, 0))
    reseat(lesson, cast.ada, None)
    assert not seat_at(lesson, 0).bot


def test_a_student_without_a_seat_waits(cast, lesson):
    assert "Ada E has no seat." in reseat(lesson, cast.ada, None).text
    assert "Waiting for your teacher to give you a seat" in board_of(cast.ada, lesson).text


def test_a_student_cannot_be_put_at_another_lessons_table(cast, ready):
    other = seated_lesson(cast)
    reseat(ready, cast.ada, seat_at(other, 3))
    assert seat_names(other) == ["Ada E", "Ben E", "Cleo E", "Seat 4"]


def test_another_lessons_player_is_refused(cast, ready):
    other = seated_lesson(cast)
    console = console_of(ready).press("Move", player=other.players.first().pk, seat="none")
    assert refusals_on(console) == ["That student is no longer in this lesson."]
    assert seat_names(other) == ["Ada E", "Ben E", "Cleo E", "Seat 4"]


def test_a_seat_that_has_gone_meanwhile_leaves_the_student_where_they_were(cast, ready):
    form = console_of(ready).fill_in("Move", player=cast.ada.plays.get().pk, seat=seat_at(ready, 3).pk)
    console_of(ready).press("Start")
    assert refusals_on(form.send()) == ["That seat has gone, or its game is over. Choose another."]
    assert seat_names(ready) == ["Ada E", "Ben E", "Cleo E"]


def test_nobody_is_moved_until_both_lists_have_a_choice(cast, lesson):
    assert refusals_on(console_of(lesson).press("Move")) == ["Choose whom to move."]
    assert refusals_on(console_of(lesson).press("Move", player=cast.ada.plays.get().pk)) == ["Choose a seat."]
    assert seat_names(lesson) == ["Ada E", "Ben E", "Cleo E"]


def test_nobody_is_moved_to_a_finished_table(cast, ready):
    console_of(ready).press("Add a table", names="Red").press("Start")
    play.stop(table_of(ready, 2).pk)
    console = reseat(ready, cast.ada, seat_at(ready, 1, table=2))
    assert refusals_on(console) == ["That seat has gone, or its game is over. Choose another."]
    assert not any("Table 2" in label for label in text_of(console, "[name=seat] option"))


def test_nor_to_one_that_finished_after_the_form_was_checked(cast, lesson):
    seat = seat_at(lesson, 1)
    play.stop(table_of(lesson).pk)
    with pytest.raises(Illegal, match="is over"):
        seating.move_player(lesson, cast.ada.plays.get(), seat)


def test_moving_a_student_to_their_own_seat_changes_nothing(cast, ready):
    seating.seat_everyone(ready, 4, by_team=True)
    reseat(ready, cast.cleo, cast.cleo.plays.get().seat)
    assert "Foxes" in seat_names(ready)


def test_a_typed_name_gives_up_its_seat_and_gets_it_back(cast, lesson, clock):
    console = console_of(lesson).press("Add a table", names="Ann, Bo").press("Start table 2")
    assert "Table 2: take the place of Ann" in text_of(console, "[name=seat] option")

    reseat(lesson, cast.ada, seat_at(lesson, 0, table=2))
    reseat(lesson, cast.ada, None)
    clock.wait(1)
    assert seat_names(lesson, table=2) == ["Ann", "Bo"]
    assert moves_at(lesson, table=2) == []
