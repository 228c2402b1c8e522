"""What a teacher's Programs page says of each class."""

from datetime import date

from smg.trading import teams
from smg.trading.models import Competition
from tests.support.cast import browser_of, make_class
from tests.support.season import words_on


def page(season):
    return words_on(browser_of(season.teacher).get("/programs/"))


def enter_an_empty_class(season):
    classroom = make_class(season.teacher, "Period 2")
    url = f"/competitions/{season.competition.pk}/enter/{classroom.pk}/"
    assert "has no teams in it yet" in browser_of(season.teacher).post(url, follow=True).text
    return classroom


def form_a_team(season, classroom):
    group = classroom.groups.create(name="Newts")
    classroom.students.create(username="eli", role="student", first="Eli", group=group)
    teams.follow_class(classroom)


def test_it_counts_each_classs_teams_and_offers_to_take_it_out(season):
    make_class(season.teacher, "Period 2", Newts=["Eli"])
    assert "Period 1 Entered, with 2 teams Take out Period 1 Period 2 Not entered Enter Period 2" in page(season)


def test_teams_that_form_after_registration_closes_are_counted(season):
    classroom = enter_an_empty_class(season)
    Competition.objects.update(registration_closes=date(2020, 1, 1))
    assert "Period 2 No teams in it" in page(season)
    assert "Form them on its page" in page(season)
    form_a_team(season, classroom)
    assert "Period 2 Entered, with 1 team" in page(season)


def test_it_says_when_locked_rosters_keep_a_team_out(season):
    classroom = enter_an_empty_class(season)
    Competition.objects.update(rosters_locked=True)
    form_a_team(season, classroom)
    assert "Period 2 No teams in it" in page(season)
    assert "not in it: 1. The teams of Autumn are locked" in page(season)
