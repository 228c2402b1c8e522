"""Lesson 10's quiz asks about each student's own debrief."""

import pytest

from games.lessons import long_run, running, undoing
from games.lessons import play as moves
from games.rules.long_run.cents import dollars
from smg.coursework import erasure
from smg.coursework.moves import move_students
from smg.site.long_run.debriefs import for_a_lesson
from smg.teaching.curriculum import library
from smg.teaching.export import export
from smg.teaching.lessons import taking
from smg.teaching.models import Asked, Band, Step
from smg.teaching.questions.asking import answer, ask_written, question_of
from smg.teaching.questions.showing import shown
from smg.teaching.quizzes import taking as quizzes
from tests.support.cast import make_class
from tests.support.grades import standing, work_of
from tests.support.learner import waiting_question
from tests.support.lesson_game import INDEX, SAVINGS, class_game, game_alone, play
from tests.support.lessons import game_at, table_of
from tests.support.quizzes import reply_to, take
from tests.support.tabs import open_tab
from tests.support.units import assign, make_unit


@pytest.fixture
def game(cast, lesson):
    """Ada held the index fund, and Ben kept to Savings."""
    game = class_game(lesson, cast)
    play(game, {cast.ada: INDEX, cast.ben: SAVINGS})
    return game


def finish_screens(lesson, student):
    screens = library.lesson_of(lesson).screens
    for _visit in range(len(screens) + 1):
        number = taking.go_on(lesson, student)
        if number and screens[number - 1].write:
            taking.write(lesson, student, number, "Stocks for later.")
        elif number and not screens[number - 1].task:
            taking.answer(lesson, student, number, reply_to(waiting_question(student)))


def score_of(student, game):
    return game_at(game).wealth(game.players.get(user=student).seat.index)


def luck_question(lesson, student):
    return quizzes.start(lesson, student).asked.get(kind="game_luck")


def test_the_richest_and_the_poorest_get_the_same_grade_for_the_same_answers(cast, lesson, game):
    assert score_of(cast.ada, game) > 2 * score_of(cast.ben, game)
    for student in (cast.ada, cast.ben):
        finish_screens(lesson, student)
        attempt = take(lesson, student, wrong=[4])
        assert attempt.asked.get(kind="game_luck").figures["result"] == score_of(student, game)
        assert standing(lesson, student) == "graded 80.0"


def test_a_retake_asks_other_questions_about_the_same_game(cast, lesson, game):
    finish_screens(lesson, cast.ada)
    take(lesson, cast.ada)
    take(lesson, cast.ada)
    asked = Asked.objects.exclude(kind="written")
    assert len({shown(each).text for each in asked}) == len(asked) == 6
    assert not any(each.is_example for each in asked)


def test_the_debrief_is_linked_once_the_answer_is_in_and_a_question_outlives_its_game(cast, lesson, game):
    finish_screens(lesson, cast.ada)
    asked = luck_question(lesson, cast.ada)
    before = shown(asked)
    assert before.look_at == ""
    answered = quizzes.answer(lesson, cast.ada, asked.pk, reply_to(asked))
    assert shown(answered).look_at == f"/lessons/{game.pk}/tables/1/debrief/"

    game.delete()
    after = shown(answered)
    assert (after.text, after.feedback.is_right, after.look_at) == (before.text, True, "")


def test_a_game_that_is_deleted_before_the_quiz_is_still_asked_about(cast, lesson, game):
    score = score_of(cast.ada, game)
    finish_screens(lesson, cast.ada)
    game.delete()
    assert luck_question(lesson, cast.ada).figures["result"] == score


def test_neither_a_replay_nor_an_earlier_game_takes_a_deleted_games_place(cast, lesson, game):
    latest = class_game(lesson, cast, after=game.pk)
    play(latest, {cast.ada: SAVINGS})
    score = score_of(cast.ada, latest)
    finish_screens(lesson, cast.ada)
    play(running.play_again(cast.ada, table_of(latest)), {cast.ada: INDEX})
    latest.delete()
    assert luck_question(lesson, cast.ada).figures["result"] == score


