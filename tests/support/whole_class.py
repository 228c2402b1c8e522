"""A class of any size at Long Run's one table."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Role, User
from games.engine.moves import Move
from games.lessons import play, running
from tests.support.cast import make_class
from tests.support.lessons import game_at, seat_at, table_of

KEEP = Move("keep")


def class_of(students, **options):
    teacher = User.objects.create(username=f"teacher{students}", role=Role.TEACHER)
    classroom = make_class(teacher, "Period 1", Everyone=[f"Kid{number}" for number in range(students)])
    lesson = running.create(teacher, "long-run", {"move_seconds": 45, **options}, classroom)
    running.start(lesson)
    return lesson


def move_of(lesson, seat):
    """As it would be sent from the board that the seat sees now."""
    table = table_of(lesson)
    stamp = play.stamp(table, game_at(lesson), seat)
    player = seat_at(lesson, seat).players.first()
    return lambda: play.make_move(table.pk, seat, KEEP, stamp, player_id=player.pk)


def queries_for(action):
    with CaptureQueriesContext(connection) as queries:
        action()
    return len(queries)
