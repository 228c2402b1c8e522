import pytest

from games.engine.moves import Illegal, move
from games.lessons import play, seating
from games.pages import moving
from smg.coursework import privacy
from tests.support.lessons import (
    board_of,
    console_of,
    exported,
    game_at,
    moves_at,
    refusals_on,
    reseat,
    seat_at,
    seat_names,
    table_of,
    take_turn,
)
from tests.support.tabs import open_tab

LEFT = "Left this seat before the end. No place or score."
NEVER_MOVED = "Made no move. No place or score."
PLAYED_SOME = "Played part of this game. A bot or someone else played the rest."


def rows_of(name, lesson, *columns):
    return [row[1:] for row in exported(lesson, "Name", *columns) if row[0].startswith(name)]


def test_a_student_who_is_taken_off_a_seat_keeps_their_moves(cast, lesson):
    take_turn(cast.ada, lesson)
    reseat(lesson, cast.ada, None)
    assert rows_of("Ada", lesson, "Seat", "Moves", "Place", "Score", "Part played") == [("Ada E", "1", "", "", LEFT)]


def test_a_student_who_never_moved_gets_nothing_from_a_bots_game(lesson, clock):
    console_of(lesson).press("Add bot for Ada")
    clock.wait(1)
    console_of(lesson).press("Stop now")
    assert game_at(lesson).places()[0] == 1
    assert rows_of("Ada", lesson, "Place", "Score", "Moves by a bot", "Part played") == [("", "", "1", NEVER_MOVED)]


def test_nor_from_the_timers(lesson, clock):
    clock.wait(15)
    assert rows_of("Ada", lesson, "Place", "Score", "Missed", "Part played") == [("", "", "1", NEVER_MOVED)]


def test_nor_from_the_game_of_the_child_who_sat_there_before(cast, lesson):
    take_turn(cast.ada, lesson)
    reseat(lesson, cast.cleo, seat_at(lesson, 0))
    assert rows_of("Cleo", lesson, "Place", "Moves by others", "Part played") == [("", "1", NEVER_MOVED)]


def test_a_student_who_played_two_seats_has_a_row_for_each(cast, lesson):
    take_turn(cast.ada, lesson)
    take_turn(cast.ben, lesson)
    take_turn(cast.cleo, lesson)
    reseat(lesson, cast.ada, None)
    reseat(lesson, cast.ben, seat_at(lesson, 0))
    take_turn(cast.ben, lesson)
    assert rows_of("Ben", lesson, "Seat letter", "Moves", "Place", "Part played") == [
        ("A", "1", "1", PLAYED_SOME),
        ("B", "1", "", LEFT),
    ]


def test_teammates_share_a_place_but_not_their_moves(cast, ready):
    reseat(ready, cast.ben, seat_at(ready, 0)).press("Start")
    take_turn(cast.ben, ready)
    assert exported(ready, "Moves", "Place", "Part played")[:2] == [
        ("0", "1", "Made no move. The place and score are the team's."),
        ("1", "1", "Played."),
    ]


def test_a_student_with_no_seat_has_a_row(cast, ready):
    reseat(ready, cast.cleo, None).press("Start")
    assert rows_of("Cleo", ready, "Table", "Place", "Finished", "Part played") == [
        ("", "", "", "Had no seat in a game.")
    ]


def test_a_typed_name_keeps_its_moves_when_a_student_takes_the_seat(cast, lesson):
    console_of(lesson).press("Add a table", names="Red, Blue").press("Start table 2")
    open_tab(cast.teacher, "shared_screen", lesson, 2).press("I am").press("Keep")
    reseat(lesson, cast.cleo, seat_at(lesson, 0, table=2))
    assert rows_of("Red", lesson, "Moves", "Part played") == [("1", LEFT)]
    assert rows_of("Cleo", lesson, "Moves", "Part played") == [("0", NEVER_MOVED)]


def test_a_finished_table_keeps_its_names_and_results_when_its_players_go_on_to_another(cast, lesson):
    take_turn(cast.ada, lesson)
    console_of(lesson).press("Stop now").press("Add a table")
    finished = exported(lesson, "Name", "Table", "Seat", "Place", "Score")
    reseat(lesson, cast.ada, seat_at(lesson, 0, table=2))
    reseat(lesson, cast.ben, seat_at(lesson, 1, table=2)).press("Start table 2")
    assert seat_names(lesson) == ["Ada E", "Ben E", "Cleo E"]
    assert exported(lesson, "Name", "Table", "Seat", "Place", "Score")[:3] == finished
    assert rows_of("Ada", lesson, "Table", "Place") == [("1", "1"), ("2", "")]


def test_a_move_is_refused_if_its_sender_was_reseated_while_it_was_on_its_way(cast, lesson, monkeypatch):
    read_move = moving.read_move

    def reseat_and_read(*arguments):
        seating.move_player(lesson, cast.ben.plays.get(), seat_at(lesson, 0))
        seating.move_player(lesson, cast.ada.plays.get(), seat_at(lesson, 1))
        return read_move(*arguments)

    monkeypatch.setattr(moving, "read_move", reseat_and_read)
    assert refusals_on(board_of(cast.ada, lesson).press("Keep")) == ["You no longer sit here, so nothing was changed."]
    assert moves_at(lesson) == []


def test_nobody_moves_for_a_seat_that_is_not_theirs(cast, lesson):
    table = table_of(lesson)
    stamp = play.stamp(table, game_at(lesson), 0)
    with pytest.raises(Illegal, match="no longer sit here"):
        play.make_move(table.pk, 0, move("play", distance=1, keep="ahead"), stamp, player_id=cast.ben.plays.get().pk)


def test_a_students_own_data_lists_the_moves_that_they_made(cast, lesson):
    take_turn(cast.ada, lesson)
    assert [move["name"] for move in privacy.export(cast.ada)["board_game_moves"]] == ["play"]
    assert privacy.export(cast.ben)["board_game_moves"] == []
