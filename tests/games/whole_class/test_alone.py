"""Practicing a whole-class game alone, and playing a history again."""

import pytest
from django.urls import reverse

from games.engine.moves import Illegal
from games.lessons import practicing, running, undoing
from games.lessons.models import Lesson
from smg.coursework import erasure, moves
from tests.support.cast import browser_of, make_class
from tests.support.lessons import game_at, seat_names, table_of, text_of
from tests.support.one_table import ALL_IN_THE_INDEX, decide, fill_class, go_on, stop
from tests.support.tabs import open_tab


@pytest.fixture
def finished(cast, lesson):
    """It was stopped after two turns. Ada bought the index, and nobody else came."""
    decide(cast.ada, lesson, ALL_IN_THE_INDEX)
    go_on(lesson, turns=2)
    stop(lesson)
    return lesson


def play_to_the_end(student, lesson):
    while not table_of(lesson).over:
        decide(student, lesson)


def press_replay(student, lesson, **fields):
    return browser_of(student).post(reverse("play_again", args=[lesson.pk, 1]), fields, follow=True)


def test_practice_is_alone_with_no_timer_and_the_options_chosen(cast):
    open_tab(cast.ada, "games").press("Practice Long Run", years="20", accounts="full")
    lesson = cast.ada.lessons.get()
    assert seat_names(lesson) == ["Ada E"]
    assert (lesson.options["years"], lesson.options["accounts"], table_of(lesson).due_at) == ("20", "full", None)


def test_the_options_outlast_the_question_about_discarding(cast):
    running.practice(cast.ada, "long-run")
    open_tab(cast.ada, "games").press("Start again Long Run", years="30").press("Discard it")
    assert cast.ada.lessons.get().options["years"] == "30"


def test_an_option_that_is_not_on_the_list_is_refused(cast):
    page = browser_of(cast.ada).post(reverse("practice", args=["long-run"]), {"years": "99"}, follow=True)
    assert "Choose each option from its list." in page.text
    assert not Lesson.objects.exists()


def test_the_first_finished_game_and_the_latest_are_kept(cast, monkeypatch):
    monkeypatch.setattr(practicing, "LATEST_KEPT", 1)
    played = []
    for _ in range(4):
        played.append(running.practice(cast.ada, "long-run"))
        stop(played[-1])
    assert list(cast.ada.lessons.all()) == [played[3], played[2], played[0]]
    assert open_tab(cast.ada, "games").follow("Your last game").path == reverse("own_board", args=[played[3].pk])


def test_a_replay_has_the_same_history_and_ends_where_the_first_game_did(cast, finished):
    again = running.play_again(cast.ada, table_of(finished))
    play_to_the_end(cast.ada, again)
    first = practicing.first_time(again)
    assert first.seat == 0
    assert game_at(again).view(0)["market"] == first.game.view(0)["market"]
    assert game_at(again).merit(0) == first.game.merit(1) != first.game.merit(0)
    assert (len(game_at(finished).seats), len(game_at(again).seats)) == (3, 1)


def test_a_replay_of_a_replay_ends_there_too(cast, finished):
    again = running.play_again(cast.ada, table_of(finished))
    play_to_the_end(cast.ada, again)
    third = running.play_again(cast.ada, table_of(again))
    assert (again.last_round, third.last_round) == (2, 2)
    assert practicing.first_time(third).game.merit(0) == game_at(again).merit(0)


def test_a_replay_of_one_turn_is_in_its_last_round_from_the_start(cast, lesson):
    go_on(lesson)
    stop(lesson)
    assert game_at(running.play_again(cast.ada, table_of(lesson))).time_called


def test_a_whole_game_is_replayed_whole(cast):
    first = running.practice(cast.ada, "long-run", options={"years": "20", "years_per_turn": "5"})
    play_to_the_end(cast.ada, first)
    again = running.play_again(cast.ada, table_of(first))
    play_to_the_end(cast.ada, again)
    assert game_at(again).view(0) == game_at(first).view(0)


def test_taking_back_the_stop_gives_a_replay_no_sight_of_what_comes_next(cast, finished):
    again = running.play_again(cast.ada, table_of(finished))
    undoing.take_back_stop(table_of(finished).pk)
    play_to_the_end(cast.ada, again)
    assert game_at(again).view(0)["year"] == game_at(finished).view(0)["year"]
    assert practicing.first_time(again) is None


def test_pressing_it_twice_makes_one_game(cast, finished):
    pages = [press_replay(cast.ada, finished) for _twice in range(2)]
    board = reverse("own_board", args=[cast.ada.lessons.get().pk])
    assert [page.request["PATH_INFO"] for page in pages] == [board, board]
    assert "The first game ended early, after turn 2." in pages[0].text


def test_it_asks_before_discarding_another_game(cast, finished):
    other = running.practice(cast.ada, "long-run")
    assert "You have not finished your game of Long Run." in press_replay(cast.ada, finished).text
    press_replay(cast.ada, finished, discard=other.pk)
    assert cast.ada.lessons.get().replay_of.table == table_of(finished)


def test_a_game_in_play_cannot_be_replayed(cast, lesson):
    assert "once the game is over" in press_replay(cast.ada, lesson).text
    assert not cast.ada.lessons.exists()


def test_nor_one_whose_history_another_table_is_playing(cast, ready):
    fill_class(cast, 41)
    running.start(ready)
    go_on(ready)
    stop(ready)
    with pytest.raises(Illegal, match="at every table"):
        running.play_again(cast.ada, table_of(ready))


def test_nor_one_that_was_stopped_in_its_first_turn(cast, lesson):
    stop(lesson)
    assert "nothing to play again" in press_replay(cast.ada, lesson).text


def test_only_those_who_sat_there_and_are_still_in_the_class_can_replay_it(cast, finished):
    moves.move_students([cast.ben], make_class(cast.teacher, "Period 2"), cast.teacher)
    assert press_replay(cast.ben, finished).status_code == 404
    assert press_replay(cast.outsider, finished).status_code == 404
    assert "You had no seat in that game." in press_replay(cast.teacher, finished).text


def test_an_absent_student_can_play_the_classs_history_and_has_no_first_time(cast, finished):
    assert practicing.first_time(running.play_again(cast.cleo, table_of(finished))) is None


def test_a_replay_outlasts_the_first_game_but_not_its_student(cast, finished):
    again = running.play_again(cast.ada, table_of(finished))
    finished.delete()
    again.refresh_from_db()
    assert practicing.first_time(again) is None
    erasure.erase(cast.ada, cast.teacher)
    assert not Lesson.objects.exists()


def test_games_leads_back_to_the_debrief_of_each_finished_practice(cast):
    finished = [running.practice(cast.ben, "long-run")]
    go_on(finished[0], turns=1)
    stop(finished[0])
    finished.insert(0, running.play_again(cast.ben, table_of(finished[0])))
    go_on(finished[0])
    running.practice(cast.ben, "long-run")

    games = open_tab(cast.ben, "games")
    links = [link["href"] for link in games.page.select(".finished-practice a")]
    assert links == [reverse("table_debrief", args=[lesson.pk, 1]) for lesson in finished]
    assert text_of(games, ".finished-practice .badge") == ["Replay"]
    assert open_tab(cast.ada, "games").page.select(".finished-practice") == []
