from games.lessons.models import Seat
from tests.support.lessons import (
    board_of,
    console_of,
    moves_at,
    refusals_on,
    seat_at,
    seat_names,
    seated_lesson,
    text_of,
)


def move(lesson, student, seat):
    return console_of(lesson).press("Move", player=student.plays.get(lesson=lesson).pk, seat=seat.pk if seat else "")


def test_the_lists_say_where_everyone_sits(ready):
    console = console_of(ready)
    assert text_of(console, "[name=player] option") == ["Ada E (table 1)", "Ben E (table 1)", "Cleo E (table 1)"]
    assert text_of(console, "[name=seat] option")[2:] == ["Table 1: share with Cleo E", "Table 1: Seat 4", "No seat"]


def test_before_play_the_old_seat_is_left_empty(cast, ready):
    move(ready, cast.ada, seat_at(ready, 3))
    assert seat_names(ready) == ["Seat 1", "Ben E", "Cleo E", "Ada E"]


def test_in_play_a_bot_takes_the_old_seat_and_moves(cast, lesson, clock):
    move(lesson, cast.ada, seat_at(lesson, 2))
    clock.wait(1)
    assert seat_names(lesson) == ["Bot 1", "Ben E", "Ada E & Cleo E"]
    assert list(Seat.objects.values_list("bot", flat=True)) == [True, False, False]
    assert moves_at(lesson) == [(0, "bot")]


def test_a_student_takes_over_from_a_bot(cast, lesson):
    move(lesson, cast.ada, None)
    move(lesson, cast.ben, seat_at(lesson, 0))
    assert text_of(board_of(cast.ben, lesson), "#turn") == ["Your turn"]


def test_no_bot_comes_to_a_seat_that_someone_still_shares(cast, lesson):
    move(lesson, cast.ben, seat_at(lesson, 0))
    move(lesson, cast.ada, None)
    assert not seat_at(lesson, 0).bot


def test_a_student_without_a_seat_waits(cast, lesson):
    assert "Ada E has no seat." in move(lesson, cast.ada, None).text
    assert "Waiting for your teacher to give you a seat" in board_of(cast.ada, lesson).text


def test_a_student_cannot_be_put_at_another_lessons_table(cast, ready):
    other = seated_lesson(cast)
    move(ready, cast.ada, seat_at(other, 3))
    assert seat_names(other) == ["Ada E", "Ben E", "Cleo E", "Seat 4"]


def test_another_lessons_player_is_refused(cast, ready):
    other = seated_lesson(cast)
    console = console_of(ready).press("Move", player=other.players.first().pk)
    assert refusals_on(console) == ["That student is no longer in this lesson."]
    assert seat_names(other) == ["Ada E", "Ben E", "Cleo E", "Seat 4"]


def test_a_seat_that_has_gone_meanwhile_leaves_the_student_where_they_were(cast, ready):
    form = console_of(ready).fill_in("Move", player=cast.ada.plays.get().pk, seat=seat_at(ready, 3).pk)
    console_of(ready).press("Start")
    assert refusals_on(form.send()) == ["That seat is no longer in this lesson. Choose another."]
    assert seat_names(ready) == ["Ada E", "Ben E", "Cleo E"]
