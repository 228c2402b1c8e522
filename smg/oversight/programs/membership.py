"""Starting a program, and letting teachers into it."""

from collections.abc import Iterable
from typing import NamedTuple

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Count
from django.utils.translation import gettext as _

from accounts.ids import as_code, new_code
from accounts.models import Participant, Program, Role, User
from smg.common import bulk
from smg.oversight.programs import labels, placing
from smg.oversight.programs.locks import lock_program
from smg.oversight.programs.placing import Place
from smg.oversight.programs.search import NOT_REMOVED, WAITING

CODE_LENGTH = 8
ROLES_TO_INVITE = (Role.TEACHER, Role.COORDINATOR)


class TeacherCount(NamedTuple):
    everyone: int  # approved or waiting
    waiting: int


@transaction.atomic
def create_program(coordinator: User, name: str) -> Program:
    """It starts with the usual divisions, which the coordinator can rename or remove."""
    if coordinator.role != Role.COORDINATOR:
        raise PermissionDenied(_("Only a coordinator can start a program."))

    program = Program.objects.create(name=name, code=new_code(CODE_LENGTH))
    program.coordinators.add(coordinator)
    labels.add(program, divisions=[_("Grades 4–5"), _("Grades 6–8"), _("Grades 9–12"), _("Adult")])
    return program


@transaction.atomic
def join(teacher: User, code: str, school: str, town: str = "") -> Participant:
    """Ask to join. Asking again changes nothing, but can give a school to a teacher who has none."""
    program = Program.objects.filter(code=as_code(code)).first()
    if program is None:
        raise ValidationError({"code": _("No program has this code. Check it with your coordinator.")})

    lock_program(program)
    participant, _is_new = program.participants.get_or_create(teacher=teacher)
    if participant.state == Participant.State.REMOVED:
        refusal = _("The coordinator has not let you into {program}. Ask them to invite you.")
        raise ValidationError({"code": refusal.format(program=program)})

    if school and not participant.school_id:
        placing.place_teachers(program, [participant.pk], Place(school=school, town=town))
        participant.refresh_from_db()
    return participant


@transaction.atomic
def change_teachers(program: Program, ids: Iterable[int], place: Place, approved: bool | None = None) -> int:
    """Place some participants, give or take back their approval, or both. Returns how many were changed.

    Approval also lets back a teacher who was refused or removed.
    """
    if place.is_blank and approved is None:
        return 0

    ids = list(ids)
    count = placing.place_teachers(program, ids, place)
    chosen = program.participants.filter(pk__in=bulk.among(ids))
    if approved:
        chosen.update(approved=True, removed_at=None)
    elif approved is False:
        chosen.update(approved=False)
    return count


def count_teachers(program: Program) -> TeacherCount:
    counts = program.participants.aggregate(
        everyone=Count("pk", filter=NOT_REMOVED),
        waiting=Count("pk", filter=WAITING),
    )
    return TeacherCount(**counts)
