from games.lessons.models import Lesson, Logged, Player
from tests.support.lessons import board_of, console_of, join, seated_lesson, take_turn


def test_deleting_a_lesson_takes_its_moves_and_guests_with_it(cast, lesson):
    take_turn(cast.ada, lesson)
    join(lesson, "Zed")
    assert console_of(lesson).press("Delete the lesson").path == "/games/"
    assert [model.objects.count() for model in (Lesson, Logged, Player)] == [0, 0, 0]


def test_other_lessons_stay(cast, lesson):
    other = seated_lesson(cast, "rate-board")
    console_of(lesson).press("Delete the lesson")
    assert list(Lesson.objects.all()) == [other]


def test_a_board_that_was_open_is_not_found(cast, lesson):
    board = board_of(cast.ada, lesson)
    console_of(lesson).press("Delete the lesson")
    assert board.press("Keep").response.status_code == 404
