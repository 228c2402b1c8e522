"""Reporting a price, and adding to its thread."""

import pytest

from tests.support.cast import api_of


def send(statewide, **changes):
    sent = {"symbol": "fall", "day": "2026-10-06", "text": "Too low"} | changes
    return api_of(statewide.ada).post(f"/api/v1/teams/{statewide.otters.pk}/reports/", sent)


def reply(user, report, **sent):
    return api_of(user).post(f"/api/v1/reports/{report['id']}/messages/", {"text": "More"} | sent).json()


def test_a_new_report_is_with_the_teacher(statewide):
    made = send(statewide).json()
    assert (made["symbol"], made["state"], made["messages"][0]["text"]) == ("FALL", "with_teacher", "Too low")


@pytest.mark.parametrize("bad", [{"day": "soon"}, {"text": ""}, {"symbol": "x" * 33}])
def test_a_bad_field_is_named(statewide, bad):
    assert list(send(statewide, **bad).json()) == list(bad)


def test_a_student_cannot_send_it_past_the_teacher(statewide):
    assert reply(statewide.ada, send(statewide).json(), forward=True)["state"] == "with_teacher"


def test_a_teacher_who_runs_the_competition_has_nobody_to_send_it_to(cast):
    assert reply(cast.teacher, send(cast).json(), forward=True)["state"] == "answered"


def test_a_price_report_reaches_the_coordinator_through_the_teacher(statewide):
    student, teacher, coordinator = (api_of(user) for user in (statewide.ada, statewide.teacher, statewide.coordinator))
    listing = f"/api/v1/competitions/{statewide.competition.pk}/reports/"
    sent = {"symbol": "fall", "day": "2026-10-06", "text": "Too low"}
    thread = (
        f"/api/v1/reports/{student.post(f'/api/v1/teams/{statewide.otters.pk}/reports/', sent).json()['id']}/messages/"
    )
    assert coordinator.get(listing).json()["count"] == 0
    teacher.post(thread, {"text": "Please check", "forward": True})
    assert coordinator.get(f"/api/v1/competitions/{statewide.competition.pk}/dashboard/").json()["open_reports"] == 1
    coordinator.post(thread, {"text": "It is right"})
    for reader in (student, teacher, coordinator):
        [report] = reader.get(listing).json()["results"]
        assert [message["signed"] for message in report["messages"]] == ["The team", "Ms. Example", "Mx. Sample"]
    assert api_of(statewide.cleo).get(listing).json()["count"] == 0
