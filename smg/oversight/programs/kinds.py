"""The three kinds of place, with the sentences that differ between them."""

from typing import TYPE_CHECKING, NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import Division, Program, Region, School

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Record = Region | Division | School


class Kind(NamedTuple):
    model: type[Record]
    field: str  # that points to one, on a teacher or a team
    plural: str  # that lists them, on a program
    unknown: "StrOrPromise"
    gone: "StrOrPromise"
    just_gone: "StrOrPromise"
    name_taken: "StrOrPromise"
    merged_into_itself: "StrOrPromise"

    def of(self, program: Program | None) -> QuerySet:
        """The program's places of this kind. Outside a program there are none."""
        if program is None:
            return self.model.objects.none()
        return self.model.objects.filter(program=program)


REGION = Kind(
    model=Region,
    field="region",
    plural="regions",
    unknown=_("This program has no such region."),
    gone=_("That region has been merged or removed."),
    just_gone=_("That region has just been merged or removed. Choose another."),
    name_taken=_("There is already a region called {name}. Merge the two instead."),
    merged_into_itself=_("Choose another region to merge it into."),
)
DIVISION = Kind(
    model=Division,
    field="division",
    plural="divisions",
    unknown=_("This program has no such division."),
    gone=_("That division has been merged or removed."),
    just_gone=_("That division has just been merged or removed. Choose another."),
    name_taken=_("There is already a division called {name}. Merge the two instead."),
    merged_into_itself=_("Choose another division to merge it into."),
)
SCHOOL = Kind(
    model=School,
    field="school",
    plural="schools",
    unknown=_("This program has no such school."),
    gone=_("That school has been merged or removed."),
    just_gone=_("That school has just been merged or removed. Choose another."),
    name_taken=_("There is already a school called {name}. Merge the two instead."),
    merged_into_itself=_("Choose another school to merge it into."),
)


def kind_of(record: Record) -> Kind:
    return next(kind for kind in (REGION, DIVISION, SCHOOL) if isinstance(record, kind.model))


def is_gone(record: Record) -> bool:
    """Whether it has been merged or removed since it was read."""
    return not type(record).objects.filter(pk=record.pk).exists()
