"""The competitions that a teacher's programs offer, and where each of their classes stands in each."""

from collections import Counter
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Classroom, Group, User
from smg.reports.namesakes import told_apart
from smg.trading.lineups import why_no_new_teams
from smg.trading.models import Competition, Team


class ClassEntry(NamedTuple):
    """One class in one competition."""

    classroom: Classroom
    label: str
    entered: bool
    can_enter: bool
    teams: int  # that it has in the competition
    why_not_all: list[str]  # sentences, if it is entered with no teams or without some of its own


class Offer(NamedTuple):
    competition: Competition
    entries: list[ClassEntry]


def competitions_known_to(teacher: User) -> QuerySet[Competition]:
    """Those of every program that they have asked to join. Entering a class checks that they were approved."""
    return Competition.objects.filter(program__participants__teacher=teacher)


def teams_entered(competition: Competition, classroom: Classroom) -> QuerySet[Team]:
    return competition.teams.filter(classroom=classroom, ranked=True)


def offers_to(teacher: User) -> list[Offer]:
    """Each competition of the programs that have approved them, unless it is archived."""
    programs = teacher.participations.filter(approved=True).values("program")
    offered = Competition.objects.filter(program__in=programs, archived=False).select_related("program", "market")
    classes = _Classes(teacher)
    return [Offer(competition, classes.entries_in(competition)) for competition in offered]


class _Classes:
    """A teacher's classes in every competition, read in a few queries. A pair is a competition's id and a class's."""

    def __init__(self, teacher: User) -> None:
        self.classrooms = list(teacher.classrooms.all())
        self.labels = told_apart({classroom.pk: classroom.name for classroom in self.classrooms})

        groups = Group.objects.filter(classroom__in=self.classrooms)
        self.group_counts = Counter(groups.values_list("classroom", flat=True))

        entries = Competition.classrooms.through.objects.filter(classroom__in=self.classrooms)
        self.entered_pairs = set(entries.values_list("competition", "classroom"))

        teams = Team.objects.filter(classroom__in=self.classrooms).values_list("competition", "classroom")
        self.taken_out_pairs = set(teams.filter(withdrawn=True))
        self.team_counts = Counter(teams.filter(ranked=True))
        self.playing_group_counts = Counter(teams.filter(ranked=True).exclude(group=None))

    def entries_in(self, competition: Competition) -> list[ClassEntry]:
        return [self._entry(competition, classroom) for classroom in self.classrooms]

    def _entry(self, competition: Competition, classroom: Classroom) -> ClassEntry:
        pair = (competition.pk, classroom.pk)
        entered = pair in self.entered_pairs
        teams = self.team_counts[pair]

        can_come_back = pair in self.taken_out_pairs and not competition.has_ended
        is_open = competition.registration_is_open or can_come_back

        left_out = self.group_counts[classroom.pk] - self.playing_group_counts[pair]
        why_not_all = []
        if entered and (left_out or not teams):
            why_not_all = [_what_is_missing(left_out), _why_it_is_missing(competition, classroom, left_out)]

        return ClassEntry(
            classroom=classroom,
            label=self.labels[classroom.pk],
            entered=entered,
            can_enter=is_open and not entered and not competition.rosters_locked,
            teams=teams,
            why_not_all=why_not_all,
        )


def _what_is_missing(left_out: int) -> str:
    if left_out:
        return _("Teams of this class that are not in it: {count}.").format(count=left_out)
    return _("This class has no teams.")


def _why_it_is_missing(competition: Competition, classroom: Classroom, left_out: int) -> str:
    if competition.has_ended:
        return _("The competition has ended.")
    if why := why_no_new_teams(competition, classroom):
        return why
    if not left_out:
        return _("Form them on its page, and they go in at once.")
    if most := competition.max_team_size:
        limit = ngettext("A team can have at most {most} student.", "A team can have at most {most} students.", most)
        return limit.format(most=most)
    return _("Save the class's page to put them in.")
