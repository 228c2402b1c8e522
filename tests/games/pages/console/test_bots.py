from tests.support.lessons import (
    board_of,
    console_of,
    live_buttons_of,
    moves_at,
    refusals_on,
    reseat,
    seat_at,
    seat_names,
)


def test_a_bot_plays_for_a_student_after_a_short_pause(cast, lesson, clock):
    console_of(lesson).press("Add bot for Ada")
    assert moves_at(lesson) == []
    clock.wait(1)
    assert moves_at(lesson) == [(0, "bot")]


def test_the_table_is_told_that_a_bot_is_playing(cast, lesson):
    console_of(lesson).press("Add bot for Ada")
    assert "A bot is playing for you" in board_of(cast.ada, lesson).text
    assert "Ada E (bot)" in board_of(cast.ben, lesson).text


def test_the_student_cannot_move_meanwhile(cast, lesson):
    board = board_of(cast.ada, lesson)
    console_of(lesson).press("Add bot for Ada")
    assert refusals_on(board.press("Keep")) == ["A bot is playing this seat."]


def test_the_seat_can_be_handed_back(lesson, clock):
    console_of(lesson).press("Add bot for Ada").press("Remove bot for Ada")
    clock.wait(2)
    assert moves_at(lesson) == []


def test_a_second_tab_does_not_hand_it_back_by_mistake(lesson):
    second_tab = console_of(lesson)
    console_of(lesson).press("Add bot for Ada")
    second_tab.press("Add bot for Ada")
    assert seat_at(lesson, 0).bot


def test_an_empty_seat_with_a_bot_stays_when_play_starts(ready):
    console_of(ready).press("Add bot for Seat 4").press("Start")
    assert seat_names(ready) == ["Ada E", "Ben E", "Cleo E", "Bot 4"]


def test_each_seat_offers_either_to_add_a_bot_or_to_remove_it(lesson):
    console = console_of(lesson).press("Add bot for Ben")
    assert [label for label in live_buttons_of(console) if " bot " in label] == [
        "Add bot for Ada E",
        "Remove bot for Ben E",
        "Add bot for Cleo E",
    ]


def test_a_seat_that_was_left_meanwhile_keeps_its_bot(cast, lesson):
    console = console_of(lesson).press("Add bot for Ada")
    reseat(lesson, cast.ada, None)
    assert refusals_on(console.press("Remove bot for Ada"))[0].startswith("Nobody sits there.")
    assert seat_at(lesson, 0).bot


def test_no_bot_comes_to_a_game_that_has_ended_meanwhile(lesson):
    console = console_of(lesson)
    console_of(lesson).press("Stop now")
    assert refusals_on(console.press("Add bot for Ada")) == [
        "The game at table 1 is over, so its seats stay as they are."
    ]
