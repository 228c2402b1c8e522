"""Starting a program, letting teachers in, and finding its teachers and teams."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.ids import as_code, new_code
from accounts.models import Classroom, Participant, Program, Role, User
from smg.common import bulk
from smg.oversight.programs import places, placing
from smg.reports.namesakes import told_apart
from smg.reports.rankings import Among
from smg.trading.models import Team


class State(NamedTuple):
    label: str
    test: Q


States = dict[str, State]

DIVISIONS = ("Grades 4–5", "Grades 6–8", "Grades 9–12", "Adult")
PLACE_FIELDS = ("school", "region", "division")
TEACHER_STATES = {
    "waiting": State("Waiting for approval", Q(approved=False, removed_at=None)),
    "removed": State("Refused or removed", Q(approved=False, removed_at__isnull=False)),
}
TEAM_STATES = {
    "not_traded": State("Have not traded", Q(first_fill_on=None)),
    "margin_call": State("On margin call", Q(margin_call_since__isnull=False)),
    "disqualified": State("Disqualified", Q(disqualified=True)),
}
IN_THE_PROGRAM = Q(approved=True) | Q(removed_at=None)


@transaction.atomic
def create_program(coordinator: User, name: str) -> Program:
    if coordinator.role != Role.COORDINATOR:
        raise PermissionDenied("Only a coordinator can start a program.")
    program = Program.objects.create(name=name, code=new_code(8))
    program.coordinators.add(coordinator)
    places.add_labels(program, {"divisions": DIVISIONS})
    return program


@transaction.atomic
def join(teacher: User, code: str, school: str, town: str = "") -> Participant:
    """Ask to join. Asking again changes nothing, but can give a school to one who has none."""
    program = Program.objects.filter(code=as_code(code)).first()
    if program is None:
        raise ValidationError({"code": "No program has this code. Check it with your coordinator."})
    placing.lock_program(program)
    participant, _ = program.participants.get_or_create(teacher=teacher)
    if participant.state == "removed":
        raise ValidationError({"code": f"The coordinator has not let you into {program}. Ask them to invite you."})
    if school and not participant.school_id:
        placing.place_teachers(program, [participant.pk], {"school": school, "town": town})
        participant.refresh_from_db()
    return participant


@transaction.atomic
def change_teachers(program: Program, ids: Iterable[int], place: placing.Place, approved: bool | None = None) -> int:
    """Place them, approve them, or both. Returns how many were changed."""
    if not place and approved is None:
        return 0
    ids = list(ids)
    count = placing.place_teachers(program, ids, place)
    chosen = program.participants.filter(pk__in=bulk.among(ids))
    if approved:
        chosen.update(approved=True, removed_at=None)
    elif approved is False:
        chosen.update(approved=False)
    return count


def list_filters_in_words(sent: dict[str, Any], states: States) -> dict[str, str]:
    """Each filter that is in force on a list of teachers or teams."""
    words = Among(school=sent.get("school"), region=sent.get("region"), division=sent.get("division")).in_words()
    if state := states.get(sent.get("state") or ""):
        words["Only"] = state.label
    if sent.get("q"):
        words["Search"] = sent["q"]
    return words


def _in_place(sent: dict[str, Any]) -> Q:
    return Q(**{name: sent[name] for name in PLACE_FIELDS if sent.get(name)})


def _at_school(text: str) -> Q:
    return Q(school__name__icontains=text) | Q(school__town__icontains=text)


def filter_teachers(program: Program, sent: dict[str, Any]) -> QuerySet[Participant]:
    """Those who were refused or removed are listed only when they are asked for."""
    found = program.participants.filter(_in_place(sent))
    if text := sent.get("q"):
        found = found.filter(_at_school(text) | Q(teacher__first__icontains=text) | Q(teacher__email__icontains=text))
    state = TEACHER_STATES.get(sent.get("state") or "")
    found = found.filter(state.test if state else IN_THE_PROGRAM)
    return found.select_related("teacher", *PLACE_FIELDS).order_by("approved", "school__key", "school", "pk")


def filter_teams(teams: QuerySet[Team], sent: dict[str, Any]) -> QuerySet[Team]:
    found = teams.filter(_in_place(sent), ranked=True)
    if text := sent.get("q"):
        found = found.filter(_at_school(text) | Q(name__icontains=text) | Q(classroom__teacher__first__icontains=text))
    if state := TEAM_STATES.get(sent.get("state") or ""):
        found = found.filter(state.test)
    return found.select_related("classroom__teacher", *PLACE_FIELDS).order_by("school__key", "school", "name", "pk")


def contacts_of_teachers(program: Program, participants: QuerySet[Participant]) -> Iterator[list[Any]]:
    """Rows for a file, each with the classes that the teacher has entered in the program."""
    entered = Classroom.objects.filter(competitions__program=program, teacher__in=participants.values("teacher"))
    return _contact_rows(participants, entered.distinct())


def contacts_of_teams(program: Program | None, teams: QuerySet[Team]) -> Iterator[list[Any]]:
    """Rows for a file, each with the teacher's classes that these teams are in."""
    classrooms = Classroom.objects.filter(pk__in=teams.order_by().values("classroom"))
    participants = Participant.objects.filter(program=program, teacher__in=classrooms.values("teacher"))
    return _contact_rows(
        participants.select_related("teacher", *PLACE_FIELDS).order_by("school__key", "pk"), classrooms
    )


def _contact_rows(participants: QuerySet[Participant], classrooms: QuerySet[Classroom]) -> Iterator[list[Any]]:
    classes: dict[int, dict[int, str]] = defaultdict(dict)
    for pk, name, teacher in classrooms.values_list("pk", "name", "teacher"):
        classes[teacher][pk] = name
    yield ["Teacher", "Email", "School", "Region", "Division", "Class", "Town", "Teacher ID"]
    for row in participants:
        yield [
            str(row.teacher),
            row.teacher.email,
            row.school_name,
            str(row.region or ""),
            str(row.division or ""),
            "; ".join(told_apart(classes[row.teacher_id]).values()),
            row.town,
            row.teacher_id,
        ]
