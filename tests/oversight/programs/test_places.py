"""Merging regions, divisions and schools."""

from smg.oversight.programs import places
from tests.support.programs import region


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
