"""Putting teachers and teams in a school, region and division. Each school is in one region, with its people."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import Participant, Program, School, name_key
from smg.common import bulk
from smg.market.models import new_revision
from smg.trading.catch_up import lock_competition, lock_teams
from smg.trading.models import Competition, Team

# Any of `school` (a School, or a name with an optional `town`), `region` and `division`.
Place = Mapping[str, Any]
# Some teachers, and some teams.
Rows = list[QuerySet[Any]]


def lock_program(program: Program) -> None:
    """Take this before any of its competitions' locks."""
    Program.objects.select_for_update(no_key=True).get(pk=program.pk)


def lock_competitions(program: Program) -> None:
    """No team is made in any of them meanwhile, and none is published."""
    for pk in list(program.competitions.order_by("pk").values_list("pk", flat=True)):
        lock_competition(pk)


def refresh_rankings(competitions: QuerySet[Competition]) -> None:
    """Every process then reads afresh which teams are in each ranking."""
    competitions.update(ranks_revision=new_revision())


def schools_of(competition: Competition) -> QuerySet[School]:
    if competition.program_id:
        return School.objects.filter(program=competition.program_id)
    return School.objects.filter(pk__in=competition.teams.values("school"))


def open_teams(program: Program) -> QuerySet[Team]:
    """The teams that can still be moved. Those with published results stay where they were."""
    return Team.objects.filter(competition__in=program.competitions.filter(published_at=None))


@transaction.atomic
def place_teachers(program: Program, ids: Iterable[int], place: Place) -> int:
    """Their teams go with them. Returns how many teachers were found."""
    lock_program(program)
    participants = program.participants.filter(pk__in=bulk.among(ids))
    if place:
        lock_competitions(program)
        team_ids = lock_teams(open_teams(program).filter(classroom__teacher__in=participants.values("teacher")))
        teams = Team.objects.filter(pk__in=bulk.among(team_ids))
        _Move(program, program.schools.all(), [participants, teams], place).carry_out()
        refresh_rankings(program.competitions.filter(pk__in=teams.values("competition")))
    return participants.count()


@transaction.atomic
def place_teams(competition: Competition, ids: Iterable[int], place: Place) -> int:
    """Returns how many were changed, which is none once the results are published."""
    if competition.program:
        lock_program(competition.program)
        lock_competitions(competition.program)
    if not place or lock_competition(competition.pk).published_at:
        return 0
    teams = competition.teams.filter(pk__in=bulk.among(ids))
    count = len(lock_teams(teams))
    _Move(competition.program, schools_of(competition), [teams], place).carry_out()
    refresh_rankings(Competition.objects.filter(pk=competition.pk))
    return count


