"""Teams in a program: changes are logged, and its coordinator can lock them and limit their size."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import classes
from accounts.rosters import ListedStudent
from smg.coursework import erasure, moves
from smg.trading import teams
from smg.trading.errors import Conflict
from smg.trading.models import Competition
from tests.support.cast import make_class
from tests.support.tabs import open_tab


@pytest.fixture
def season(cast):
    return cast.join_program(owner=cast.coordinator)


def set_terms(season, **typed):
    open_tab(season.coordinator, "terms", season.competition).press("Save", **typed)
    season.competition.refresh_from_db()


def put(season, student, group, **typed):
    page = open_tab(season.teacher, "class", season.classroom)
    return page.press("Save names", **{f"student-{student.pk}": group}, **typed)


def test_changes_to_teams_are_logged_without_names_and_are_no_notice(season):
    put(season, season.ben, season.cleo.group_id, **{f"group-{season.ada.group_id}": "Seals"})
    assert sorted((line.team.name, line.what, line.by) for line in season.competition.log.all()) == [
        ("Foxes", "Changed this team's students: 1 joined and 0 left", "Ms. Example"),
        ("Seals", "Changed this team's students: 0 joined and 1 left", "Ms. Example"),
        ("Seals", "Renamed this team", "Ms. Example"),
    ]
    assert "joined" not in open_tab(season.cleo, "summary", season.foxes).text


def test_a_classs_own_competition_logs_none(cast):
    put(cast, cast.ben, cast.cleo.group_id)
    assert not cast.competition.log.exists()


@pytest.mark.parametrize("group", ["another", "new"])
def test_while_teams_are_locked_nobody_changes_team_and_nothing_is_half_saved(season, group):
    set_terms(season, rosters_locked="on")
    told = put(season, season.ben, season.cleo.group_id if group == "another" else "new", name="Period 3")
    assert "Nothing was saved. The teams of Autumn are locked" in told.text
    season.classroom.refresh_from_db()
    assert (season.team_of(season.ben), season.classroom.name) == (season.otters, "Period 1")


def test_while_locked_a_student_can_still_leave_come_back_or_be_erased(season):
    set_terms(season, rosters_locked="on")
    moves.withdraw(season.ben, season.teacher)
    assert season.otters.memberships.count() == 1
    moves.restore(season.ben, season.teacher)
    assert season.team_of(season.ben) == season.otters
    erasure.erase(season.ben, season.teacher)
    assert season.otters.memberships.count() == 1


def test_an_imported_student_waits_for_the_lock_to_be_lifted(season):
    set_terms(season, rosters_locked="on")
    roster = "First name,Last name,Team\nFay,Example,Otters"
    page = open_tab(season.teacher, "add_students", season.classroom).press("Preview", names=roster).press("Import")
    assert "Not on a team in Autumn: Fay Example. The teams of Autumn are locked" in page.text
    assert "Saved." in page.press("Save names", name="Period 3").text
    set_terms(season, rosters_locked=None)
    assert season.otters.memberships.count() == 3


def test_no_team_grows_past_the_limit_but_a_larger_one_can_stay(season):
    set_terms(season, max_team_size=1)
    assert "at most 1 student" in put(season, season.cleo, season.ada.group_id).text
    assert "Saved." in open_tab(season.teacher, "class", season.classroom).press("Save names", name="Period 3").text
    assert season.otters.memberships.count() == 2
    with pytest.raises(Conflict, match="Yaks would have 2"):
        teams.enter_class(season.competition, make_class(season.teacher, "Period 2", Yaks=["Zed", "Wren"]))


def test_a_class_entered_in_time_gets_its_teams_after_registration_closes(season):
    late = make_class(season.teacher, "Period 2")
    classes.create_students(late, [ListedStudent("Zed"), ListedStudent("Wren")])
    teams.enter_class(season.competition, late)
    Competition.objects.update(registration_closes=timezone.localdate() - timedelta(days=2))
    open_tab(season.teacher, "class", late).press("Form teams", size=1)
    assert late.teams.count() == 2

    zed, wren = late.students.order_by("pk")
    season.order("buy", 10, "CALM", by=zed)
    told = open_tab(season.teacher, "class", late).press("Save names", **{f"student-{wren.pk}": "new"})
    assert "Registration for Autumn has closed" in told.text
