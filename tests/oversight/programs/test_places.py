"""Merging regions, divisions and schools."""

from smg.oversight.programs import places
from tests.support.programs import asks_to_join, region


def test_merging_divisions_moves_their_teams(statewide):
    goes, stays = statewide.program.divisions.all()[:2]
    statewide.competition.teams.update(division=goes)
    places.merge(goes, stays)
    assert (statewide.otters.division, statewide.program.divisions.count()) == (stays, 3)


def test_merging_regions_keeps_namesake_schools_apart(statewide):
    statewide.admit(statewide.other_teacher, "Example High", "South")
    places.merge(region(statewide, "South"), region(statewide, "North"))
    names = [school.full_name for school in places.find_schools(statewide.program)]
    assert names == ["Example High (North)", "Example High, South (North)"]


def test_a_school_with_no_region_takes_that_of_the_one_merged_into_it(statewide):
    newcomer = asks_to_join(statewide, "newcomer", "Example Academy")
    places.merge(statewide.otters.school, newcomer.school)
    newcomer.refresh_from_db()
    assert (statewide.otters.school.full_name, newcomer.region.name) == ("Example Academy (North)", "North")
