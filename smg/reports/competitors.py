"""The classes and teams in a competition, as one of its teachers or coordinators sees them."""

from typing import NamedTuple

from django.db.models import Count, Prefetch, Q, QuerySet

from accounts.models import Classroom, User
from smg.reports import rankings
from smg.rules.orders import Status
from smg.trading import access
from smg.trading.models import Competition, Membership, Team

MOST_TAKEN_OUT = 200


class TeamRow(NamedTuple):
    team: Team
    standing: rankings.Standing | None
    student_names: list[str]  # only of those whom the reader teaches
    pending_orders: int


class PlayingClass(NamedTuple):
    classroom: Classroom
    is_taught: bool  # by the reader


class Classes(NamedTuple):
    playing: list[PlayingClass]
    not_playing: list[Classroom]  # the reader's own
    taken_out: list[Classroom]  # other teachers'


def visible_teams(competition: Competition, reader: User) -> list[int]:
    """The ids of the students' teams that the reader may open, best first."""
    teams = access.teams_for(reader).filter(competition=competition, ranked=True)
    return rankings.best_first(competition, teams.values_list("pk", flat=True))


def team_rows(competition: Competition, reader: User, ids: list[int]) -> list[TeamRow]:
    """In the order given."""
    taught = Membership.objects.filter(user__classroom__in=reader.taught())
    teams = (
        Team.objects.select_related("classroom")
        .annotate(pending_orders=Count("orders", filter=Q(orders__status=Status.PENDING)))
        .prefetch_related(Prefetch("memberships", taught.select_related("user").order_by("user__first")))
        .in_bulk(ids)
    )
    standings = rankings.standings_of(competition, ids)

    rows = []
    for pk in ids:
        if pk in teams:  # unless it has just been deleted
            team = teams[pk]
            student_names = [str(membership.user) for membership in team.memberships.all()]
            rows.append(TeamRow(team, standings.get(pk), student_names, team.pending_orders))
    return rows


def classes_of(competition: Competition, reader: User) -> Classes:
    """A program has too many classes to list, so of those that are playing in one, only the reader's own are."""
    taught = reader.taught()
    playing = _playing(competition, taught if competition.program_id else Classroom.objects.all())
    taken_out = classes_taken_out(competition).exclude(pk__in=taught).select_related("teacher")
    return Classes(
        playing=[PlayingClass(classroom, classroom in taught) for classroom in playing],
        not_playing=[classroom for classroom in taught if classroom not in playing],
        taken_out=list(taken_out[:MOST_TAKEN_OUT]),
    )


def classes_taken_out(competition: Competition) -> QuerySet[Classroom]:
    """Those that a coordinator can bring back. Outside a program, only a teacher who teaches a class can."""
    if competition.program_id is None:
        return Classroom.objects.none()
    with_teams = Classroom.objects.filter(pk__in=competition.teams.filter(withdrawn=True).values("classroom"))
    return with_teams.exclude(competitions=competition).order_by("name", "pk")


def _playing(competition: Competition, among: QuerySet[Classroom]) -> list[Classroom]:
    """A class is playing if it was entered, or if the API added a team to it."""
    entered = among.filter(competitions=competition)
    with_teams = among.filter(teams__competition=competition, teams__withdrawn=False)
    return sorted({*entered, *with_teams}, key=lambda classroom: (classroom.name, classroom.pk))
