"""Seating a whole class, and those who come late."""

import pytest

from games.engine.moves import Illegal
from games.lessons import guests, play, replay, running, seating, undoing
from games.pages.drawing import seats_at
from games.pages.standings import standings_of
from smg.coursework import erasure, moves
from tests.support.cast import make_class
from tests.support.lessons import board_of, console_of, exported, game_at, moves_at, reseat, seat_names, table_of
from tests.support.one_table import (
    ALL_IN_THE_INDEX,
    assert_replays,
    decide,
    fill_class,
    go_on,
    new_students,
    player_of,
    stop,
)
from tests.support.tabs import open_tab


def sizes(lesson):
    return [table.seats.count() for table in lesson.tables.all()]


@pytest.mark.parametrize(("students", "tables"), [(3, [3]), (40, [40]), (41, [21, 20])])
def test_a_class_has_as_few_tables_as_can_be_with_one_history_and_no_bots(cast, students, tables):
    fill_class(cast, students)
    lesson = running.create(cast.teacher, "long-run", {}, cast.classroom)
    running.start(lesson)
    assert sizes(lesson) == tables
    assert len({table.seed for table in lesson.tables.all()}) == 1
    assert not lesson.tables.filter(seats__bot=True).exists()


def test_teams_can_share_seats_and_a_teammate_who_comes_back_rejoins_theirs(cast, ready):
    console_of(ready).press("Seat everyone", by_team="on").press("Start")
    assert sorted(seat_names(ready)) == ["Foxes", "Otters"]
    moves.withdraw(cast.ada, cast.teacher)
    moves.restore(cast.ada, cast.teacher)
    assert player_of(cast.ada, ready).seat == player_of(cast.ben, ready).seat


def test_guests_need_no_class_and_no_table(cast, clock):
    lesson = running.create(cast.teacher, "long-run", {}, None)
    guests.admit(lesson, guests.join_by_code(lesson.code, "Red").pk)
    running.start(lesson)
    go_on(lesson)
    blue = guests.join_by_code(lesson.code, "Blue")
    for _twice in range(2):
        guests.admit(lesson, blue.pk)
    assert seat_names(lesson) == ["Red", "Blue"]
    assert_replays(lesson)


def test_a_student_who_comes_before_the_start_is_seated(cast, ready):
    new_students(cast, "Dot")
    running.start(ready)
    assert seat_names(ready)[3:] == ["Dot E"]
    assert moves_at(ready) == []


def test_latecomers_take_seats_that_have_played_the_default(cast, lesson):
    decide(cast.ada, lesson, ALL_IN_THE_INDEX)
    go_on(lesson, turns=2)
    dot, _eve = new_students(cast, "Dot", "Eve")
    game = game_at(lesson)
    assert seat_names(lesson)[3:] == ["Dot E", "Eve E"]
    assert game.merit(3) == game.merit(4) == game.merit(1) != game.merit(0)
    decide(dot, lesson)
    assert game_at(lesson).waiting() == [0, 1, 2, 4]
    assert_replays(lesson)


def test_a_student_who_is_moved_into_the_class_is_seated_once(cast, lesson):
    dot = make_class(cast.teacher, "Period 2", Owls=["Dot"]).students.get()
    moves.move_students([dot], cast.classroom, cast.teacher)
    assert board_of(dot, lesson).response.status_code == 200
    assert seat_names(lesson) == ["Ada E", "Ben E", "Cleo E", "Dot E"]


def test_a_join_spoils_nobodys_decision_or_time(cast, lesson, clock):
    table = table_of(lesson)
    stamp = play.stamp(table, game_at(lesson), 0)
    clock.wait(3)
    new_students(cast, "Dot")
    play.make_move(table.pk, 0, ALL_IN_THE_INDEX, stamp)
    assert table_of(lesson).step_at == table.step_at


