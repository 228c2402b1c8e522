"""Just enough beside each name on a page to tell its team, school and class from the others there."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import School
from smg.reports import namesakes
from smg.reports.rankings import TeamNames


class TeamLabel(NamedTuple):
    school: str
    classroom: str  # blank if it is not to be named
    needs_number: bool  # another team has the same name, school and class
    shortest: str  # for a list of names alone: the first thing that a team of the same name does not share


def label_teams(teams: Sequence[TeamNames], named_classes: Collection[int]) -> dict[int, TeamLabel]:
    """By team. Only the classes whose ids are given are named."""
    school_of = _schools(teams)
    class_of = _classes(teams, named_classes)
    names = {team.pk: team.name.casefold() for team in teams}
    same_name = namesakes.sharing(names)
    same_school = namesakes.sharing({pk: (name, school_of[pk]) for pk, name in names.items()})
    same_class = namesakes.sharing({pk: (name, school_of[pk], class_of[pk]) for pk, name in names.items()})

    labels = {}
    for pk in names:
        if pk in same_class:
            shortest = f"#{pk}"
        elif pk in same_school:
            shortest = class_of[pk]
        elif pk in same_name:
            shortest = school_of[pk]
        else:
            shortest = ""
        labels[pk] = TeamLabel(school_of[pk], class_of[pk], needs_number=pk in same_class, shortest=shortest)
    return labels


def _schools(teams: Sequence[TeamNames]) -> dict[int, str]:
    """By team. A school has its region only if another has the same name and town."""
    schools = {}
    for team in teams:
        if team.school_id:
            name = School.name_and_town(team.school or "", team.town or "")
            schools[team.school_id] = (name, team.region or _("no region"))
    labels = namesakes.qualified(schools)
    return {team.pk: labels.get(team.school_id or 0, "") for team in teams}


def _classes(teams: Sequence[TeamNames], named: Collection[int]) -> dict[int, str]:
    """By team. Every school has a Period 1, so a class has its teacher's name only if its own school has two."""
    by_school: dict[int | None, dict[int, tuple[str, str]]] = defaultdict(dict)
    for team in teams:
        if team.classroom_id and team.classroom_id in named:
            by_school[team.school_id][team.classroom_id] = (team.classroom or "", team.teacher or "")

    labels: dict[int, str] = {}
    for classes in by_school.values():
        labels |= namesakes.qualified(classes)
    return {team.pk: labels.get(team.classroom_id or 0, "") for team in teams}
