"""Which school some teachers and teams are at, once they are given a school's name or a new region.

A school is in one region, with all of its people. Schools of the same name are told apart by region, or else by town.
"""

from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from accounts.models import Division, Participant, Program, School, name_key
from smg.common import bulk
from smg.trading.models import Team


@dataclass(frozen=True)
class People:
    """Teachers and teams that move together."""

    teachers: QuerySet[Participant]
    teams: QuerySet[Team]

    @classmethod
    def with_ids(cls, teacher_ids: list[int], team_ids: list[int]) -> "People":
        """An empty list costs no query later."""
        teachers = Participant.objects.filter(pk__in=bulk.among(teacher_ids) if teacher_ids else [])
        teams = Team.objects.filter(pk__in=bulk.among(team_ids) if team_ids else [])
        return cls(teachers, teams)

    def set_division(self, division: Division) -> None:
        self.teachers.update(division=division)
        self.teams.update(division=division)

    def set_school(self, school: School | None, region_id: int | None) -> None:
        self.teachers.update(school=school, region=region_id)
        self.teams.update(school=school, region=region_id)

    def are_everyone_at(self, school: School) -> bool:
        """Teams with published results do not count, since they never move."""
        teachers = Participant.objects.filter(school=school)
        teams = Team.objects.filter(school=school, competition__published_at=None)
        other_teachers = teachers.exclude(pk__in=self.teachers.values("pk"))
        other_teams = teams.exclude(pk__in=self.teams.values("pk"))
        return not other_teachers.exists() and not other_teams.exists()


@dataclass(frozen=True)
class SchoolFinder:
    """Finds the school in a region for people who are going there. It adds or moves a school if it must."""

    program: Program | None
    schools: QuerySet[School]  # to choose among
    people: People
    region_id: int | None

    def named(self, name: str, town: str) -> School:
        """The school of that name in the region, or else a new one. With no region, one in any region will do."""
        school = self._match(name, town)
        if school.name.islower() and not name.islower():
            school.name = name  # "Adams Middle" is the better spelling of "adams middle".
            school.save()
        return school

    def counterpart_of(self, school: School) -> School:
        """The school itself moves if all of its people do. Otherwise they go to another of the same name."""
        if school.region_id == self.region_id:
            return school
        if already_there := self._find(school.name, school.town):
            return already_there
        if school.region_id and not self.people.are_everyone_at(school):
            return self._add(school.name, school.town)

        school.region_id = self.region_id
        school.save()
        return school

    def _match(self, name: str, town: str) -> School:
        namesakes = list(self.schools.filter(key=name_key(name)).order_by("pk"))
        if not namesakes:
            return self._add(name, town)

        same_town = [school for school in namesakes if name_key(school.town) == name_key(town)]
        fitting = same_town if town else namesakes
        if self.region_id:
            fitting = [school for school in fitting if school.region_id == self.region_id]
        if len(fitting) == 1:
            return fitting[0]

        if self.region_id:
            if fitting and not any(school in same_town for school in fitting):
                raise _which_town(fitting)
            for school in same_town:
                if school.region_id is None or self.people.are_everyone_at(school):
                    return self.counterpart_of(school)

        known_spelling = namesakes[0].name
        return self._find(known_spelling, town) or self._add(known_spelling, town)

    def _find(self, name: str, town: str) -> School | None:
        namesakes = self.schools.filter(key=name_key(name), region=self.region_id)
        return next((school for school in namesakes if name_key(school.town) == name_key(town)), None)

    def _add(self, name: str, town: str) -> School:
        return School.objects.create(program=self.program, name=name, town=town, region_id=self.region_id)


def _which_town(namesakes: list[School]) -> ValidationError:
    towns = get_text_list([school.town for school in namesakes], _("or"))
    question = _("Which {school}? Give its town: {towns}.").format(school=namesakes[0].name, towns=towns)
    return ValidationError({"town": question})
