from games.lessons import running
from tests.support.lessons import board_of, buttons_of, console_of, take_turn, text_of


def test_before_play_the_console_shows_the_seating_and_the_code(ready):
    console = console_of(ready)
    assert text_of(console, ".seat-name") == ["Ada E", "Ben E", "Cleo E", "Empty"]
    assert f"No account needed: http://testserver/join/ with the code {ready.code}" in console.text


def test_in_play_it_shows_the_round_and_the_scores(cast, lesson):
    take_turn(cast.ada, lesson)
    console = console_of(lesson)
    assert "Table 1 Round 1" in console.text
    assert text_of(console, ".seats strong") == ["6 pts", "0 pts", "0 pts"]
    assert text_of(console, ".to-move .seat-name") == ["Ben E"]


def test_a_student_is_away_once_their_page_has_been_closed_for_fifty_seconds(cast, ready, clock):
    for student in (cast.ada, cast.ben, cast.cleo):
        board_of(student, ready)
    clock.skip(49)
    assert text_of(console_of(ready), ".seats .badge") == []
    board_of(cast.ada, ready)
    clock.skip(1)
    assert text_of(console_of(ready), ".seats li:has(.badge) .seat-name") == ["Ben E", "Cleo E"]


def test_a_student_is_stuck_once_play_has_waited_for_twenty_five_seconds(cast, lesson, clock):
    for student in (cast.ada, cast.ben, cast.cleo):
        board_of(student, lesson)
    clock.skip(25)
    assert text_of(console_of(lesson), ".seats .badge") == []
    clock.skip(1)
    assert text_of(console_of(lesson), ".seats .badge") == ["Stuck"]


def test_a_finished_lesson_offers_only_undo_and_delete(lesson):
    console = console_of(lesson).press("Last round").press("Stop now")
    assert "Period 1: finished" in console.text
    assert buttons_of(console, within="#live") == ["Undo", "Delete the lesson"]


def test_the_projector_invites_guests_until_play_starts(cast, ready):
    assert ready.code in console_of(ready).follow("Projector").text
    running.start(ready)
    assert ready.code not in console_of(ready).follow("Projector").text


def test_the_projector_has_no_controls_and_marks_nobody_as_away(lesson):
    room = console_of(lesson).follow("Projector")
    assert buttons_of(room, within="#live") == []
    assert "Away" not in room.text
