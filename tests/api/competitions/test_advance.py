import pytest

from smg.trading import clock
from smg.trading.models import Competition
from tests.support.cast import api_of
from tests.support.markets import at

V1 = "/api/v1"


def advance(cast, to):
    return api_of(cast.teacher).post(f"{V1}/competitions/{cast.competition.pk}/advance/", {"to": to})


def test_an_instant_in_any_zone_is_answered_in_eastern_time(cast):
    reply = advance(cast, "2026-10-05T14:00:00Z")
    assert (reply.status_code, reply.data["now"]) == (200, "2026-10-05T10:00:00-04:00")


def test_a_large_advance_is_accepted_and_left_to_the_job(cast, monkeypatch):
    monkeypatch.setattr(clock, "TEAM_DAYS_IN_A_REQUEST", 1)
    reply = advance(cast, "2026-10-05T14:00:00Z")
    assert (reply.status_code, reply.data["now"]) == (202, "2026-10-01T00:00:00-04:00")
    assert Competition.objects.get().target == at("10-05 10:00")


@pytest.mark.parametrize(
    "to", ["2026-10-05T10:00:00", "2026-10-05", "2026-10-01T12:00:00Z", "9999-12-31T23:59:59-23:00", 5]
)
def test_the_clock_needs_an_offset_and_never_goes_back(cast, to):
    reply = api_of(cast.teacher).post(f"{V1}/competitions/{cast.go('10-02 10:00').competition.pk}/advance/", {"to": to})
    assert (reply.status_code, list(reply.data)) == (400, ["to"])


def test_the_clock_may_go_past_the_end(cast):
    reply = api_of(cast.teacher).post(
        f"{V1}/competitions/{cast.competition.pk}/advance/", {"to": "3000-01-01T00:00:00-05:00"}
    )
    assert (reply.status_code, reply.data["now"], reply.data["finished"]) == (200, "3000-01-01T00:00:00-05:00", True)
