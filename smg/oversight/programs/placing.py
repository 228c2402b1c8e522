"""Putting teachers and teams in a school, a region and a division."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Division, Participant, Program, Region, School
from smg.common import bulk
from smg.market.models import new_revision
from smg.oversight.programs.kinds import Record, is_gone, kind_of
from smg.oversight.programs.locks import lock_competitions, lock_program
from smg.oversight.programs.schools import People, SchoolFinder
from smg.trading.catch_up import lock_competition, lock_teams
from smg.trading.models import Competition, Team


@dataclass(frozen=True)
class Place:
    """Where to put some teachers or teams. A part that is None stays as it is."""

    school: School | str | None = None  # a school or its name; a blank name takes them out of their school
    town: str = ""  # with a name, to tell it from a namesake
    region: Region | None = None
    division: Division | None = None

    @property
    def is_blank(self) -> bool:
        return self == Place()


class Origin(NamedTuple):
    """Where a teacher or team is before it moves."""

    school_id: int | None
    region_id: int | None


def schools_of(competition: Competition) -> QuerySet[School]:
    """Its program's schools. A teacher's own competition has only those that its teams are at."""
    if competition.program_id:
        return School.objects.filter(program=competition.program_id)
    return School.objects.filter(pk__in=competition.teams.values("school"))


def movable_teams(program: Program) -> QuerySet[Team]:
    """Teams with published results stay where they were."""
    return Team.objects.filter(competition__in=program.competitions.filter(published_at=None))


def refresh_rankings(competitions: QuerySet[Competition]) -> None:
    """Make every process read afresh which teams are in each ranking."""
    competitions.update(ranks_revision=new_revision())


@transaction.atomic
def place_teachers(program: Program, ids: Iterable[int], place: Place) -> int:
    """Move some participants, and their teams with them. Returns how many of the participants were found."""
    lock_program(program)
    teachers = program.participants.filter(pk__in=bulk.among(ids))
    if place.is_blank:
        return teachers.count()

    lock_competitions(program)
    team_ids = lock_teams(movable_teams(program).filter(classroom__teacher__in=teachers.values("teacher")))
    teams = Team.objects.filter(pk__in=bulk.among(team_ids))
    _move(People(teachers, teams), place, program, program.schools.all())
    refresh_rankings(program.competitions.filter(pk__in=teams.values("competition")))
    return teachers.count()


@transaction.atomic
def place_teams(competition: Competition, ids: Iterable[int], place: Place) -> int:
    """Move some teams, and not their teachers. Returns how many moved, which is none once results are published."""
    if competition.program:
        lock_program(competition.program)
        lock_competitions(competition.program)
    if place.is_blank or lock_competition(competition.pk).published_at:
        return 0

    teams = competition.teams.filter(pk__in=bulk.among(ids))
    count = len(lock_teams(teams))
    _move(People(Participant.objects.none(), teams), place, competition.program, schools_of(competition))
    refresh_rankings(Competition.objects.filter(pk=competition.pk))
    return count


def _move(people: People, place: Place, program: Program | None, schools: QuerySet[School]) -> None:
    _check(place)
    if place.division:
        people.set_division(place.division)
    if place.school is None and place.region is None:
        return

    # Where they end up depends on where they start, so those from each school and region move together.
    groups = _by_origin(people)
    for origin, group in groups.items():
        region_id = place.region.pk if place.region else origin.region_id
        school = _new_school(SchoolFinder(program, schools, group, region_id), place, origin)
        group.set_school(school, school.region_id if school else region_id)
    _delete_if_empty(origin.school_id for origin in groups if origin.school_id)


def _check(place: Place) -> None:
    """Called under the lock, since what was chosen may have been merged away after the form was read."""
    for chosen in (place.school, place.region, place.division):
        if isinstance(chosen, Record) and is_gone(chosen):
            kind = kind_of(chosen)
            raise ValidationError({kind.field: str(kind.just_gone)})

    has_a_school_name = isinstance(place.school, str) and place.school != ""
    if place.town and not has_a_school_name:
        raise ValidationError({"town": _("Give the school's name with its town.")})

    if isinstance(place.school, School) and place.region and place.school.region_id not in (None, place.region.pk):
        refusal = _("{school} is in {region}.").format(school=place.school, region=place.school.region)
        raise ValidationError({"region": refusal})


def _by_origin(people: People) -> dict[Origin, People]:
    teacher_ids = _ids_by_origin(people.teachers)
    team_ids = _ids_by_origin(people.teams)
    origins = dict.fromkeys([*teacher_ids, *team_ids])
    return {origin: People.with_ids(teacher_ids[origin], team_ids[origin]) for origin in origins}


def _ids_by_origin(rows: QuerySet[Participant] | QuerySet[Team]) -> defaultdict[Origin, list[int]]:
    ids = defaultdict(list)
    for pk, school_id, region_id in rows.order_by("pk").values_list("pk", "school", "region"):
        ids[Origin(school_id, region_id)].append(pk)
    return ids


def _new_school(finder: SchoolFinder, place: Place, origin: Origin) -> School | None:
    if isinstance(place.school, School):
        school = place.school
    elif place.school:
        school = finder.named(place.school, place.town)
    elif place.school is None and origin.school_id:
        school = finder.counterpart_of(School.objects.get(pk=origin.school_id))
    else:
        return None

    if finder.region_id and not school.region_id:
        school.region_id = finder.region_id
        school.save()
    return school


def _delete_if_empty(school_ids: Iterable[int]) -> None:
    has_teachers = Exists(Participant.objects.filter(school=OuterRef("pk")))
    has_teams = Exists(Team.objects.filter(school=OuterRef("pk")))
    School.objects.filter(~has_teachers, ~has_teams, pk__in=bulk.among(school_ids)).delete()
