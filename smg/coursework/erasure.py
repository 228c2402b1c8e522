"""Erasing a student or a whole class, with every mention of their names. The books stay whole."""

from collections.abc import Collection

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import CharField, OuterRef, Subquery, Value
from django.db.models.functions import Cast, Concat

from accounts import classes
from accounts.models import Classroom, SignInFailures, User
from smg.coursework import mentions
from smg.coursework.mentions import Mention
from smg.coursework.names import Names
from smg.once import previews
from smg.trading.models import Order, Team
from smg.trading.teams import follow_class

Subject = User | Classroom


def preview(subject: Subject, by: User) -> list[Mention]:
    """The mentions that would be left. It is found out by erasing, in a transaction that is rolled back."""
    with transaction.atomic():
        _, left = _remove(subject, by)
        transaction.set_rollback(True)
    return left


def basis_of(subject: Subject, found: Collection[Mention]) -> str:
    return _basis(_students_of(subject), found)


def _basis(students: Collection[User], found: Collection[Mention]) -> str:
    return previews.basis([student.pk for student in students], [mention.key for mention in found])


def _students_of(subject: Subject) -> list[User]:
    if isinstance(subject, Classroom):
        return list(subject.students.order_by("pk"))
    return list(User.objects.filter(pk=subject.pk))


@transaction.atomic
def erase(subject: Subject, by: User, redact: Collection[str] | None = None, previewed: str | None = None) -> None:
    """`redact` has the keys of the mentions to take the name out of. None means all but the doubtful ones."""
    students, left = _remove(subject, by)
    previews.require_unchanged(previewed, _basis(students, left))
    if redact is None:
        redact = {mention.key for mention in left if not mention.is_doubtful}
    chosen = [mention for mention in left if mention.key in redact]
    mentions.redact(chosen)
    renamed = [mention.row for mention in chosen if mention.source.model == "accounts.Group"]
    follow_class(*Classroom.objects.filter(groups__in=renamed).distinct(), by=by)


def _remove(subject: Subject, by: User) -> tuple[list[User], list[Mention]]:
    """Delete what is theirs. Returns who they were, and where they are still named."""
    classroom = subject if isinstance(subject, Classroom) else subject.classroom
    assert classroom is not None
    classes.lock(classroom)
    if classroom.teacher_id != by.pk:
        raise PermissionDenied("Only a class's own teacher can erase it or its students.")
    students = _students_of(subject)
    reaches = mentions.reach_of(students, by)

    # They leave their teams first, so that a program's log has the change.
    theirs = User.objects.filter(pk__in=[student.pk for student in students])
    theirs.update(is_active=False, group=None)
    follow_class(classroom, by=by)
    Order.objects.filter(entered_by__in=students).update(note="")
    _forget_sign_ins(students)
    theirs.delete()
    if subject is classroom:  # Its teams lose their names too, since children name teams after themselves.
        Team.objects.filter(classroom=classroom).update(name=Concat(Value("Team "), Cast("pk", CharField())))
        # Those who had moved on keep their marks, in their present class's gradebook.
        present_class = User.objects.filter(pk=OuterRef("student")).values("classroom")
        classroom.enrollments.update(classroom=Subquery(present_class))
        Classroom.objects.filter(pk=classroom.pk).delete()
    return students, mentions.find(reaches)


def _forget_sign_ins(students: Collection[User]) -> None:
    """Children also type their whole name where the username goes."""
    names = Names(students)
    usernames = {student.username for student in students}
    tried = set(SignInFailures.objects.values_list("username", flat=True))
    someone_elses = set(User.objects.filter(username__in=tried).values_list("username", flat=True)) - usernames
    SignInFailures.objects.filter(
        username__in=[name for name in tried - someone_elses if names.places_in(name)]
    ).delete()
