"""Making, starting, pausing and timing a lesson."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.ids import new_code
from accounts.models import Classroom, User
from games.engine.moves import Illegal
from games.lessons import play, seating
from games.lessons.models import Lesson, Seat, Table
from games.rules import all_games

USUAL_SEATS = 4
KEPT_FOR = timedelta(days=365)
SCHOOL_DAY = timedelta(hours=12)


def facilitated_by(user: User) -> QuerySet[Lesson]:
    return Lesson.objects.filter(Q(facilitator=user) | Q(classroom__in=user.taught()), practice=False)


def with_state(lessons: QuerySet[Lesson]) -> Any:
    return lessons.annotate(unfinished=Exists(Table.objects.filter(lesson=OuterRef("pk"), over=False)))


def in_progress_for(student: User) -> Lesson | None:
    """The lesson that a student who signs in should go straight to."""
    playing = Lesson.objects.filter(classroom=student.classroom_id or 0, paused_at=None)
    return playing.filter(tables__over=False, tables__step_at__gt=timezone.now() - SCHOOL_DAY).first()


@transaction.atomic
def create(facilitator: User, game: str, options: dict[str, Any], classroom: Classroom | None) -> Lesson:
    options = all_games()[game](USUAL_SEATS, options, "a trial, which refuses bad options").options
    lesson = facilitator.lessons.create(
        game=game,
        options=options,
        classroom=classroom,
        move_seconds=options["move_seconds"],
        code=new_code(6),
    )
    seating.seat_everyone(lesson, USUAL_SEATS)
    return lesson


@transaction.atomic
def practice(user: User, game: str) -> Lesson:
    """Against three bots, with no timer. It replaces their last practice of that game."""
    user.lessons.filter(practice=True, game=game).delete()
    about = all_games()[game].about
    lesson = user.lessons.create(game=game, options=about.settle(about.practice), practice=True, move_seconds=0)
    lesson.players.create(user=user)
    seating.seat_everyone(lesson, USUAL_SEATS, fill=True)
    start(lesson)
    return lesson


def _wake_tables(lesson: Lesson, paused_for: timedelta = timedelta()) -> None:
    for pk in lesson.tables.filter(size__gt=0).values_list("pk", flat=True):
        with play.sitting(pk) as sat:
            assert sat.table.started_at
            assert sat.table.step_at
            sat.table.started_at += paused_for
            sat.table.step_at += paused_for


def set_timers(lesson: Lesson, bell_at: datetime | None, move_seconds: int, quick_bots: bool, time_zone: str) -> None:
    with seating.changing(lesson):
        if bell_at and bell_at != lesson.bell_at:
            _check_bell(bell_at)
        if move_seconds != lesson.move_seconds:
            lesson.tables.filter(size__gt=0).update(step_at=lesson.paused_at or timezone.now())
        lesson.bell_at = bell_at
        lesson.move_seconds = move_seconds
        lesson.quick_bots = quick_bots
        lesson.time_zone = time_zone
        lesson.save()
        _wake_tables(lesson)


def _check_bell(bell_at: datetime) -> None:
    if bell_at - play.DEBRIEF <= timezone.now():
        raise Illegal("Games end ten minutes before the bell. Give a later time, or leave it empty.")


def start(lesson: Lesson) -> None:
    """Or resume, with every timer where it stood."""
    with seating.changing(lesson):
        if lesson.running:
            return
        if lesson.bell_at:
            _check_bell(lesson.bell_at)
        now = timezone.now()
        first = lesson.started_at is None
        paused_for = now - (lesson.paused_at or now)
        lesson.started_at = lesson.started_at or now
        lesson.paused_at = None
        lesson.save()
        for table in lesson.tables.all() if first else ():
            seating.close_ranks(table)
        if not Seat.objects.filter(table__lesson=lesson).exists():
            raise Illegal("Seat someone first.")
        _wake_tables(lesson, paused_for)


def pause(lesson: Lesson) -> None:
    with seating.changing(lesson):
        if lesson.running:
            lesson.paused_at = timezone.now()
            lesson.save()
            _wake_tables(lesson)


def forget_old_lessons() -> None:
    """Guests' nicknames go with them."""
    since = timezone.now() - KEPT_FOR
    Lesson.objects.filter(created_at__lt=since).exclude(tables__step_at__gte=since).delete()
