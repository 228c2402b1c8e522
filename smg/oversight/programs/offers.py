"""The competitions that a teacher's programs offer, and where each of their classes stands in each."""

from collections import Counter
from typing import NamedTuple

from accounts.models import Classroom, Group, User
from smg.reports.namesakes import told_apart
from smg.trading.lineups import why_no_new_teams
from smg.trading.models import Competition, Team


class ClassEntry(NamedTuple):
    classroom: Classroom
    label: str
    entered: bool
    can_enter: bool
    teams: int  # that it has in the competition
    why_not_all: str  # blank unless it is entered with no teams, or without some of its own


class Offer(NamedTuple):
    competition: Competition
    entries: list[ClassEntry]


def offers_to(teacher: User) -> list[Offer]:
    programs = teacher.participations.filter(approved=True).values("program")
    offered = Competition.objects.filter(program__in=programs, archived=False).select_related("program", "market")
    classrooms = list(teacher.classrooms.all())
    groups = Counter(Group.objects.filter(classroom__in=classrooms).values_list("classroom", flat=True))
    labels = told_apart({classroom.pk: classroom.name for classroom in classrooms})
    entries = Competition.classrooms.through.objects.filter(classroom__in=classrooms)
    entered = set(entries.values_list("competition", "classroom"))
    taken_out = set(
        Team.objects.filter(classroom__in=classrooms, withdrawn=True).values_list("competition", "classroom")
    )
    playing = Team.objects.filter(classroom__in=classrooms, ranked=True)
    teams = Counter(playing.values_list("competition", "classroom"))
    with_a_group = Counter(playing.exclude(group=None).values_list("competition", "classroom"))

    def entry(competition: Competition, classroom: Classroom) -> ClassEntry:
        pair = competition.pk, classroom.pk
        left_out = groups[classroom.pk] - with_a_group[pair]
        incomplete = pair in entered and (left_out or not teams[pair])
        why = _why_not_all(competition, classroom, left_out) if incomplete else ""
        is_open = competition.registration_is_open or (pair in taken_out and not competition.has_ended)
        can_enter = pair not in entered and is_open and not competition.rosters_locked
        return ClassEntry(classroom, labels[classroom.pk], pair in entered, can_enter, teams[pair], why)

    return [Offer(competition, [entry(competition, room) for room in classrooms]) for competition in offered]


def _why_not_all(competition: Competition, classroom: Classroom, left_out: int) -> str:
    what = f"Teams of this class that are not in it: {left_out}." if left_out else "This class has no teams."
    if competition.has_ended:
        return f"{what} The competition has ended."
    if why := why_no_new_teams(competition, classroom):
        return f"{what} {why}"
    if not left_out:
        return f"{what} Form them on its page, and they go in at once."
    if competition.max_team_size:
        return f"{what} A team can have at most {competition.max_team_size} students."
    return f"{what} Save the class's page to put them in."
