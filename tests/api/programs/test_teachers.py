"""Finding, approving, placing and removing a program's teachers."""

import pytest

from tests.support.cast import api_of
from tests.support.programs import asks_to_join, program_url, region
from tests.support.statewide import race, rows_in, table


def find(statewide, **asked):
    return api_of(statewide.coordinator).get(program_url(statewide, "teachers/"), asked)


def names(statewide, **asked):
    return [row["name"] for row in find(statewide, **asked).json()["results"]]


def change(statewide, participant, **sent):
    return api_of(statewide.coordinator).patch(program_url(statewide, "teachers/"), {"ids": [participant.pk]} | sent)


def remove(statewide, participant, **sent):
    return api_of(statewide.coordinator).post(program_url(statewide, f"teachers/{participant.pk}/remove/"), sent)


def test_each_filter(statewide):
    asks_to_join(statewide, "newcomer")
    assert names(statewide) == ["newcomer", "Ms. Example", "other"]
    assert names(statewide, state="waiting") == ["newcomer"]
    assert names(statewide, q="sample") == ["other"]
    assert names(statewide, region=region(statewide, "South").pk) == ["other"]
    assert names(statewide, school_id=statewide.otters.school_id) == ["Ms. Example"]


@pytest.mark.parametrize("place", ["school_id", "region", "division"])
def test_nobody_is_in_a_place_that_does_not_exist(statewide, place):
    assert names(statewide, **{place: 999_999}) == []


def test_a_state_of_teams_is_passed_over_but_an_unknown_one_is_refused(statewide):
    assert names(statewide, state="margin_call") == ["Ms. Example", "other"]
    assert find(statewide, state="asleep").status_code == 400


def test_the_file_is_named_for_its_filter(statewide):
    reply = find(statewide, region=region(statewide, "South").pk, export="csv")
    assert "teachers-region-south.csv" in reply["Content-Disposition"]
    assert [row["Teacher"] for row in rows_in(reply)] == ["other"]


def test_approving_and_taking_approval_back(statewide):
    waiting = asks_to_join(statewide, "newcomer")
    assert change(statewide, waiting, approved=True).json() == {"changed": 1}
    assert names(statewide, state="waiting") == []
    change(statewide, waiting, approved=False)
    assert names(statewide, state="waiting") == ["newcomer"]


def test_with_nothing_to_set_nobody_is_changed(statewide):
    assert change(statewide, statewide.teacher.participations.get()).json() == {"changed": 0}


def test_another_programs_teacher_is_not_changed(statewide):
    theirs = statewide.other_coordinator.programs.get().participants.create(teacher=statewide.other_teacher)
    assert change(statewide, theirs, approved=True).json() == {"changed": 0}
    theirs.refresh_from_db()
    assert not theirs.approved


def test_a_school_is_given_by_name_or_by_id_but_not_both(statewide):
    waiting = asks_to_join(statewide, "newcomer")
    reply = change(statewide, waiting, school="Example High", school_id=statewide.otters.school_id)
    assert reply.json() == {"school_id": ["Give the school's name or its id, not both."]}


def test_a_school_is_not_put_in_another_region_by_the_way(statewide):
    waiting = asks_to_join(statewide, "newcomer")
    reply = change(statewide, waiting, school_id=statewide.otters.school_id, region=region(statewide, "South").pk)
    assert reply.json() == {"region": ["Example High is in North."]}


def test_a_refused_teacher_is_listed_only_when_asked_for(statewide):
    assert remove(statewide, asks_to_join(statewide, "stranger")).json()["state"] == "removed"
    assert names(statewide) == ["Ms. Example", "other"]
    assert names(statewide, state="removed") == ["stranger"]


def test_taking_classes_out_needs_a_reason(statewide):
    reply = remove(race(statewide), statewide.teacher.participations.get())
    assert (reply.status_code, list(reply.json())) == (400, ["reason"])
    assert len(table(statewide)) == 3


def test_removing_twice_is_a_conflict(statewide):
    participant = statewide.teacher.participations.get()
    assert [remove(statewide, participant, reason="Left").status_code for _ in range(2)] == [200, 409]
