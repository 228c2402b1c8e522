from games.lessons.models import Logged
from tests.support.lessons import (
    board_of,
    buttons_of,
    console_of,
    moves_at,
    refusals_on,
    started_lesson,
    take_turn,
    text_of,
)

TOO_LATE = "They had already moved, so nobody was skipped."


def test_skipping_plays_what_the_timer_would(cast, lesson):
    console_of(lesson).press("Skip Ada")
    assert moves_at(lesson) == [(0, "timer")]
    assert text_of(board_of(cast.ben, lesson), "#turn") == ["Your turn"]


def test_a_student_who_moved_just_in_time_costs_the_next_one_nothing(cast, lesson):
    console = console_of(lesson)
    take_turn(cast.ada, lesson)
    assert refusals_on(console.press("Skip Ada")) == [TOO_LATE]
    assert moves_at(lesson) == [(0, "player")]


def test_of_those_who_choose_in_secret_only_the_one_named_is_skipped(cast, clock):
    lesson = started_lesson(cast, "rate-board")
    console = console_of(lesson).press("Skip Cleo")
    assert buttons_of(console, within=".seats") == ["Skip Ada E", "Skip Cleo E"]
    console.press("Skip Ada")
    assert list(Logged.objects.values_list("seat", "name")) == [(2, "choose_partner"), (0, "show")]


def test_a_second_tab_skips_nobody_else(lesson):
    second_tab = console_of(lesson)
    console_of(lesson).press("Skip Ada")
    assert refusals_on(second_tab.press("Skip Ada")) == [TOO_LATE]
    assert moves_at(lesson) == [(0, "timer")]


def test_a_page_from_the_last_round_does_not_skip_their_next_turn(cast, lesson):
    console = console_of(lesson)
    for student in (cast.ada, cast.ben, cast.cleo):
        take_turn(student, lesson)
    assert refusals_on(console.press("Skip Ada")) == [TOO_LATE]


def test_nobody_is_skipped_once_the_game_is_over(lesson):
    console = console_of(lesson)
    console_of(lesson).press("Stop now")
    assert refusals_on(console.press("Skip Ada")) == [TOO_LATE]


def test_the_table_is_told_until_the_next_move(cast, lesson):
    console_of(lesson).press("Skip Ada")
    board = board_of(cast.ben, lesson)
    assert text_of(board, "#teachers-notice") == ["Your teacher skipped Ada E, so a simple move was made for them."]
    assert text_of(board.press("Keep"), "#teachers-notice") == []


def test_a_turn_skipped_during_a_pause_leaves_the_next_its_whole_time(cast, lesson, clock):
    console = console_of(lesson).press("Pause")
    clock.skip(60)
    console.press("Skip Ada").press("Resume")
    assert text_of(board_of(cast.ben, lesson), ".timer") == ["15 s"]
