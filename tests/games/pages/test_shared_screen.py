import pytest

from games.lessons import running
from tests.support.lessons import (
    buttons_of,
    console_of,
    fetch_changes,
    moves_at,
    refusals_on,
    started_lesson,
    take_turn,
    text_of,
)
from tests.support.tabs import open_tab


def shared_screen(lesson):
    return console_of(lesson).follow("Enter moves")


def test_a_table_is_played_on_one_screen_without_students(cast):
    lesson = running.create(cast.teacher, "commodity-ring", {"starter": 2}, None)
    screen = console_of(lesson).press("Add a table", names="Red, Blue").press("Start").follow("Enter moves")
    assert text_of(screen, "#turn") == ["Blue's turn"]
    assert text_of(screen.press("Keep"), "#turn") == ["Red's turn"]
    assert moves_at(lesson) == [(1, "facilitator")]


def test_the_screen_can_be_held_on_one_seat(lesson):
    screen = shared_screen(lesson).follow("Ada E").press("Keep")
    assert text_of(screen, "#turn") == ["Waiting for Ben E"]
    assert text_of(screen, ".chips [aria-current=true]") == ["Ada E"]
    assert text_of(screen.follow("Follow the turn"), "#turn") == ["Ben E's turn"]


def test_a_seat_that_does_not_exist_follows_the_turn(cast, lesson):
    assert text_of(open_tab(cast.teacher, "shared_screen", lesson, 1, query="seat=3"), "#turn") == ["Ada E's turn"]


def test_a_bots_seat_is_not_offered(lesson):
    screen = console_of(lesson).press("Bot for Ada").follow("Enter moves")
    assert text_of(screen, ".chips a") == ["Follow the turn", "Ben E", "Cleo E"]
    assert buttons_of(screen, within=".playfield") == []


def test_the_screen_turns_to_a_seat_that_has_an_offer_to_answer(cast, clock):
    lesson = started_lesson(cast, "rate-board", market="dice")
    screen = shared_screen(lesson).press("Roll the dice").press("Buy", within="#share-2")
    screen = screen.press("Send", side="sell", share=2)
    assert buttons_of(screen, within=".offer") == ["Accept", "Decline"]


def test_a_move_that_the_student_has_just_made_is_not_made_again(cast, lesson):
    screen = shared_screen(lesson)
    take_turn(cast.ada, lesson)
    assert refusals_on(screen.press("Keep")) == ["The board had already moved on, so nothing was changed."]


def test_a_move_for_no_seat_is_ignored(lesson):
    shared_screen(lesson).press("Keep", **{"as": "7"})
    assert moves_at(lesson) == []


def test_there_is_no_screen_before_play_starts(cast, ready):
    assert open_tab(cast.teacher, "shared_screen", ready, 1).response.status_code == 404


def test_watching_a_table_offers_no_moves(lesson):
    watching = console_of(lesson).follow("Watch")
    assert text_of(watching, "#turn") == ["Waiting for Ada E"]
    assert buttons_of(watching, within="#live") == []


@pytest.mark.parametrize("link", ["Watch", "Enter moves"])
def test_the_screen_is_sent_again_only_when_it_changes(cast, lesson, link):
    screen = console_of(lesson).follow(link)
    assert fetch_changes(screen).status_code == 204
    take_turn(cast.ada, lesson)
    assert "kept rice" in fetch_changes(screen).text
