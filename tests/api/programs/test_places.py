"""Listing, changing, merging and removing schools, regions and divisions."""

import pytest

from smg.reports.rankings import Among
from tests.support.cast import api_of
from tests.support.programs import program_url, region, region_names
from tests.support.statewide import race, table


@pytest.fixture
def api(statewide):
    return api_of(statewide.coordinator)


def url(place):
    return f"/api/v1/programs/{place.program_id}/{type(place).__name__.lower()}s/{place.pk}/"


def test_schools_are_listed_with_their_regions(statewide, api):
    [first, second] = api.get(program_url(statewide, "schools/")).json()["results"]
    otters = statewide.otters
    assert first == {"id": otters.school_id, "name": "Example High", "town": "", "region": otters.region_id}
    assert second["name"] == "Sample Middle"


def test_renaming_a_region(statewide, api):
    north = region(statewide, "North")
    assert api.patch(url(north), {"name": "Upstate"}).json() == {"id": north.pk, "name": "Upstate"}


def test_a_name_that_is_taken_is_refused(statewide, api):
    reply = api.patch(url(region(statewide, "North")), {"name": "south"})
    assert "Merge the two" in reply.json()["name"][0]
    assert region_names(statewide) == ["North", "South"]


def test_a_schools_teachers_and_teams_follow_it_to_another_region(statewide, api):
    south = region(race(statewide), "South")
    assert len(table(statewide, among=Among(region=south))) == 1
    api.patch(url(statewide.otters.school), {"region": south.pk})
    assert len(table(statewide, among=Among(region=south))) == 3
    assert statewide.teacher.participations.get().region == south


def test_a_school_can_have_no_region(statewide, api):
    assert api.patch(url(statewide.otters.school), {"region": None}).json()["region"] is None
    assert statewide.otters.region is None


def test_a_school_cannot_go_to_a_region_that_does_not_exist(statewide, api):
    reply = api.patch(url(statewide.otters.school), {"region": 999_999})
    assert reply.json() == {"region": ["This program has no such region."]}


@pytest.mark.parametrize("kind", ["region", "school"])
def test_a_merge_joins_two_rankings_that_were_already_read(statewide, api, kind):
    stays = getattr(race(statewide).otters, kind)
    goes = getattr(statewide.team_of(statewide.outsider), kind)
    assert len(table(statewide, among=Among(**{kind: stays}))) == 2
    assert api.post(f"{url(goes)}merge/", {"into": stays.pk}).status_code == 200
    assert len(table(statewide, among=Among(**{kind: stays}))) == 3
    moved = statewide.other_teacher.participations.get()
    assert (getattr(moved, kind), moved.region.name, moved.school.region.name) == (stays, "North", "North")
    assert not type(goes).objects.filter(pk=goes.pk).exists()


def test_nothing_is_merged_into_itself_or_another_programs(statewide, api):
    division = statewide.program.divisions.first()
    theirs = statewide.other_coordinator.programs.get().divisions.first()
    for into in (division, theirs):
        assert api.post(f"{url(division)}merge/", {"into": into.pk}).status_code == 400
    assert statewide.program.divisions.count() == 4


def test_only_what_is_unused_can_be_removed(statewide, api):
    assert api.delete(url(statewide.program.divisions.first())).status_code == 204
    assert api.delete(url(region(statewide, "North"))).status_code == 400
    assert (statewide.program.divisions.count(), region_names(statewide)) == (3, ["North", "South"])
