"""Which school a teacher or team is at."""

import pytest
from django.core.exceptions import ValidationError

from accounts.models import Role, User
from smg.oversight import placing, programs
from smg.trading import teams
from tests.support.cast import api_of, browser_of
from tests.support.season import race, table, won


def schools(season):
    return sorted(school.full_name for school in season.program.schools.all())


def joins(season, school, town=""):
    teacher = User.objects.create(username=f"new{User.objects.count()}", role=Role.TEACHER)
    return programs.join(teacher, season.program.code, school, town)


def set_region(season, participant, name):
    programs.change_teachers(season.program, [participant.pk], {"region": season.program.regions.get(name=name)})
    participant.refresh_from_db()


@pytest.mark.parametrize("typed", ["sample middle", "SAMPLE  MIDDLE", "Sample-Middle."])
def test_a_name_finds_its_school_however_it_is_typed(season, typed):
    joined = joins(season, typed)
    assert (joined.school.name, joined.region.name) == ("Sample Middle", "South")
    assert schools(season) == ["Example High (North)", "Sample Middle (South)"]


def test_a_name_in_small_letters_takes_capitals_from_the_next_teacher(season):
    first = joins(season, "adams middle")
    second = joins(season, "Adams Middle")
    assert (second.school, second.school.name) == (first.school, "Adams Middle")


def test_namesakes_in_two_regions_have_a_ranking_and_an_award_each(season):
    season.admit(season.teacher, "Lincoln High", "North")
    southern = season.admit(season.other_teacher, "lincoln high", "South").school
    assert schools(season) == ["Lincoln High (North)", "Lincoln High (South)"]
    assert [row[:2] for row in table(race(season), among={"school": southern})] == [(1, "Owls")]
    assert [row[1:] for row in won(season) if row[0] == "One per school"] == [(1, "Otters"), (2, "Owls")]


def test_namesakes_in_one_region_are_told_apart_by_town(season):
    season.admit(season.teacher, "Lincoln High", "North", town="Madeup")
    season.admit(season.other_teacher, "Lincoln High", "North", town="Notreal")
    assert schools(season) == ["Lincoln High, Madeup (North)", "Lincoln High, Notreal (North)"]
    assert joins(season, "lincoln high", "notreal").school.town == "Notreal"
    with pytest.raises(ValidationError, match="Madeup or Notreal"):
        season.admit(season.teacher, "Lincoln High", "North")


def test_teachers_who_joined_from_one_name_part_when_given_different_regions(season):
    first = joins(season, "Lincoln High")
    second = joins(season, "Lincoln High")
    set_region(season, first, "North")
    set_region(season, second, "South")
    assert [first.school.full_name, second.school.full_name] == ["Lincoln High (North)", "Lincoln High (South)"]


def test_a_name_that_fits_two_schools_is_settled_by_the_teachers_region(season):
    season.admit(season.teacher, "Lincoln High", "North")
    southern = season.admit(season.other_teacher, "Lincoln High", "South").school
    third = joins(season, "Lincoln High")
    assert third.region is None
    set_region(season, third, "South")
    assert third.school == southern
    assert schools(season) == ["Lincoln High (North)", "Lincoln High (South)"]


def test_a_school_moves_with_all_of_its_teachers(season):
    before = season.otters.school
    set_region(season, season.teacher.participations.get(), "South")
    assert (season.otters.school, season.otters.school.region.name) == (before, "South")


def test_a_tie_gives_a_school_one_place(season):
    season.go("10-05 10:00").order("buy", 100, "RISE")
    season.order("buy", 100, "RISE", by=season.cleo)
    season.order("buy", 10, "RISE", by=season.outsider)
    awards = won(season.go("10-12 20:00"))
    assert [row[1:] for row in awards if row[0] == "Overall"] == [(1, "Otters"), (1, "Foxes"), (3, "Owls")]
    assert [row[1:] for row in awards if row[0] == "One per school"] == [(1, "Otters"), (2, "Owls")]


def test_the_api_takes_and_gives_a_school_by_name_or_id(season):
    api = api_of(race(season).coordinator)
    root = f"/api/v1/competitions/{season.competition.pk}"
    api.patch(f"{root}/entrants/", {"ids": [season.foxes.pk], "school": "Adams Middle"})
    [foxes] = api.get(f"{root}/entrants/", {"q": "adams"}).json()["results"]
    assert (foxes["name"], foxes["school"]) == ("Foxes", "Adams Middle")
    for asked in ({"school": "adams middle"}, {"school_id": foxes["school_id"]}):
        assert [row["team_name"] for row in api.get(f"{root}/rankings/", asked).json()["results"]] == ["Foxes"]
    api.patch(f"{root}/entrants/", {"ids": [season.otters.pk], "school_id": foxes["school_id"]})
    assert season.otters.school.name == "Adams Middle"
    api.patch(f"{root}/entrants/", {"ids": [season.otters.pk], "school": ""})
    assert (season.otters.school, season.otters.region.name) == (None, "North")


def test_another_programs_school_cannot_be_given(season):
    theirs = season.other_coordinator.programs.get().schools.create(name="Far Away High")
    sent = {"ids": [season.otters.pk], "school_id": theirs.pk}
    reply = api_of(season.coordinator).patch(f"/api/v1/competitions/{season.competition.pk}/entrants/", sent)
    assert (reply.status_code, season.otters.school.name) == (400, "Example High")


def test_a_teachers_own_competition_keeps_its_schools_to_itself(cast):
    placing.place_teams(cast.competition, [cast.otters.pk], {"school": "Adams Middle"})
    placing.place_teams(cast.competition, [cast.foxes.pk], {"school": "adams middle"})
    first = cast.otters.school
    assert cast.foxes.school == first
    placing.place_teams(cast.start(), [cast.otters.pk], {"school": "Adams Middle"})
    assert cast.otters.school != first


def test_a_team_formed_later_is_at_its_teachers_school(season):
    season.classroom.groups.create(name="Newts").students.add(season.ben)
    teams.follow_class(season.classroom)
    assert season.team_of(season.ben).school == season.otters.school


def test_a_link_to_a_school_that_is_gone_says_so_and_exports_nothing(season):
    url = f"/competitions/{season.competition.pk}/rankings/?school_id=999999&export=csv"
    assert "no longer applies" in browser_of(season.coordinator).get(url, follow=True).text
