"""Making, starting, pausing and timing a whole lesson."""

from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.ids import new_code
from accounts.models import Classroom, User
from games.engine.about import About, Options
from games.engine.moves import Illegal
from games.engine.words import gettext as _
from games.lessons import deadlines, play, practicing, roster, seating
from games.lessons.locking import locked_lesson, locked_table, reschedule
from games.lessons.models import Lesson, Seat, Table
from games.rules import all_games

USUAL_SEATS = 4
CODE_LENGTH = 6
KEPT_FOR = timedelta(days=365)
SCHOOL_DAY = timedelta(hours=12)


class Timers(NamedTuple):
    """What the facilitator sets on the console."""

    bell: time | None  # today
    time_zone: str  # The lesson keeps its own if this one is unknown.
    move_seconds: int  # 0 is no limit
    quick_bots: bool


class WouldDiscard(Exception):
    """Starting a practice game would throw away one that is not finished."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self.lesson = lesson


@transaction.atomic
def create(facilitator: User, game: str, options: Options, classroom: Classroom | None) -> Lesson:
    """A lesson that is ready to start, with the class seated at random."""
    # Setting up a game checks its options, and fills in those that were not given.
    trial = all_games()[game](USUAL_SEATS, options, seed="trial")
    lesson = facilitator.lessons.create(
        game=game,
        options=trial.options,
        classroom=classroom,
        move_seconds=trial.options["move_seconds"],
        code=new_code(CODE_LENGTH),
    )
    seating.seat_everyone(lesson, usual_seats(lesson.about))
    return lesson


def usual_seats(about: About) -> int:
    """How many sit at a table, unless the facilitator chooses."""
    return about.most_seats if about.whole_class else USUAL_SEATS


@transaction.atomic
def practice(user: User, game: str, discarding: int | None = None, options: Options | None = None) -> Lesson:
    """Start a game with no timer: against three bots or, if it is a whole-class game, alone.

    It replaces the user's unfinished practice of that game, whose id `discarding` must be.
    """
    about = all_games()[game].about
    lesson = _new_practice(user, game, about.settle(about.practice | (options or {})), discarding)
    start(lesson)
    return lesson


@transaction.atomic
def play_again(user: User, table: Table, discarding: int | None = None) -> Lesson:
    """Start a practice game with the history of a finished one, or carry on with it if it has been started."""
    # The lock keeps its ending from being taken back meanwhile.
    table = Table.objects.select_for_update(no_key=True).get(pk=table.pk)
    original = table.lesson
    seat = practicing.seat_to_replay(user, table)
    last_round = practicing.last_round_of(table)

    under_way = user.lessons.filter(replay_of=seat).unfinished().first()
    if under_way:
        return under_way

    lesson = _new_practice(user, original.game, original.options, discarding, replay_of=seat)
    lesson.last_round = last_round
    lesson.save()
    lesson.tables.update(seed=table.seed)
    start(lesson)
    with locked_table(lesson.tables.get().pk) as locked:
        play.call_time_if_due(locked)
    return lesson


def _new_practice(
    user: User, game: str, options: Options, discarding: int | None, replay_of: Seat | None = None
) -> Lesson:
    User.objects.select_for_update(no_key=True).get(pk=user.pk)  # Two tabs take turns.
    unfinished = user.lessons.filter(practice=True, game=game).unfinished().first()
    if unfinished and unfinished.pk != discarding:
        raise WouldDiscard(unfinished)
    practicing.forget_earlier(user, game, sparing=replay_of)

    lesson = user.lessons.create(game=game, options=options, practice=True, move_seconds=0, replay_of=replay_of)
    lesson.players.create(user=user)
    seating.seat_everyone(lesson, USUAL_SEATS, fill=True)
    return lesson


def in_progress_for(student: User) -> Lesson | None:
    """The lesson that a student who signs in should go straight to."""
    lessons = Lesson.objects.for_class_of(student).filter(paused_at=None)
    return lessons.filter(tables__over=False, tables__step_at__gt=timezone.now() - SCHOOL_DAY).first()


def set_timers(lesson: Lesson, timers: Timers) -> None:
    """A new limit for a move also starts every table's timer again."""
    time_zone = timers.time_zone if timers.time_zone in available_timezones() else lesson.time_zone
    bell_at = _today_at(timers.bell, ZoneInfo(time_zone)) if timers.bell is not None else None

    with locked_lesson(lesson):
        if bell_at and bell_at != lesson.bell_at:
            _check_bell(bell_at)
        if timers.move_seconds != lesson.move_seconds:
            lesson.tables.started().update(step_at=lesson.timer_now())

        lesson.bell_at = bell_at
        lesson.time_zone = time_zone
        lesson.move_seconds = timers.move_seconds
        lesson.quick_bots = timers.quick_bots
        lesson.save()
        _reschedule_tables(lesson)


