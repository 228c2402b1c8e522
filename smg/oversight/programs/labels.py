"""A program's lists of regions and divisions, which together are its labels.

A coordinator types these. Schools are not listed in advance: each is added when someone first names it.
"""

from collections.abc import Iterable, Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.models import Program, name_key
from smg.oversight.programs import places
from smg.oversight.programs.kinds import DIVISION, REGION, Kind
from smg.oversight.programs.locks import lock_competitions, lock_program
from smg.oversight.programs.placing import refresh_rankings

MAX_LABELS = 200
TOO_MANY = {
    REGION.plural: _("A program can have at most {most} regions."),
    DIVISION.plural: _("A program can have at most {most} divisions."),
}


@transaction.atomic
def add(program: Program, regions: Iterable[str] = (), divisions: Iterable[str] = ()) -> None:
    """Add those that the program does not have yet. All of them are added, or none."""
    lock_program(program)
    _add(program, REGION, regions)
    _add(program, DIVISION, divisions)


@transaction.atomic
def replace(program: Program, regions: Sequence[str] | None = None, divisions: Sequence[str] | None = None) -> None:
    """Make each list that is given the program's whole list. A label that is in use cannot be left out."""
    lock_program(program)
    if regions is not None:
        _replace(program, REGION, regions)
    if divisions is not None:
        _replace(program, DIVISION, divisions)


def _add(program: Program, kind: Kind, typed: Iterable[str]) -> None:
    existing = list(kind.of(program))
    known = {name_key(label.name) for label in existing}
    new_names = [name for key, name in _names_by_key(kind, typed).items() if key not in known]
    if len(existing) + len(new_names) > MAX_LABELS:
        raise ValidationError({kind.plural: TOO_MANY[kind.plural].format(most=MAX_LABELS)})

    for name in new_names:
        kind.model.objects.create(program=program, name=name)
    if new_names:
        lock_competitions(program)
        refresh_rankings(program.competitions.all())  # Their filters list the labels.


def _replace(program: Program, kind: Kind, typed: Sequence[str]) -> None:
    wanted = _names_by_key(kind, typed)
    for label in kind.of(program).exclude(name__in=typed):
        new_spelling = wanted.get(name_key(label.name))
        try:
            if new_spelling:
                places.change(label, name=new_spelling)
            else:
                places.remove(label)
        except ValidationError as refusal:
            raise ValidationError({kind.plural: refusal.messages}) from None

    _add(program, kind, typed)


def _names_by_key(kind: Kind, typed: Iterable[str]) -> dict[str, str]:
    """Without blanks and repeats. Of two spellings of a name, the first is kept."""
    names: dict[str, str] = {}
    for line in typed:
        name = line.strip()
        if len(name) > places.MAX_NAME:
            refusal = _("A name can have at most {most} characters.").format(most=places.MAX_NAME)
            raise ValidationError({kind.plural: refusal})
        if name:
            names.setdefault(name_key(name), name)
    return names
