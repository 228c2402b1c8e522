"""A student changes class, leaves, or comes back. What they have done stays theirs."""

from collections.abc import Collection, Iterable

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts import classes
from accounts.models import Classroom, User
from accounts.rosters import Pupil
from smg.trading import teams


def destinations(teacher: User, source: Classroom) -> QuerySet[Classroom]:
    """Where they may move that class's students. A co-teacher cannot take one away from its teacher."""
    taught = teacher.taught()
    return taught if source.teacher_id == teacher.pk else taught.filter(teacher=source.teacher_id)


def in_other_classes(teacher: User, classroom: Classroom | None, pupils: Iterable[Pupil]) -> dict[str, User]:
    """By school ID: those on a roster who have an account in another class, from which this teacher may move them."""
    owner = classroom.teacher_id if classroom else teacher.pk
    sources = teacher.taught().filter(Q(teacher=teacher) | Q(teacher=owner))
    if classroom:
        sources = sources.exclude(pk=classroom.pk)
    ids = [pupil.sis_id for pupil in pupils if pupil.sis_id]
    found = User.objects.filter(classroom__in=sources, sis_id__in=ids).select_related("classroom")
    return {student.sis_id: student for student in found.order_by("is_active", "pk")}


@transaction.atomic
def move_students(students: Collection[User], to: Classroom, by: User, *, restore: bool = False) -> None:
    """They arrive without a team. With `restore`, any who were withdrawn come back."""
    sources = {student.classroom for student in students if student.classroom} - {to}
    if not all(destinations(by, source).contains(to) for source in sources):
        raise PermissionDenied("Only a class's own teacher can move its students to another teacher's class.")
    classes.lock(*sources, to)
    moving = User.objects.filter(pk__in=[student.pk for student in students], classroom__in=sources)
    if restore:
        moving.update(is_active=True)
    moving.update(classroom=to, group=None)
    teams.follow_class(*sources, to, by=by)


@transaction.atomic
def set_withdrawn(student: User, withdrawn: bool, by: User) -> None:
    assert student.classroom is not None
    classes.lock(student.classroom)
    User.objects.filter(pk=student.pk).update(is_active=not withdrawn)
    teams.follow_class(student.classroom, by=by)
    student.refresh_from_db()
    if not withdrawn:
        teams.rejoin_finished_teams(student)
