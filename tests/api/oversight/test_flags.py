"""Reading and dismissing flags."""

import pytest

from smg.market.models import DailyPrice
from smg.oversight import flags
from tests.support.cast import api_of
from tests.support.programs import competition_url


def queue(cast):
    return api_of(cast.teacher).get(competition_url(cast, "flags/")).json()["results"]


@pytest.fixture
def flag(cast):
    cast.go("10-05 10:00").order("short", 100, "FALL")
    [found] = queue(cast.go("10-06 20:00"))
    return found


def dismiss(cast, flag, **sent):
    return api_of(cast.teacher).post(competition_url(cast, f"flags/{flag['id']}/dismiss/"), sent)


def test_a_flag_has_its_evidence_in_words(cast, flag):
    assert (flag["team"], flag["kind"]) == (cast.otters.pk, "windfall")
    assert "$6,000.00 on 2026-10-06 from FALL" in flag["evidence"]


def test_a_dismissed_flag_leaves_the_queue(cast, flag):
    assert dismiss(cast, flag, reason="It really fell").status_code == 204
    assert queue(cast) == []


def test_dismissing_needs_a_reason(cast, flag):
    assert dismiss(cast, flag).status_code == 400
    assert queue(cast) == [flag]


def test_another_competitions_flag_is_not_found(cast, flag):
    cast.start()
    assert dismiss(cast, flag, reason="Fine").status_code == 404


def test_the_review_queue_flags_windfalls_large_orders_and_copying(statewide):
    DailyPrice.objects.filter(security__symbol="CALM").update(volume=1000)
    statewide.go("10-05 10:00").order("short", 100, "FALL")
    for student in (statewide.cleo, statewide.outsider):
        for symbol in ("CALM", "RISE", "DIVI", "TWIN"):
            statewide.order("buy", 100 if (student, symbol) == (statewide.cleo, "CALM") else 10, symbol, by=student)
    statewide.go("10-08 20:00").competition.refresh_from_db()
    queue = list(flags.queue(statewide.competition))
    found = {(flag.team.name, flag.kind): flag.evidence for flag in queue}
    assert set(found) == {("Otters", "windfall"), ("Foxes", "volume"), ("Foxes", "copying"), ("Owls", "copying")}
    assert "$6,000.00 on 2026-10-06 from FALL" in found["Otters", "windfall"]
    assert "10% of the 1,000 shares" in found["Foxes", "volume"]
    flags.dismiss(queue[0], statewide.coordinator, "A real fall")
    statewide.go("10-09 20:00").competition.refresh_from_db()
    assert "Otters" not in [flag.team.name for flag in flags.queue(statewide.competition)]
