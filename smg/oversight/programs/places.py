"""Renaming, merging and removing a program's regions, divisions and schools."""

from typing import NamedTuple, TypedDict, Unpack

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, IntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from accounts.models import Participant, Program, Region, School, name_key
from smg.once import previews
from smg.oversight.programs.kinds import Record, is_gone, kind_of
from smg.oversight.programs.locks import lock_competitions, lock_program
from smg.oversight.programs.placing import movable_teams, refresh_rankings
from smg.trading.catch_up import lock_teams
from smg.trading.errors import Conflict
from smg.trading.models import Team

MAX_NAME = 100


class Size(NamedTuple):
    teachers: int
    teams: int

    @property
    def is_empty(self) -> bool:
        return not self.teachers and not self.teams


class Changes(TypedDict, total=False):
    """Only a school has a town and a region."""

    name: str
    town: str
    region: Region | None


def full_name(record: Record) -> str:
    """A name that tells it from the others of its kind."""
    return record.full_name if isinstance(record, School) else record.name


def size_of(record: Record) -> Size:
    """Teachers who were refused or removed do not count."""
    return Size(
        teachers=_teachers_in(record).filter(removed_at=None).count(),
        teams=_teams_in(record).count(),
    )


def find_schools(program: Program, text: str = "") -> QuerySet[School]:
    """In alphabetical order, so that namesakes are side by side, and each with its number of `teachers`."""
    teachers = Participant.objects.filter(school=OuterRef("pk"), removed_at=None).values("school")
    count = Subquery(teachers.annotate(count=Count("pk")).values("count"), IntegerField())
    found = program.schools.select_related("region").annotate(teachers=Coalesce(count, 0))
    if text:
        found = found.filter(Q(key__contains=name_key(text)) | Q(town__icontains=text) | Q(region__name__iexact=text))
    return found.order_by("key", "town", "pk")


@transaction.atomic
def change(record: Record, **changes: Unpack[Changes]) -> None:
    """Rename it, or give a school another town or region. Its teachers and teams stay with it."""
    program = _lock_and_reread(record)
    for field, value in changes.items():
        setattr(record, field, value)

    if twin := _twin_of(program, record):
        raise ValidationError({"name": kind_of(record).name_taken.format(name=twin)})

    record.save()
    if isinstance(record, School) and "region" in changes:
        _bring_people_to_its_region(program, record)


def merge_basis(record: Record, into: Record) -> str:
    """Stands for what the preview of a merge shows."""
    return previews.basis(str(record), str(into), size_of(record), size_of(into))


@transaction.atomic
def merge(record: Record, into: Record, previewed: str | None = None) -> None:
    """Move its teachers and teams to the other, and delete it. Published awards stay as they are."""
    kind = kind_of(record)
    if record == into:
        raise ValidationError({"into": str(kind.merged_into_itself)})

    program = _lock_and_reread(record, into)
    previews.require_unchanged(previewed, merge_basis(record, into))

    lock_teams(_teams_in(record))
    _teachers_in(record).update(**{kind.field: into})
    _teams_in(record).update(**{kind.field: into})

    if isinstance(record, Region) and isinstance(into, Region):
        _move_schools(program, record, into)
    if isinstance(record, School) and isinstance(into, School):
        into.region_id = into.region_id or record.region_id
        into.save()
        _bring_people_to_its_region(program, into)
    record.delete()


@transaction.atomic
def remove(record: Record) -> None:
    """Delete a place that nobody is in."""
    _lock_and_reread(record)
    size = size_of(record)
    if size.teams:
        refusal = _("Teams are in {place}, so it cannot be removed. Rename it, or merge it into another.")
        raise ValidationError(refusal.format(place=record))
    if size.teachers:
        refusal = _("Teachers are in {place}, so it cannot be removed. Rename it, or merge it into another.")
        raise ValidationError(refusal.format(place=record))
    record.delete()


def _teachers_in(record: Record) -> QuerySet[Participant]:
    return Participant.objects.filter(**{kind_of(record).field: record})


def _teams_in(record: Record) -> QuerySet[Team]:
    return Team.objects.filter(**{kind_of(record).field: record})


def _lock_and_reread(*records: Record) -> Program:
    """Returns their program, whose rankings will be read afresh after the change."""
    program = records[0].program
    assert program is not None
    lock_program(program)
    lock_competitions(program)
    refresh_rankings(program.competitions.all())

    for record in records:
        if is_gone(record):
            raise Conflict(_("{place} has just been merged or removed, so nothing was changed.").format(place=record))
        record.refresh_from_db()
    return program


def _twin_of(program: Program, record: Record) -> Record | None:
    """Another that could not be told from it."""
    others = kind_of(record).of(program).exclude(pk=record.pk)
    if isinstance(record, School):
        namesakes = others.filter(key=name_key(record.name), region=record.region_id)
        return next((school for school in namesakes if name_key(school.town) == name_key(record.town)), None)
    return next((label for label in others if name_key(label.name) == name_key(record.name)), None)


def _bring_people_to_its_region(program: Program, school: School) -> None:
    _teachers_in(school).update(region=school.region_id)
    teams = movable_teams(program).filter(school=school)
    lock_teams(teams)
    teams.update(region=school.region_id)


def _move_schools(program: Program, old: Region, new: Region) -> None:
    """Two Lincoln Highs stay two schools: the one that moves takes its old region's name as its town."""
    for school in old.schools.all():
        school.region = new
        if _twin_of(program, school):
            school.town = f"{school.town} {old.name}".strip()[:MAX_NAME]
        school.save()
