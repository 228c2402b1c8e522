import pytest

from accounts import classes
from accounts.rosters import ListedStudent
from games.lessons import running
from smg.coursework import moves
from tests.support.lessons import board_of, console_of, exported, join, text_of


def lesson_of_emmas(cast, *surnames):
    classroom = cast.teacher.classrooms.create(name="Emmas")
    classes.create_students(classroom, [ListedStudent("Emma", surname) for surname in surnames])
    return running.create(cast.teacher, "commodity-ring", {}, classroom)


def names_in(lesson):
    return [player.name for player in lesson.players.all()]


@pytest.mark.parametrize(
    ("surnames", "shown"),
    [
        ("Sample Test", ["Emma S", "Emma T"]),
        ("Sample Specimen Test", ["Emma Sa", "Emma Sp", "Emma T"]),
        ("Sample Sandbox Specimen", ["Emma Sam", "Emma San", "Emma Sp"]),
        ("Sample Sampler", ["Emma S 1", "Emma S 2"]),
        ("Sample sample Specimen", ["Emma S 1", "Emma s 2", "Emma Sp"]),
        ("S Sample", ["Emma S", "Emma Sa"]),
    ],
)
def test_the_room_sees_only_as_much_of_a_surname_as_tells_namesakes_apart(cast, surnames, shown):
    assert names_in(lesson_of_emmas(cast, *surnames.split())) == shown


def test_the_board_the_console_and_the_projector_agree(cast):
    lesson = lesson_of_emmas(cast, "Sample", "Specimen")
    console = console_of(lesson).press("Start")
    board = board_of(lesson.players.first().user, lesson)
    assert sorted(text_of(console, ".seat-name")) == ["Emma Sa", "Emma Sp"]
    assert sorted(text_of(board, ".seat-name")) == ["Emma Sa (you)", "Emma Sp"]
    assert "Emma Sp" in console.follow("Projector").text
    assert "Specimen" not in board.response.text


def test_the_teacher_can_tell_which_of_two_with_one_name_is_which(cast):
    lesson = lesson_of_emmas(cast, "Sample", "Sample")
    first, second = (player.user.username for player in lesson.players.all())
    options = text_of(console_of(lesson), "[name=player] option")[1:]
    assert options == [f"Emma S 1, {first} (table 1)", f"Emma S 2, {second} (table 1)"]
    assert exported(lesson, "Name") == [(f"Emma Sample ({first})",), (f"Emma Sample ({second})",)]


def test_a_latecomer_is_told_from_a_student_and_from_a_guest(cast):
    lesson = lesson_of_emmas(cast, "Sample")
    join(lesson, "Emma T")
    for latecomer in classes.create_students(
        lesson.classroom, [ListedStudent("Emma", s) for s in ("Specimen", "Test")]
    ):
        board_of(latecomer, lesson)
    assert names_in(lesson) == ["Emma Sa", "Emma T", "Emma Sp", "Emma Te"]


def test_a_student_who_is_renamed_is_told_apart_afresh(cast):
    lesson = lesson_of_emmas(cast, "Sample", "Test")
    moves.change_details(lesson.players.last().user, cast.teacher, last="Specimen")
    assert names_in(lesson) == ["Emma Sa", "Emma Sp"]
