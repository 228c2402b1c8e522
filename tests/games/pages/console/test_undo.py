from tests.support.lessons import (
    board_of,
    console_of,
    game_at,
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
    console_of(lesson).press("Bot for Ben")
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
    assert refusals_on(second_tab.press("Undo")) == ["That move had already been undone."]
    assert moves_at(lesson) == [(0, "player")]


def test_a_board_from_before_the_undo_is_stale(cast, lesson):
    old_board = board_of(cast.ada, lesson)
    take_turn(cast.ada, lesson)
    console_of(lesson).press("Undo")
    assert refusals_on(old_board.press("Keep")) == ["The board had already moved on, so nothing was changed."]


def test_there_is_nothing_to_undo_at_first(lesson):
    assert refusals_on(console_of(lesson).press("Undo")) == ["There is no move to undo."]


def test_a_game_that_was_stopped_can_go_on(lesson):
    console = console_of(lesson).press("Last round").press("Stop now").press("Undo")
    assert "Period 1: playing" in console.text


def test_undo_passes_over_the_clocks_call_of_time(cast, clock):
    lesson = started_lesson(cast, "rate-board", market="dice", minutes=5, move_seconds=0)
    board_of(cast.cleo, lesson).press("Roll the dice")
    clock.skip(300)
    clock.wait(1)
    assert moves_at(lesson) == [(2, "player"), (None, "timer")]
    console_of(lesson).press("Undo")
    assert moves_at(lesson) == []
