"""Exporting what is stored about students, and purging classes that have gone quiet."""

from datetime import timedelta

from django.apps import apps
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.invitations import mail
from accounts.models import Classroom, User
from smg.coursework import erasure
from smg.coursework.models import OtherDraft
from smg.rules.money import price_decimal
from smg.trading.models import Order, Team

QUIET_FOR = timedelta(days=365)
NOTICE = timedelta(days=30)


def export(student: User) -> dict[str, object]:
    """Everything that is stored about them but the password's hash, ready to be written as JSON."""
    teams = student.memberships.values("competition__name", "team__name")
    enrollments = student.enrollments.values(
        "competition__name", "classroom__name", "team__name", "began_at", "ended_at"
    )
    other_drafts = OtherDraft.objects.filter(entry__student=student).values("entry__week", "text")
    orders = [_order_as_entered(order) for order in student.orders.select_related("team").order_by("pk")]
    journal = student.journal.values("competition__name", "week", "draft", "text", "text_in_time", "comment", "excused")
    board_games = student.plays.values("lesson__game", "lesson__created_at", "seat__table__number")
    moves = apps.get_model("lessons.Logged").objects.filter(player__user=student).order_by("table", "number")
    return {
        "first": student.first,
        "last": student.last,
        "school_id": student.sis_id,
        "username": student.username,
        "class": str(student.classroom or ""),
        "withdrawn": not student.is_active,
        "last_signed_in": student.last_login,
        "accepted_rules": student.accepted_rules_at,
        "teams": list(teams),
        "enrollments": list(enrollments),
        "other_drafts": list(other_drafts),
        "orders": orders,
        "journal": list(journal),
        "price_reports": list(student.report_messages.values("at", "text")),
        "board_games": list(board_games),
        "board_game_moves": list(moves.values("table__lesson__game", "table__number", "number", "name", "args")),
        "watchlist": list(student.watches.values_list("security__symbol", flat=True)),
    }


def _order_as_entered(order: Order) -> dict[str, object]:
    return {
        "team__name": order.team.name,
        "created_at": order.created_at,
        "side": order.side,
        "symbol": order.symbol,
        "quantity": order.quantity,
        "limit_price": order.limit and price_decimal(order.limit),
        "stop_price": order.stop and price_decimal(order.stop),
        "trail": order.trail_share,
        "good_until": order.good_until,
        "status": order.status,
        "note": order.note,
    }


def quiet_classes() -> QuerySet[Classroom]:
    """Those that for a year no teacher has changed, no student has signed in to, and no live competition has had."""
    since = timezone.now() - QUIET_FOR
    signed_in = User.objects.filter(classroom=OuterRef("pk"), last_login__gte=since)
    played = Team.objects.filter(
        classroom=OuterRef("pk"),
        competition__market__source="live",
        competition__ends_at__gte=since,
    )
    return Classroom.objects.filter(~Exists(signed_in), ~Exists(played), active_at__lt=since)


def give_purge_notice(teacher: User) -> list[Classroom]:
    """The teacher's classes that will be erased. Showing them this list starts the notice period."""
    quiet = quiet_classes().filter(teacher=teacher)
    quiet.filter(Q(told_at=None) | Q(told_at__lt=F("active_at"))).update(told_at=timezone.now())
    return list(quiet)


def keep(classroom: Classroom) -> None:
    """Call off the purge of a class for another year."""
    Classroom.objects.filter(pk=classroom.pk).update(active_at=timezone.now(), told_at=None)


def purge() -> None:
    """Mail the teachers of classes that have gone quiet, and erase each class whose notice has run out."""
    in_use_again = Classroom.objects.exclude(told_at=None).exclude(pk__in=quiet_classes())
    in_use_again.update(told_at=None)

    for classroom in quiet_classes().select_related("teacher"):
        if classroom.told_at is None:
            _mail_notice(classroom)
        elif classroom.told_at + NOTICE < timezone.now():
            erasure.erase(classroom, classroom.teacher)


def _mail_notice(classroom: Classroom) -> None:
    """The notice period starts only if the mail is sent. Otherwise it waits for the teacher's home page."""
    subject = _("A class of yours will be erased")
    body = _(
        "Nobody has used your class “{classroom}” for a year, so its students and their journals will be "
        "erased in {days} days. To keep or export it, sign in and see your home page."
    )
    if mail(classroom.teacher.email, subject, body.format(classroom=classroom, days=NOTICE.days)):
        Classroom.objects.filter(pk=classroom.pk).update(told_at=timezone.now())
