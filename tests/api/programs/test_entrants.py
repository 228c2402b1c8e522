"""Entering a class, and finding and placing a competition's teams."""

from datetime import date

import pytest
from django.utils import timezone

from smg.trading.models import Competition
from tests.support.cast import api_of, make_class
from tests.support.programs import competition_url, region
from tests.support.statewide import race, rows_in


@pytest.fixture
def offered(cast):
    return cast.join_program(owner=cast.coordinator)


def enter(cast):
    sent = {"classroom": cast.outsider.classroom_id}
    return api_of(cast.other_teacher).post(competition_url(cast, "entrants/"), sent)


def find(statewide, **asked):
    return api_of(statewide.coordinator).get(competition_url(statewide, "entrants/"), asked)


def names(statewide, **asked):
    return [row["name"] for row in find(statewide, **asked).json()["results"]]


def test_a_teacher_outside_the_program_cannot_find_it(offered):
    assert enter(offered).status_code == 404


def test_a_teacher_who_waits_cannot_enter(offered):
    offered.program.participants.create(teacher=offered.other_teacher)
    assert "not approved" in enter(offered).text


def test_nobody_enters_once_registration_has_closed(offered):
    offered.admit(offered.other_teacher, "Sample Middle", "South")
    Competition.objects.update(registration_closes=date(2020, 1, 1))
    assert "not open" in enter(offered).text


def test_the_teams_take_their_teachers_place(offered):
    offered.admit(offered.other_teacher, "Sample Middle", "South")
    found = [(team["name"], team["school"], team["region"]) for team in enter(offered).json()]
    assert found == [("Owls", "Sample Middle", region(offered, "South").pk)]


def test_another_teachers_class_cannot_be_entered(offered):
    reply = api_of(offered.teacher).post(
        competition_url(offered, "entrants/"), {"classroom": offered.outsider.classroom_id}
    )
    assert reply.json() == {"classroom": ["Give the id of one of your classes."]}


def test_an_owner_enters_a_class_in_their_own_competition(cast):
    classroom = make_class(cast.teacher, "Period 2", Newts=["Eli"])
    reply = api_of(cast.teacher).post(competition_url(cast, "entrants/"), {"classroom": classroom.pk})
    assert (reply.status_code, [team["name"] for team in reply.json()]) == (201, ["Newts"])


def test_a_teacher_lists_their_own_classes(statewide):
    found = api_of(statewide.teacher).get("/api/v1/classes/").json()["results"]
    assert found == [{"id": statewide.classroom.pk, "name": "Period 1"}]


def test_each_filter(statewide):
    statewide.go("10-05 10:00").order("buy", 10, "CALM")
    assert names(statewide, state="not_traded") == ["Foxes", "Owls"]
    assert names(statewide, region=region(statewide, "North").pk, state="not_traded") == ["Foxes"]
    assert names(statewide, region=999_999) == []


def test_the_file_has_the_teachers_of_the_teams_that_were_found(statewide):
    assert [row["Teacher"] for row in rows_in(find(statewide, q="otters", export="csv"))] == ["Ms. Example"]


def test_published_teams_are_not_moved(statewide):
    Competition.objects.update(published_at=timezone.now())
    sent = {"ids": [statewide.otters.pk], "school": "Elsewhere"}
    assert api_of(statewide.coordinator).patch(competition_url(statewide, "entrants/"), sent).json() == {"changed": 0}


def test_another_programs_division_cannot_be_given(statewide):
    theirs = statewide.other_coordinator.programs.get().divisions.first()
    sent = {"ids": [statewide.otters.pk], "division": theirs.pk}
    reply = api_of(statewide.coordinator).patch(competition_url(statewide, "entrants/"), sent)
    assert (reply.status_code, statewide.otters.division) == (400, None)
    assert reply.json() == {"division": ["This program has no such division."]}


def test_the_api_takes_and_gives_a_school_by_name_or_id(statewide):
    api = api_of(race(statewide).coordinator)
    root = f"/api/v1/competitions/{statewide.competition.pk}"
    api.patch(f"{root}/entrants/", {"ids": [statewide.foxes.pk], "school": "Adams Middle"})
    [foxes] = api.get(f"{root}/entrants/", {"q": "adams"}).json()["results"]
    assert (foxes["name"], foxes["school"]) == ("Foxes", "Adams Middle")
    for asked in ({"school": "adams middle"}, {"school_id": foxes["school_id"]}):
        assert [row["team_name"] for row in api.get(f"{root}/rankings/", asked).json()["results"]] == ["Foxes"]
    api.patch(f"{root}/entrants/", {"ids": [statewide.otters.pk], "school_id": foxes["school_id"]})
    assert statewide.otters.school.name == "Adams Middle"
    api.patch(f"{root}/entrants/", {"ids": [statewide.otters.pk], "school": ""})
    assert (statewide.otters.school, statewide.otters.region.name) == (None, "North")


def test_another_programs_school_cannot_be_given(statewide):
    theirs = statewide.other_coordinator.programs.get().schools.create(name="Far Away High")
    sent = {"ids": [statewide.otters.pk], "school_id": theirs.pk}
    reply = api_of(statewide.coordinator).patch(f"/api/v1/competitions/{statewide.competition.pk}/entrants/", sent)
    assert (reply.status_code, statewide.otters.school.name) == (400, "Example High")
