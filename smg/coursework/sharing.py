"""Sharing a class with co-teachers, ending that, and handing a class to another teacher."""

from collections.abc import Iterable

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext as _

from accounts import classes, invitations
from accounts.models import Classroom, Program, User
from smg.once import previews
from smg.trading import entries, plans
from smg.trading.errors import Conflict
from smg.trading.lineups import log_change
from smg.trading.models import Competition
from smg.wording import log as lines


def require_owner(classroom: Classroom, teacher: User) -> None:
    if classroom.teacher_id != teacher.pk:
        raise PermissionDenied(_("Only this class's own teacher can share it or hand it over."))


def invite_co_teacher(classroom: Classroom, by: User) -> str:
    """Returns the token of a link that makes one teacher a co-teacher."""
    require_owner(classroom, by)
    return invitations.invite(by, classroom=classroom)


def would_leave(classroom: Classroom) -> list[Competition]:
    """The co-teachers' running competitions that the class would be taken out of, were sharing to stop."""
    leaving = []
    for competition in _started_by(classroom.co_teachers.all(), classroom):
        is_playing = not competition.has_ended and entries.is_playing(competition, classroom)
        if is_playing and not _is_alone_in(competition, classroom):
            leaving.append(competition)
    return leaving


def basis_of(leaving: list[Competition]) -> str:
    return previews.basis([competition.pk for competition in leaving])


@transaction.atomic
def stop_sharing(classroom: Classroom, by: User, previewed: str | None = None) -> None:
    """Its co-teachers keep no hold on it. `previewed` stands for the competitions that it was said to leave."""
    classes.lock(classroom)
    require_owner(classroom, by)
    leaving = would_leave(classroom)
    previews.require_unchanged(previewed, basis_of(leaving))

    for competition in leaving:
        entries.take_class_out(competition, classroom, by, lines.NO_LONGER_SHARED())
    _pass_on_what_they_ran(classroom, list(classroom.co_teachers.all()), to=by)
    classroom.co_teachers.clear()
    classroom.invitations.all().delete()


@transaction.atomic
def hand_over(classroom: Classroom, to: User, by: User, *, stay_on: bool) -> None:
    """Give the class to a co-teacher, who has agreed to teach it. Its goals, and so its grades, stay as they are."""
    classes.lock(classroom)
    require_owner(classroom, by)
    if not classroom.co_teachers.contains(to):
        message = _("{teacher} is not a co-teacher of this class. Share it with them first.")
        raise Conflict(message.format(teacher=to))

    for competition in _competitions_of(classroom):
        plans.change_for_one_class(competition, classroom, {"teacher": to})
        if competition.program and not competition.finished:
            if entries.is_playing(competition, classroom):
                _ask_to_join(competition.program, to, in_place_of=by)
            log_change(competition, by, lines.HANDED_CLASS_OVER(teacher=to.pk))
    _pass_on_what_they_ran(classroom, [by], to)

    Classroom.objects.filter(pk=classroom.pk).update(teacher=to)
    classroom.invitations.all().delete()
    classroom.co_teachers.remove(to)
    if stay_on:
        classroom.co_teachers.add(by)


def _ask_to_join(program: Program, teacher: User, in_place_of: User) -> None:
    """The class plays on, and the coordinator is asked to approve its new teacher."""
    if program.participants.filter(teacher=teacher, approved=False).exclude(removed_at=None).exists():
        message = _("{teacher} cannot have a class in {program}. Ask its coordinator, or take the class out first.")
        raise Conflict(message.format(teacher=teacher, program=program))

    former = program.participants.filter(teacher=in_place_of).first()
    program.participants.get_or_create(teacher=teacher, defaults=former.place() if former else {})


def _pass_on_what_they_ran(classroom: Classroom, teachers: list[User], to: User) -> None:
    """Competitions for this class alone, and its board games, belong with the class."""
    for competition in _started_by(teachers, classroom):
        if _is_alone_in(competition, classroom):
            Competition.objects.filter(pk=competition.pk).update(owner=to)
    classroom.lessons.filter(facilitator__in=teachers).update(facilitator=to)


def _competitions_of(classroom: Classroom) -> list[Competition]:
    with_teams = Competition.objects.filter(pk__in=classroom.teams.values("competition"))
    return sorted({*classroom.competitions.all(), *with_teams}, key=lambda competition: competition.pk)


def _started_by(teachers: Iterable[User], classroom: Classroom) -> list[Competition]:
    """The class's competitions that one of these teachers runs, programs aside."""
    owners = {teacher.pk for teacher in teachers}
    return [one for one in _competitions_of(classroom) if one.owner_id in owners and one.program_id is None]


def _is_alone_in(competition: Competition, classroom: Classroom) -> bool:
    other_teams = competition.teams.exclude(classroom=None).exclude(classroom=classroom)
    return not other_teams.exists() and not competition.classrooms.exclude(pk=classroom.pk).exists()
