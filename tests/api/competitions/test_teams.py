import pytest

from smg.trading.models import Team
from tests.support.cast import api_of

V1 = "/api/v1"


def add_team(cast, **changed):
    sent = {"name": "Owls", "students": [{"first": "Dev"}]} | changed
    return api_of(cast.teacher).post(f"{V1}/competitions/{cast.competition.pk}/teams/", sent)


def listed(cast, user):
    return [row["name"] for row in api_of(user).get(f"{V1}/competitions/{cast.competition.pk}/teams/").data["results"]]


def test_a_teacher_lists_every_team_and_a_student_only_their_own(cast):
    assert sorted(listed(cast, cast.teacher)) == ["Foxes", "Otters"]
    assert listed(cast, cast.cleo) == ["Foxes"]


def test_teams_of_another_competition_are_not_listed(cast):
    cast.start()
    assert listed(cast, cast.cleo) == ["Foxes"]


def test_each_new_student_gets_a_username_and_password(cast):
    reply = add_team(cast, students=[{"first": "Dev", "last": "Sample"}, {"first": "Eli"}])
    assert reply.status_code == 201
    assert [sorted(card) for card in reply.data["students"]] == [["password", "username"]] * 2


@pytest.mark.parametrize(
    ("given", "name"), [({}, "Autumn"), ({"classroom": "Club"}, "Club"), ({"classroom": None}, "Autumn")]
)
def test_a_class_is_made_by_name_or_named_after_the_competition(cast, given, name):
    assert Team.objects.get(pk=add_team(cast, **given).data["id"]).classroom.name == name


def test_a_class_can_be_given_by_id(cast):
    assert add_team(cast, classroom=cast.classroom.pk).data["classroom"] == cast.classroom.pk


def test_another_teachers_class_cannot_be_used(cast):
    assert list(add_team(cast, classroom=cast.outsider.classroom_id).data) == ["classroom"]


@pytest.mark.parametrize("count", [0, 51])
def test_a_team_has_one_to_fifty_students(cast, count):
    assert list(add_team(cast, students=[{"first": "Dev"}] * count).data) == ["students"]
