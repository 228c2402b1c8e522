"""Bringing a roster that has been read into a class, after showing who on it already has an account."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.db import transaction

from accounts import classes
from accounts.models import Classroom, User
from accounts.rosters import ListedStudent
from smg.coursework import moves
from smg.once import previews
from smg.trading.teams import follow_class


class Match(NamedTuple):
    """A student on the roster, and the account that they already have, if any."""

    listed: ListedStudent
    here: User | None  # in this class
    elsewhere: User | None  # or in another of the teacher's, by school ID

    @property
    def names_agree(self) -> bool:
        """Whether the account elsewhere shares a first or last name. If not, the ID is probably a mistake."""
        if self.elsewhere is None:
            return False
        known = {name.casefold() for name in (self.elsewhere.first, self.elsewhere.last) if name}
        return self.listed.first.casefold() in known or self.listed.last.casefold() in known


class Imported(NamedTuple):
    classroom: Classroom
    added: list[User]
    moved: list[User]


def preview(teacher: User, classroom: Classroom | None, roster: Sequence[ListedStudent]) -> list[Match]:
    """Who each one is. `classroom` is None for a class that the import will make."""
    present = classroom.students.order_by("pk") if classroom else []
    accounts = classes.match_students(present, roster)
    unknown = [listed for listed, account in zip(roster, accounts, strict=True) if account is None]
    elsewhere = moves.in_other_classes(teacher, classroom, unknown)
    return [
        Match(listed, account, elsewhere.get(listed.sis_id or ""))
        for listed, account in zip(roster, accounts, strict=True)
    ]


def basis_of(matches: Sequence[Match]) -> str:
    return previews.basis([(_id_of(match.here), _id_of(match.elsewhere)) for match in matches])


def _id_of(account: User | None) -> int | None:
    return account.pk if account else None


@transaction.atomic
def import_roster(
    teacher: User,
    classroom: Classroom | None,
    roster: Sequence[ListedStudent],
    *,
    new_class_name: str,
    to_move: Collection[int],
    previewed: str,
) -> Imported:
    """Add who is new, to a class or to a new one. Of those found in other classes, move the ones in `to_move`."""
    if classroom:
        classes.lock(classroom)
    matches = preview(teacher, classroom, roster)
    previews.require_unchanged(previewed, basis_of(matches))

    into = classroom or teacher.classrooms.create(name=new_class_name)
    moved = [match.elsewhere for match in matches if match.elsewhere and match.elsewhere.pk in to_move]
    moves.move_students(moved, into, teacher, restoring=True)
    added = classes.import_students(into, roster)
    follow_class(into, by=teacher)
    return Imported(into, added, moved)
