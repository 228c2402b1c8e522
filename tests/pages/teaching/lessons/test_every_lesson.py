"""Every lesson in every band is taken to its end, and each of its teacher's pages is drawn."""

import pytest

from smg.teaching.curriculum import library
from smg.teaching.models import Asked, Band
from smg.teaching.quizzes import taking as quizzes
from tests.support.events import start_practice
from tests.support.grades import standing
from tests.support.learner import finish_screen, start, waiting_question
from tests.support.lesson_game import INDEX, game_alone, play
from tests.support.quizzes import reply_to
from tests.support.tabs import open_tab
from tests.support.units import assign, make_unit

every_band = pytest.mark.parametrize("band", Band.values)


def take_to_the_end(student, assignment):
    tab = start(student, assignment)
    for screen in library.lesson_of(assignment).screens:
        assert screen.title in tab.text
        if screen.task == "long_run":
            tab.press("Play on your own")
            play(game_alone(student), {student: INDEX})
            tab = tab.reload()
        tab = finish_screen(tab, student)
    assert tab.path.endswith("/quiz/")

    quizzes.start(assignment, student)
    while asked := waiting_question(student):
        quizzes.answer(assignment, student, asked.pk, reply_to(asked))
    assert standing(assignment, student) == "graded 100.0"


@every_band
def test_every_lesson_is_finished_with_a_teams_own_books(cast, band):
    start_practice(cast)
    for symbol in ("ALLOF", "PIXLP", "BYTEB"):
        cast.order("buy", 30, symbol)
    cast.go("10-20 10:00").order("sell", 10, "PIXLP")
    cast.go("11-20 16:00")
    unit = make_unit(cast, band=band)
    for name in library.LESSONS:
        take_to_the_end(cast.ada, assign(unit, "lesson", lesson=name))
    from_the_books = Asked.objects.exclude(kind="written")
    assert from_the_books.filter(is_example=False).count() > from_the_books.filter(is_example=True).count()


def test_a_lesson_of_each_kind_of_task_is_finished_with_no_competition(cast):
    unit = make_unit(cast, band=Band.HIGH, competition=None)
    for name in ("01-owning", "03-companies", "05-lending", "07-crash", "12-defend"):
        take_to_the_end(cast.ada, assign(unit, "lesson", lesson=name))
    assert not Asked.objects.exclude(kind="written").filter(is_example=False).exists()


@every_band
def test_the_worksheet_has_every_screen_and_only_the_key_has_the_answers(cast, band):
    for name in library.LESSONS:
        lesson = library.lesson(band, name)
        worksheet = open_tab(cast.teacher, "lesson_paper", band, name)
        key = open_tab(cast.teacher, "lesson_key", band, name)
        assert all(screen.title in worksheet.text for screen in lesson.screens)
        prompts = [prompt.text for prompt in worksheet.page.select(".prompt")]
        assert len(set(prompts)) == len(prompts)
        for question in lesson.quiz.questions[::2]:
            assert question.text in worksheet.text
            assert question.working[-1] in key.text
            assert not any(answer.why in worksheet.text for answer in question.wrong)


def test_the_keys_letter_is_that_of_the_right_option_on_the_worksheet(cast):
    question = next(each for each in library.lesson(Band.MIDDLE, "01-owning").quiz.questions[::2] if not each.typed)
    worksheet = open_tab(cast.teacher, "lesson_paper", Band.MIDDLE, "01-owning").text
    letter = worksheet.partition(question.text)[2].partition(f" {question.right}")[0][-1]
    assert f"{letter}. {question.right}" in open_tab(cast.teacher, "lesson_key", Band.MIDDLE, "01-owning").text


def test_the_plan_has_the_standards_timings_and_what_to_say(cast):
    lesson = library.lesson(Band.MIDDLE, "06-funds")
    text = open_tab(cast.teacher, "lesson_library").follow("Grades 6–8").text
    assert lesson.title in text
    text = open_tab(cast.teacher, "lesson_plan", Band.MIDDLE, "06-funds").text
    assert "8-5 Spreading money through funds" in text
    assert "45 minutes" in text
    assert all(line in text for line in [lesson.plan.goal, *lesson.plan.mistakes, lesson.screens[0].say])


def test_the_slides_go_from_the_goal_to_the_quiz_without_the_teachers_hints(cast):
    lesson = library.lesson(Band.ELEMENTARY, "07-crash")
    slides = [open_tab(cast.teacher, "lesson_slides", Band.ELEMENTARY, "07-crash")]
    while slides[-1].page.select("a[rel=next]"):
        slides.append(slides[-1].follow("Next"))
    question, _bracket, hint = lesson.plan.discuss[0].partition(" (")
    assert len(slides) == len(lesson.screens) + 3
    assert question in slides[-2].text
    assert hint[:-1] not in slides[-2].text


@pytest.mark.parametrize(("band", "name"), [("grades-1-2", "01-owning"), ("grades-6-8", "tests")])
def test_there_is_no_plan_for_anything_else(cast, band, name):
    assert open_tab(cast.teacher, "lesson_plan", band, name).response.status_code == 404


def test_each_cell_of_a_wide_table_carries_its_heading_for_a_phone(cast):
    table = library.lesson(Band.HIGH, "06-funds").screens[3].table
    page = open_tab(cast.teacher, "lesson_paper", Band.HIGH, "06-funds").page
    drawn = page.find("div", attrs={"aria-label": table.caption}).select_one(".many-columns tbody tr")
    assert [cell["data-heading"] for cell in drawn.select("th, td")] == table.headings
