"""Starting and listing programs, setting their regions and divisions, and inviting people."""

import pytest

from accounts import invitations
from tests.support.cast import api_of
from tests.support.programs import program_url, region_names


def test_a_new_program_has_four_divisions_and_no_region(cast):
    reply = api_of(cast.coordinator).post("/api/v1/programs/", {"name": "Madeup State"})
    made = reply.json()
    assert (reply.status_code, made["name"], made["regions"], len(made["code"])) == (201, "Madeup State", [], 8)
    assert [division["name"] for division in made["divisions"]] == ["Grades 4–5", "Grades 6–8", "Grades 9–12", "Adult"]


def test_a_teacher_cannot_start_one(cast):
    reply = api_of(cast.teacher).post("/api/v1/programs/", {"name": "Mine"})
    assert (reply.status_code, reply.json()) == (403, {"detail": "Only a coordinator can start a program."})


def test_only_your_own_programs_are_listed(statewide):
    found = api_of(statewide.other_coordinator).get("/api/v1/programs/").json()["results"]
    assert [program["name"] for program in found] == ["Another state"]


def test_a_list_that_is_not_sent_is_left_alone(cast):
    reply = api_of(cast.coordinator).patch(program_url(cast), {"divisions": []})
    assert reply.json()["divisions"] == []
    assert region_names(cast) == ["North", "South"]


def test_one_bad_list_saves_nothing(statewide):
    sent = {"divisions": ["Adult", "Juniors"], "regions": ["South"]}
    reply = api_of(statewide.coordinator).patch(program_url(statewide), sent)
    assert (reply.status_code, list(reply.json())) == (400, ["regions"])
    assert "Teams are in North" in reply.json()["regions"][0]
    assert statewide.program.divisions.count() == 4


def test_a_list_cannot_drop_a_region_that_only_teachers_are_in(cast):
    cast.admit(cast.teacher, "Example High", "South")
    reply = api_of(cast.coordinator).patch(program_url(cast), {"regions": ["North", "Southh"]})
    assert "Teachers are in South" in reply.json()["regions"][0]
    assert region_names(cast) == ["North", "South"]


def test_a_list_can_change_capitals_drop_what_is_unused_and_add(statewide):
    statewide.program.regions.create(name="East")
    api_of(statewide.coordinator).patch(program_url(statewide), {"regions": ["NORTH", "South", "West"]})
    assert (region_names(statewide), statewide.otters.region.name) == (["NORTH", "South", "West"], "NORTH")


@pytest.mark.parametrize(("sent", "role"), [({}, "teacher"), ({"role": "coordinator"}, "coordinator")])
def test_an_invitations_link_is_for_its_role(cast, sent, role):
    link = api_of(cast.coordinator).post(program_url(cast, "invitations/"), sent).json()["link"]
    invitation = invitations.find(link.rstrip("/").rpartition("/")[2])
    assert (invitation.role, invitation.program) == (role, cast.program)


def test_nobody_is_invited_as_a_student(cast):
    assert api_of(cast.coordinator).post(program_url(cast, "invitations/"), {"role": "student"}).status_code == 400
