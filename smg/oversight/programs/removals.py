"""Refusing a teacher who asked to join a program, or removing one who is in it."""

from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts.models import Classroom, Participant, User
from smg.once import previews
from smg.oversight.programs.placing import lock_competitions, lock_program
from smg.trading import entries
from smg.trading.errors import Conflict
from smg.trading.interventions import log
from smg.trading.models import Competition
from smg.wording import log as lines


class Playing(NamedTuple):
    competition: Competition
    classroom: Classroom
    teams: int


def classes_playing(participant: Participant) -> list[Playing]:
    """The teacher's own classes in the program's unfinished competitions, archived ones included."""
    found = []
    for competition in participant.program.competitions.select_related("market").order_by("pk"):
        if competition.has_ended:
            continue
        for classroom in participant.teacher.classrooms.all():
            if entries.is_playing(competition, classroom):
                teams = classroom.teams.filter(competition=competition, withdrawn=False).count()
                found.append(Playing(competition, classroom, teams))
    return found


def basis_of(participant: Participant, playing: list[Playing]) -> str:
    return previews.basis(participant.state, [(row.competition.pk, row.classroom.pk, row.teams) for row in playing])


@transaction.atomic
def remove_teacher(participant: Participant, by: User, reason: str, previewed: str | None = None) -> list[Playing]:
    """Returns the classes that were taken out. The program's code no longer lets the teacher ask to join."""
    lock_program(participant.program)
    lock_competitions(participant.program)
    participant.refresh_from_db()
    if participant.state == "removed":
        raise Conflict(f"{participant.teacher} has already been refused or removed.")
    playing = classes_playing(participant)
    previews.require_unchanged(previewed, basis_of(participant, playing))
    if playing and not reason:
        raise ValidationError({"reason": "Give a reason for taking their classes out. It goes in the log."})
    for competition in dict.fromkeys(row.competition for row in playing):
        log(competition, by, lines.REMOVED_TEACHER(teacher=participant.teacher_id), reason)
    for row in playing:
        entries.take_class_out(row.competition, row.classroom, by, reason)
    participant.approved = False
    participant.removed_at = timezone.now()
    participant.save(update_fields=["approved", "removed_at"])
    return playing
