"""A page of one ranking, with just enough beside each name to tell its team, school and class from the others."""

from collections import defaultdict
from typing import NamedTuple

from accounts.models import School
from smg.reports import namesakes
from smg.reports.selections import Line


class Row(NamedTuple):
    line: Line
    school: str
    classroom: str  # blank if it is not to be named
    class_is_link: bool
    numbered: bool  # since another row has the same name, school and class
    told_apart_by: str  # for a list of names alone: the first thing that another of this name does not share


def as_rows(lines: list[Line], named: set[int], linked: set[int]) -> list[Row]:
    """`named` has the ids of the classes to name, and `linked` those whose own ranking the reader can open."""
    schools = _school_labels(lines)
    classes = _class_labels([line for line in lines if line.classroom_id in named])
    names = {line.team: line.name.casefold() for line in lines}
    school_of = {line.team: schools.get(line.school_id or 0, "") for line in lines}
    class_of = {line.team: classes.get(line.classroom_id or 0, "") for line in lines}
    same_name = namesakes.sharing(names)
    same_school = namesakes.sharing({team: (name, school_of[team]) for team, name in names.items()})
    same_class = namesakes.sharing({team: (name, school_of[team], class_of[team]) for team, name in names.items()})

    def told_apart_by(team: int) -> str:
        if team in same_class:
            return f"#{team}"
        if team in same_school:
            return class_of[team]
        return school_of[team] if team in same_name else ""

    return [
        Row(
            line=line,
            school=school_of[line.team],
            classroom=class_of[line.team],
            class_is_link=line.classroom_id in linked,
            numbered=line.team in same_class,
            told_apart_by=told_apart_by(line.team),
        )
        for line in lines
    ]


def _school_labels(lines: list[Line]) -> dict[int, str]:
    schools = {}
    for line in lines:
        if line.school_id:
            name = School.name_and_town(line.school or "", line.town or "")
            schools[line.school_id] = (name, line.region or "no region")
    return namesakes.qualified(schools)


def _class_labels(lines: list[Line]) -> dict[int, str]:
    """Every school has a Period 1, so a class needs its teacher's name only among its own school's."""
    by_school: dict[int | None, dict[int, tuple[str, str]]] = defaultdict(dict)
    for line in lines:
        by_school[line.school_id][line.classroom_id or 0] = (line.classroom or "", line.teacher or "")
    labels: dict[int, str] = {}
    for classes in by_school.values():
        labels |= namesakes.qualified(classes)
    return labels
