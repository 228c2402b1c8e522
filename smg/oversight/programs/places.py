"""A program's regions, divisions and schools: adding, renaming, merging and removing them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, IntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import Division, Participant, Program, Region, School, name_key
from smg.once import previews
from smg.oversight.programs.placing import lock_competitions, lock_program, open_teams, refresh_rankings
from smg.trading.catch_up import lock_teams
from smg.trading.errors import Conflict
from smg.trading.models import Team

Record = Region | Division | School
MAX_LABELS = 200
MAX_NAME = 100


class Size(NamedTuple):
    teachers: int
    teams: int


def kind_of(record: Record) -> str:
    """Region, division or school, which is also the name of the field that points to it."""
    return type(record).__name__.lower()


def _teachers_in(record: Record) -> QuerySet[Participant]:
    return Participant.objects.filter(**{kind_of(record): record})


def _teams_in(record: Record) -> QuerySet[Team]:
    return Team.objects.filter(**{kind_of(record): record})


def size_of(record: Record) -> Size:
    return Size(_teachers_in(record).filter(removed_at=None).count(), _teams_in(record).count())


def find_schools(program: Program, text: str = "") -> QuerySet[School]:
    """In alphabetical order, so that namesakes are side by side, and each with its number of `teachers`."""
    teachers = Participant.objects.filter(school=OuterRef("pk"), removed_at=None).values("school")
    count = Subquery(teachers.annotate(count=Count("pk")).values("count"), IntegerField())
    found = program.schools.select_related("region").annotate(teachers=Coalesce(count, 0))
    if text:
        found = found.filter(Q(key__contains=name_key(text)) | Q(town__icontains=text) | Q(region__name__iexact=text))
    return found.order_by("key", "town", "pk")


@transaction.atomic
def add_labels(program: Program, names: Mapping[str, Iterable[str]]) -> None:
    """`names` has new "regions", "divisions" or both. One that the program has already is left as it is."""
    lock_program(program)
    for kind, typed in names.items():
        labels = getattr(program, kind)
        known = {name_key(label.name) for label in labels.all()}
        new = [name for key, name in _by_key(kind, typed).items() if key not in known]
        if labels.count() + len(new) > MAX_LABELS:
            raise ValidationError({kind: f"A program can have at most {MAX_LABELS} {kind}."})
        for name in new:
            labels.create(name=name)


@transaction.atomic
def set_labels(program: Program, names: Mapping[str, list[str]]) -> None:
    """`names` has the whole list of "regions", "divisions" or both. One that is in use cannot be left out."""
    lock_program(program)
    for kind, typed in names.items():
        wanted = _by_key(kind, typed)
        for label in getattr(program, kind).exclude(name__in=typed):
            try:
                if name := wanted.get(name_key(label.name)):
                    change(label, name=name)
                else:
                    remove(label)
            except ValidationError as refusal:
                raise ValidationError({kind: refusal.messages}) from None
    add_labels(program, names)


def _by_key(kind: str, typed: Iterable[str]) -> dict[str, str]:
    """Without blanks and repeats."""
    names: dict[str, str] = {}
    for name in filter(None, map(str.strip, typed)):
        if len(name) > MAX_NAME:
            raise ValidationError({kind: f"A name can have at most {MAX_NAME} characters."})
        names.setdefault(name_key(name), name)
    return names


def _lock(*records: Record) -> Program:
    """Reads them again once nobody else can change them."""
    program = records[0].program
    assert program is not None
    lock_program(program)
    lock_competitions(program)
    refresh_rankings(program.competitions.all())
    for record in records:
        if not type(record).objects.filter(pk=record.pk).exists():
            raise Conflict(f"{record} has just been merged or removed, so nothing was changed.")
        record.refresh_from_db()
    return program


@transaction.atomic
def change(record: Record, **changes: Any) -> None:
    """Give it a new `name`, or a school a new `town` or `region`. Its teachers and teams stay with it."""
    program = _lock(record)
    for field, value in changes.items():
        setattr(record, field, value)
    if twin := _twin_of(program, record):
        raise ValidationError({"name": f"There is already a {kind_of(record)} called {twin}. Merge the two instead."})
    record.save()
    if isinstance(record, School) and "region" in changes:
        _bring_to_its_region(program, record)


def _twin_of(program: Program, record: Record) -> Record | None:
    """Another that could not be told from it."""
    if isinstance(record, School):
        namesakes = program.schools.filter(key=name_key(record.name), region=record.region_id).exclude(pk=record.pk)
        return next((school for school in namesakes if name_key(school.town) == name_key(record.town)), None)
    others = type(record).objects.filter(program=program).exclude(pk=record.pk)
    return next((label for label in others if name_key(label.name) == name_key(record.name)), None)


def _bring_to_its_region(program: Program, school: School) -> None:
    _teachers_in(school).update(region=school.region_id)
    teams = open_teams(program).filter(school=school)
    lock_teams(teams)
    teams.update(region=school.region_id)


def merge_basis(record: Record, into: Record) -> str:
    return previews.basis(str(record), str(into), size_of(record), size_of(into))


@transaction.atomic
def merge(record: Record, into: Record, previewed: str | None = None) -> None:
    """Its teachers and teams go to the other, and it is gone. Published awards stay as they are."""
    if record == into:
        raise ValidationError({"into": f"Choose another {kind_of(record)} to merge it into."})
    program = _lock(record, into)
    previews.require_unchanged(previewed, merge_basis(record, into))
    lock_teams(_teams_in(record))
    _teachers_in(record).update(**{kind_of(record): into})
    _teams_in(record).update(**{kind_of(record): into})
    if isinstance(record, Region) and isinstance(into, Region):
        _move_schools(program, record, into)
    if isinstance(record, School) and isinstance(into, School):
        into.region_id = into.region_id or record.region_id
        into.save()
        _bring_to_its_region(program, into)
    record.delete()


def _move_schools(program: Program, old: Region, new: Region) -> None:
    """Two Lincoln Highs stay two schools: the old region's name then stands as the town of its own."""
    for school in old.schools.all():
        school.region = new
        if _twin_of(program, school):
            school.town = f"{school.town} {old.name}".strip()[:MAX_NAME]
        school.save()


@transaction.atomic
def remove(record: Record) -> None:
    _lock(record)
    size = size_of(record)
    if size.teams or size.teachers:
        who = "Teams" if size.teams else "Teachers"
        raise ValidationError(f"{who} are in {record}, so it cannot be removed. Rename it, or merge it into another.")
    record.delete()
