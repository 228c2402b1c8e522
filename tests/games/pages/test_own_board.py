from accounts.models import User
from accounts.sessions import VIEWING_AS
from games.lessons import play, running
from tests.support.cast import browser_of
from tests.support.lessons import (
    board_of,
    buttons_of,
    console_of,
    fetch_changes,
    game_at,
    started_lesson,
    table_of,
    take_turn,
    text_of,
)
from tests.support.tabs import Tab, open_tab


def test_the_lobby_shows_who_is_at_the_table(cast, ready):
    lobby = board_of(cast.ben, ready)
    assert "You are at table 1" in lobby.text
    assert text_of(lobby, ".lines li") == ["Ada E", "Ben E You", "Cleo E"]


def test_a_student_who_joined_the_class_late_waits_for_a_seat(cast, lesson):
    User.objects.filter(pk=cast.outsider.pk).update(classroom=cast.classroom, group=None)
    assert "Waiting for your teacher to give you a seat" in board_of(cast.outsider, lesson).text
    assert "Dev E has no seat." in console_of(lesson).text


def test_only_the_seat_to_move_has_buttons(cast, lesson):
    board = board_of(cast.ben, lesson)
    assert text_of(board, "#turn") == ["Waiting for Ada E"]
    assert buttons_of(board, within=".dock") == []


def test_two_seats_that_play_waits_for_are_named(cast, clock):
    lesson = started_lesson(cast, "rate-board")
    board_of(cast.cleo, lesson).press("A Ada E")
    assert text_of(board_of(cast.ben, lesson), "#turn") == ["Waiting for Cleo E and Ada E"]


def test_more_than_two_are_counted(cast, clock):
    lesson = started_lesson(cast, "venture")
    assert text_of(open_tab(cast.teacher, "projected_table", lesson, 1), "#turn") == ["Waiting for 3 seats"]


def test_the_round_is_counted_toward_the_games_limit(cast, clock):
    assert "Round 1 of 5" in board_of(cast.ada, started_lesson(cast, "rate-board", rounds=5)).text


def test_the_end_names_the_winner_and_leads_to_the_debrief(cast, lesson):
    take_turn(cast.ada, lesson)
    play.stop(table_of(lesson).pk)
    board = board_of(cast.ben, lesson)
    assert text_of(board, "#turn") == ["Game over: Ada E won"]
    assert "What happened in Commodity Ring" in board.follow("What happened?").text


def test_a_tie_is_called_one(cast, lesson):
    play.stop(table_of(lesson).pk)
    board = board_of(cast.ben, lesson)
    assert text_of(board, "#turn") == ["Game over: Ada E and Ben E and Cleo E tied"]
    assert text_of(board, ".game-over p") == ["You tied for first!"]


def test_the_end_tells_each_seat_its_place(cast, lesson):
    take_turn(cast.ada, lesson)
    play.stop(table_of(lesson).pk)
    places = [text_of(board_of(student, lesson), ".game-over p") for student in (cast.ada, cast.ben)]
    assert places == [["You won!"], ["You came 2nd."]]


def test_the_bar_shows_cash_during_play_and_the_score_at_the_end(cast, clock):
    lesson = started_lesson(cast, "venture")
    assert text_of(board_of(cast.ada, lesson), ".purse") == ["A $25,000 cash"]
    play.stop(table_of(lesson).pk)
    assert text_of(board_of(cast.ada, lesson), ".purse") == ["A $35,000 score"]


def test_only_the_seat_to_move_gets_a_tip_on_its_decision(cast, lesson):
    goal = lesson.about.goal
    assert text_of(board_of(cast.ada, lesson), "[data-tip]") == [goal, lesson.about.guide[game_at(lesson).tip(0)]]
    assert text_of(board_of(cast.ben, lesson), "[data-tip]") == [goal]


def test_a_board_that_has_not_changed_is_not_sent_again(cast, lesson):
    assert fetch_changes(board_of(cast.ben, lesson)).status_code == 204


def test_a_board_that_has_changed_is_sent_without_the_page_around_it(cast, lesson):
    board = board_of(cast.ben, lesson)
    take_turn(cast.ada, lesson)
    reply = fetch_changes(board)
    assert "Your turn" in reply.text
    assert "<html" not in reply.text


def test_a_pause_counts_as_a_change(cast, lesson):
    board = board_of(cast.ben, lesson)
    running.pause(lesson)
    assert "Paused" in fetch_changes(board).text


def test_the_lobby_turns_into_the_board(cast, ready):
    lobby = board_of(cast.ada, ready)
    running.start(ready)
    assert "Your turn" in fetch_changes(lobby).text


def test_a_teacher_looking_as_a_student_does_not_mark_them_present(cast, lesson):
    browser = browser_of(cast.teacher)
    session = browser.session
    session[VIEWING_AS] = cast.ada.pk
    session.save()
    assert "Your turn" in Tab(browser, f"/lessons/{lesson.pk}/play/").text
    assert cast.ada.plays.get().seen_at is None
