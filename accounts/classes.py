"""Building a class: its students, their groups and their sign-in cards."""

import secrets
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from math import ceil
from typing import NamedTuple

from django.contrib.auth.hashers import make_password
from django.db import transaction

from accounts.credentials import as_on_card, new_card_password, new_usernames
from accounts.models import Classroom, Group, Role, User
from accounts.names import Name

MAX_AT_ONCE = 500
NEW_GROUP = "new"
TEAM_NAMES = files("accounts").joinpath("team_names.txt").read_text("utf-8").split()


class Card(NamedTuple):
    student: User
    password: str


def create_students(classroom: Classroom, names: Sequence[Name], group: Group | None = None) -> list[User]:
    """They cannot sign in until they have cards."""
    return User.objects.bulk_create(
        User(
            username=username,
            password=make_password(None),
            role=Role.STUDENT,
            first=name.first,
            last=name.last,
            classroom=classroom,
            group=group,
        )
        for name, username in zip(names, new_usernames([name.first for name in names]), strict=True)
    )


@transaction.atomic
def add_missing_students(classroom: Classroom, names: Iterable[Name]) -> list[User]:
    """Pasting a list again adds only who is new. A name that it holds twice is two students."""
    Classroom.objects.select_for_update().get(pk=classroom.pk)
    present = Counter((student.first.casefold(), student.last.casefold()) for student in classroom.students.all())
    new = []
    for name in names:
        present[key := (name.first.casefold(), name.last.casefold())] -= 1
        if present[key] < 0:
            new.append(name)
    return create_students(classroom, new)


def new_group(classroom: Classroom) -> Group:
    """Named unlike the teacher's other teams while names last, since classes are ranked together."""
    taken = set(Group.objects.filter(classroom__teacher=classroom.teacher).values_list("name", flat=True))
    names = (f"{name} {lap}" if lap > 1 else name for lap in range(1, len(taken) + 2) for name in TEAM_NAMES)
    return classroom.groups.create(name=next(name for name in names if name not in taken))


@transaction.atomic
def form_groups(classroom: Classroom, size: int) -> list[Group]:
    """Deal the students who have no group into new ones at random, as evenly as can be."""
    Classroom.objects.select_for_update().get(pk=classroom.pk)
    students = list(classroom.students.filter(group=None))
    secrets.SystemRandom().shuffle(students)
    groups = [new_group(classroom) for _ in range(ceil(len(students) / size))]
    for index, student in enumerate(students):
        student.group = groups[index % len(groups)]
    User.objects.bulk_update(students, ["group"])
    return groups


@transaction.atomic
def rearrange(classroom: Classroom, name: str, group_names: Mapping[int, str], moves: Mapping[int, str]) -> None:
    """Rename the class and its groups, and move students: each to a group's id, to NEW_GROUP, or to "" for none."""
    Classroom.objects.filter(pk=classroom.pk).update(name=name)
    for group, new_name in group_names.items():
        if new_name:
            classroom.groups.filter(pk=group).update(name=new_name)
    fresh = new_group(classroom).pk if NEW_GROUP in moves.values() else None
    for student, choice in moves.items():
        classroom.students.filter(pk=student).update(group=fresh if choice == NEW_GROUP else choice or None)


def issue_cards(students: Iterable[User]) -> list[Card]:
    """New passwords, which sign these students out everywhere. They can be read only from what this returns."""
    cards = [Card(student, new_card_password()) for student in students]
    for student, password in cards:
        student.set_password(as_on_card(password))
    with transaction.atomic():
        for student, _ in cards:
            student.save(update_fields=["password"])
    return cards
