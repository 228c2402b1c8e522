"""Which game lesson 10 sends a student to, and which games count."""

from datetime import timedelta

import pytest

from games.lessons import play as moves
from games.lessons import running, seating, undoing
from games.lessons.models import Table
from smg.teaching.curriculum import library
from smg.teaching.lessons import taking
from smg.teaching.questions.asking import ask_written
from smg.trading.errors import Conflict
from tests.support.grades import work_of
from tests.support.learner import buttons_on, start
from tests.support.lesson_game import INDEX, class_game, game_alone, play
from tests.support.lessons import board_of, table_of
from tests.support.tabs import open_tab

MISSED = "You missed most or all of your class's game"
WITH_THE_CLASS = "You played 40 years with your class"


def age(game, days):
    table = table_of(game)
    Table.objects.filter(pk=table.pk).update(step_at=table.step_at - timedelta(days=days))


def test_a_student_joins_the_class_and_is_led_back_to_the_lesson(cast, lesson):
    game = class_game(lesson, cast)
    screen = start(cast.ada, lesson)
    board = screen.press("Join your class's game")
    assert board.path == f"/lessons/{game.pk}/play/"
    assert "Next" not in buttons_on(screen)

    play(game, {cast.ada: INDEX})
    back = board.reload().follow("Go on with the lesson")
    assert back.path == screen.path
    assert WITH_THE_CLASS in back.text
    assert back.press("See your debrief").follow("Go on with the lesson").path == screen.path
    assert "Growth, and rising prices" in back.press("Next").text


def test_an_absent_student_makes_it_up_alone(cast, lesson):
    play(class_game(lesson, cast), {cast.ada: INDEX})
    screen = start(cast.ben, lesson)
    stale = screen.reload()
    assert MISSED in screen.text
    with pytest.raises(Conflict):
        taking.use_the_example(lesson, cast.ben, 1)

    board = screen.press("Play on your own")
    assert screen.reload().press("Go on with your own game").path == board.path
    game = game_alone(cast.ben)
    assert (game.options["years_per_turn"], game.move_seconds) == ("5", 0)

    play(game, {cast.ben: INDEX})
    assert "You played 40 years on your own" in stale.press("Play on your own").text
    assert cast.ben.lessons.get() == game


def test_a_choice_must_come_in_the_first_half(cast, lesson):
    game = class_game(lesson, cast)
    play(game, {}, turns=2)
    play(game, {cast.ada: INDEX}, turns=5)
    play(game, {cast.ben: INDEX})
    assert WITH_THE_CLASS in start(cast.ada, lesson).text
    assert MISSED in start(cast.ben, lesson).text


def test_a_seat_that_a_bot_mostly_played_does_not_count(cast, lesson):
    game = class_game(lesson, cast)
    play(game, {cast.ada: INDEX})
    table_of(game).log.filter(by="timer").update(by="bot")
    assert MISSED in start(cast.ada, lesson).text


def test_a_shared_seat_counts_for_a_teammate_who_had_the_board_open(cast, lesson):
    game = class_game(lesson, cast)
    seat = game.players.get(user=cast.ada).seat
    for student in (cast.ben, cast.cleo):
        seating.move_player(game, game.players.get(user=student), seat)
    board_of(cast.ben, game)
    play(game, {cast.ada: INDEX})
    assert WITH_THE_CLASS in start(cast.ben, lesson).text
    assert MISSED in start(cast.cleo, lesson).text


@pytest.mark.parametrize("turns", [0, 1])
def test_a_game_that_is_stopped_early_is_made_up_alone(cast, lesson, turns):
    game = class_game(lesson, cast)
    if turns:
        play(game, {cast.ada: INDEX}, turns=turns)
    moves.stop(table_of(game).pk)
    screen = start(cast.ada, lesson)
    assert "stopped too soon" in screen.text
    assert "Play on your own" in buttons_on(screen)


def test_taking_back_a_stop_sends_students_back_to_the_game(cast, lesson):
    game = class_game(lesson, cast)
    play(game, {cast.ada: INDEX}, turns=4)
    moves.stop(table_of(game).pk)
    screen = start(cast.ada, lesson)
    assert "years with your class" in screen.text

    undoing.take_back_stop(table_of(game).pk)
    assert "Your class has a game open" in screen.press("Next").text


