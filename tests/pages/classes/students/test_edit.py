from accounts.models import User
from tests.support.tabs import open_tab
from tests.support.term import add_student


def page_of(cast, student):
    return open_tab(cast.teacher, "student", student)


def test_the_page_tells_how_a_new_student_signs_in(cast):
    fay = add_student(cast, "Fay")
    assert f"Username {fay.username} Last signed in Never Accepted the rules Not yet" in page_of(cast, fay).text


def test_a_name_and_an_id_are_saved(cast):
    after = page_of(cast, cast.ada).press("Save", first="Adeline", last="E.", sis_id="007")
    assert after.text.startswith("Saved. Period 1")
    assert User.objects.values_list("first", "last", "sis_id").get(pk=cast.ada.pk) == ("Adeline", "E.", "007")


def test_a_first_name_is_needed(cast):
    again = page_of(cast, cast.ada).press("Save", first="", last="Changed")
    assert "This field is required." in again.text
    assert again.value_of("last") == "Changed"


def test_a_classmates_id_is_refused(cast):
    User.objects.filter(pk=cast.ben.pk).update(sis_id="007")
    assert "Ben Example has that ID" in page_of(cast, cast.ada).press("Save", sis_id="007").text


def test_an_id_that_two_already_share_does_not_stop_a_rename(cast):
    cast.classroom.students.update(sis_id="007")
    assert "Saved." in page_of(cast, cast.ada).press("Save", first="Adeline").text


def test_a_student_moves_to_another_class_without_a_team(cast, term):
    after = page_of(cast, cast.ada).press("Save", classroom=term.second_period.pk, first="Adeline")
    assert after.text.startswith("Moved to Period 2. Choose their team below.")
    assert "Not on a team Adeline Example" in after.text
    assert not cast.ada.memberships.exists()


def test_a_co_teacher_cannot_move_a_student_to_a_class_of_their_own(cast, colleague):
    again = open_tab(colleague, "student", cast.ada).press("Save", classroom=cast.outsider.classroom_id)
    assert "Select a valid choice" in again.text
    assert User.objects.get(pk=cast.ada.pk).classroom == cast.classroom
