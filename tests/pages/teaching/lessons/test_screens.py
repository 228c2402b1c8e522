from datetime import date

import pytest

from smg.teaching.models import Asked, Step, Unit, Work
from tests.support.cast import api_of, make_class
from tests.support.learner import finish_screen, start, waiting_question
from tests.support.quizzes import reply_to
from tests.support.tabs import open_tab


def test_opening_a_lesson_stores_nothing_and_hides_the_screens_to_come(cast, lesson_with):
    tab = open_tab(cast.ada, "take_lesson", lesson_with("choice", "write"))
    assert "2 screens" in tab.text
    assert "About" not in tab.text
    assert not Work.objects.exists()


def test_a_screen_holds_no_key_and_none_of_the_teachers_words(cast, lesson_with):
    lesson = lesson_with("number")
    page = start(cast.ada, lesson).response.text
    call = api_of(cast.ada).get(f"/api/v1/assignments/{lesson.pk}/lesson/")
    for sent in (page, call.text):
        assert "411.50" in sent
        assert "234.5" not in sent
        assert "Secret" not in sent


def test_a_wrong_answer_opens_the_working_and_still_leads_on(cast, lesson_with):
    tab = start(cast.ada, lesson_with("choice", "write"))
    tab = tab.press("Check my answer", reply=reply_to(waiting_question(cast.ada), right=False))
    assert "That is a bond." in tab.text
    assert "Owners hold shares." in tab.text
    assert "Why that one?" in tab.press("Next").text


def test_what_is_not_a_number_is_kept_and_does_not_use_up_the_answer(cast, lesson_with):
    tab = start(cast.ada, lesson_with("number")).press("Check my answer", reply="lots")
    assert tab.value_of("reply") == "lots"
    assert "That is right." in tab.press("Check my answer", reply="1234.5").text


def test_a_second_tab_cannot_change_an_answer(cast, lesson_with):
    tab = start(cast.ada, lesson_with("number"))
    other_tab = tab.reload()
    tab.press("Check my answer", reply="5")
    assert "Not quite." in other_tab.press("Check my answer", reply="1234.50").text


def test_starting_twice_asks_once(cast, lesson_with):
    lesson = lesson_with("choice", "number")
    tabs = [open_tab(cast.ada, "take_lesson", lesson) for _ in range(2)]
    assert {tab.press("Start the lesson").path for tab in tabs} == {f"/assignments/{lesson.pk}/lesson/1/"}
    assert Asked.objects.count() == 1


def test_neither_a_later_screen_nor_the_quiz_opens_early(cast, lesson_with):
    lesson = lesson_with("choice", "number")
    start(cast.ada, lesson)
    first_page = f"/assignments/{lesson.pk}/lesson/"
    assert open_tab(cast.ada, "lesson_screen", lesson, 2).path == first_page
    assert open_tab(cast.ada, "quiz", lesson).path == first_page
    assert open_tab(cast.ada, "lesson_screen", lesson, 3).response.status_code == 404


def test_a_question_from_the_books_includes_the_trade_of_the_screen_before(cast, lesson_with):
    tab = start(cast.go("10-05 10:00").ada, lesson_with("buy_stock", "ask"))
    cast.order("buy", 12, "CALM")
    tab = tab.reload().press("Next").press("Check my answer", reply="$605")
    assert "That is right." in tab.text
    assert "example" not in tab.text


def test_writing_is_saved_and_can_be_changed(cast, lesson_with):
    lesson = lesson_with("write", "choice")
    start(cast.ada, lesson).press("Save and go on", text="First <b>idea</b>")
    again = open_tab(cast.ada, "lesson_screen", lesson, 1)
    assert again.value_of("text") == "First <b>idea</b>"
    assert "What is a share?" in again.press("Save and go on", text="Better").text
    assert Step.objects.get(screen="write").text == "Better"


def test_empty_writing_is_refused(cast, lesson_with):
    assert "Write your answer first." in start(cast.ada, lesson_with("write")).press("Save and go on", text=" ").text


