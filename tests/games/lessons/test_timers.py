from datetime import timedelta

from games.lessons import running, seating
from games.lessons.models import Lesson
from tests.support.lessons import board_of, console_of, game_at, moves_at, seat_at, started_lesson, table_of, take_turn
from tests.support.markets import at


def hand_to_bots(lesson, *seats):
    for index in seats:
        seating.set_bot(lesson, seat_at(lesson, index), True)


def test_the_timer_moves_for_a_student_whose_time_is_up(lesson, clock):
    clock.wait(14)
    assert moves_at(lesson) == []
    clock.wait(1)
    assert moves_at(lesson) == [(0, "timer")]


def test_each_turn_has_its_own_time(cast, lesson, clock):
    clock.wait(10)
    take_turn(cast.ada, lesson)
    clock.wait(14)
    assert moves_at(lesson) == [(0, "player")]


def test_an_outage_costs_nobody_a_turn(lesson, clock):
    clock.skip(120)
    clock.wait(15)
    assert moves_at(lesson) == []
    clock.wait(1)
    assert moves_at(lesson) == [(0, "timer")]


def test_a_turn_is_given_its_time_again_only_once(lesson, clock):
    for _ in range(2):
        clock.skip(120)
        clock.wait(1)
    assert moves_at(lesson) == [(0, "timer")]


def test_the_next_turn_can_be_given_its_time_again_too(lesson, clock):
    for _ in range(3):
        clock.skip(120)
        clock.wait(1)
    assert moves_at(lesson) == [(0, "timer")]


def test_bots_move_one_at_a_time_so_that_people_can_follow(lesson, clock):
    hand_to_bots(lesson, 0, 1)
    clock.wait(1)
    assert moves_at(lesson) == [(0, "bot")]
    clock.wait(1)
    assert moves_at(lesson) == [(0, "bot"), (1, "bot")]


def test_bots_that_choose_in_secret_do_so_together(cast, clock):
    lesson = started_lesson(cast, "rate-board")
    board_of(cast.cleo, lesson).press("A Ada E")
    hand_to_bots(lesson, 0, 2)
    clock.wait(1)
    assert moves_at(lesson) == [(2, "player"), (2, "bot"), (0, "bot")]


def test_quick_bots_answer_a_move_at_once(cast, lesson):
    hand_to_bots(lesson, 1, 2)
    console_of(lesson).press("Change timers", quick_bots="on")
    take_turn(cast.ada, lesson)
    assert moves_at(lesson) == [(0, "player"), (1, "bot"), (2, "bot")]


def test_no_bot_moves_during_a_pause(lesson, clock):
    console_of(lesson).press("Change timers", quick_bots="on").press("Pause")
    hand_to_bots(lesson, 0)
    clock.wait(2)
    assert moves_at(lesson) == []


def test_a_games_own_minutes_call_time(cast, clock):
    lesson = started_lesson(cast, "rate-board", minutes=5, move_seconds=0)
    clock.skip(298)
    clock.wait(1)
    assert not game_at(lesson).time_called
    clock.wait(1)
    assert moves_at(lesson) == [(None, "timer")]


def test_a_pause_does_not_use_up_those_minutes(cast, clock):
    lesson = started_lesson(cast, "rate-board", minutes=5, move_seconds=0)
    running.pause(lesson)
    clock.skip(600)
    running.start(lesson)
    clock.wait(1)
    assert not game_at(lesson).time_called


def test_a_number_of_rounds_replaces_the_minutes(cast, clock):
    lesson = started_lesson(cast, "rate-board", minutes=5, rounds=3, move_seconds=0)
    clock.skip(600)
    clock.wait(1)
    assert not game_at(lesson).time_called


def test_a_broken_table_holds_up_no_other_and_is_tried_again_later(cast, lesson, clock):
    broken = running.create(cast.teacher, "commodity-ring", {"move_seconds": 15}, cast.classroom)
    running.start(broken)
    table_of(broken).log.create(number=1, seat=0, name="no such move", args={}, by="player")
    broken.tables.update(moves=1)
    clock.wait(15)
    assert moves_at(lesson) == [(0, "timer")]
    assert table_of(broken).due_at == at("10-05 10:00") + timedelta(seconds=45)


def test_time_is_called_one_usual_round_before_the_debrief(cast, clock):
    """The first round is still going at 10:10, so one more as long would end at 10:20."""
    lesson = started_lesson(cast, move_seconds=0)
    console_of(lesson).press("Change timers", bell="10:30")
    clock.skip(599)
    running.set_timers(lesson, running.timers_of(Lesson.objects.get()))
    assert table_of(lesson).due_at == at("10-05 10:10") + timedelta(seconds=1)
    clock.wait(2)
    assert moves_at(lesson) == [(None, "timer")]
