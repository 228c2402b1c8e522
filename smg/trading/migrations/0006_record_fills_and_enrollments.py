from datetime import datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations
from django.db.models import F, Max, OuterRef, Q, Subquery, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

EASTERN = ZoneInfo("America/New_York")


def keep_unseen_notices(apps: Any, editor: Any) -> None:
    """A student's notices start again from the first order that they had not seen settled."""
    orders = apps.get_model("trading", "Order").objects
    orders.exclude(status="pending").update(changed_at=F("created_at"))
    unseen = Q(settled_at__gt=OuterRef("seen_through")) | Q(pk__gt=OuterRef("seen_order"))
    first = orders.filter(unseen, team=OuterRef("team")).exclude(status="pending").order_by("pk").values("created_at")
    memberships = apps.get_model("trading", "Membership").objects
    memberships.update(notices_from=Coalesce(Subquery(first[:1]), Value(timezone.now())))


def record_outcomes(apps: Any, editor: Any) -> None:
    orders = apps.get_model("trading", "Order").objects
    orders.filter(voided=True).update(reason="voided")
    cancelled = orders.filter(status="cancelled", reason="")
    cancelled.filter(message__endswith="is now blocked.").update(reason="blocked")
    cancelled.update(reason="by_team")
    orders.filter(quote__isnull=False, quoted_at=None).update(corrected_price=F("quote"), quote=None)

    filled = orders.filter(status="filled")
    filled.filter(Q(cut_to=0) | Q(quantity=0) | Q(price=None)).update(
        status="cancelled",
        reason="cut_to_nothing",
        message="There was nothing left for this order to trade.",
        price=None,
    )
    filled.update(filled_quantity=Coalesce("cut_to", "quantity"), source="close")
    # Each of these overrides those before it. Every open is before noon, and every close after it.
    with timezone.override(EASTERN):
        filled.filter(Q(settled_at__hour__lt=12) | Q(due_at=F("entered_at"), closes_at=None)).update(source="open")
    filled.exclude(quoted_at=None).update(source="quote")
    filled.filter(forced=True).update(source="forced_sale")
    filled.exclude(corrected_price=None).update(source="correction")

    orders.filter(status="pending", forced=False, team__disqualified=True).update(
        status="cancelled",
        reason="disqualified",
        message="Your team was disqualified before this order was priced.",
        settled_at=F("entered_at"),
        changed_at=timezone.now(),
    )


def limit_award_conditions(apps: Any, editor: Any) -> None:
    competitions = apps.get_model("trading", "Competition").objects
    limits = {
        "first_trade_by_week": 300,
        "holdings_by_week": 300,
        "min_trades": 10_000,
        "min_holdings": 1000,
        "award_places": 1000,
    }
    for name, most in limits.items():
        competitions.filter(**{f"{name}__gt": most}).update(**{name: most})
    competitions.filter(award_places=0).update(award_places=1)


def enroll_students(apps: Any, editor: Any) -> None:
    enrollment = apps.get_model("trading", "Enrollment")
    for competition in apps.get_model("trading", "Competition").objects.all():
        began_at = datetime.combine(competition.starts_on, time(), EASTERN)
        rows = [
            enrollment(
                competition=competition,
                student_id=student,
                classroom_id=classroom,
                team_id=team,
                began_at=began_at,
                ended_at=ended_at,
            )
            for student, classroom, team, ended_at in _stretches(apps, competition)
        ]
        enrollment.objects.bulk_create(rows, batch_size=1000)


def _stretches(apps: Any, competition: Any) -> list[tuple[int, int | None, int | None, datetime | None]]:
    """Who was where, as far as memberships, orders and journals show. Each student's latest comes last."""
    members = competition.memberships.filter(user__role="student").values_list("user", "team__classroom", "team")
    current = {student: (student, classroom, team, None) for student, classroom, team in members}

    orders = apps.get_model("trading", "Order").objects.filter(
        team__competition=competition, entered_by__role="student"
    )
    traded = list(orders.values_list("entered_by", "team__classroom", "team").annotate(Max("entered_at")))
    has_worked = {student for student, *_ in traded} | set(competition.journals.values_list("student", flat=True))

    team_of_group = dict(competition.teams.exclude(group=None).values_list("group", "pk"))
    entered = set(competition.classrooms.values_list("pk", flat=True))
    in_its_classes = Q(classroom__in=competition.classrooms.all()) | Q(
        classroom__in=competition.teams.values("classroom")
    )
    students = apps.get_model("accounts", "User").objects.filter(in_its_classes)
    finished = competition.now >= competition.ends_at
    for student, classroom, group, is_active in students.values_list("pk", "classroom", "group", "is_active"):
        still_here = is_active and not finished and classroom in entered
        if student not in current and (still_here or student in has_worked):
            team = None if still_here else team_of_group.get(group)
            current[student] = (student, classroom, team, None if is_active else competition.now)

    earlier = [row for row in traded if row[0] not in current or current[row[0]][2] != row[2]]
    return [*sorted(earlier, key=lambda row: row[3]), *current.values()]


class Migration(migrations.Migration):
    dependencies = [("trading", "0005_fills_and_enrollments"), ("coursework", "0001_initial")]

    operations = [
        migrations.RunPython(keep_unseen_notices),
        migrations.RunPython(record_outcomes),
        migrations.RunPython(limit_award_conditions),
        migrations.RunPython(enroll_students),
    ]
