"""The board games' side of `smg.teaching.long_run.bridge`."""

from django.db.models import Q, QuerySet
from django.urls import reverse

from accounts.models import Classroom, User
from games.engine.about import Options
from games.lessons import long_run, running
from games.lessons.models import FinalLineup, Lesson, Player, Seat, Table
from smg.site.long_run import debriefs, seats
from smg.teaching.long_run.bridge import ClassGame, FinishedGame, Setup, State
from smg.teaching.long_run.debrief import Debrief

SLUG = "long-run"


class LongRunGames:
    """A finished game's id is that of the student's seat in it."""

    def latest_game_of(self, classroom_id: int, among: list[int] | None = None) -> ClassGame | None:
        lessons = Lesson.objects.filter(classroom=classroom_id, game=SLUG)
        lesson = (lessons if among is None else lessons.filter(pk__in=among)).first()
        return _class_game(lesson) if lesson else None

    def open_for_class(self, teacher: User, classroom: Classroom, setup: Setup) -> ClassGame:
        options = {**_options(setup), "move_seconds": setup.move_seconds}
        return _class_game(running.create(teacher, SLUG, options, classroom))

    def years_played(self, game: ClassGame) -> int:
        tables = Table.objects.filter(lesson=game.id).started().select_related("lesson")
        return min((len(long_run.game_at(table).books.past) for table in tables), default=0)

    def unfinished_alone(self, student: User) -> int | None:
        return student.lessons.filter(practice=True, game=SLUG).unfinished().values_list("pk", flat=True).first()

    def begin_alone(self, student: User, setup: Setup) -> int:
        User.objects.select_for_update(no_key=True).get(pk=student.pk)  # No other tab begins one meanwhile.
        return running.practice(student, SLUG, self.unfinished_alone(student), _options(setup)).pk

    def board_of(self, game: int) -> str:
        return reverse("own_board", args=[game])

    def finished_by(self, student: User) -> list[FinishedGame]:
        latest_first = _final_seats(student.pk).order_by("-table__step_at", "-pk")
        return [seats.finished_game(seat, student.pk) for seat in latest_first]

    def debrief_of(self, student: User, game: FinishedGame) -> Debrief | None:
        seat = _final_seats(student.pk).filter(pk=game.id).first()
        debrief = long_run.debrief_of(seat.table) if seat else None
        return debriefs.for_a_lesson(debrief, seat.index, game.id) if seat and debrief else None

    def debrief_page(self, student_id: int, game_id: int) -> str:
        seat = _final_seats(student_id).filter(pk=game_id).first()
        return seats.debrief_page(seat, seat.table.lesson.players.get(user=student_id)) if seat else ""


def _options(setup: Setup) -> Options:
    accounts = "full" if setup.has_retirement_account else "simple"
    return {"years_per_turn": str(setup.years_per_turn), "accounts": accounts}


def _class_game(lesson: Lesson) -> ClassGame:
    return ClassGame(
        id=lesson.pk,
        state=_state_of(lesson),
        opened_at=lesson.created_at,
        console=reverse("console", args=[lesson.pk]),
        debrief=reverse("class_debrief", args=[lesson.pk]),
        board=reverse("own_board", args=[lesson.pk]),
    )


def _state_of(lesson: Lesson) -> State:
    if lesson.started_at is None:
        return State.READY
    if not lesson.tables.started().filter(over=False).exists():
        return State.OVER
    return State.PLAYING if lesson.running else State.PAUSED


def _final_seats(student_id: int) -> QuerySet[Seat]:
    """Where they sat when each game ended, even if they have left that class since."""
    players = Player.objects.filter(user=student_id)
    lineups = FinalLineup.objects.filter(players__user=student_id)
    theirs = Q(pk__in=players.values("seat")) | Q(pk__in=lineups.values("seat"))
    return Seat.objects.filter(theirs, table__over=True, table__lesson__game=SLUG).select_related("table__lesson")
