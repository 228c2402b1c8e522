from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.lessons import play, running, seating
from tests.support.cast import make_class
from tests.support.lessons import (
    board_of,
    buttons_of,
    console_of,
    fetch_changes,
    live_buttons_of,
    play_defaults,
    take_turn,
    text_of,
)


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


def test_a_finished_lesson_can_be_reopened_added_to_or_deleted(lesson):
    console = console_of(lesson).press("Last round").press("Stop now")
    assert "Period 1: finished" in console.text
    assert live_buttons_of(console) == ["Take back the stop", "Add a table", "Delete the lesson"]


def test_more_tables_and_students_take_no_more_queries(cast, clock):
    def queries_for(students):
        classroom = make_class(cast.teacher, "Big", Team=[f"Kid {number}" for number in range(students)])
        lesson = running.create(cast.teacher, "commodity-ring", {}, classroom)
        running.start(lesson)
        for table in lesson.tables.all():
            play_defaults(table)
            if table.number % 2:
                play.stop(table.pk)
                seating.move_player(lesson, table.seats.first().players.get(), None)
        console = console_of(lesson)
        with CaptureQueriesContext(connection) as queries:
            assert "Undo move 1" in fetch_changes(console).text
        return len(queries)

    assert queries_for(32) == queries_for(8)


def test_the_projector_has_no_controls_and_marks_nobody_as_away(lesson):
    room = console_of(lesson).follow("Projector")
    assert buttons_of(room, within="#live") == []
    assert "Away" not in room.text
