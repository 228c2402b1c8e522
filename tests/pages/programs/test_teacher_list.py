"""Finding a program's teachers."""

import pytest

from accounts.models import User
from tests.support.programs import asks_to_join, listed, region
from tests.support.statewide import rows_in
from tests.support.tabs import open_tab


def teachers(statewide, query=""):
    return open_tab(statewide.coordinator, "teachers", statewide.program, query=query)


def names(tab):
    return [row.split()[0] for row in listed(tab)]


def test_those_who_wait_come_first_and_then_by_school(statewide):
    asks_to_join(statewide, "newcomer", "Zenith High")
    assert listed(teachers(statewide)) == [
        "newcomer Zenith High Waiting Refuse newcomer",
        "Ms. Example Example High North Approved Remove Ms. Example",
        "other Sample Middle South Approved Remove other",
    ]


@pytest.mark.parametrize("text", ["ms.+ex", "example+high", "ms@school"])
def test_search_finds_a_name_a_school_or_an_address(statewide, text):
    User.objects.filter(pk=statewide.teacher.pk).update(email="ms@school.example")
    assert names(teachers(statewide, f"q={text}")) == ["Ms."]


def test_search_finds_a_town(statewide):
    asks_to_join(statewide, "newcomer", town="Madeup")
    assert names(teachers(statewide, "q=madeup")) == ["newcomer"]


def test_a_chosen_region_stays_chosen(statewide):
    south = region(statewide, "South")
    page = teachers(statewide, f"region={south.pk}")
    assert names(page) == ["other"]
    assert page.value_of("region") == str(south.pk)
    assert "Region: South · Show all" in page.text
    assert names(page.follow("Show all")) == ["Ms.", "other"]


def test_only_those_who_wait(statewide):
    asks_to_join(statewide, "newcomer")
    page = teachers(statewide, "state=waiting")
    assert names(page) == ["newcomer"]
    assert page.value_of("state") == "waiting"
    assert "Only: Waiting for approval" in page.text


def test_a_schools_filter_is_kept_for_the_next_search(statewide):
    school = statewide.otters.school
    page = teachers(statewide, f"school_id={school.pk}")
    assert names(page) == ["Ms."]
    assert page.value_of("school_id") == str(school.pk)


def test_nobody_matches(statewide):
    assert listed(teachers(statewide, "q=nobody")) == ["Nobody matches."]


def test_a_region_that_is_gone_is_left_out_and_nothing_is_exported(statewide):
    page = teachers(statewide, "region=999999&export=csv")
    assert "no longer applies" in page.text
    assert names(page) == ["Ms.", "other"]


def test_the_export_has_the_filtered_teachers_with_their_classes(statewide):
    download = teachers(statewide, "q=example").follow("Export teachers' contacts").response
    assert "example-state-teachers-search-example.csv" in download["Content-Disposition"]
    [row] = rows_in(download)
    assert (row["Teacher"], row["School"], row["Class"]) == ("Ms. Example", "Example High", "Period 1")


def test_an_unknown_state_is_left_out_and_nothing_is_exported(statewide):
    assert "no longer applies" in teachers(statewide, "state=asleep&export=csv").text


def test_only_one_division(statewide):
    adult = statewide.program.divisions.get(name="Adult")
    statewide.other_teacher.participations.update(division=adult)
    page = teachers(statewide, f"division={adult.pk}")
    assert names(page) == ["other"]
    assert "Division: Adult" in page.text
