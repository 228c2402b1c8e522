"""A program's regions, divisions and teachers."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.ids import as_code, new_code
from accounts.models import Participant, Program, Role, User
from smg.market.models import new_revision
from smg.trading.models import Competition, Team

DIVISIONS = ("Grades 4–5", "Grades 6–8", "Grades 9–12", "Adult")
MAX_LABELS = 200


@transaction.atomic
def create_program(coordinator: User, name: str) -> Program:
    if coordinator.role != Role.COORDINATOR:
        raise PermissionDenied("Only a coordinator can start a program.")
    program = Program.objects.create(name=name, code=new_code(8))
    program.coordinators.add(coordinator)
    set_labels(program, "divisions", list(DIVISIONS))
    return program


@transaction.atomic
def set_labels(program: Program, kind: str, names: list[str]) -> None:
    """`kind` is "regions" or "divisions". One that teams are in cannot be dropped."""
    labels, names = getattr(program, kind), list(dict.fromkeys(name.strip() for name in names if name.strip()))
    if len(names) > MAX_LABELS or any(len(name) > 100 for name in names):
        raise ValidationError({kind: f"Give at most {MAX_LABELS}, of up to 100 characters each."})
    dropped, field = labels.exclude(name__in=names), kind.removesuffix("s")
    if used := Team.objects.filter(**{f"{field}__in": dropped}).values_list(f"{field}__name", flat=True).first():
        raise ValidationError({kind: f"Teams are in {used}. Move them before you remove it."})
    dropped.delete()
    for name in names:
        labels.get_or_create(name=name)


def join(teacher: User, code: str, school: str) -> Participant:
    if (program := Program.objects.filter(code=as_code(code)).first()) is None:
        raise ValidationError({"code": "No program has this code. Check it with your coordinator."})
    participant, _ = program.participants.get_or_create(teacher=teacher, defaults={"school": school})
    if school and not participant.school:
        place_teachers(program.participants.filter(pk=participant.pk), {"school": school})
    return participant


@transaction.atomic
def place_teachers(participants: QuerySet[Participant], changes: dict[str, Any]) -> int:
    """Approve them, or set their school, region or division, which their teams take too."""
    chosen = list(participants.values_list("pk", "program", "teacher"))
    if place := {name: value for name, value in changes.items() if name != "approved"}:
        theirs = Q(
            competition__program__in={row[1] for row in chosen}, classroom__teacher__in=[row[2] for row in chosen]
        )
        place_teams(Team.objects.filter(theirs), place)
    return Participant.objects.filter(pk__in=[row[0] for row in chosen]).update(**changes) if changes else 0


@transaction.atomic
def place_teams(teams: QuerySet[Team], changes: dict[str, Any]) -> int:
    if not changes:
        return 0
    open_ones = Competition.objects.filter(pk__in=teams.values("competition"), published_at=None)
    open_ones.update(ranks_revision=new_revision())
    return Team.objects.filter(pk__in=teams.values("pk"), competition__published_at=None).update(**changes)


def filter_teachers(program: Program, sent: dict[str, Any]) -> QuerySet[Participant]:
    found = program.participants.filter(**{name: sent[name] for name in ("region", "division") if sent.get(name)})
    if text := sent.get("q"):
        found = found.filter(
            Q(school__icontains=text) | Q(teacher__first__icontains=text) | Q(teacher__email__icontains=text)
        )
    if sent.get("state") == "waiting":
        found = found.filter(approved=False)
    return found.select_related("teacher", "region", "division").order_by("approved", "school", "pk")


TEAM_STATES = {
    "not_traded": ("Have not traded", Q(first_fill_on=None)),
    "margin_call": ("On margin call", Q(margin_call_since__isnull=False)),
    "disqualified": ("Disqualified", Q(disqualified=True)),
}


def filter_teams(teams: QuerySet[Team], sent: dict[str, Any]) -> QuerySet[Team]:
    found = teams.filter(ranked=True, **{name: sent[name] for name in ("region", "division") if sent.get(name)})
    if text := sent.get("q"):
        found = found.filter(
            Q(name__icontains=text) | Q(school__icontains=text) | Q(classroom__teacher__first__icontains=text)
        )
    if state := TEAM_STATES.get(sent.get("state") or ""):
        found = found.filter(state[1])
    return found.select_related("classroom__teacher", "region", "division").order_by("school", "name", "pk")


def teachers_of(program: Program | None, teams: QuerySet[Team]) -> QuerySet[Participant]:
    found = Participant.objects.filter(program=program, teacher__in=teams.order_by().values("classroom__teacher"))
    return found.select_related("teacher", "region", "division").order_by("school", "pk")


def contact_rows(participants: QuerySet[Participant]) -> Iterator[list[Any]]:
    yield ["Teacher", "Email", "School", "Region", "Division"]
    for row in participants:
        yield [str(row.teacher), row.teacher.email, row.school, str(row.region or ""), str(row.division or "")]
