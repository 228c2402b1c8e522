"""Telling apart teams, classes or teachers that have the same name."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import TypeVar

Id = TypeVar("Id")


def sharing(names: Mapping[Id, Hashable]) -> set[Id]:
    """The ids of those whose name another has too."""
    counts = Counter(names.values())
    return {pk for pk, name in names.items() if counts[name] > 1}


def told_apart(names: Mapping[int, str]) -> dict[int, str]:
    """The same names by id, with the id after any that another shares: "Owls #12"."""
    repeated = _repeated(names)
    return {pk: f"{name} #{pk}" if pk in repeated else name for pk, name in names.items()}


def qualified(names: Mapping[int, tuple[str, str]]) -> dict[int, str]:
    """Labels from each name and a detail, such as a class and its teacher.

    A name that another shares gets its detail: "Period 1 (Ms. Example)". If that is shared too, it gets its id as well.
    """
    repeated = _repeated({pk: name for pk, (name, _) in names.items()})
    labels = {}
    for pk, (name, detail) in names.items():
        labels[pk] = f"{name} ({detail})" if pk in repeated else name
    return told_apart(labels)


def _repeated(names: Mapping[int, str]) -> set[int]:
    return sharing({pk: name.casefold() for pk, name in names.items()})
