"""Erasing a student or a whole class, with every mention of their names. The books stay whole."""

from collections.abc import Collection
from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import CharField, OuterRef, Subquery, Value
from django.db.models.functions import Cast, Concat
from django.utils.translation import gettext as _

from accounts import classes
from accounts.models import Classroom, SignInFailures, User
from smg.coursework import mentions
from smg.coursework.mentions import Mention
from smg.coursework.names import Names
from smg.once import previews
from smg.trading.models import Order, Team
from smg.trading.teams import follow_class

Subject = User | Classroom


class Removed(NamedTuple):
    students: list[User]
    mentions: list[Mention]  # where they are still named


def preview(subject: Subject, by: User) -> list[Mention]:
    """The mentions that would be left. They are found by erasing, in a transaction that is rolled back."""
    with transaction.atomic():
        removed = _remove(subject, by)
        transaction.set_rollback(True)
    return removed.mentions


def basis_of(subject: Subject, found: Collection[Mention]) -> str:
    return _basis(_students_of(subject), found)


@transaction.atomic
def erase(subject: Subject, by: User, redact: Collection[str] | None = None, previewed: str | None = None) -> None:
    """Delete what is theirs, and take their names out of other people's words.

    `redact` has the keys of the mentions to take the name out of. None means all but the doubtful ones.
    """
    removed = _remove(subject, by)
    if previewed is not None and previewed != _basis(removed.students, removed.mentions):
        raise previews.PreviewChanged(_("Things have changed since you opened this page, so nothing was erased."))

    if redact is None:
        chosen = [mention for mention in removed.mentions if not mention.is_doubtful]
    else:
        chosen = [mention for mention in removed.mentions if mention.key in redact]
    mentions.redact(chosen)

    renamed_groups = [mention.row for mention in chosen if mention.source.model == "accounts.Group"]
    follow_class(*Classroom.objects.filter(groups__in=renamed_groups).distinct(), by=by)


def _basis(students: Collection[User], found: Collection[Mention]) -> str:
    return previews.basis([student.pk for student in students], [mention.key for mention in found])


def _students_of(subject: Subject) -> list[User]:
    if isinstance(subject, Classroom):
        return list(subject.students.order_by("pk"))
    return list(User.objects.filter(pk=subject.pk))


def _remove(subject: Subject, by: User) -> Removed:
    """Delete what is theirs."""
    classroom = subject if isinstance(subject, Classroom) else subject.classroom
    assert classroom is not None
    classes.lock(classroom)
    if classroom.teacher_id != by.pk:
        raise PermissionDenied(_("Only a class's own teacher can erase it or its students."))

    students = _students_of(subject)
    searches = mentions.searches_for(students, by)
    _delete_students(students, classroom, by)
    if subject is classroom:
        _delete_class(classroom)
    return Removed(students, mentions.find(searches))


def _delete_students(students: list[User], classroom: Classroom, by: User) -> None:
    accounts = User.objects.filter(pk__in=[student.pk for student in students])
    # They leave their teams first, so that a program's log has the change.
    accounts.update(is_active=False, group=None)
    follow_class(classroom, by=by)

    Order.objects.filter(entered_by__in=students).update(note="")
    _forget_sign_ins(students)
    accounts.delete()


def _delete_class(classroom: Classroom) -> None:
    # Its teams lose their names too, since children name teams after themselves.
    before, _number, after = _("Team {number}").partition("{number}")
    Team.objects.filter(classroom=classroom).update(name=Concat(Value(before), Cast("pk", CharField()), Value(after)))

    # Those who had moved on keep their grades, in their present class's gradebook.
    present_class = User.objects.filter(pk=OuterRef("student")).values("classroom")
    classroom.enrollments.update(classroom=Subquery(present_class))
    Classroom.objects.filter(pk=classroom.pk).delete()


def _forget_sign_ins(students: Collection[User]) -> None:
    """Children also type their whole name where the username goes."""
    names = Names(students)
    usernames = {student.username for student in students}
    tried = set(SignInFailures.objects.values_list("username", flat=True))
    someone_elses = set(User.objects.filter(username__in=tried).values_list("username", flat=True)) - usernames
    theirs = [name for name in tried - someone_elses if names.places_in(name)]
    SignInFailures.objects.filter(username__in=theirs).delete()
