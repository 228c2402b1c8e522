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
    """The same names by id, with the id after any that another shares."""
    repeated = sharing({pk: name.casefold() for pk, name in names.items()})
    return {pk: f"{name} #{pk}" if pk in repeated else name for pk, name in names.items()}


def class_labels(classes: Mapping[int, tuple[str, str]]) -> dict[int, str]:
    """From each class's name and teacher: the name, with the teacher or the id where that is needed."""
    repeated = sharing({pk: name.casefold() for pk, (name, _) in classes.items()})
    return told_apart(
        {pk: f"{name} ({teacher})" if pk in repeated else name for pk, (name, teacher) in classes.items()}
    )
