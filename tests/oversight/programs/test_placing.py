"""Which school a teacher or team is at."""

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts.models import Role, User
from smg.oversight.programs import membership, placing
from smg.oversight.programs.placing import Place
from smg.reports.rankings import Among
from smg.trading import teams
from smg.trading.models import Competition
from tests.support.cast import browser_of
from tests.support.programs import asks_to_join
from tests.support.statewide import race, table, won


def schools(statewide):
    return sorted(school.full_name for school in statewide.program.schools.all())


def joins(statewide, school, town=""):
    teacher = User.objects.create(username=f"new{User.objects.count()}", role=Role.TEACHER)
    return membership.join(teacher, statewide.program.code, school, town)


def set_region(statewide, participant, name):
    membership.change_teachers(
        statewide.program, [participant.pk], Place(region=statewide.program.regions.get(name=name))
    )
    participant.refresh_from_db()


@pytest.mark.parametrize("typed", ["sample middle", "SAMPLE  MIDDLE", "Sample-Middle."])
def test_a_name_finds_its_school_however_it_is_typed(statewide, typed):
    joined = joins(statewide, typed)
    assert (joined.school.name, joined.region.name) == ("Sample Middle", "South")
    assert schools(statewide) == ["Example High (North)", "Sample Middle (South)"]


def test_a_name_in_small_letters_takes_capitals_from_the_next_teacher(statewide):
    first = joins(statewide, "adams middle")
    second = joins(statewide, "Adams Middle")
    assert (second.school, second.school.name) == (first.school, "Adams Middle")


def test_namesakes_in_two_regions_have_a_ranking_and_an_award_each(statewide):
    statewide.admit(statewide.teacher, "Lincoln High", "North")
    southern = statewide.admit(statewide.other_teacher, "lincoln high", "South").school
    assert schools(statewide) == ["Lincoln High (North)", "Lincoln High (South)"]
    assert [row[:2] for row in table(race(statewide), among=Among(school=southern))] == [(1, "Owls")]
    assert [row[1:] for row in won(statewide) if row[0] == "One per school"] == [(1, "Otters"), (2, "Owls")]


def test_namesakes_in_one_region_are_told_apart_by_town(statewide):
    statewide.admit(statewide.teacher, "Lincoln High", "North", town="Madeup")
    statewide.admit(statewide.other_teacher, "Lincoln High", "North", town="Notreal")
    assert schools(statewide) == ["Lincoln High, Madeup (North)", "Lincoln High, Notreal (North)"]
    assert joins(statewide, "lincoln high", "notreal").school.town == "Notreal"
    with pytest.raises(ValidationError, match="Madeup or Notreal"):
        statewide.admit(statewide.teacher, "Lincoln High", "North")


def test_teachers_who_joined_from_one_name_part_when_given_different_regions(statewide):
    first = joins(statewide, "Lincoln High")
    second = joins(statewide, "Lincoln High")
    set_region(statewide, first, "North")
    set_region(statewide, second, "South")
    assert [first.school.full_name, second.school.full_name] == ["Lincoln High (North)", "Lincoln High (South)"]


def test_a_name_that_fits_two_schools_is_settled_by_the_teachers_region(statewide):
    statewide.admit(statewide.teacher, "Lincoln High", "North")
    southern = statewide.admit(statewide.other_teacher, "Lincoln High", "South").school
    third = joins(statewide, "Lincoln High")
    assert third.region is None
    set_region(statewide, third, "South")
    assert third.school == southern
    assert schools(statewide) == ["Lincoln High (North)", "Lincoln High (South)"]


def test_a_school_moves_with_all_of_its_teachers(statewide):
    before = statewide.otters.school
    set_region(statewide, statewide.teacher.participations.get(), "South")
    assert (statewide.otters.school, statewide.otters.school.region.name) == (before, "South")


def test_a_tie_gives_a_school_one_place(statewide):
    statewide.go("10-05 10:00").order("buy", 100, "RISE")
    statewide.order("buy", 100, "RISE", by=statewide.cleo)
    statewide.order("buy", 10, "RISE", by=statewide.outsider)
    awards = won(statewide.go("10-12 20:00"))
    assert [row[1:] for row in awards if row[0] == "Overall"] == [(1, "Otters"), (1, "Foxes"), (3, "Owls")]
    assert [row[1:] for row in awards if row[0] == "One per school"] == [(1, "Otters"), (2, "Owls")]


def test_a_teachers_own_competition_keeps_its_schools_to_itself(cast):
    placing.place_teams(cast.competition, [cast.otters.pk], Place(school="Adams Middle"))
    placing.place_teams(cast.competition, [cast.foxes.pk], Place(school="adams middle"))
    first = cast.otters.school
    assert cast.foxes.school == first
    placing.place_teams(cast.start(), [cast.otters.pk], Place(school="Adams Middle"))
    assert cast.otters.school != first


def test_a_team_formed_later_is_at_its_teachers_school(statewide):
    statewide.classroom.groups.create(name="Newts").students.add(statewide.ben)
    teams.follow_class(statewide.classroom)
    assert statewide.team_of(statewide.ben).school == statewide.otters.school


def test_a_link_to_a_school_that_is_gone_says_so_and_exports_nothing(statewide):
    url = f"/competitions/{statewide.competition.pk}/rankings/?school_id=999999&export=csv"
    assert "no longer applies" in browser_of(statewide.coordinator).get(url, follow=True).text


def test_a_region_that_was_removed_after_it_was_chosen_is_refused(cast):
    south = cast.program.regions.get(name="South")
    participant = asks_to_join(cast, "newcomer")
    cast.program.regions.filter(name="South").delete()
    with pytest.raises(ValidationError, match="That region has just been merged or removed"):
        placing.place_teachers(cast.program, [participant.pk], Place(region=south))


def test_a_school_stays_where_another_teachers_team_is_still_at_it(statewide):
    north_school = statewide.otters.school
    placing.place_teams(statewide.competition, [statewide.team_of(statewide.outsider).pk], Place(school=north_school))
    set_region(statewide, statewide.teacher.participations.get(), "South")
    north_school.refresh_from_db()
    assert north_school.full_name == "Example High (North)"
    assert statewide.otters.school.full_name == "Example High (South)"


def test_teams_with_published_results_do_not_follow_their_teacher(statewide):
    Competition.objects.update(published_at=timezone.now())
    assert statewide.admit(statewide.teacher, "Adams Middle", "South").school.name == "Adams Middle"
    assert statewide.otters.school.full_name == "Example High (North)"