def timers_of(lesson: Lesson) -> Timers:
    """As they are set now, but without a bell that is too near to start or resume with, such as yesterday's."""
    bell = None
    if lesson.bell_at and (lesson.running or deadlines.leaves_time_to_play(lesson.bell_at)):
        bell = lesson.bell_at.astimezone(ZoneInfo(lesson.time_zone)).time()
    return Timers(bell, lesson.time_zone, lesson.move_seconds, lesson.quick_bots)


def start(lesson: Lesson) -> None:
    """Start play, or resume it with every timer where it stood."""
    with locked_lesson(lesson):
        if lesson.running:
            return
        if lesson.bell_at:
            _check_bell(lesson.bell_at)

        roster.follow_class(lesson)
        if lesson.paused_at:
            _resume(lesson, paused_for=timezone.now() - lesson.paused_at)
        else:
            _begin(lesson)
        _reschedule_tables(lesson)


def start_with(lesson: Lesson, timers: Timers) -> None:
    """Set the timers and start. If either is refused, or play is already on, neither is done."""
    with locked_lesson(lesson):
        if not lesson.running:
            set_timers(lesson, timers)
            start(lesson)


def start_table(lesson: Lesson, number: int) -> None:
    """Start a table that was added after the lesson had started. During a pause, it waits with the others."""
    with locked_lesson(lesson):
        table = lesson.tables.filter(number=number, size=0).first()
        if table is None:
            return
        if not lesson.started_at:
            raise Illegal(_("Start the lesson first."))
        if all(seat.is_empty for seat in table.seats.all()):
            raise Illegal(_("Seat someone first."))
        if lesson.bell_at and lesson.running:
            _check_bell(lesson.bell_at)

        seating.close_up(table, starts_at=lesson.timer_now())
        reschedule(table.pk)


def _begin(lesson: Lesson) -> None:
    lesson.started_at = timezone.now()
    lesson.save()
    for table in lesson.tables.all():
        seating.close_up(table, starts_at=lesson.started_at)
    if not Seat.objects.at(lesson).exists():
        raise Illegal(_("Seat someone first."))


def _resume(lesson: Lesson, paused_for: timedelta) -> None:
    lesson.paused_at = None
    lesson.save()
    lesson.tables.started().update(
        started_at=F("started_at") + paused_for,
        step_at=F("step_at") + paused_for,
        screen_turn_at=F("screen_turn_at") + paused_for,
    )


def pause(lesson: Lesson) -> None:
    with locked_lesson(lesson):
        if lesson.running:
            lesson.paused_at = timezone.now()
            lesson.save()
            _reschedule_tables(lesson)


def call_time(lesson: Lesson) -> None:
    """Make this round the last at every table that has started."""
    with locked_lesson(lesson):
        for table in lesson.tables.started():
            play.call_time(table.pk)


def forget_old_lessons() -> None:
    """Delete those that nobody has played for a year. Guests' nicknames go with them."""
    since = timezone.now() - KEPT_FOR
    Lesson.objects.filter(created_at__lt=since).exclude(tables__step_at__gte=since).delete()


def _today_at(time_of_day: time, zone: ZoneInfo) -> datetime:
    return datetime.combine(timezone.localdate(timezone=zone), time_of_day, zone)


def _check_bell(bell_at: datetime) -> None:
    if not deadlines.leaves_time_to_play(bell_at):
        raise Illegal(_("Games end ten minutes before the bell. Give a later time, or leave it empty."))


def _reschedule_tables(lesson: Lesson) -> None:
    for table_id in lesson.tables.started().values_list("pk", flat=True):
        reschedule(table_id)