def test_a_stale_page_does_not_quietly_replace_newer_writing(cast, lesson_with):
    tab = start(cast.ada, lesson_with("write", "choice"))
    stale = tab.reload()
    tab.press("Save and go on", text="From the phone")
    assert "Someone changed this to “From the phone”" in stale.press("Save and go on", text="From the laptop").text


def test_writing_that_is_refused_as_late_stays_on_the_page(cast, unit, lesson_with):
    lesson = lesson_with("write")
    tab = start(cast.ada, lesson)
    Unit.objects.update(late_work="refuse")
    unit.assignments.update(due_on=date(2020, 1, 1))
    tab = tab.press("Save and go on", text="My long answer")
    assert "past its due date" in tab.text
    assert tab.value_of("text") == "My long answer"


def test_a_lesson_that_is_not_open_cannot_be_started(cast, lesson_with):
    lesson = lesson_with("choice", opens_on=date(2199, 1, 1))
    assert "This is not open yet." in open_tab(cast.ada, "take_lesson", lesson).text
    assert api_of(cast.ada).post(f"/api/v1/assignments/{lesson.pk}/lesson/go-on/").status_code == 409


def test_a_student_who_has_left_the_class_can_read_but_not_answer(cast, lesson_with):
    tab = start(cast.ada, lesson_with("number"))
    cast.ada.classroom = make_class(cast.teacher, "Period 9")
    cast.ada.save()
    assert "a class that you have left" in tab.press("Check my answer", reply="1234.50").text
    assert Asked.objects.get().is_right is None


def test_a_screen_that_is_added_to_the_file_is_reached_in_its_turn(cast, lesson_with):
    lesson = lesson_with("choice", "write")
    finish_screen(start(cast.ada, lesson), cast.ada)
    lesson_with("choice", "number", "write")
    assert "411.50" in open_tab(cast.ada, "take_lesson", lesson).press("Keep going").text


def test_the_teacher_sees_where_each_student_is_and_what_they_wrote(cast, lesson_with):
    lesson = lesson_with("write", "number")
    start(cast.ada, lesson).press("Save and go on", text="It sells hats.").press("Check my answer", reply="1")
    start(cast.ben, lesson)
    text = open_tab(cast.teacher, "lesson_writing", lesson).text
    assert "Ada Example Done Wrong answer Ben Example Here now Cleo Example" in text
    assert "Ada Example: It sells hats." in text
    ada = api_of(cast.teacher).get(f"/api/v1/assignments/{lesson.pk}/lesson/class/").json()[0]
    assert [(screen["written"], screen["is_right"]) for screen in ada["screens"]] == [
        ("It sells hats.", None),
        ("", False),
    ]


def test_a_lesson_can_be_taken_through_the_api(cast, lesson_with):
    address = f"/api/v1/assignments/{lesson_with('number', 'write', 'buy_stock').pk}/lesson/"
    api = api_of(cast.ada)
    api.post(f"{address}go-on/")
    answered = api.post(f"{address}screens/1/answer/", {"reply": "$1,234.50"}).json()
    assert answered["screens"][0]["question"]["feedback"]["is_right"]
    api.post(f"{address}go-on/")
    api.post(f"{address}screens/2/write/", {"text": "Because."})
    assert not api.post(f"{address}go-on/").json()["quiz_is_open"]
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert api.post(f"{address}go-on/").json()["quiz_is_open"]


@pytest.mark.parametrize(("action", "body"), [("answer", {"reply": "1"}), ("example", {})])
def test_an_action_for_another_kind_of_screen_is_refused(cast, lesson_with, action, body):
    lesson = lesson_with("write")
    start(cast.ada, lesson)
    reply = api_of(cast.ada).post(f"/api/v1/assignments/{lesson.pk}/lesson/screens/1/{action}/", body)
    assert reply.status_code == 409


def test_a_number_gets_the_number_pad_until_it_has_to_be_typed_again(cast, lesson_with):
    tab = start(cast.ada, lesson_with("number"))
    assert tab.page.select_one("#reply")["inputmode"] == "decimal"
    assert tab.press("Check my answer", reply="lots").page.select_one("#reply")["inputmode"] == "text"
