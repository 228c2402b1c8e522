"""With no timer, the class waits once for someone who is away, and not again."""

from games.lessons import running, seating
from smg.coursework import moves
from tests.support.lessons import exported, game_at, seat_at, table_of
from tests.support.one_table import ALL_IN_THE_INDEX, decide, go_on, look_in, new_students, stop


def ada_and_ben_decide(cast, lesson):
    decide(cast.ada, lesson)
    decide(cast.ben, lesson)


def test_the_first_turn_waits_for_everyone(cast, lesson):
    ada_and_ben_decide(cast, lesson)
    assert table_of(lesson).due_at is None


def test_later_turns_go_on_without_someone_who_never_came(cast, lesson, clock):
    go_on(lesson)
    ada_and_ben_decide(cast, lesson)
    clock.wait(14)
    assert game_at(lesson).round == 2
    clock.wait(1)
    assert game_at(lesson).round == 3


def test_they_are_waited_for_once_they_come_and_until_they_are_away_again(cast, lesson, clock):
    go_on(lesson)
    ada_and_ben_decide(cast, lesson)
    look_in(cast.cleo, lesson)
    clock.wait(49)
    assert game_at(lesson).round == 2
    clock.wait(1)
    assert game_at(lesson).round == 3


def test_someone_who_played_the_last_turn_is_waited_for_though_away(cast, lesson, clock):
    decide(cast.cleo, lesson)
    go_on(lesson)
    clock.skip(600)
    ada_and_ben_decide(cast, lesson)
    assert table_of(lesson).due_at is None


def test_an_empty_seat_is_not_waited_for(cast, lesson, clock):
    clock.skip(20)
    ada_and_ben_decide(cast, lesson)
    moves.withdraw(cast.cleo, cast.teacher)
    clock.wait(1)
    assert game_at(lesson).round == 2


def test_an_empty_room_does_not_play_on_even_with_a_bot(lesson, clock):
    go_on(lesson)
    seating.set_bot(lesson, seat_at(lesson, 0), bot=True)
    clock.wait(20)
    assert (game_at(lesson).round, game_at(lesson).waiting()) == (2, [1, 2])


def test_nor_does_a_paused_one(cast, lesson, clock):
    go_on(lesson)
    ada_and_ben_decide(cast, lesson)
    running.pause(lesson)
    clock.wait(20)
    assert game_at(lesson).round == 2


def test_the_absent_have_no_place_and_push_nobody_down(cast, lesson):
    decide(cast.ada, lesson, ALL_IN_THE_INDEX)
    go_on(lesson)
    [dot] = new_students(cast, "Dot")
    decide(dot, lesson)
    go_on(lesson)
    stop(lesson)
    ada, ben, cleo, dot = exported(lesson, "Place", "Part played")
    assert ben == cleo == ("", "Made no move. No place or score.")
    assert sorted([ada, dot]) == [("1", "Played."), ("2", "Played.")]


def test_one_who_played_alone_is_first_however_the_defaults_did(cast, lesson, monkeypatch):
    monkeypatch.setattr(lesson.rules, "merit", lambda game, seat: (seat,))
    decide(cast.ada, lesson)
    assert exported(lesson, "Place") == [("1",), ("",), ("",)]