def test_the_key_on_luck_is_what_the_debrief_told_a_saver(cast, lesson, game):
    assert "Luck hardly mattered" in open_tab(cast.ben, "table_debrief", game, 1).text
    finish_screens(lesson, cast.ben)
    assert question_of(luck_question(lesson, cast.ben)).right.text == "Luck hardly mattered"


def test_a_game_that_goes_on_after_its_stop_is_asked_about_as_it_then_ends(cast, lesson):
    game = class_game(lesson, cast)
    play(game, {cast.ada: INDEX, cast.ben: INDEX}, turns=4)
    moves.stop(table_of(game).pk)
    at_the_stop = score_of(cast.ada, game)
    for student in (cast.ada, cast.ben):
        finish_screens(lesson, student)

    undoing.take_back_stop(table_of(game).pk)
    assert luck_question(lesson, cast.ada).figures["result"] == at_the_stop
    play(game, {})
    assert luck_question(lesson, cast.ben).figures["result"] == score_of(cast.ben, game) != at_the_stop


def test_a_replay_with_hindsight_does_not_replace_the_classes_game(cast, lesson, game):
    running.play_again(cast.ben, table_of(game))
    play(game_alone(cast.ben), {cast.ben: INDEX})
    finish_screens(lesson, cast.ben)
    seat = game.players.get(user=cast.ben).seat.index
    middle = long_run.debrief_of(table_of(game)).seats[seat].lives.middle
    assert luck_question(lesson, cast.ben).figures["middle"] == dollars(middle)


def test_a_student_who_moves_keeps_their_game_but_not_the_link_to_it(cast, lesson, game):
    score = score_of(cast.ada, game)
    second = make_class(cast.teacher, "Period 2")
    there = assign(make_unit(cast, [second], band=Band.ELEMENTARY, competition=None), "lesson", lesson=lesson.lesson)
    move_students([cast.ada], second, cast.teacher)
    cast.ada.refresh_from_db()

    finish_screens(there, cast.ada)
    asked = take(there, cast.ada).asked.get(kind="game_luck")
    assert (asked.figures["result"], shown(asked).look_at) == (score, "")


def test_the_kept_figures_are_exported_and_erased_with_the_student(cast, lesson, game):
    finish_screens(lesson, cast.ada)
    assert f"'result': {score_of(cast.ada, game)}" in str(export(cast.ada))
    erasure.erase(cast.ada, cast.teacher)
    assert not Step.objects.exists()

    finish_screens(lesson, cast.ben)
    assert luck_question(lesson, cast.ben).figures["result"] == score_of(cast.ben, game)


def test_a_student_who_did_the_worked_example_before_there_was_a_game_gets_examples(cast, lesson):
    work = work_of(lesson, cast.ada)
    example = ask_written(work, library.lesson_of(lesson).screens[0].example.question, "start-early")
    answer(example, reply_to(example))
    work.steps.create(screen="start-early", asked=example, done=True)
    assert "Why does Ada end up" in open_tab(cast.ada, "lesson_screen", lesson, 1).text

    finish_screens(lesson, cast.ada)
    assert "no finished game of Long Run" in shown(luck_question(lesson, cast.ada)).why_example


def test_the_teachers_preview_has_examples(cast, lesson):
    text = open_tab(cast.teacher, "quiz_preview", lesson).text
    assert "Pretend that this is true. Your score in Long Run was" in text


def test_only_the_student_is_linked_to_their_debrief(cast, lesson, game):
    finish_screens(lesson, cast.ada)
    take(lesson, cast.ada)
    for_teacher = open_tab(cast.teacher, "quiz_review", lesson, cast.ada)
    assert "These numbers come from the student's own debrief." in for_teacher.text
    assert not for_teacher.page.select('a[href$="/debrief/"]')
    assert open_tab(cast.ada, "quiz_review", lesson, cast.ada).page.select('a[href$="/debrief/"]')


def test_a_lesson_knows_that_a_savers_cost_is_that_of_a_plan_kept_up(cast, game):
    debrief = long_run.debrief_of(table_of(game))
    seat = game.players.get(user=cast.ben).seat.index
    assert "You put all of your new money in Savings" in str(debrief.seats[seat].costliest[0].words)
    assert for_a_lesson(debrief, seat, game_id=1).costly_moves[0].was_kept_up
