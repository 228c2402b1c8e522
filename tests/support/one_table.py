"""A lesson at which the whole class shares one table."""

from accounts import classes
from accounts.rosters import ListedStudent
from games.engine.moves import move
from games.lessons import play, replay, seating
from games.lessons.models import Player
from tests.support.lessons import game_at, table_of

ALL_IN_THE_INDEX = move("plan", savings=0, index=100, sell="none")


def new_students(cast, *first_names):
    listed = [ListedStudent(first, "Example") for first in first_names]
    classes.create_students(cast.classroom, listed, None)
    return list(cast.classroom.students.filter(first__in=first_names).order_by("pk"))


def fill_class(cast, size):
    return new_students(cast, *(f"Pupil{number}" for number in range(cast.classroom.students.count(), size)))


def player_of(student, lesson):
    return Player.objects.select_related("seat__table").get(lesson=lesson, user=student)


def look_in(student, lesson):
    """Their board is open."""
    seating.mark_present(player_of(student, lesson))


def decide(student, lesson, wanted=None):
    """With no move given, they keep their split."""
    look_in(student, lesson)
    player = player_of(student, lesson)
    table, seat = player.seat.table, player.seat.index
    game = replay.state_of(table)
    play.make_move(table.pk, seat, wanted or move("keep"), play.stamp(table, game, seat), player_id=player.pk)


def turn_stamp(lesson, number=1):
    return play.turn_stamp(table_of(lesson, number), game_at(lesson, number))


def go_on(lesson, turns=1, number=1):
    for _ in range(turns):
        play.go_on(table_of(lesson, number).pk, turn_stamp(lesson, number))


def stop(lesson, number=1):
    play.stop(table_of(lesson, number).pk)


def assert_replays(lesson, number=1):
    """The log alone gives the game that is remembered, with a seat for each row."""
    table = table_of(lesson, number)
    *_, replayed = replay.states(table)
    assert replayed.view(None) == replay.state_of(table).view(None)
    assert list(replayed.seats) == [seat.index for seat in table.seats.all()]
    assert len(replayed.seats) == table.size