def test_a_paused_game_can_be_joined_and_stays_paused(cast, lesson):
    running.pause(lesson)
    [dot] = new_students(cast, "Dot")
    with pytest.raises(Illegal, match="paused"):
        decide(dot, lesson)
    assert table_of(lesson).due_at is None


def test_a_finished_game_cannot_and_offers_a_game_alone(cast, lesson):
    stop(lesson)
    [dot] = new_students(cast, "Dot")
    assert sizes(lesson) == [3]
    assert "This game is over" in board_of(dot, lesson).text
    board_of(dot, lesson).press("Play it on your own")
    assert dot.lessons.get().practice


def test_one_press_seats_those_who_came_during_a_stop(cast, lesson):
    stop(lesson)
    [dot] = new_students(cast, "Dot")
    board_of(dot, lesson)
    undoing.take_back_stop(table_of(lesson).pk)
    first, second, after_the_end = console_of(lesson), console_of(lesson), console_of(lesson)
    first.press("Seat them")
    second.press("Seat them")
    assert seat_names(lesson)[3:] == ["Dot E"]
    stop(lesson)
    assert "The game is over." in after_the_end.press("Seat them").text


def test_a_student_whom_the_teacher_unseated_stays_so(cast, lesson):
    reseat(lesson, cast.ada, None)
    new_students(cast, "Dot")
    assert player_of(cast.ada, lesson).seat is None


def test_when_the_table_is_full_another_starts_at_the_same_turn(cast, ready):
    fill_class(cast, 40)
    running.start(ready)
    go_on(ready, turns=2)
    running.call_time(ready)
    new_students(cast, "Dot", "Eve")
    full, extra = game_at(ready), game_at(ready, 2)
    assert seat_names(ready, 2) == ["Dot E", "Eve E"]
    assert (extra.round, extra.time_called, extra.merit(1)) == (3, True, full.merit(0))
    assert exported(ready, "Name", "Missed")[-2:] == [("Dot Example", "0"), ("Eve Example", "0")]
    assert_replays(ready, 2)


@pytest.mark.parametrize("leave", [erasure.erase, moves.withdraw])
def test_a_seat_that_is_left_plays_the_default_and_goes_to_nobody_else(cast, lesson, leave):
    decide(cast.ada, lesson, ALL_IN_THE_INDEX)
    go_on(lesson)
    leave(cast.ada, cast.teacher)
    go_on(lesson)
    new_students(cast, "Dot")
    assert seat_names(lesson) == ["Seat 1", "Ben E", "Cleo E", "Dot E"]
    assert [by for seat, by in moves_at(lesson) if seat == 0] == ["player", "timer"]


def test_a_student_who_is_restored_gets_their_own_seat_back_even_from_a_bot(cast, lesson):
    decide(cast.ada, lesson)
    seat = player_of(cast.ada, lesson).seat
    moves.withdraw(cast.ada, cast.teacher)
    seating.set_bot(lesson, seat, bot=True)
    moves.restore(cast.ada, cast.teacher)
    assert seat_names(lesson) == ["Ada E", "Ben E", "Cleo E"]
    assert not player_of(cast.ada, lesson).seat.bot


def test_a_table_read_before_a_join_is_drawn_without_the_new_seat(cast, lesson):
    earlier = table_of(lesson)
    new_students(cast, "Dot")
    standings = standings_of(seats_at(earlier), replay.state_of(earlier))
    assert [standing.name for standing in standings] == ["Ada E", "Ben E", "Cleo E"]


def test_a_latecomer_has_a_debrief(cast, lesson):
    go_on(lesson)
    [dot] = new_students(cast, "Dot")
    decide(dot, lesson)
    go_on(lesson)
    stop(lesson)
    for user in (dot, cast.teacher):
        assert open_tab(user, "table_debrief", lesson, 1).response.status_code == 200
        assert open_tab(user, "replay", lesson, 1, query="move=1").response.status_code == 200
