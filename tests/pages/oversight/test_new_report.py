"""Reporting a price that looks wrong."""

from datetime import date

from smg.oversight import price_reports
from smg.oversight.models import PriceReport
from tests.support.programs import listed
from tests.support.tabs import open_tab


def report(statewide, user, **typed):
    typed = {"symbol": "fall", "text": "Too low?"} | typed
    return open_tab(user, "new_report", statewide.otters).press("Send", **typed)


def test_the_form_starts_with_the_symbol_and_today(statewide):
    page = open_tab(statewide.ada, "new_report", statewide.go("10-06 10:00").otters, query="symbol=FALL")
    assert (page.value_of("symbol"), page.value_of("day")) == ("FALL", "2026-10-06")


def test_a_students_report_goes_to_the_teacher_unsigned(statewide):
    page = report(statewide, statewide.ada, day="2026-10-06")
    assert "FALL on Tue, Oct 6, 2026 With the teacher The team" in page.text
    assert listed(open_tab(statewide.teacher, "reports", statewide.competition)) == [
        "FALL on Oct 6 Otters With the teacher"
    ]


def test_neither_the_coordinator_nor_another_team_sees_it(statewide):
    report(statewide, statewide.ada)
    for reader in (statewide.coordinator, statewide.cleo):
        assert listed(open_tab(reader, "reports", statewide.competition)) == ["None."]


def test_a_teachers_report_goes_straight_to_the_coordinator(statewide):
    assert "With the coordinator" in report(statewide, statewide.teacher).text


def test_the_coordinator_does_not_report_for_a_team(statewide):
    assert report(statewide, statewide.coordinator).response.status_code == 403


def test_a_bad_day_keeps_the_message(statewide):
    page = report(statewide, statewide.ada, day="soon")
    assert "Enter a valid date." in page.text
    assert page.value_of("text") == "Too low?"


def test_ten_reports_can_wait_and_an_answer_makes_room(statewide):
    for _ in range(10):
        waiting = price_reports.report(statewide.otters, statewide.ada, "FALL", date(2026, 10, 1), "Too low?")
    assert "Your team has 10 reports waiting." in report(statewide, statewide.ada).text
    price_reports.reply(waiting, statewide.teacher, "It is right")
    report(statewide, statewide.ada)
    assert PriceReport.objects.count() == 11
