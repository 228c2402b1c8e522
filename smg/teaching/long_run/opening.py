"""A teacher opens Long Run for a class."""

from typing import NamedTuple

from django.db import transaction

from accounts import classes
from accounts.models import Classroom, User
from smg.teaching import access, deadlines
from smg.teaching.long_run.bridge import ClassGame, Setup, State, games
from smg.teaching.long_run.own_game import FEWEST_YEARS
from smg.teaching.models import Assignment, Band

SETUPS = {
    Band.ELEMENTARY: Setup(years_per_turn=5, move_seconds=90, has_retirement_account=False),
    Band.MIDDLE: Setup(years_per_turn=2, move_seconds=45, has_retirement_account=False),
    Band.HIGH: Setup(years_per_turn=2, move_seconds=45, has_retirement_account=True),
}


class ClassToPlay(NamedTuple):
    assignment: Assignment
    classroom: Classroom
    game: ClassGame | None  # its latest

    @property
    def has_opened(self) -> bool:
        return _has_opened(self.assignment)

    @property
    def fewest_years(self) -> int:
        return FEWEST_YEARS

    @property
    def was_too_short(self) -> bool:
        game = self.game
        return game is not None and game.state is State.OVER and games().years_played(game) < FEWEST_YEARS


def _has_opened(assignment: Assignment) -> bool:
    return deadlines.has_opened(assignment, deadlines.today(assignment.unit))


def setup_for(assignment: Assignment) -> Setup:
    return SETUPS[Band(assignment.unit.band)]


def class_to_play(assignment: Assignment, classroom: Classroom) -> ClassToPlay:
    return ClassToPlay(assignment, classroom, games().latest_game_of(classroom.pk))


def classes_to_play(teacher: User, band: str, lesson: str) -> list[ClassToPlay]:
    """Each of the teacher's classes that has been assigned this lesson, once. A lesson that is open comes first."""
    assignments = access.assignments_for(teacher).filter(
        kind=Assignment.Kind.LESSON, lesson=lesson, skipped=False, unit__band=band, unit__archived=False
    )
    by_class = {
        classroom: assignment
        for assignment in sorted(assignments.order_by("pk"), key=_has_opened)
        for classroom in access.classes_taught(teacher, assignment.unit)
    }
    return [class_to_play(assignment, classroom) for classroom, assignment in by_class.items()]


@transaction.atomic
def open_game(assignment: Assignment, classroom: Classroom, teacher: User, after: int = 0) -> ClassGame:
    """The class's latest game, unless it has none, or that one is over and its id is `after`.

    So a second press, a co-teacher's press and a stale page all lead to the game that the first press made.
    """
    classes.lock(classroom)
    latest = games().latest_game_of(classroom.pk)
    if latest and (latest.state is not State.OVER or latest.id != after):
        return latest
    game = games().open_for_class(teacher, classroom, setup_for(assignment))
    assignment.opened_games.create(game=game.id)
    return game
