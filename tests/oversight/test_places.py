"""Adding, renaming, merging and removing regions, divisions and schools."""

import pytest

from smg.oversight import awards, places, publishing
from tests.support.cast import api_of, browser_of
from tests.support.season import hidden_fields, race, table, won, words_on


def regions(season):
    return [region.name for region in season.program.regions.all()]


def region(season, name):
    return season.program.regions.get(name=name)


def path(record):
    return f"/programs/{record.program_id}/{places.kind_of(record)}s/{record.pk}/"


def test_fixing_a_regions_spelling_keeps_its_teachers_and_teams(season):
    browser = browser_of(season.coordinator)
    url = path(region(season, "North"))
    browser.post(url, hidden_fields(browser.get(url)) | {"name": "Northern"})
    assert season.otters.region.name == season.teacher.participations.get().region.name == "Northern"


def test_an_old_page_does_not_undo_a_rename(season):
    browser = browser_of(season.coordinator)
    school = season.otters.school
    old = hidden_fields(browser.get(path(school)))
    places.change(school, name="Example Academy")
    browser.post(path(school), old | {"name": "Example High", "town": "Madeup", "region": school.region_id})
    assert season.otters.school.full_name == "Example Academy, Madeup (North)"


def test_an_old_program_page_only_adds(season):
    browser = browser_of(season.coordinator)
    url = f"/programs/{season.program.pk}/"
    old = hidden_fields(browser.get(url))
    places.add_labels(season.program, {"regions": ["East"]})
    browser.post(url, old | {"regions": "West\r\nnorth\r\n\r\nWest"})
    assert regions(season) == ["North", "South", "East", "West"]


def test_one_bad_field_on_the_page_saves_nothing(season):
    sent = {"regions": "East", "divisions": "x" * 101}
    page = browser_of(season.coordinator).post(f"/programs/{season.program.pk}/", sent)
    assert "at most 100 characters" in page.text
    assert regions(season) == ["North", "South"]


def test_one_bad_list_in_the_api_saves_nothing(season):
    sent = {"divisions": ["Adult", "Juniors"], "regions": ["South"]}
    reply = api_of(season.coordinator).patch(f"/api/v1/programs/{season.program.pk}/", sent)
    assert (reply.status_code, list(reply.json())) == (400, ["regions"])
    assert season.program.divisions.count() == 4


def test_a_list_cannot_drop_a_region_that_only_teachers_are_in(cast):
    cast.admit(cast.teacher, "Example High", "South")
    reply = api_of(cast.coordinator).patch(f"/api/v1/programs/{cast.program.pk}/", {"regions": ["North", "Southh"]})
    assert "Teachers are in South" in reply.json()["regions"][0]
    assert regions(cast) == ["North", "South"]


def test_a_list_can_change_capitals_drop_what_is_unused_and_add(season):
    places.add_labels(season.program, {"regions": ["East"]})
    api_of(season.coordinator).patch(f"/api/v1/programs/{season.program.pk}/", {"regions": ["NORTH", "South", "West"]})
    assert (regions(season), season.otters.region.name) == (["NORTH", "South", "West"], "NORTH")


def test_a_name_that_is_taken_is_refused(season):
    reply = api_of(season.coordinator).patch(f"/api/v1{path(region(season, 'North'))}", {"name": "south"})
    assert "Merge the two" in reply.json()["name"][0]
    assert regions(season) == ["North", "South"]


def test_a_schools_teachers_and_teams_follow_it_to_another_region(season):
    south = region(race(season), "South")
    assert len(table(season, among={"region": south})) == 1
    api_of(season.coordinator).patch(f"/api/v1{path(season.otters.school)}", {"region": south.pk})
    assert len(table(season, among={"region": south})) == 3
    assert season.teacher.participations.get().region == south


@pytest.mark.parametrize("kind", ["region", "school"])
def test_a_merge_joins_two_rankings_that_were_already_read(season, kind):
    stays = getattr(race(season).otters, kind)
    goes = getattr(season.team_of(season.outsider), kind)
    assert len(table(season, among={kind: stays})) == 2
    assert api_of(season.coordinator).post(f"/api/v1{path(goes)}merge/", {"into": stays.pk}).status_code == 200
    assert len(table(season, among={kind: stays})) == 3
    moved = season.other_teacher.participations.get()
    assert (getattr(moved, kind), moved.region.name, moved.school.region.name) == (stays, "North", "North")
    assert not type(goes).objects.filter(pk=goes.pk).exists()


def test_merging_divisions_moves_their_teams(season):
    goes, stays = season.program.divisions.all()[:2]
    season.competition.teams.update(division=goes)
    places.merge(goes, stays)
    assert (season.otters.division, season.program.divisions.count()) == (stays, 3)


def test_merging_regions_keeps_namesake_schools_apart(season):
    season.admit(season.other_teacher, "Example High", "South")
    places.merge(region(season, "South"), region(season, "North"))
    names = [school.full_name for school in places.find_schools(season.program)]
    assert names == ["Example High (North)", "Example High, South (North)"]


def test_a_merge_that_would_move_more_than_was_shown_is_previewed_again(season):
    browser = browser_of(season.coordinator)
    url = path(region(season, "South"))
    preview = browser.get(url, {"into": region(season, "North").pk})
    assert "Its 1 teacher and 1 team will move" in words_on(preview)
    season.admit(season.teacher, "Example High", "South")
    again = browser.post(url, hidden_fields(preview) | {"do": "merge"})
    assert "Its 2 teachers and 3 teams will move" in words_on(again)
    assert regions(season) == ["North", "South"]
    browser.post(url, hidden_fields(again) | {"do": "merge"})
    assert regions(season) == ["North"]


def test_nothing_is_merged_into_itself_or_another_programs(season):
    division = season.program.divisions.first()
    theirs = season.other_coordinator.programs.get().divisions.first()
    for into in (division, theirs):
        assert api_of(season.coordinator).post(f"/api/v1{path(division)}merge/", {"into": into.pk}).status_code == 400
    assert season.program.divisions.count() == 4


def test_only_what_is_unused_can_be_removed(season):
    api = api_of(season.coordinator)
    assert api.delete(f"/api/v1{path(season.program.divisions.first())}").status_code == 204
    assert api.delete(f"/api/v1{path(region(season, 'North'))}").status_code == 400
    assert (season.program.divisions.count(), regions(season)) == (3, ["North", "South"])


def test_renames_and_merges_leave_published_awards_alone(season):
    publishing.publish(race(season).go("11-30 16:00").competition, season.coordinator, "Audited")
    published = won(season), list(awards.winner_rows(awards.award_lists(season.competition)))
    places.change(region(season, "North"), name="Upstate")
    places.merge(season.otters.school, season.team_of(season.outsider).school)
    places.merge(region(season, "Upstate"), region(season, "South"))
    assert (won(season), list(awards.winner_rows(awards.award_lists(season.competition)))) == published
