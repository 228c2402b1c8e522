"""Removing a region, division or school that nobody is in."""

from tests.support.programs import listed, region, region_names
from tests.support.tabs import open_tab


def south(cast):
    return open_tab(cast.coordinator, "region", cast.program, region(cast, "South"))


def test_an_empty_region_is_removed(cast):
    assert "Removed South." in south(cast).press("Remove this region").text
    assert region_names(cast) == ["North"]


def test_an_empty_school_is_removed(cast):
    school = cast.program.schools.create(name="Closed High")
    page = open_tab(cast.coordinator, "school", cast.program, school).press("Remove this school")
    assert listed(page) == ["There are none yet."]


def test_it_is_not_offered_while_anyone_is_in_it(statewide):
    assert "Remove this region" not in south(statewide).text


def test_a_teacher_was_put_in_it_while_the_page_was_open(cast):
    page = south(cast)
    cast.admit(cast.other_teacher, "Sample Middle", "South")
    refused = page.press("Remove this region")
    assert "Teachers are in South, so it cannot be removed." in refused.text
    assert "Saved Deep South." in refused.press("Save", name="Deep South").text
