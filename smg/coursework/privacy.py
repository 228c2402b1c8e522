"""Exporting what is stored about students, and purging classes that have gone quiet."""

from datetime import timedelta
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.invitations import mail
from accounts.models import Classroom, User
from smg.coursework import erasure
from smg.coursework.models import OtherDraft
from smg.trading.models import Team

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
            "enrollments": list(
                student.enrollments.values("competition__name", "classroom__name", "team__name", "began_at", "ended_at")
            ),
            "other_drafts": list(OtherDraft.objects.filter(entry__student=student).values("entry__week", "text")),
            "orders": list(
                student.orders.values("team__name", "created_at", "side", "symbol", "quantity", "status", "note")
            ),
            "journal": list(
                student.journal.values(
                    "competition__name", "week", "draft", "text", "text_in_time", "comment", "excused"
                )
            ),
            "price_reports": list(student.report_messages.values("at", "text")),
            "board_games": list(student.plays.values("lesson__game", "lesson__created_at", "seat__table__number")),
            "watchlist": list(student.watches.values_list("security__symbol", flat=True)),
        }
        for student in students
    ]


def quiet_classes() -> QuerySet[Classroom]:
    since = timezone.now() - QUIET_FOR
    signed_in = User.objects.filter(classroom=OuterRef("pk"), last_login__gte=since)
    played = Team.objects.filter(
        classroom=OuterRef("pk"), competition__market__source="live", competition__ends_at__gte=since
    )
    return Classroom.objects.filter(~Exists(signed_in), ~Exists(played), active_at__lt=since)


def give_purge_notice(teacher: User) -> list[Classroom]:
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
            erasure.erase(classroom, classroom.teacher)
