"""Putting a class's students into teams, and keeping its competitions in step with that."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import ngettext

from accounts import classes
from accounts.models import Classroom, User
from smg.trading.lineups import why_no_new_teams
from smg.trading.models import Competition
from smg.trading.teams import follow_class


class KeptOut(NamedTuple):
    """Students who have a team in their class, but whom a program's limits keep off it in one competition."""

    competition: Competition
    students: list[User]
    reason: str


@transaction.atomic
def form_teams(classroom: Classroom, size: int, by: User) -> None:
    """Deal the students who have no team into new ones. Raises Conflict if a program does not allow those teams."""
    formed = classes.form_groups(classroom, size)
    placed = set(classroom.students.filter(group__in=formed).values_list("pk", flat=True))
    follow_class(classroom, by=by, placed=placed)


@transaction.atomic
def rearrange(
    classroom: Classroom, name: str, group_names: Mapping[int, str], moves: Mapping[int, str], by: User
) -> None:
    """Do `accounts.classes.rearrange` in the competitions too. Raises Conflict if a program does not allow a move."""
    classes.rearrange(classroom, name, group_names, moves)
    follow_class(classroom, by=by, placed=moves)


def kept_out(classroom: Classroom, competitions: Iterable[Competition]) -> list[KeptOut]:
    """For each of these competitions that is running and keeps someone out."""
    grouped = classroom.students.filter(is_active=True).exclude(group=None)
    found = []
    for competition in competitions:
        if competition.program_id and not competition.has_ended:
            students = list(grouped.exclude(memberships__competition=competition))
            if students:
                reason = why_no_new_teams(competition, classroom) or _size_limit(competition)
                found.append(KeptOut(competition, students, reason))
    return found


def _size_limit(competition: Competition) -> str:
    most = competition.max_team_size or 0
    message = ngettext("Its teams have at most {most} student.", "Its teams have at most {most} students.", most)
    return message.format(most=most)
