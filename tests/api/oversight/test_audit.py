"""A team's audit and standing, what can be done to it, and the log of that."""

import pytest

from smg.trading.models import Competition
from tests.support.cast import api_of
from tests.support.programs import competition_url


def act(cast, action, **sent):
    return api_of(cast.teacher).post(
        f"/api/v1/teams/{cast.otters.pk}/audit/", {"action": action, "reason": "Why"} | sent
    )


def log(cast, reader):
    return [entry["what"] for entry in api_of(reader).get(competition_url(cast, "log/")).json()["results"]]


def test_it_shows_where_the_gain_came_from(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    found = api_of(cast.teacher).get(f"/api/v1/teams/{cast.go('10-05 20:00').otters.pk}/audit/").json()
    assert found == {"differences": [], "flags": [], "gains": [{"symbol": "RISE", "amount": "1000.00"}]}


@pytest.mark.parametrize(
    ("action", "logged"),
    [("warn", "Warned this team"), ("disqualify", "Disqualified this team"), ("audited", "Audited this team")],
)
def test_each_action_is_logged(cast, action, logged):
    assert act(cast, action).status_code == 204
    assert log(cast, cast.teacher) == [logged]


def test_renaming_needs_a_name(cast):
    assert list(act(cast, "rename").json()) == ["name"]
    act(cast, "rename", name="Seals")
    assert cast.otters.name == "Seals"


def test_only_a_disqualified_team_is_reinstated(cast):
    assert act(cast, "reinstate").status_code == 409
    act(cast, "disqualify")
    assert act(cast, "reinstate").status_code == 204
    assert not cast.otters.disqualified


def test_an_unknown_action_does_nothing(cast):
    assert act(cast, "banish").status_code == 400
    assert log(cast, cast.teacher) == []


def test_a_student_reads_only_their_own_teams_part_of_the_log(cast):
    act(cast, "warn")
    assert (log(cast, cast.ada), log(cast, cast.cleo)) == (["Warned this team"], [])


def test_a_standing_has_ranks_and_conditions(cast):
    Competition.objects.update(min_trades=2)
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert api_of(cast.ada).get(f"/api/v1/teams/{cast.go('10-05 20:00').otters.pk}/standing/").json() == {
        "ranks": [{"among": "Overall", "rank": 1, "teams": 1}, {"among": "Period 1", "rank": 1, "teams": 1}],
        "conditions": [{"text": "Make 2 trades (1 so far) by Nov 30", "met": False, "missed": False}],
    }
