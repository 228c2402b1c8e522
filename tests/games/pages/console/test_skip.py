from games.lessons.models import Logged
from tests.support.lessons import board_of, console_of, moves_at, refusals_on, started_lesson, take_turn, text_of


def test_skipping_plays_what_the_timer_would(cast, lesson):
    console_of(lesson).press("Skip turn")
    assert moves_at(lesson) == [(0, "timer")]
    assert text_of(board_of(cast.ben, lesson), "#turn") == ["Your turn"]


def test_a_student_who_moved_just_in_time_costs_the_next_one_nothing(cast, lesson):
    console = console_of(lesson)
    take_turn(cast.ada, lesson)
    assert refusals_on(console.press("Skip turn")) == ["That turn had already been played."]
    assert moves_at(lesson) == [(0, "player")]


def test_skipping_plays_for_every_seat_that_is_choosing_in_secret(cast, clock):
    lesson = started_lesson(cast, "rate-board")
    console_of(lesson).press("Skip turn").press("Skip turn")
    assert list(Logged.objects.values_list("seat", "name")) == [(2, "choose_partner"), (2, "show"), (0, "show")]


def test_a_turn_skipped_during_a_pause_leaves_the_next_its_whole_time(cast, lesson, clock):
    console = console_of(lesson).press("Pause")
    clock.skip(60)
    console.press("Skip turn").press("Resume")
    assert text_of(board_of(cast.ben, lesson), ".timer") == ["15 s"]
