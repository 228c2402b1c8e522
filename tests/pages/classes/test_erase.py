import pytest

from accounts.models import Classroom, User
from smg.coursework import journals
from tests.support.cast import browser_of
from tests.support.tabs import open_tab
from tests.support.term import add_student


@pytest.fixture
def page(cast):
    """For erasing Ada, whom Ben names in his journal."""
    journals.hand_in(cast.ben, cast.competition, 1, "Ada chose <b>hats</b>.")
    return open_tab(cast.teacher, "erase_student", cast.ada)


def test_opening_the_page_erases_nothing(cast, page):
    assert "A journal entry from Ben Ada chose <b>hats</b>." in page.text
    assert cast.team_of(cast.ada).name == "Otters"


def test_the_teacher_is_led_back_to_the_class(page):
    assert page.press("Erase for good").text.startswith(
        "The student is erased. Their team keeps its portfolio. Period 1"
    )


def test_a_student_whom_nobody_names(cast):
    assert "Nowhere. A nickname" in open_tab(cast.teacher, "erase_student", cast.cleo).text


def test_a_box_that_was_unchecked_stays_so_when_the_page_comes_back(cast, page):
    journals.hand_in(cast.cleo, cast.competition, 1, "Ada won.")
    again = page.press("Erase for good", redact=None)
    assert "so nothing was erased" in again.text
    again.press("Erase for good")
    assert cast.ben.journal.get().text == "Ada chose <b>hats</b>."
    assert cast.cleo.journal.get().text == "[name] won."


def test_a_long_text_is_shown_only_around_the_name(cast):
    journals.hand_in(cast.ben, cast.competition, 1, f"Ada {'x' * 200} Ada")
    assert f"Ada {'x' * 49} … {'x' * 49} Ada" in open_tab(cast.teacher, "erase_student", cast.ada).text


def test_a_co_teacher_cannot_erase(cast, colleague):
    for address in (f"/students/{cast.ada.pk}/erase/", f"/classes/{cast.classroom.pk}/erase/"):
        assert browser_of(colleague).post(address, {"name": "Period 1"}).status_code == 403
    assert cast.classroom.students.count() == 3


def test_a_class_is_erased_only_by_its_name(cast):
    page = open_tab(cast.teacher, "erase_class", cast.classroom)
    assert "Its 3 students go for good" in page.text
    again = page.press("Erase for good", name="Period 2")
    assert Classroom.objects.exists()
    assert "The class is erased." in again.press("Erase for good", name=" PERIOD 1 ").text


def test_a_class_that_has_gained_a_student_is_shown_again(cast):
    page = open_tab(cast.teacher, "erase_class", cast.classroom)
    add_student(cast, "Fay")
    assert "Its 4 students go for good" in page.press("Erase for good", name="Period 1").text


@pytest.mark.parametrize(
    ("is_checked", "left"),
    [(False, "Oil will fall, will says. [name]!"), (True, "Oil [name] fall, [name] says. [name]!")],
)
def test_a_name_that_is_an_ordinary_word_is_left_to_the_teacher(cast, is_checked, left):
    User.objects.filter(pk=cast.ada.pk).update(first="Will")
    journals.hand_in(cast.ben, cast.competition, 1, "Oil will fall, will says. Will!")
    page = open_tab(cast.teacher, "erase_student", cast.ada)
    assert "from Ben" in page.text
    assert [mark.text for mark in page.page.select("mark")] == ["Will", "will", "will"]
    form = page.fill_in("Erase for good")
    if is_checked:
        form.values["redact"] = form.values["listed"]
    form.send()
    assert cast.ben.journal.get().text == left
