"""What a whole class's moves cost, and who hears of them."""

from collections import Counter

from games.lessons import drafts, play, running, seating, timers, updates
from games.lessons.models import Logged
from tests.support.lessons import game_at, seat_at, table_of
from tests.support.whole_class import class_of, move_of, queries_for
from tests.trading.test_races import at_once


def kinds_of(channels):
    return Counter(channel.partition("-")[0] for channel in channels)


def test_forty_moves_at_once_play_the_turn_once_and_wake_the_whole_table_once(committed, monkeypatch):
    lesson = class_of(40)
    table = table_of(lesson)
    moves = [move_of(lesson, seat) for seat in range(40)]
    sent = []
    monkeypatch.setattr(updates, "_send", sent.append)

    at_once(*moves)

    assert sorted(table.log.values_list("seat", flat=True)) == list(range(40))
    game = game_at(lesson)
    assert (game.round, game.waiting()) == (2, list(range(40)))
    assert table_of(lesson).version == table.version + 1
    assert kinds_of(" ".join(sent).split()) == {"seat": 39, "table": 1, "console": 40}


def test_only_the_move_that_ends_the_turn_is_announced_to_the_table(db, announced):
    lesson = class_of(2)
    table = table_of(lesson)
    assert announced(move_of(lesson, 1)) == {f"seat-{table.pk}-1", f"console-{lesson.pk}"}
    assert announced(move_of(lesson, 0)) == {f"table-{table.pk}", f"console-{lesson.pk}"}


def test_a_move_that_clears_the_teachers_notice_is_announced_to_the_table(db, announced):
    lesson = class_of(3)
    table = table_of(lesson)
    assert f"table-{table.pk}" in announced(lambda: play.skip(table.pk, 0, play.stamp(table, game_at(lesson), 0)))
    assert f"table-{table.pk}" in announced(move_of(lesson, 1))


def test_teammates_typing_wakes_only_their_own_seat(db, announced):
    lesson = class_of(3)
    seating.move_player(lesson, seat_at(lesson, 1).players.get(), seat_at(lesson, 0))
    table = table_of(lesson)
    assert announced(lambda: drafts.keep(table, 0, game_at(lesson).step, {"index": 50})) == {f"seat-{table.pk}-0"}


def test_a_move_takes_as_many_queries_at_forty_seats_as_at_three(db):
    assert queries_for(move_of(class_of(40), 0)) == queries_for(move_of(class_of(3), 0))


def test_so_does_the_timers_moving_for_everyone(db, clock):
    def queries_at(seats):
        lesson = class_of(seats)
        clock.skip(45)
        queries = queries_for(timers.run_timers)
        assert table_of(lesson).log.filter(by=Logged.By.TIMER).count() == seats
        running.pause(lesson)
        return queries

    assert queries_at(40) == queries_at(3)
