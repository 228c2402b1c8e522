"""Refusing a teacher who asked to join a program, or removing one who is in it."""

from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Classroom, Participant, User
from smg.once import previews
from smg.oversight.programs.locks import lock_competitions, lock_program
from smg.trading import entries
from smg.trading.errors import Conflict
from smg.trading.interventions import log
from smg.trading.models import Competition
from smg.wording.log import REMOVED_TEACHER


class PlayingClass(NamedTuple):
    competition: Competition
    classroom: Classroom
    teams: int


def classes_playing(participant: Participant) -> list[PlayingClass]:
    """The teacher's own classes in the program's unfinished competitions, archived ones included."""
    found = []
    for competition in participant.program.competitions.select_related("market").order_by("pk"):
        if competition.has_ended:
            continue
        for classroom in participant.teacher.classrooms.all():
            if entries.is_playing(competition, classroom):
                teams = classroom.teams.filter(competition=competition, withdrawn=False).count()
                found.append(PlayingClass(competition, classroom, teams))
    return found


def basis_of(participant: Participant, playing: list[PlayingClass]) -> str:
    """Stands for what the preview of a removal shows."""
    classes = [(entry.competition.pk, entry.classroom.pk, entry.teams) for entry in playing]
    return previews.basis(participant.state, classes)


def why_not_removable(participant: Participant) -> str:
    """Blank if they can be refused or removed."""
    if participant.state == Participant.State.REMOVED:
        return _("{teacher} has already been refused or removed.").format(teacher=participant.teacher)
    return ""


@transaction.atomic
def remove_teacher(participant: Participant, by: User, reason: str, previewed: str | None = None) -> list[PlayingClass]:
    """Take their classes out, and return those. The program's code no longer lets the teacher ask to join."""
    lock_program(participant.program)
    lock_competitions(participant.program)
    participant.refresh_from_db()
    if why := why_not_removable(participant):
        raise Conflict(why)

    playing = classes_playing(participant)
    previews.require_unchanged(previewed, basis_of(participant, playing))
    if playing and not reason:
        raise ValidationError({"reason": _("Give a reason for taking their classes out. It goes in the log.")})

    for competition in dict.fromkeys(entry.competition for entry in playing):
        log(competition, by, REMOVED_TEACHER(teacher=participant.teacher_id), reason)
    for entry in playing:
        entries.take_class_out(entry.competition, entry.classroom, by, reason)

    participant.approved = False
    participant.removed_at = timezone.now()
    participant.save(update_fields=["approved", "removed_at"])
    return playing
