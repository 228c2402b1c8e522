"""Answering a price report, or sending it on to the coordinator."""

from datetime import date

import pytest

from smg.oversight import price_reports
from tests.support.programs import buttons
from tests.support.tabs import open_tab


@pytest.fixture
def report(statewide):
    return price_reports.report(statewide.otters, statewide.ada, "FALL", date(2026, 10, 6), "Too low?")


def state(page):
    return page.page.select_one("main .badge").text


def forward(statewide, report):
    return open_tab(statewide.teacher, "report", report).press("Send to the coordinator", text="Please look")


def test_each_person_has_their_own_buttons(statewide, report):
    assert buttons(forward(statewide, report)) == ["Send to the coordinator", "Answer the team"]
    assert buttons(open_tab(statewide.ada, "report", report)) == ["Send"]
    assert buttons(open_tab(statewide.coordinator, "report", report)) == ["Answer the team"]


def test_the_teacher_answers_it(statewide, report):
    page = open_tab(statewide.teacher, "report", report).press("Answer the team", text="It is right")
    assert state(page) == "Answered"
    assert open_tab(statewide.coordinator, "report", report).response.status_code == 404


def test_a_student_who_writes_again_reopens_it(statewide, report):
    price_reports.reply(report, statewide.teacher, "It is right")
    assert state(open_tab(statewide.ben, "report", report).press("Send", text="Are you sure?")) == "With the teacher"


def test_the_teacher_sends_it_on(statewide, report):
    assert state(forward(statewide, report)) == "With the coordinator"
    assert "Please look" in open_tab(statewide.coordinator, "report", report).text


def test_the_coordinator_is_led_to_the_correction(statewide, report):
    forward(statewide, report)
    correction = open_tab(statewide.coordinator, "report", report).follow("Correct this price")
    assert (correction.value_of("symbol"), correction.value_of("day")) == ("FALL", "2026-10-06")


def test_an_answer_is_new_until_the_teacher_opens_it(statewide, report):
    forward(statewide, report)
    open_tab(statewide.coordinator, "report", report).press("Answer the team", text="It is right")
    open_tab(statewide.ada, "report", report)
    assert price_reports.waiting_for(statewide.teacher).newly_answered == [report]
    open_tab(statewide.teacher, "report", report)
    assert price_reports.waiting_for(statewide.teacher).newly_answered == []


def test_after_a_refused_forward_the_other_button_still_answers(statewide, report):
    page = open_tab(statewide.teacher, "report", report).press("Send to the coordinator", text="x" * 1001)
    assert (state(page), page.value_of("text")) == ("With the teacher", "x" * 1001)
    assert state(page.press("Answer the team", text="It is right")) == "Answered"


def test_a_full_thread_takes_no_more(statewide, report, monkeypatch):
    monkeypatch.setattr(price_reports, "MOST_MESSAGES", 1)
    page = open_tab(statewide.ada, "report", report).press("Send", text="Hello?")
    assert "This thread is full. Start a new report." in page.text
    assert report.messages.count() == 1


def test_a_teacher_who_runs_the_competition_is_not_told_of_their_own_answer(cast):
    report = price_reports.report(cast.otters, cast.ada, "FALL", date(2026, 10, 6), "Too low?")
    price_reports.reply(report, cast.teacher, "It is right")
    assert price_reports.waiting_for(cast.teacher).newly_answered == []
