"""Teams, classes and schools that have the same name are told apart."""

import re

from accounts.models import Classroom, User
from smg.trading.models import Competition, Team
from tests.support.cast import browser_of
from tests.support.prose import each
from tests.support.statewide import race, rows_in, words_on
from tests.support.tabs import open_tab


def get(statewide, user, page="rankings", **asked):
    return browser_of(user).get(f"/competitions/{statewide.competition.pk}/{page}/", asked)


def test_teams_that_look_alike_are_numbered(statewide):
    race(statewide)
    Team.objects.update(name="Bulls")
    Competition.objects.update(public=True)
    classmates = {str(statewide.otters.pk), str(statewide.foxes.pk)}
    for page in ("rankings", "projector", "teams", "awards"):
        assert set(re.findall(r"Bulls #(\d+)", words_on(get(statewide, statewide.coordinator, page)))) == classmates
    public = words_on(browser_of(None).get(f"/leaderboard/{statewide.competition.pk}/"))
    assert len(set(re.findall(r"Bulls #(\d+)", public))) == 3


def test_namesake_schools_are_shown_with_their_regions(statewide):
    race(statewide).admit(statewide.other_teacher, "Example High", "South")
    Team.objects.filter(name="Owls").update(name="Otters")
    for page in ("rankings", "projector", "awards"):
        shown = words_on(get(statewide, statewide.coordinator, page))
        assert "Otters Example High (North)" in shown
        assert "Otters Example High (South)" in shown


def test_classes_and_teachers_of_one_name_are_told_apart(statewide):
    race(statewide)
    statewide.admit(statewide.other_teacher, "Example High", "North")
    Classroom.objects.update(name="Period 1")
    page = words_on(get(statewide, statewide.coordinator))
    assert ("Period 1 (Ms. Example)" in page, "Period 1 (other)" in page) == (True, True)
    User.objects.filter(pk=statewide.other_teacher.pk).update(first="Ms. Example")
    assert f"Period 1 (Ms. Example) #{statewide.classroom.pk}" in words_on(get(statewide, statewide.coordinator))
    assert f"Ms. Example #{statewide.teacher.pk}" in words_on(get(statewide, statewide.coordinator, "teams"))
    contacts = rows_in(get(statewide, statewide.coordinator, export="contacts"))
    assert len({row["Teacher ID"] for row in contacts}) == 2


def test_on_the_projector_namesakes_in_two_classes_are_told_apart_by_class(statewide):
    race(statewide).admit(statewide.other_teacher, "Example High", "North")
    Team.objects.filter(name="Owls").update(name="otters")
    projector = open_tab(statewide.coordinator, "projector", statewide.competition)
    assert each(projector, ".board strong") == ["Otters Period 1", "otters Elsewhere", "Foxes"]
