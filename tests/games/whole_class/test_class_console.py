"""The console of a whole-class game: who has decided, going on, and undoing a turn."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine.moves import Illegal
from games.lessons import play, running, seating, undoing
from tests.support.lessons import (
    board_of,
    console_of,
    game_at,
    live_buttons_of,
    moves_at,
    refusals_on,
    seat_at,
    seat_names,
    table_of,
    text_of,
)
from tests.support.looking_back import long_run, made_up_years
from tests.support.one_table import (
    ALL_IN_THE_INDEX,
    assert_replays,
    decide,
    fill_class,
    go_on,
    look_in,
    new_students,
    stop,
    turn_stamp,
)
from tests.support.tabs import open_tab

UNDO = "Undo the last turn"


def test_it_shows_who_has_decided_and_no_choice_or_score(cast, lesson):
    decide(cast.ada, lesson, ALL_IN_THE_INDEX)
    look_in(cast.ben, lesson)
    console = console_of(lesson)
    assert text_of(console, ".roll li") == ["Ada E Decided", "Ben E Thinking", "Cleo E Away"]
    assert text_of(console, ".tally") == ["1 of 2 decided · 1 away"]
    go_on(lesson)
    [card] = text_of(console_of(lesson), "#tables")
    assert str(game_at(lesson).stage()) in card
    assert not {"$", "%"} & set(card)


def test_it_has_no_controls_that_are_for_small_tables(cast, lesson):
    page = console_of(lesson).text
    assert [name for name in ("Skip", "Enter moves", "Add a table", "Quick bots") if name in page] == []
    assert open_tab(cast.teacher, "shared_screen", lesson, 1).response.status_code == 404
    with pytest.raises(Illegal, match="added by itself"):
        seating.add_table(lesson, ["Red"])


def questions_on(console):
    return {
        button.get_text(strip=True): button["data-confirm"] for button in console.page.select("#live [data-confirm]")
    }


def test_its_questions_speak_of_a_game_and_its_turns(lesson):
    questions = questions_on(console_of(lesson))
    assert list(questions) == ["Call time", UNDO, "Stop now", "Delete this game"]
    assert [word for word in ("table", "round", "lesson") if word in " ".join(questions.values())] == []
    assert questions["Stop now"].endswith("Everyone's debrief opens.")


def test_stopping_warns_that_it_reveals_real_years(cast):
    console = console_of(long_run(cast, history=made_up_years()))
    assert "The real years are revealed" in questions_on(console)["Stop now"]


def test_taking_back_the_stop_sends_an_open_debrief_to_the_board(cast, lesson):
    decide(cast.ada, lesson)
    go_on(lesson)
    stop(lesson)
    debrief = open_tab(cast.ada, "table_debrief", lesson, 1)

    def poll():
        return debrief.client.get(debrief.page.select_one("#reopening")["hx-get"], headers={"HX-Request": "true"})

    assert poll().status_code == 204
    console_of(lesson).press("Take back the stop")
    assert poll()["HX-Redirect"] == board_of(cast.ada, lesson).path


def test_forty_seats_take_no_more_queries_than_three(cast, lesson):
    def queries():
        console = console_of(lesson)
        with CaptureQueriesContext(connection) as captured:
            console.reload()
        return len(captured)

    with_three = queries()
    fill_class(cast, 40)
    assert queries() == with_three


def test_going_on_plays_the_default_for_the_rest_and_lets_a_bot_choose(cast, lesson):
    decide(cast.ada, lesson)
    seating.set_bot(lesson, seat_at(lesson, 2), bot=True)
    console_of(lesson).press("Go on")
    assert moves_at(lesson) == [(0, "player"), (2, "bot"), (1, "timer")]


def test_a_decision_made_meanwhile_does_not_spoil_going_on(cast, lesson):
    console = console_of(lesson)
    decide(cast.ada, lesson)
    assert refusals_on(console.press("Go on")) == []
    assert game_at(lesson).round == 2


@pytest.mark.parametrize("meanwhile", [go_on, stop])
def test_going_on_from_a_stale_page_changes_nothing(lesson, meanwhile):
    console = console_of(lesson)
    meanwhile(lesson)
    log = moves_at(lesson)
    assert refusals_on(console.press("Go on")) == ["That turn had already ended, so nothing was changed."]
    assert moves_at(lesson) == log


def test_a_paused_class_does_not_go_on(lesson):
    console = console_of(lesson)
    running.pause(lesson)
    assert refusals_on(console.press("Go on")) == ["The game is paused."]


def test_a_bot_can_be_taken_from_an_empty_seat(cast, lesson):
    seating.move_player(lesson, cast.ada.plays.get(), None)
    console_of(lesson).press("Add bot for Seat 1").press("Remove bot for Bot 1")
    assert not seat_at(lesson, 0).bot


def test_undo_has_everyone_decide_the_last_turn_again(cast, lesson):
    go_on(lesson)
    decide(cast.ada, lesson)
    go_on(lesson)
    decide(cast.ben, lesson)
    console_of(lesson).press(UNDO)
    assert (game_at(lesson).round, game_at(lesson).waiting()) == (2, [0, 1, 2])
    assert "Your teacher took back" in board_of(cast.ada, lesson).text


def test_two_teachers_undo_one_turn(lesson):
    go_on(lesson, turns=2)
    first, second = console_of(lesson), console_of(lesson)
    first.press(UNDO)
    assert refusals_on(second.press(UNDO)) == ["The game had moved on, so nothing was undone."]
    assert game_at(lesson).round == 2


def test_the_first_turn_has_nothing_to_undo(cast, lesson):
    decide(cast.ada, lesson)
    assert UNDO not in live_buttons_of(console_of(lesson))
    with pytest.raises(Illegal, match="no turn to undo"):
        undoing.undo_turn(table_of(lesson).pk, turn_stamp(lesson))


def test_the_last_turn_of_a_finished_game_can_be_undone_but_not_past_a_stop(lesson):
    go_on(lesson)
    play.call_time(table_of(lesson).pk)
    go_on(lesson)
    console = console_of(lesson).press(UNDO)
    game = game_at(lesson)
    assert (game.round, game.over, game.time_called) == (2, False, True)
    stop(lesson)
    assert refusals_on(console.press(UNDO)) == ["This game has been stopped. Take back the stop first."]


def test_undo_and_redo_past_joins_keep_their_seats(cast, lesson):
    decide(cast.ada, lesson, ALL_IN_THE_INDEX)
    go_on(lesson)
    [dot] = new_students(cast, "Dot")
    decide(dot, lesson)
    go_on(lesson)
    new_students(cast, "Eve")
    before = moves_at(lesson), game_at(lesson).view(3)

    for button in (UNDO, UNDO, "Redo the turn", "Redo the turn"):
        assert refusals_on(console_of(lesson).press(button)) == []
        assert seat_names(lesson)[3:] == ["Dot E", "Eve E"]
        assert_replays(lesson)
    assert (moves_at(lesson), game_at(lesson).view(3)) == before


def test_a_turn_cannot_be_redone_once_someone_has_joined(cast, lesson):
    go_on(lesson)
    console = console_of(lesson).press(UNDO)
    new_students(cast, "Dot")
    assert "cannot be put back" in refusals_on(console.press("Redo the turn"))[0]
    assert_replays(lesson)


def test_a_last_round_can_be_taken_back_past_a_join(cast, lesson):
    running.call_time(lesson)
    new_students(cast, "Dot")
    console_of(lesson).press("Take back the call of time")
    assert not game_at(lesson).time_called
    assert_replays(lesson)
