"""Telling apart teams, classes or teachers that have the same name."""

from collections import Counter
from collections.abc import Mapping


def told_apart(names: Mapping[int, str]) -> dict[int, str]:
    """The same names by id, with the id after any that another shares."""
    counts = Counter(name.casefold() for name in names.values())
    return {pk: f"{name} #{pk}" if counts[name.casefold()] > 1 else name for pk, name in names.items()}
