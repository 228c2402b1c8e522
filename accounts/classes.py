"""Building a class: its students, their groups and their sign-in cards."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from math import ceil
from typing import NamedTuple

from django.contrib.auth.hashers import make_password
from django.db import transaction

from accounts.credentials import as_on_card, new_card_password, new_usernames
from accounts.models import Classroom, Group, Role, User
from accounts.rosters import Pupil
from accounts.rosters.school_ids import without_zeros

NEW_GROUP = "new"
TEAM_NAMES = files("accounts").joinpath("team_names.txt").read_text("utf-8").split()


class Card(NamedTuple):
    student: User
    password: str


def lock(*classrooms: Classroom) -> None:
    """Take this before changing a class, and before any competition's lock. It reads them again."""
    for classroom in sorted(classrooms, key=lambda classroom: classroom.pk):
        classroom.refresh_from_db(from_queryset=Classroom.objects.select_for_update(no_key=True))


def tell_apart(students: Iterable[User]) -> None:
    """Add the username to the `label` of each who has a namesake among them."""
    students = list(students)
    sharing_a_name = defaultdict(set)
    for student in students:
        sharing_a_name[str(student).casefold()].add(student.pk)
    for student in students:
        if len(sharing_a_name[str(student).casefold()]) > 1:
            student.label = f"{student} ({student.username})"


def create_students(classroom: Classroom, names: Sequence[Pupil], group: Group | None = None) -> list[User]:
    """They cannot sign in until they have cards."""
    return User.objects.bulk_create(
        User(
            username=username,
            password=make_password(None),
            role=Role.STUDENT,
            first=name.first,
            last=name.last,
            sis_id=name.sis_id or "",
            classroom=classroom,
            group=group,
        )
        for name, username in zip(names, new_usernames([name.first for name in names]), strict=True)
    )


def match_students(present: Iterable[User], pupils: Sequence[Pupil]) -> list[tuple[Pupil, User | None]]:
    """Who each one already is: by school ID, or else by name. A name that a list holds twice is two students."""
    students = list(present)
    listed_ids = {pupil.sis_id for pupil in pupils}
    by_id = {student.sis_id: student for student in students if student.sis_id}
    by_name = defaultdict(list)
    for student in students:
        if student.sis_id not in listed_ids:
            by_name[_name_key(student)].append(student)
    matches = []
    for pupil in pupils:
        namesakes = by_name[_name_key(pupil)]
        match = by_id.get(pupil.sis_id or "") or next((s for s in namesakes if _ids_agree(s, pupil)), None)
        if match in namesakes:
            namesakes.remove(match)
        matches.append((pupil, match))
    return matches


def _name_key(person: User | Pupil) -> tuple[str, ...]:
    """The same in any case, and after a word processor has curled an apostrophe."""
    return tuple(name.casefold().replace("’", "'") for name in (person.first, person.last))


def _ids_agree(student: User, pupil: Pupil) -> bool:
    """One has none, or they differ only by the leading zeros that a spreadsheet drops."""
    return not (student.sis_id and pupil.sis_id) or without_zeros(student.sis_id) == without_zeros(pupil.sis_id)


@transaction.atomic
def import_students(classroom: Classroom, pupils: Sequence[Pupil]) -> list[User]:
    """Returns those who were new. Others gain an ID or a team that they lacked, and lose nothing."""
    lock(classroom)
    matches = match_students(classroom.students.order_by("pk"), pupils)
    added = create_students(classroom, [pupil for pupil, student in matches if student is None])
    fresh = iter(added)
    groups = {group.name.casefold(): group for group in classroom.groups.all()}
    everyone = []
    for pupil, known in matches:
        everyone.append(student := known or next(fresh))
        student.sis_id = student.sis_id or pupil.sis_id or ""
        if pupil.team and student.group_id is None:
            name = f"Team {pupil.team}"[:100] if pupil.team.isdigit() else pupil.team
            student.group = groups[name.casefold()] = groups.get(name.casefold()) or classroom.groups.create(name=name)
    User.objects.bulk_update(everyone, ["sis_id", "group"])
    return added


def new_group(classroom: Classroom) -> Group:
    """Named unlike the teacher's other teams while names last, since classes are ranked together."""
    taken = set(Group.objects.filter(classroom__teacher=classroom.teacher).values_list("name", flat=True))
    names = (f"{name} {lap}" if lap > 1 else name for lap in range(1, len(taken) + 2) for name in TEAM_NAMES)
    return classroom.groups.create(name=next(name for name in names if name not in taken))


@transaction.atomic
def form_groups(classroom: Classroom, size: int) -> list[Group]:
    """Deal the students who have no group into new ones at random, as evenly as can be."""
    lock(classroom)
    students = list(classroom.students.filter(group=None, is_active=True))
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
