"""How many took part in one or more competitions. Counts only: nothing here names a student.

Each function takes the competitions' ids.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from django.db.models import Count, Q, QuerySet

from accounts.models import Program
from smg.trading.models import Competition, Enrollment, Team

Grouping = Literal["region", "division", "school", "classroom"]
LARGEST_SCHOOLS = 10


class Counts(NamedTuple):
    schools: int
    teachers: int
    classes: int
    teams: int
    traded: int  # teams with a fill
    students: int


class Group(NamedTuple):
    """A region, division, school or class. The one with no id holds the teams that have none."""

    id: int | None
    name: str
    town: str  # a school's
    region: str  # a school's
    counts: Counts


class Summary(NamedTuple):
    total: Counts
    regions: list[Group]
    divisions: list[Group]
    schools: list[Group]

    @property
    def largest_schools(self) -> list[Group]:
        return self.schools[:LARGEST_SCHOOLS]


def competitions_of(program: Program) -> QuerySet[Competition]:
    """The newest first, each with its `team_count`."""
    team_count = Count("teams", filter=Q(teams__ranked=True))
    return program.competitions.select_related("market").annotate(team_count=team_count).order_by("-pk")


def total(competitions: Sequence[int]) -> Counts:
    """A school, teacher, class or student that is in several of them counts once."""
    teams = counted_teams(competitions).aggregate(**_team_counts())
    students = _students(competitions).aggregate(students=_student_count(competitions))
    return Counts(**teams, **students)


def count_by(competitions: Sequence[int], grouping: Grouping) -> list[Group]:
    """The counts for each region, division, school or class. The one with the most teams is first."""
    enrollments = _students(competitions).values_list(f"team__{grouping}")
    students = dict(enrollments.annotate(count=_student_count(competitions)))

    columns = [grouping, f"{grouping}__name"]
    if grouping == "school":
        columns += ["school__town", "school__region__name"]

    groups = []
    for row in counted_teams(competitions).values(*columns).annotate(**_team_counts()):
        counts = Counts(
            schools=row["schools"],
            teachers=row["teachers"],
            classes=row["classes"],
            teams=row["teams"],
            traded=row["traded"],
            students=students.get(row[grouping], 0),
        )
        group = Group(
            id=row[grouping],
            name=row[f"{grouping}__name"] or "",
            town=row.get("school__town") or "",
            region=row.get("school__region__name") or "",
            counts=counts,
        )
        groups.append(group)
    return sorted(groups, key=lambda group: (-group.counts.teams, group.name, group.id or 0))


def summary(competitions: Sequence[int]) -> Summary:
    """The total, and the counts for every region, division and school."""
    return Summary(
        total=total(competitions),
        regions=count_by(competitions, "region"),
        divisions=count_by(competitions, "division"),
        schools=count_by(competitions, "school"),
    )


def counted_teams(competitions: Sequence[int]) -> QuerySet[Team]:
    return Team.objects.filter(competition__in=competitions, ranked=True)


def _students(competitions: Sequence[int]) -> QuerySet[Enrollment]:
    """Those on a team now, or when their competition ended."""
    return Enrollment.objects.filter(competition__in=competitions, ended_at=None, team__ranked=True)


def _student_count(competitions: Sequence[int]) -> Count:
    """In one competition a student is on one team, and a nation is counted far sooner without looking for repeats."""
    return Count("student", distinct=len(competitions) > 1)


def _team_counts() -> dict[str, Count]:
    return {
        "schools": Count("school", distinct=True),
        "teachers": Count("classroom__teacher", distinct=True),
        "classes": Count("classroom", distinct=True),
        "teams": Count("pk"),
        "traded": Count("pk", filter=Q(first_fill_on__isnull=False)),
    }
