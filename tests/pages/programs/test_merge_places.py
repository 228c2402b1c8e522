"""Merging one region, division or school into another."""

from smg.oversight.programs import places
from tests.support.programs import listed, region, region_names
from tests.support.tabs import Tab, open_tab


def preview(statewide, kind, goes, stays):
    page = open_tab(statewide.coordinator, kind, statewide.program, goes)
    form = page.fill_in("Preview the merge")
    return Tab(page.client, f"{form.address}?into={stays.pk}")


def south_into_north(statewide):
    return preview(statewide, "region", region(statewide, "South"), region(statewide, "North"))


def test_only_the_others_of_its_kind_are_offered(statewide):
    page = open_tab(statewide.coordinator, "school", statewide.program, statewide.otters.school)
    options = [option.text for option in page.page.select("[name=into] option")]
    assert options == ["Choose the school that stays", "Sample Middle (South)"]


def test_the_only_school_has_nothing_to_merge_into(cast):
    assert "Merge it" not in open_tab(cast.coordinator, "school", cast.program, cast.join_program().otters.school).text


def test_the_preview_counts_both_and_changes_nothing(statewide):
    page = south_into_north(statewide)
    assert "South goes. Its 1 teacher and 1 team will move." in page.text
    assert "North stays. It has 1 teacher and 2 teams now." in page.text
    assert page.follow("Cancel").page.h1.text == "South"
    assert region_names(statewide) == ["North", "South"]


def test_regions_are_merged(statewide):
    assert "Merged South into North." in south_into_north(statewide).press("Merge them").text
    assert statewide.team_of(statewide.outsider).region.name == "North"


def test_schools_are_merged(statewide):
    page = preview(statewide, "school", statewide.team_of(statewide.outsider).school, statewide.otters.school)
    assert listed(page.press("Merge them")) == ["Example High North 2"]


def test_a_merge_that_would_move_more_than_was_shown_is_previewed_again(statewide):
    page = south_into_north(statewide)
    statewide.admit(statewide.teacher, "Example High", "South")
    again = page.press("Merge them")
    assert "Its 2 teachers and 3 teams will move" in again.text
    assert region_names(statewide) == ["North", "South"]
    again.press("Merge them")
    assert region_names(statewide) == ["North"]


def test_the_one_that_was_to_stay_has_gone(cast):
    page = south_into_north(cast)
    places.remove(region(cast, "North"))
    assert "The other region has been merged or removed. Choose another." in page.press("Merge them").text
    assert region_names(cast) == ["South"]


def test_another_programs_division_is_not_previewed(cast):
    theirs = cast.other_coordinator.programs.get().divisions.first()
    assert "Merge them" not in preview(cast, "division", cast.program.divisions.first(), theirs).text


def test_going_back_after_a_merge_leads_to_the_list_and_says_why(statewide):
    goes = statewide.team_of(statewide.outsider).school
    its_page = open_tab(statewide.coordinator, "school", statewide.program, goes)
    page = preview(statewide, "school", goes, statewide.otters.school)
    the_list = page.press("Merge them")
    for earlier in (page.reload(), its_page.reload()):
        assert earlier.path == the_list.path
        assert "That school has been merged or removed." in earlier.text


def test_a_merge_that_someone_else_has_made_is_not_made_again(statewide):
    stale = south_into_north(statewide)
    south_into_north(statewide).press("Merge them")
    assert "That region has been merged or removed." in stale.press("Merge them").text
    assert region_names(statewide) == ["North"]