def test_an_old_game_from_elsewhere_counts_only_while_it_is_the_classes_latest(cast, lesson, other_lesson):
    earlier = class_game(other_lesson, cast)
    play(earlier, {cast.ada: INDEX})
    age(earlier, days=30)
    screen = start(cast.ada, lesson)
    assert WITH_THE_CLASS in screen.text

    today = class_game(other_lesson, cast, after=earlier.pk)
    assert "Your class has a game open" in screen.reload().text
    play(today, {cast.ben: INDEX})
    assert MISSED in screen.reload().text


def test_practice_from_before_the_lesson_does_not_count(cast, lesson):
    play(running.practice(cast.ada, "long-run", options={"years_per_turn": "5"}), {cast.ada: INDEX})
    assert "Play on your own" in buttons_on(start(cast.ada, lesson))


def test_a_replay_does_not_count_once_the_classes_game_is_deleted(cast, lesson):
    game = class_game(lesson, cast)
    play(game, {cast.ada: INDEX})
    play(running.play_again(cast.ada, table_of(game)), {cast.ada: INDEX})
    game.delete()
    assert "Play on your own" in buttons_on(start(cast.ada, lesson))


def test_a_make_up_is_a_new_history_even_with_a_replay_under_way(cast, lesson):
    game = class_game(lesson, cast)
    play(game, {cast.ada: INDEX})
    running.play_again(cast.ben, table_of(game))
    screen = start(cast.ben, lesson)
    assert "will replace the one that you have not finished" in screen.text
    screen.press("Play on your own")
    assert table_of(game_alone(cast.ben)).seed != table_of(game).seed


def test_a_short_game_is_explained_and_another_units_game_does_not_stand_in(cast, lesson, other_lesson):
    earlier = class_game(other_lesson, cast)
    play(earlier, {cast.ada: INDEX})
    moves.stop(table_of(class_game(lesson, cast, after=earlier.pk)).pk)
    screen = start(cast.ada, lesson)
    assert "stopped too soon to count. It needs 10 years" in screen.text
    assert "Play on your own" in buttons_on(screen)


def test_a_short_second_game_is_explained_and_the_first_still_counts(cast, lesson):
    first = class_game(lesson, cast)
    play(first, {cast.ada: INDEX})
    moves.stop(table_of(class_game(lesson, cast, after=first.pk)).pk)
    text = start(cast.ada, lesson).text
    assert "stopped too soon to count" in text
    assert "in an earlier game" in text


def test_each_lesson_keeps_the_game_that_was_opened_for_it(cast, lesson, other_lesson):
    first = class_game(lesson, cast)
    play(first, {cast.ada: INDEX})
    second = class_game(other_lesson, cast, after=first.pk)
    play(second, {cast.ada: INDEX})
    for assignment, game in [(lesson, first), (other_lesson, second)]:
        assert start(cast.ada, assignment).press("See your debrief").path.startswith(f"/lessons/{game.pk}/")


@pytest.mark.parametrize("came_from", [0, 1])
@pytest.mark.parametrize("button", ["Play on your own", "Join your class's game"])
def test_with_the_lesson_in_two_units_a_game_leads_back_to_the_one_they_came_from(
    cast, lesson, other_lesson, came_from, button
):
    game = class_game(lesson, cast)
    screen = [start(cast.ada, each) for each in (lesson, other_lesson)][came_from]
    board = screen.press(button)
    play(game_alone(cast.ada) or game, {cast.ada: INDEX})
    back = board.reload().follow("Go on with the lesson")
    assert back.path == screen.path
    debrief = open_tab(cast.ada, "table_debrief", game_alone(cast.ada) or game, 1)
    assert debrief.follow("Go on with the lesson").path == screen.path


def test_a_student_who_was_part_way_through_the_worked_example_plays_the_game(cast, lesson):
    work = work_of(lesson, cast.ada)
    example = library.lesson_of(lesson).screens[0].example.question
    work.steps.create(screen="snowball", asked=ask_written(work, example, "snowball"), done=True)
    work.steps.create(screen="start-early", asked=ask_written(work, example, "start-early"))

    screen = open_tab(cast.ada, "take_lesson", lesson).press("Keep going")
    screen.press("Play on your own")
    play(game_alone(cast.ada), {cast.ada: INDEX})
    assert "You ended Long Run with" in screen.reload().press("Next").text