class _Move:
    """One change of place, for some teachers and teams."""

    def __init__(self, program: Program | None, schools: QuerySet[School], rows: Rows, place: Place) -> None:
        self.program = program
        self.schools = schools
        self.rows = rows
        self.place = place

    def carry_out(self) -> None:
        self._check()
        if "division" in self.place:
            for rows in self.rows:
                rows.update(division=self.place["division"])
        if "school" not in self.place and "region" not in self.place:
            return
        groups = self._by_school_and_region()
        for (school, region), members in groups.items():
            destination = self._destination(school, region, members)
            for rows in members:
                rows.update(**destination)
        _drop_if_empty(school for school, _ in groups if school)

    def _check(self) -> None:
        """Again, under the lock: what was chosen may have been merged away meanwhile."""
        for name in ("school", "region", "division"):
            record = self.place.get(name)
            if record and not isinstance(record, str) and not type(record).objects.filter(pk=record.pk).exists():
                raise ValidationError({name: f"That {name} has just been merged or removed. Choose another."})
        school = self.place.get("school")
        if self.place.get("town") and not (school and isinstance(school, str)):
            raise ValidationError({"town": "Give the school's name with its town."})
        region = self.place.get("region")
        if isinstance(school, School) and region and school.region_id not in (None, region.pk):
            raise ValidationError({"region": f"{school} is in {school.region}."})

    def _by_school_and_region(self) -> dict[tuple[int | None, int | None], Rows]:
        groups = defaultdict(list)
        for rows in self.rows:
            ids = defaultdict(list)
            for pk, school, region in rows.order_by("pk").values_list("pk", "school", "region"):
                ids[school, region].append(pk)
            for origin, some in ids.items():
                groups[origin].append(rows.model.objects.filter(pk__in=bulk.among(some)))
        return groups

    def _destination(self, old_school: int | None, old_region: int | None, members: Rows) -> dict[str, Any]:
        region = self.place["region"].pk if "region" in self.place else old_region
        asked = self.place.get("school")
        if isinstance(asked, School):
            school = asked
        elif asked:
            school = self._named(asked, self.place.get("town", ""), region, members)
            if school.name.islower() and not asked.islower():
                school.name = asked  # "Adams Middle" is the better spelling of "adams middle".
                school.save()
        elif asked is None and old_school:
            school = self._in_region(School.objects.get(pk=old_school), region, members)
        else:
            return {"school": None, "region_id": region}
        if region and not school.region_id:
            school.region_id = region
            school.save()
        return {"school": school, "region_id": school.region_id}

    def _named(self, name: str, town: str, region: int | None, members: Rows) -> School:
        """The school of that name in the region, or else a new one. With no region, any will do."""
        namesakes = list(self.schools.filter(key=name_key(name)).order_by("pk"))
        if not namesakes:
            return School.objects.create(program=self.program, name=name, town=town, region_id=region)
        same_town = [school for school in namesakes if name_key(school.town) == name_key(town)]
        if region is None:
            return self._only(same_town if town else namesakes) or self._find_or_add(namesakes[0].name, town, None)
        here = [school for school in (same_town if town else namesakes) if school.region_id == region]
        if len(here) > 1 and not any(school in same_town for school in here):
            towns = " or ".join(school.town for school in here)
            raise ValidationError({"town": f"Which {here[0].name}? Give its town: {towns}."})
        if school := self._only(here):
            return school
        for school in same_town:
            if school.region_id is None or self._holds_only(school, members):
                return self._in_region(school, region, members)
        return self._find_or_add(namesakes[0].name, town, region)

    @staticmethod
    def _only(schools: list[School]) -> School | None:
        return schools[0] if len(schools) == 1 else None

    def _in_region(self, school: School, region: int | None, members: Rows) -> School:
        """The school moves if all of its people do. Otherwise those who move are at another of the same name."""
        if school.region_id == region:
            return school
        if there := self._find(school.name, school.town, region):
            return there
        if school.region_id and not self._holds_only(school, members):
            return self._find_or_add(school.name, school.town, region)
        school.region_id = region
        school.save()
        return school

    def _holds_only(self, school: School, members: Rows) -> bool:
        staying: dict[Any, QuerySet[Any]] = {
            Participant: Participant.objects.filter(school=school),
            Team: Team.objects.filter(school=school, competition__published_at=None),
        }
        for rows in members:
            staying[rows.model] = staying[rows.model].exclude(pk__in=rows.values("pk"))
        return not any(rows.exists() for rows in staying.values())

    def _find(self, name: str, town: str, region: int | None) -> School | None:
        namesakes = self.schools.filter(key=name_key(name), region=region)
        return next((school for school in namesakes if name_key(school.town) == name_key(town)), None)

    def _find_or_add(self, name: str, town: str, region: int | None) -> School:
        if school := self._find(name, town, region):
            return school
        return School.objects.create(program=self.program, name=name, town=town, region_id=region)


def _drop_if_empty(schools: Iterable[int]) -> None:
    has_teachers = Exists(Participant.objects.filter(school=OuterRef("pk")))
    has_teams = Exists(Team.objects.filter(school=OuterRef("pk")))
    School.objects.filter(~has_teachers, ~has_teams, pk__in=bulk.among(schools)).delete()
