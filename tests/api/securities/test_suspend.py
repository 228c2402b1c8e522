from smg.market.models import Suspension
from tests.support.cast import api_of


def address(cast):
    return f"/api/v1/competitions/{cast.competition.pk}/suspensions/"


def suspend(cast, symbol):
    return api_of(cast.teacher).post(address(cast), {"symbol": symbol, "reason": "A merger is coming."})


def test_a_suspension_comes_with_its_evidence_and_suggestions(cast):
    made = suspend(cast.go("10-05 10:00"), "calm").json()
    assert made == {
        "id": Suspension.objects.get().pk,
        "symbol": "CALM",
        "cause": Suspension.Cause.BY_HAND,
        "starts_at": "2026-10-05T10:00:00-04:00",
        "evidence": "A merger is coming.",
        "suggestions": ["Resume trading, and change no holdings"],
    }
    assert api_of(cast.teacher).get(address(cast)).json()["results"] == [made]


def test_a_security_is_suspended_only_once(cast):
    suspend(cast, "CALM")
    assert suspend(cast, "CALM").json() == {"symbol": ["CALM is suspended already."]}


def test_after_the_end_it_is_a_conflict(cast):
    assert suspend(cast.go("11-30 16:00"), "CALM").status_code == 409
