"""The projector's view of the room."""

from random import Random

import pytest

from games.engine import simulation
from games.lessons import moments, play, running, seating, undoing
from games.lessons.locking import locked_table
from games.lessons.models import Logged
from games.rules import all_games
from tests.support.lessons import game_at, seat_at, table_of, text_of
from tests.support.tabs import open_tab

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
GAME = all_games()["quote-board"]


@pytest.fixture
def lesson_with(cast, monkeypatch):
    """Starts a lesson with a table for each list of scores. No two lists may be of one length."""

    def start(*tables):
        lesson = running.create(cast.teacher, "quote-board", {}, None)
        for scores in tables:
            seating.add_table(lesson, NAMES[: len(scores)])
        lesson.tables.filter(number=1).update(seed="the same dice each time")
        running.start(lesson)
        by_size = {len(scores): scores for scores in tables}
        monkeypatch.setattr(GAME, "wealth", lambda game, seat: by_size[len(game.seats)][seat])
        return lesson

    return start


def room_of(lesson):
    return open_tab(lesson.facilitator, "room", lesson)


def play_until(lesson, is_reached, by=Logged.By.FACILITATOR):
    random = Random(1)
    with locked_table(table_of(lesson).pk) as locked:
        while not is_reached(locked.game):
            seat = locked.game.prompted()[0]
            locked.play(seat, simulation.bot(locked.game, seat, random), by)


@pytest.mark.parametrize(
    ("scores", "lanes", "pack"),
    [
        ([1, 4, 2, 3], ["Bo", "Di"], ["Ann", "Cy"]),
        ([2, 4, 1, 3], ["Bo", "Di"], ["Ann", "Cy"]),
        ([1, 2, 3, 4, 5, 6], ["Flo", "Ed", "Di"], ["Ann", "Bo", "Cy"]),
        ([1, 2, 3], ["Cy"], ["Ann", "Bo"]),
        ([1, 2], ["Bo", "Ann"], []),
        ([-5, 2], ["Bo"], ["Ann"]),
    ],
)
def test_the_front_is_ranked_and_the_pack_is_not(lesson_with, scores, lanes, pack):
    room = room_of(lesson_with(scores))
    assert text_of(room, ".lanes .runner") == lanes
    assert text_of(room, ".leads .runner") == lanes[:1]
    assert text_of(room, ".pack .runner") == pack
    assert "$" not in " ".join(text_of(room, ".pack"))


def test_nobody_leads_while_all_are_level(lesson_with):
    room = room_of(lesson_with([5, 5, 5, 5]))
    assert text_of(room, ".leads") == []
    assert text_of(room, ".room-leader p") == ["Neck and neck"]


@pytest.mark.parametrize(
    ("second_table", "banner"),
    [([1, 2, 9], "Cy $9 Table 2"), ([1, 2, 7], "A 2-way tie $7"), ([1, 2, 3], "Bo $7 Table 1")],
)
def test_the_leader_of_the_room_is_the_best_of_any_table(lesson_with, second_table, banner):
    assert text_of(room_of(lesson_with([3, 7], second_table)), ".room-leader p") == [banner]


def test_partners_run_as_one(cast):
    lesson = running.create(cast.teacher, "commodity-ring", {}, None)
    seating.add_table(lesson, NAMES[:4])
    running.start(lesson)
    assert text_of(room_of(lesson), ".lanes .runner") == ["Ann and Cy", "Bo and Di"]


def test_a_bot_that_stands_in_is_named(lesson_with):
    lesson = lesson_with([3, 7])
    seating.set_bot(lesson, seat_at(lesson, 1), bot=True)
    assert text_of(room_of(lesson), ".leads .runner") == ["Bot for Bo"]


@pytest.mark.parametrize(
    ("most_by", "last_by", "winner"),
    [
        ("bot", "facilitator", "Bot for Bo"),
        ("facilitator", "bot", "Bo"),
        ("timer", "timer", "Timer for Bo"),
        ("timer", "facilitator", "Bo"),
    ],
)
def test_a_win_goes_to_whoever_played_the_game(lesson_with, most_by, last_by, winner):
    lesson = lesson_with([3, 7])
    play_until(lesson, lambda game: game.round == 10, by=Logged.By(most_by))
    play_until(lesson, lambda game: game.round == 11, by=Logged.By(last_by))
    play.stop(table_of(lesson).pk)
    room = room_of(lesson)
    assert text_of(room, ".winner .runner") == [winner]
    assert text_of(room, ".headlines li")[0] == f"Table 1 {winner} won!"


def test_the_code_is_shown_until_the_lesson_is_over(lesson_with):
    lesson = lesson_with([3, 7])
    assert lesson.code in room_of(lesson).text
    play.stop(table_of(lesson).pk)
    assert lesson.code not in room_of(lesson).text


def test_the_newest_moment_comes_first_whichever_table_it_is_from(lesson_with):
    lesson = lesson_with([3, 7], [1, 2, 9], [8, 1, 2, 3])
    for number in (2, 3, 1):
        play.stop(table_of(lesson, number).pk)
    assert text_of(room_of(lesson), ".headlines li") == ["Table 1 Bo won!", "Table 3 Ann won!", "Table 2 Cy won!"]


def test_a_moment_that_is_undone_is_taken_down(lesson_with):
    lesson = lesson_with([3, 7])
    play.stop(table_of(lesson).pk)
    assert "Bo won!" in room_of(lesson).text
    undoing.take_back_stop(table_of(lesson).pk)
    assert "Bo won!" not in room_of(lesson).text


def test_a_lead_is_told_once(lesson_with, monkeypatch):
    monkeypatch.setattr(GAME, "highlight", GAME.say)
    lesson = lesson_with([3, 7])
    for number in (2, 3):
        play_until(lesson, lambda game, number=number: game.round == number)
        assert text_of(room_of(lesson), ".headlines li") == ["Table 1 Bo took the lead in round 1."]


@pytest.mark.parametrize("slug", [slug for slug, rules in all_games().items() if not rules.about.whole_class])
def test_every_small_table_games_highlights_are_told_in_order(cast, monkeypatch, slug):
    monkeypatch.setattr(moments, "MOMENTS_KEPT", 1000)
    lesson = running.create(cast.teacher, slug, all_games()[slug].about.practice, None)
    seating.add_table(lesson, NAMES[:4])
    lesson.tables.update(seed="the same dice each time")
    running.start(lesson)
    for is_reached in (lambda game: game.step > 5, lambda game: game.over):
        play_until(lesson, is_reached)
        told = [moment.line for moment in moments.story_of(table_of(lesson)).moments]

    game = game_at(lesson)
    highlights = [game.news[place] for place in game.highlights]
    assert [line for line in told if line in highlights] == highlights
    assert text_of(room_of(lesson), ".winner .runner")
