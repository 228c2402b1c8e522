"""The class goes on once everyone who is here has decided, even with no timer."""

from django.urls import reverse

from games.lessons import running, seating
from games.lessons.timers import run_timers
from smg.coursework import moves
from tests.support.lessons import board_of, console_of, exported, game_at, live_buttons_of, seat_at, table_of, text_of
from tests.support.one_table import ALL_IN_THE_INDEX, decide, go_on, look_in, new_students, stop
from tests.support.tabs import open_tab


def ada_and_ben_decide(cast, lesson):
    decide(cast.ada, lesson)
    decide(cast.ben, lesson)


def holds_shown(lesson):
    """On the console, and on the projector."""
    return text_of(console_of(lesson), ".hold") + text_of(open_tab(lesson.facilitator, "room", lesson), ".hold")


def test_the_first_turn_counts_down_for_those_who_are_signing_in(cast, lesson, clock):
    ada_and_ben_decide(cast, lesson)
    clock.wait(29)
    assert holds_shown(lesson) == ["Waiting for others to sign in. Going on in 1 s"] * 2
    assert "Go on now" in live_buttons_of(console_of(lesson))
    clock.wait(1)
    assert game_at(lesson).round == 2


def test_the_countdown_is_the_timers_if_that_is_sooner(cast, lesson):
    running.set_timers(lesson, running.timers_of(lesson)._replace(move_seconds=20))
    ada_and_ben_decide(cast, lesson)
    assert holds_shown(lesson) == ["Waiting for others to sign in. Going on in 20 s"] * 2


def test_there_is_no_countdown_while_someone_is_thinking(cast, lesson):
    decide(cast.ada, lesson)
    look_in(cast.ben, lesson)
    assert holds_shown(lesson) == []


def test_later_turns_go_on_at_once_without_someone_who_never_came(cast, lesson):
    go_on(lesson)
    ada_and_ben_decide(cast, lesson)
    assert holds_shown(lesson) == []
    run_timers()
    assert game_at(lesson).round == 3


def test_one_student_cannot_race_ahead_of_the_class(cast, lesson, clock):
    go_on(lesson)
    decide(cast.ada, lesson)
    clock.wait(14)
    assert holds_shown(lesson) == ["Most of the class is away. Going on in 1 s"] * 2
    clock.wait(1)
    assert game_at(lesson).round == 3


def test_finding_that_someone_is_still_thinking_redraws_no_board(cast, lesson, clock):
    look_in(cast.cleo, lesson)
    ada_and_ben_decide(cast, lesson)
    before = table_of(lesson)
    clock.skip(30)
    look_in(cast.cleo, lesson)
    clock.wait(21)
    after = table_of(lesson)
    assert after.due_at > before.due_at
    assert after.version == before.version


def test_someone_who_signs_out_is_away_at_once(cast, lesson):
    go_on(lesson)
    board = board_of(cast.cleo, lesson)
    ada_and_ben_decide(cast, lesson)
    run_timers()
    assert text_of(console_of(lesson), ".roll li")[2] == "Cleo E Thinking"
    board.press("Not you?")
    assert text_of(console_of(lesson), ".roll li")[2] == "Cleo E Away"
    run_timers()
    assert game_at(lesson).round == 3
    board_of(cast.cleo, lesson)
    assert text_of(console_of(lesson), ".roll li")[2] == "Cleo E Thinking"


def test_so_is_a_guest_who_leaves(lesson, client):
    client.post(reverse("join"), {"code": lesson.code, "nickname": "Zippy"})
    console_of(lesson).press("Admit")
    client.get(reverse("own_board", args=[lesson.pk]))
    assert text_of(console_of(lesson), ".roll li")[3] == "Zippy Thinking"
    client.post(reverse("leave"))
    assert text_of(console_of(lesson), ".roll li")[3] == "Zippy Away"


def test_time_called_once_everyone_here_has_decided_leaves_them_a_last_turn(cast, lesson):
    ada_and_ben_decide(cast, lesson)
    console_of(lesson).press("Call time").press("Call time")
    game = game_at(lesson)
    assert (game.round, game.time_called, game.waiting()) == (2, True, [0, 1, 2])


def test_time_called_while_someone_is_thinking_makes_this_turn_the_last(cast, lesson):
    decide(cast.ada, lesson)
    look_in(cast.ben, lesson)
    running.call_time(lesson)
    game = game_at(lesson)
    assert (game.round, game.time_called, game.waiting()) == (1, True, [1, 2])


def test_they_are_waited_for_once_they_come_and_until_they_are_away_again(cast, lesson, clock):
    go_on(lesson)
    ada_and_ben_decide(cast, lesson)
    look_in(cast.cleo, lesson)
    clock.wait(49)
    assert game_at(lesson).round == 2
    clock.wait(1)
    assert game_at(lesson).round == 3


def test_someone_who_played_the_last_turn_is_not_waited_for_once_away(cast, lesson, clock):
    decide(cast.cleo, lesson)
    go_on(lesson)
    clock.skip(600)
    ada_and_ben_decide(cast, lesson)
    run_timers()
    assert game_at(lesson).round == 3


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
    assert sorted([ada[0], dot[0]]) == ["1", "2"]
    assert ada[1] == "Missed some turns, which the timer played."
    assert dot[1] == "Started late. The turns before that were played for them."


def test_one_who_played_alone_is_first_however_the_defaults_did(cast, lesson, monkeypatch):
    monkeypatch.setattr(lesson.rules, "merit", lambda game, seat: (seat,))
    decide(cast.ada, lesson)
    assert exported(lesson, "Place") == [("1",), ("",), ("",)]
