"""A student's page of Long Run in its frame, with no scripts."""

import pytest

from games.lessons import play, running
from tests.support.lessons import board_of, game_at, play_defaults, refusals_on, started_lesson, table_of, text_of
from tests.support.looking_back import made_up_years


@pytest.fixture
def lesson(cast, clock):
    return started_lesson(cast, "long-run")


def test_a_turn_is_sent_as_a_plain_form(cast, lesson):
    board = board_of(cast.ada, lesson).press("Send my choice", savings="30%", index="70")
    assert text_of(board, "#turn") == ["Waiting for the class"]
    assert text_of(board, ".sent p") == ["Savings 30% · Index fund 70%"]

    play_defaults(table_of(lesson))
    board = board.reload()
    assert text_of(board, ".progress") == [f"Year {game_at(lesson).view(0)['year']} of 40"]
    assert [board.value_of(key) for key in ("savings", "index", "bonds")] == ["30", "70", "0"]


def test_a_wrong_total_is_refused_and_what_was_typed_is_kept(cast, lesson):
    board = board_of(cast.ada, lesson).press("Send my choice", savings="50", index="70")
    assert refusals_on(board) == ["Your split adds up to 120%. Take away 20 to make 100."]
    assert [board.value_of(key) for key in ("savings", "index")] == ["50", "70"]


def test_no_classmate_is_named_during_play_or_at_its_end(cast, lesson):
    board_of(cast.ben, lesson).press("Send my choice", savings="0", index="100")
    pages = [board_of(cast.ada, lesson)]
    play_defaults(table_of(lesson))
    pages.append(board_of(cast.ada, lesson))
    play.stop(table_of(lesson).pk)
    pages.append(board_of(cast.ada, lesson))

    assert [text_of(page, "#turn") for page in pages] == [["Your turn"], ["Your turn"], ["Game over"]]
    for page in pages:
        assert "Ben" not in page.text
        assert "Cleo" not in page.text
        assert not page.page.select(".seats, .token, .trophy")


def test_a_paused_game_has_nothing_to_press(cast, lesson):
    running.pause(lesson)
    board = board_of(cast.ada, lesson)
    assert text_of(board, "#turn") == ["Paused"]
    assert not board.page.select("#live :is(input, select, [type=submit])")


def test_the_end_leads_to_the_debrief_and_to_the_same_history(cast, lesson):
    board_of(cast.ada, lesson).press("Send my choice")
    play_defaults(table_of(lesson))
    play.stop(table_of(lesson).pk)
    board = board_of(cast.ada, lesson)
    assert board.follow("What happened?").path.endswith("/debrief/")
    assert text_of(board.press("Replay with other choices"), ".progress") == ["Year 0 of 40 · last turn"]


def test_a_new_history_after_practice_keeps_its_options(cast, clock):
    lesson = running.practice(cast.ada, "long-run", options={"years": "20", "accounts": "full"})
    play.stop(table_of(lesson).pk)
    board = board_of(cast.ada, lesson).press("Play a new history")
    assert text_of(board, ".progress") == ["Year 0 of 20"]
    assert board.value_of("retire") == "0"


@pytest.mark.parametrize(
    ("button", "chosen"),
    [
        ("Stay in Change nothing", ["Index fund 100%"]),
        ("Get out Move it all to Savings", ["Savings 100%", "All that you hold moves into this split."]),
    ],
)
def test_one_button_answers_a_crash(cast, clock, button, chosen):
    lesson = started_lesson(cast, "long-run", years="20", history=made_up_years(-31))
    board_of(cast.ada, lesson).press("Send my choice", savings="0", index="100")
    play_defaults(table_of(lesson))
    assert text_of(board_of(cast.ada, lesson).press(button, savings="60", index="40"), ".sent p") == chosen


def test_a_replay_says_so_and_shows_the_first_try_up_to_the_same_year(cast, clock):
    lesson = running.practice(cast.ada, "long-run")
    board = board_of(cast.ada, lesson).press("Send my choice", savings="0", index="100")
    first_score = text_of(board, ".keys .you dd")
    assert not board.page.select(".again, .first-try")
    board.press("Send my choice")
    play.stop(table_of(lesson).pk)

    board = board_of(cast.ada, lesson).press("Replay with other choices")
    assert text_of(board, ".history") == ["Replay: the same history"]
    board = board.press("Send my choice")
    assert text_of(board, ".keys .first-try dd") == first_score
    assert board.page.select(".chart .first-try")
