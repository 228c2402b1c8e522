"""Exporting and erasing students, and purging classes that have gone quiet. The books stay whole."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import CharField, Exists, F, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Cast, Concat
from django.utils import timezone

from accounts.invitations import mail
from accounts.models import Classroom, SignInFailures, User
from smg.trading.models import Order, Team
from smg.trading.teams import follow_class

QUIET_FOR = timedelta(days=365)
NOTICE = timedelta(days=30)


def export(students: QuerySet[User]) -> list[dict[str, Any]]:
    """Everything that is stored about them, but the password's hash."""
    return [
        {
            "first": student.first,
            "last": student.last,
            "school_id": student.sis_id,
            "username": student.username,
            "class": str(student.classroom or ""),
            "withdrawn": not student.is_active,
            "last_signed_in": student.last_login,
            "accepted_rules": student.accepted_rules_at,
            "teams": list(student.memberships.values("competition__name", "team__name")),
            "orders": list(
                student.orders.values("team__name", "created_at", "side", "symbol", "quantity", "status", "note")
            ),
            "journal": list(student.journal.values("competition__name", "week", "draft", "text", "comment", "excused")),
            "price_reports": list(student.report_messages.values("at", "text")),
            "board_games": list(student.plays.values("lesson__game", "lesson__created_at", "seat__table__number")),
            "watchlist": list(student.watches.values_list("security__symbol", flat=True)),
        }
        for student in students
    ]


def _erase(students: QuerySet[User]) -> None:
    Order.objects.filter(entered_by__in=students).update(note="")
    SignInFailures.objects.filter(username__in=students.values("username")).delete()
    students.delete()


@transaction.atomic
def erase_student(student: User) -> None:
    _erase(User.objects.filter(pk=student.pk))
    if student.classroom:
        follow_class(student.classroom)


@transaction.atomic
def erase_class(classroom: Classroom) -> None:
    """Its teams lose their names too, since children name teams after themselves."""
    _erase(User.objects.filter(classroom=classroom))
    follow_class(classroom)
    Team.objects.filter(classroom=classroom).update(name=Concat(Value("Team "), Cast("pk", CharField())))
    classroom.delete()


def quiet_classes() -> QuerySet[Classroom]:
    since = timezone.now() - QUIET_FOR
    signed_in = User.objects.filter(classroom=OuterRef("pk"), last_login__gte=since)
    played = Team.objects.filter(
        classroom=OuterRef("pk"), competition__market__source="live", competition__ends_at__gte=since
    )
    return Classroom.objects.filter(~Exists(signed_in), ~Exists(played), active_at__lt=since)


def tell(teacher: User) -> list[Classroom]:
    """The teacher's classes that will be erased. Showing them this list starts the notice period."""
    quiet = quiet_classes().filter(teacher=teacher)
    quiet.filter(Q(told_at=None) | Q(told_at__lt=F("active_at"))).update(told_at=timezone.now())
    return list(quiet)


def keep(classroom: Classroom) -> None:
    Classroom.objects.filter(pk=classroom.pk).update(active_at=timezone.now(), told_at=None)


def purge() -> None:
    Classroom.objects.exclude(told_at=None).exclude(pk__in=quiet_classes()).update(told_at=None)
    for classroom in quiet_classes().select_related("teacher"):
        if classroom.told_at is None:
            body = (
                f"Nobody has used your class “{classroom}” for a year, so its students and their journals will be "
                f"erased in {NOTICE.days} days. To keep or export it, sign in and see your home page."
            )
            if mail(classroom.teacher.email, "A class of yours will be erased", body):
                Classroom.objects.filter(pk=classroom.pk).update(told_at=timezone.now())
        elif classroom.told_at + NOTICE < timezone.now():
            erase_class(classroom)
