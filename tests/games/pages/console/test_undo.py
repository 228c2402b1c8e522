from tests.support.lessons import (
    board_of,
    console_of,
    game_at,
    live_buttons_of,
    moves_at,
    refusals_on,
    started_lesson,
    take_turn,
    text_of,
)


def test_undo_puts_the_board_back(cast, lesson):
    before = game_at(lesson).view(0)
    take_turn(cast.ada, lesson)
    console_of(lesson).press("Undo")
    assert game_at(lesson).view(0) == before
    assert moves_at(lesson) == []


def test_undo_takes_back_a_bots_reply_too(cast, lesson, clock):
    console_of(lesson).press("Add bot for Ben")
    take_turn(cast.ada, lesson)
    clock.wait(1)
    assert moves_at(lesson) == [(0, "player"), (1, "bot")]
    console_of(lesson).press("Undo")
    assert moves_at(lesson) == []


def test_a_different_move_can_be_made_instead(cast, lesson):
    take_turn(cast.ada, lesson)
    console_of(lesson).press("Undo")
    board = board_of(cast.ada, lesson).press("Keep coffee")
    assert text_of(board, ".news li") == ["Ada E kept coffee and sold rice, which fell to 5."]


def test_undo_starts_the_timer_again(cast, lesson, clock):
    take_turn(cast.ada, lesson)
    clock.wait(10)
    console_of(lesson).press("Undo")
    assert text_of(board_of(cast.ada, lesson), ".timer") == ["15 s"]


def test_a_second_tab_does_not_undo_another_move(cast, lesson):
    take_turn(cast.ada, lesson)
    take_turn(cast.ben, lesson)
    second_tab = console_of(lesson)
    console_of(lesson).press("Undo")
    assert refusals_on(second_tab.press("Undo")) == [
        "This table's moves had already been changed, so nothing was undone."
    ]
    assert moves_at(lesson) == [(0, "player")]


def test_a_board_from_before_the_undo_is_stale(cast, lesson):
    old_board = board_of(cast.ada, lesson)
    take_turn(cast.ada, lesson)
    console_of(lesson).press("Undo")
    assert refusals_on(old_board.press("Keep")) == ["The board had already moved on, so nothing was changed."]


def test_there_is_nothing_to_undo_at_first(lesson):
    assert refusals_on(console_of(lesson).press("Undo")) == ["There is no move to undo."]


def test_undo_names_the_move_and_who_made_it(cast, lesson):
    take_turn(cast.ada, lesson)
    assert "Undo move 1 by Ada E" in live_buttons_of(console_of(lesson))
    assert "Undo move 2 by the timer for Ben E" in live_buttons_of(console_of(lesson).press("Skip Ben"))


def test_a_move_that_is_no_longer_the_last_is_not_undone(cast, lesson):
    take_turn(cast.ada, lesson)
    console = console_of(lesson)
    take_turn(cast.ben, lesson)
    assert refusals_on(console.press("Undo move 1")) == ["Move 1 is no longer the last, so nothing was undone."]
    assert moves_at(lesson) == [(0, "player"), (1, "player")]


def test_the_table_is_told(cast, lesson):
    take_turn(cast.ada, lesson)
    console_of(lesson).press("Undo")
    assert text_of(board_of(cast.ben, lesson), "#teachers-notice") == ["Your teacher took back Ada E's move."]


def test_the_last_round_stands(cast, lesson):
    take_turn(cast.ada, lesson)
    console_of(lesson).press("Last round").press("Undo move 1")
    assert moves_at(lesson) == [(None, "facilitator")]
    assert game_at(lesson).time_called


def test_a_stop_is_not_undone_by_a_page_from_before_it(cast, lesson):
    take_turn(cast.ada, lesson)
    console = console_of(lesson)
    console_of(lesson).press("Stop now")
    assert refusals_on(console.press("Undo")) == ["This game has been stopped. Take back the stop first."]


def test_the_clocks_call_of_time_stands_too(cast, clock):
    lesson = started_lesson(cast, "rate-board", market="dice", minutes=5, move_seconds=0)
    board_of(cast.cleo, lesson).press("Roll the dice")
    clock.skip(300)
    clock.wait(1)
    assert moves_at(lesson) == [(2, "player"), (None, "timer")]
    console_of(lesson).press("Undo")
    assert moves_at(lesson) == [(None, "timer")]
