"""Two people change a program's places at the same moment, with real threads and real commits."""

import time

import pytest

from accounts.models import Role, School, User
from smg.oversight.programs import membership, places
from smg.trading.errors import Conflict
from tests.support.cast import Cast
from tests.trading.test_races import at_once


@pytest.fixture
def cast(committed, monkeypatch):
    """Saving a school dawdles, so that a missing lock would show."""
    save = School.save

    def slowly(*arguments, **options):
        time.sleep(0.1)
        save(*arguments, **options)

    monkeypatch.setattr(School, "save", slowly)
    return Cast()


def test_colleagues_who_join_at_once_are_at_one_school(cast):
    code = cast.program.code
    first, second = (User.objects.create(username=name, role=Role.TEACHER) for name in ("first", "second"))
    at_once(lambda: membership.join(first, code, "Adams Middle"), lambda: membership.join(second, code, "Adams Middle"))
    assert School.objects.count() == 1


def test_opposite_merges_leave_one_school_with_everyone_in_it(cast):
    one = cast.admit(cast.teacher, "Adams Middle").school_id
    other = cast.admit(cast.other_teacher, "Adams MS").school_id

    def merge(goes, stays):
        pair = School.objects.get(pk=goes), School.objects.get(pk=stays)
        return lambda: places.merge(*pair)

    outcomes = at_once(merge(one, other), merge(other, one))
    assert sorted(isinstance(outcome, Conflict) for outcome in outcomes) == [False, True]
    assert {row.school for row in cast.program.participants.all()} == {School.objects.get()}
