"""Keeping a class's lessons in step with who is in the class."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from accounts.models import Classroom, User
from games.lessons import names, seating
from games.lessons.locking import locked_lesson
from games.lessons.models import Lesson, Player
from games.rules import all_games


def follow_class(lesson: Lesson) -> None:
    """Let go of students who have left the class, and take in those who have joined it. Hold the lesson's lock."""
    if lesson.classroom_id is not None:
        _dismiss_those_who_left(lesson)
        seating.enroll_class(lesson)


def follow_students(student_ids: Collection[int], **_signal: object) -> None:
    """These students may have left their class, come back to it, or changed their names."""
    players = Player.objects.filter(user__in=student_ids, lesson__practice=False)
    joinable = _joinable().filter(classroom__students__in=student_ids)
    for lesson in Lesson.objects.filter(Q(pk__in=players.values("lesson")) | Q(pk__in=joinable)).order_by("pk"):
        with locked_lesson(lesson):
            _dismiss_those_who_left(lesson)
            if lesson.about.whole_class:
                seating.enroll_class(lesson)
            lesson.players.filter(_is_in_class_of(lesson), gone=True).update(gone=False)
            names.tell_apart(lesson)


def seat_arrivals(classroom: Classroom, **_signal: object) -> None:
    """Students have come into this class. Its whole-class games have a seat waiting for each."""
    for lesson in _joinable().filter(classroom=classroom).order_by("pk"):
        with locked_lesson(lesson):
            seating.enroll_class(lesson)


def _joinable() -> QuerySet[Lesson]:
    slugs = [slug for slug, rules in all_games().items() if rules.about.whole_class]
    return Lesson.objects.open_to_guests().filter(game__in=slugs)


def let_go_of_user(instance: User, **_signal: object) -> None:
    """An account is about to be deleted. Its seats are given up."""
    for player in instance.plays.filter(gone=False, lesson__practice=False).select_related("lesson").order_by("lesson"):
        with locked_lesson(player.lesson):
            # When a whole class is erased, this frees all of its seats at once.
            _dismiss_those_who_left(player.lesson, also=[player.pk])


def _dismiss_those_who_left(lesson: Lesson, also: Collection[int] = ()) -> None:
    students = lesson.players.filter(user__isnull=False, gone=False)
    left = students.exclude(_is_in_class_of(lesson)).values_list("pk", flat=True)
    seating.dismiss(lesson, {*left, *also})


def _is_in_class_of(lesson: Lesson) -> Q:
    return Q(user__classroom=lesson.classroom_id, user__is_active=True)
