"""The pages and files that count who took part."""

import pytest

from tests.support.programs import listed
from tests.support.statewide import rows_in
from tests.support.tabs import open_tab


@pytest.fixture(params=["program", "dashboard"])
def summary(request, statewide):
    subject = statewide.program if request.param == "program" else statewide.competition
    return open_tab(statewide.coordinator, request.param, subject)


def test_the_summary_shows_the_counts(summary):
    assert "In all 2 2 2 3 0 4 North 1 1 1 2 0 3" in summary.text
    assert "No division 2 2 2 3 0 4" in summary.text


def test_every_school_is_listed_with_its_region(summary):
    assert listed(summary.follow("Every school")) == [
        "In all 2 2 2 3 0 4",
        "Example High North 1 1 1 2 0 3",
        "Sample Middle South 1 1 1 1 0 1",
    ]


def test_the_export_goes_down_to_classes_and_names_no_student(summary):
    reply = summary.follow("CSV").response
    assert [(row["Counted by"], row["School"], row["Class"], row["Students"]) for row in rows_in(reply)] == [
        ("Total", "", "", "4"),
        ("Region", "", "", "3"),
        ("Region", "", "", "1"),
        ("Division", "", "", "4"),
        ("School", "Example High", "", "3"),
        ("School", "Sample Middle", "", "1"),
        ("Class", "Example High", "Period 1", "3"),
        ("Class", "Sample Middle", "Elsewhere", "1"),
    ]
    assert "Ada" not in reply.text
