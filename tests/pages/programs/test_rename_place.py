"""Renaming a region, division or school."""

from smg.oversight.programs import places
from tests.support.programs import listed, region, region_names
from tests.support.tabs import open_tab


def north(statewide):
    return open_tab(statewide.coordinator, "program", statewide.program).follow("North")


def school(statewide):
    return open_tab(statewide.coordinator, "schools", statewide.program).follow("Example High")


def test_the_page_links_to_the_teachers_in_it(statewide):
    for page in (north(statewide), school(statewide)):
        [row] = listed(page.follow("1 teacher and 2 teams"))
        assert row.startswith("Ms. Example")


def test_fixing_a_regions_spelling_keeps_its_teachers_and_teams(statewide):
    assert "Saved Northern." in north(statewide).press("Save", name="Northern").text
    assert statewide.otters.region.name == statewide.teacher.participations.get().region.name == "Northern"


def test_a_division_is_renamed(cast):
    page = open_tab(cast.coordinator, "program", cast.program).follow("Adult").press("Save", name="Staff")
    assert "Grades 9–12 Staff" in page.text


def test_a_name_that_is_taken_is_refused_under_the_old_heading(statewide):
    page = north(statewide).press("Save", name="south")
    assert "There is already a region called South. Merge the two instead." in page.text
    assert (page.page.h1.text, page.value_of("name")) == ("North", "south")
    assert region_names(statewide) == ["North", "South"]


def test_a_school_cannot_become_the_twin_of_another(statewide):
    page = school(statewide).press("Save", name="Sample Middle", region=region(statewide, "South").pk)
    assert "There is already a school called Sample Middle." in page.text


def test_a_school_takes_its_teams_to_another_region(statewide):
    page = school(statewide).press("Save", region=region(statewide, "South").pk)
    assert listed(page) == ["Example High South 1", "Sample Middle South 1"]
    assert statewide.otters.region.name == "South"


def test_an_old_page_does_not_undo_a_rename(statewide):
    page = school(statewide)
    places.change(statewide.otters.school, name="Example Academy")
    page.press("Save", town="Madeup")
    assert statewide.otters.school.full_name == "Example Academy, Madeup (North)"
