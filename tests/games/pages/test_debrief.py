import pytest

from games.engine.moves import move
from games.lessons import play
from smg.coursework import erasure
from tests.support.lessons import console_of, exported, game_at, join, reseat, seat_at, table_of, text_of
from tests.support.reading import words
from tests.support.tabs import open_tab


@pytest.fixture
def played(cast, lesson):
    """Four moves in: Ada has 12 points, Ben 6 and Cleo 4."""
    for _ in range(4):
        game = game_at(lesson)
        seat = game.waiting()[0]
        table = table_of(lesson)
        play.make_move(table.pk, seat, move("play", distance=1, keep="ahead"), play.stamp(table, game, seat))
    return lesson


def class_debrief(lesson):
    return console_of(lesson).follow("Debrief")


def results(lesson):
    return open_tab(lesson.facilitator, "class_debrief", lesson, query="export=csv").response.text.splitlines()


def test_seats_are_listed_by_place(played):
    assert text_of(class_debrief(played), ".seats li") == [
        "1st A Ada E 12 pts",
        "2nd B Ben E 6 pts",
        "3rd C Cleo E 4 pts",
    ]


def test_the_chart_has_a_line_for_each_seat_and_a_point_for_each_move(played):
    lines = class_debrief(played).page.select("main svg polyline")
    assert [len(line["points"].split()) for line in lines] == [5, 5, 5]


def test_the_three_largest_swings_are_the_turning_points(played):
    assert text_of(class_debrief(played), ".lines li") == [
        "Move 1 : Ada E kept rice and sold coffee, which fell to 5. Ada E +6",
        "Move 2 : Ben E kept cocoa and sold corn, which fell to 5. Ben E +6",
        "Move 4 : Ada E kept wheat and sold wheat, which fell to 6. Ada E +6",
    ]


def test_a_table_with_no_moves_has_no_turning_points_yet(lesson):
    debrief = class_debrief(lesson)
    assert "Table 1, so far" in debrief.text
    assert text_of(debrief, ".lines li") == ["None yet."]


def test_a_student_sees_their_own_table_and_no_export(cast, played):
    debrief = open_tab(cast.ben, "table_debrief", played, 1)
    assert "Was it safer to hold one crop or several?" in debrief.text
    assert "Export" not in debrief.text
    assert "Your turn" in debrief.follow("Back to the board").text


@pytest.mark.parametrize("page", ["table_debrief", "replay"])
def test_a_student_cannot_see_another_table(cast, ready, page):
    console_of(ready).press("Add a table", names="Red, Blue").press("Start")
    assert open_tab(cast.ada, page, ready, 2).response.status_code == 404


def test_a_turning_point_leads_to_that_move_in_the_replay(played):
    replay = class_debrief(played).follow("Move 2")
    assert "Move 2 of 4" in replay.text
    assert text_of(replay, ".seats strong") == ["6 pts", "6 pts", "0 pts"]


def test_the_replay_steps_back_and_forth(played):
    replay = class_debrief(played).follow("Replay")
    assert "Move 0 of 4" in replay.follow("Back").text
    assert "Move 1 of 4" in replay.follow("Next").text


def test_the_replay_stops_at_the_last_move(cast, played):
    assert "Move 4 of 4" in open_tab(cast.ada, "replay", played, 1, query="move=99").text


def test_the_results_have_a_row_for_each_student(played):
    console_of(played).press("Skip Ben").press("Last round").press("Stop now")
    assert results(played) == [
        "\ufeffName,School ID,Game,Table,Seat,Place,Score,Moves,Missed,Finished,Notes,"
        "Seat letter,Moves by a bot,Moves by others,Part played",
        "Ada Example,,Commodity Ring,1,Ada E,1,12,2,0,yes,,A,0,0,Played.",
        "Ben Example,,Commodity Ring,1,Ben E,1,12,1,1,yes,,B,0,0,Played.",
        "Cleo Example,,Commodity Ring,1,Cleo E,3,3,1,0,yes,,C,0,0,Played.",
    ]


def test_guests_and_typed_names_have_rows_and_bots_do_not(ready):
    join(ready, "Zed")
    console_of(ready).press("Admit Zed").press("Add a table", names="Red").press("Start")
    assert exported(ready, "Name", "Table", "Seat")[3:] == [("Zed", "1", "Zed"), ("Red", "2", "Red")]


def test_a_move_entered_by_the_teacher_counts_as_the_students(lesson):
    console_of(lesson).follow("Enter moves").press("I am").press("Keep")
    assert results(lesson)[1] == "Ada Example,,Commodity Ring,1,Ada E,1,6,1,0,no,,A,0,0,Played."


def test_an_erased_student_leaves_no_name(cast, played):
    erasure.erase(cast.ada, cast.teacher)
    debrief = class_debrief(played)
    assert "Ada" not in debrief.response.text
    assert "Former student made 2 moves" in debrief.text


def test_a_seat_that_several_have_played_says_who_made_its_moves(cast, played, clock):
    reseat(played, cast.ben, None)
    clock.wait(1)
    console_of(played).press("Skip Cleo")
    seats = class_debrief(played).page.select(".seats li")
    shares = {words(seat.select_one(".seat-name")): [words(line) for line in seat.select("small")] for seat in seats}
    assert shares == {
        "Ada E": [],
        "Bot 2": ["Ben E made 1 move", "A bot made 1 move"],
        "Cleo E": ["Cleo E made 1 move", "The timer made 1 move"],
    }


def test_a_turning_point_names_whoever_played_it(cast, played):
    reseat(played, cast.ada, None)
    reseat(played, cast.ben, seat_at(played, 0))
    assert [line.split(" kept")[0] for line in text_of(class_debrief(played), ".lines li")] == [
        "Move 1 : Ada E",
        "Move 2 : Ben E",
        "Move 4 : Ada E",
    ]


def test_the_replay_names_those_who_were_playing_then(cast, played, clock):
    reseat(played, cast.ben, None)
    clock.wait(1)
    console_of(played).press("Skip Cleo").press("Stop now")

    def replay_at(move):
        replay = open_tab(cast.teacher, "replay", played, 1, query=f"move={move}")
        return text_of(replay, ".seat-name")[1], *text_of(replay, "#maker")

    assert replay_at(0) == ("Ben E",)
    assert replay_at(2) == ("Ben E", "Move 2 was made by Ben E.")
    assert replay_at(5) == ("Bot 2", "Move 5 was made by a bot.")
    assert replay_at(6) == ("Bot 2", "Move 6 was made by the timer for Cleo E.")
    assert replay_at(7) == ("Bot 2", "Move 7 was made by the teacher.")


def test_a_student_who_has_moved_on_can_look_back_at_the_game_that_they_finished(cast, played):
    console_of(played).press("Stop now").press("Add a table")
    reseat(played, cast.ada, seat_at(played, 0, table=2))
    assert "Ada E 12 pts" in open_tab(cast.ada, "table_debrief", played, 1).text


def test_a_bots_win_is_not_given_to_the_student_that_it_played_for(cast, lesson, clock):
    console_of(lesson).press("Add bot for Ada")
    clock.wait(1)
    console_of(lesson).press("Stop now")

    board = open_tab(cast.ada, "own_board", lesson)
    assert text_of(board, "#turn") == ["Game over: Bot for Ada E won"]
    assert text_of(board, ".game-over b") == ["Bot for Ada E came 1st."]
    assert text_of(open_tab(cast.ben, "own_board", lesson), ".seat-name")[0] == "Bot for Ada E"
    assert text_of(class_debrief(lesson), ".seat-name")[0] == "Bot for Ada E"
