from tests.support.lessons import board_of, console_of, moves_at, refusals_on, seat_at, seat_names


def test_a_bot_plays_for_a_student_after_a_short_pause(cast, lesson, clock):
    console_of(lesson).press("Bot for Ada")
    assert moves_at(lesson) == []
    clock.wait(1)
    assert moves_at(lesson) == [(0, "bot")]


def test_the_table_is_told_that_a_bot_is_playing(cast, lesson):
    console_of(lesson).press("Bot for Ada")
    assert "A bot is playing for you" in board_of(cast.ada, lesson).text
    assert "Ada E (bot)" in board_of(cast.ben, lesson).text


def test_the_student_cannot_move_meanwhile(cast, lesson):
    board = board_of(cast.ada, lesson)
    console_of(lesson).press("Bot for Ada")
    assert refusals_on(board.press("Keep")) == ["A bot is playing this seat."]


def test_the_seat_can_be_handed_back(lesson, clock):
    console_of(lesson).press("Bot for Ada").press("Bot for Ada")
    clock.wait(2)
    assert moves_at(lesson) == []


def test_a_second_tab_does_not_hand_it_back_by_mistake(lesson):
    second_tab = console_of(lesson)
    console_of(lesson).press("Bot for Ada")
    second_tab.press("Bot for Ada")
    assert seat_at(lesson, 0).bot


def test_an_empty_seat_with_a_bot_stays_when_play_starts(ready):
    console_of(ready).press("Bot for Seat 4").press("Start")
    assert seat_names(ready) == ["Ada E", "Ben E", "Cleo E", "Bot 4"]
