"""How many took part in one or more competitions. Counts only: nothing here names a student."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet

from accounts.models import Classroom, Participant
from smg.trading.models import Enrollment, Team

GROUPINGS = ("region", "division", "school")
LARGEST_SCHOOLS = 10


class Counts(NamedTuple):
    schools: int
    teachers: int
    classes: int
    teams: int
    traded: int  # teams with a fill
    students: int


class Group(NamedTuple):
    """A region, division or school. The one with no id holds the teams that have none."""

    id: int | None
    name: str
    town: str  # a school's
    region: str  # a school's
    counts: Counts


class Summary(NamedTuple):
    total: Counts
    regions: list[Group]
    divisions: list[Group]
    largest_schools: list[Group]


def _teams(competitions: Sequence[int]) -> QuerySet[Team]:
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


def total(competitions: Sequence[int]) -> Counts:
    """A school, teacher, class or student that is in several of them counts once."""
    students = _students(competitions).aggregate(students=_student_count(competitions))
    return Counts(**_teams(competitions).aggregate(**_team_counts()), **students)


def count_by(competitions: Sequence[int], grouping: str) -> list[Group]:
    """The one with the most teams first."""
    students = dict(
        _students(competitions).values_list(f"team__{grouping}").annotate(count=_student_count(competitions))
    )
    columns = [grouping, f"{grouping}__name"]
    if grouping == "school":
        columns += ["school__town", "school__region__name"]
    groups = []
    for row in _teams(competitions).values(*columns).annotate(**_team_counts()):
        pk = row.pop(grouping)
        name = row.pop(f"{grouping}__name") or ""
        town = row.pop("school__town", None) or ""
        region = row.pop("school__region__name", None) or ""
        groups.append(Group(pk, name, town, region, Counts(**row, students=students.get(pk, 0))))
    return sorted(groups, key=lambda group: (-group.counts.teams, group.name, group.id or 0))


def summary(competitions: Sequence[int]) -> Summary:
    return Summary(
        total(competitions),
        count_by(competitions, "region"),
        count_by(competitions, "division"),
        count_by(competitions, "school")[:LARGEST_SCHOOLS],
    )


def export_rows(competitions: Sequence[int]) -> Iterator[list[Any]]:
    """The total, each region, division and school, and then each class."""
    yield [
        *("Counted by", "Region", "Division", "School", "Town", "Teacher", "Class", "ID"),
        *("Schools", "Teachers", "Classes", "Teams", "Teams that traded", "Students"),
    ]
    yield ["Total", "", "", "", "", "", "", None, *total(competitions)]
    for group in count_by(competitions, "region"):
        yield ["Region", group.name, "", "", "", "", "", group.id, *group.counts]
    for group in count_by(competitions, "division"):
        yield ["Division", "", group.name, "", "", "", "", group.id, *group.counts]
    for group in count_by(competitions, "school"):
        yield ["School", group.region, "", group.name, group.town, "", "", group.id, *group.counts]
    yield from _class_rows(competitions)


def _class_rows(competitions: Sequence[int]) -> Iterator[list[Any]]:
    """A class is listed with its teacher's place in the program."""
    groups = count_by(competitions, "classroom")
    classrooms = Classroom.objects.filter(pk__in=_teams(competitions).values("classroom")).select_related("teacher")
    teachers = {classroom.pk: classroom.teacher for classroom in classrooms}
    participants = Participant.objects.filter(program__competitions__in=competitions).distinct()
    places = {row.teacher_id: row for row in participants.select_related("school", "region", "division")}
    for group in groups:
        teacher = teachers.get(group.id or 0)
        place = places.get(teacher.pk if teacher else 0, Participant())
        where = [str(place.region or ""), str(place.division or ""), place.school_name, place.town]
        yield ["Class", *where, str(teacher or ""), group.name, group.id, *group.counts]
