from games.lessons import running
from games.pages import stream
from tests.support.lessons import board_of, join, table_of, take_turn


def test_a_move_is_announced_to_its_table_and_the_console(cast, lesson, announced):
    channels = announced(lambda: take_turn(cast.ada, lesson))
    assert channels == {f"table-{table_of(lesson).pk}", f"console-{lesson.pk}"}


def test_a_refused_move_is_announced_to_nobody(cast, lesson, announced):
    move = board_of(cast.ada, lesson).fill_in("Keep", stamp="old")
    assert announced(move.send) == set()


def test_a_guest_asking_to_join_is_announced_to_the_room_and_the_console(ready, announced):
    assert announced(lambda: join(ready, "Zed")) == {f"room-{ready.pk}", f"console-{ready.pk}"}


def test_a_deletion_is_announced(lesson, announced):
    channel = f"deletion-{lesson.pk}"
    assert announced(lesson.delete) == {channel}


def test_a_lesson_that_goes_with_its_class_is_announced_too(cast, announced):
    classroom = cast.teacher.classrooms.create(name="Period 9")
    lesson = running.create(cast.teacher, "rate-board", {}, classroom)
    assert announced(classroom.delete) == {f"deletion-{lesson.pk}"}


def test_a_board_listens_to_its_table_and_the_room(cast, lesson):
    address = board_of(cast.ada, lesson).page.select_one("#live")["data-stream"]
    assert address == stream.address(lesson.pk, f"table-{table_of(lesson).pk}", f"room-{lesson.pk}")
