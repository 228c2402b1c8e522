"""Counting who took part."""

from smg.oversight import participation
from smg.trading import teams
from smg.trading.models import Competition
from tests.support.cast import api_of, browser_of
from tests.support.season import rows_in, words_on


def test_a_competition_is_counted_by_region_division_and_school(season):
    season.go("10-05 10:00").order("buy", 10, "RISE")
    teams.own_portfolio(season.competition, season.coordinator)
    found = api_of(season.coordinator).get(f"/api/v1/competitions/{season.competition.pk}/participation/").json()
    north = {"schools": 1, "teachers": 1, "classes": 1, "teams": 2, "traded": 1, "students": 3}
    south = {"schools": 1, "teachers": 1, "classes": 1, "teams": 1, "traded": 0, "students": 1}
    assert found["total"] == {"schools": 2, "teachers": 2, "classes": 2, "teams": 3, "traded": 1, "students": 4}
    assert [(row["name"], row["counts"]) for row in found["by_region"]] == [("North", north), ("South", south)]
    assert [row["counts"] for row in found["by_school"]] == [north, south]
    assert found["by_division"] == [{"id": None, "name": "", "counts": found["total"]}]


def test_a_program_counts_a_student_in_two_competitions_once(season):
    season.start()
    Competition.objects.update(program=season.program)
    total = api_of(season.coordinator).get(f"/api/v1/programs/{season.program.pk}/participation/").json()["total"]
    assert (total["teams"], total["classes"], total["students"]) == (5, 2, 4)


def test_a_student_withdrawn_after_the_end_still_counts(season):
    season.go("11-30 16:00").classroom.students.filter(pk=season.ben.pk).update(is_active=False)
    teams.follow_class(season.classroom)
    assert participation.total([season.competition.pk]).students == 4


def test_namesake_schools_are_counted_apart(season):
    season.admit(season.other_teacher, "Example High", "South")
    groups = participation.count_by([season.competition.pk], "school")
    assert [(group.name, group.region) for group in groups] == [("Example High", "North"), ("Example High", "South")]


def test_the_dashboard_and_program_page_show_the_counts(season):
    for url in (f"/competitions/{season.competition.pk}/dashboard/", f"/programs/{season.program.pk}/"):
        assert "In all 2 2 2 3 0 4 North 1 1 1 2 0 3" in words_on(browser_of(season.coordinator).get(url))


def test_the_export_goes_down_to_classes_and_names_no_student(season):
    reply = browser_of(season.coordinator).get(f"/programs/{season.program.pk}/participation/?export=csv")
    assert [(row["Counted by"], row["School"], row["Class"], row["Students"]) for row in rows_in(reply)] == [
        ("Total", "", "", "4"),
        ("Region", "", "", "3"),
        ("Region", "", "", "1"),
        ("Division", "", "", "4"),
        ("School", "Example High", "", "3"),
        ("School", "Sample Middle", "", "1"),
        ("Class", "Example High", "Period 1", "3"),
        ("Class", "Sample Middle", "Elsewhere", "1"),
    ]
    assert "Ada" not in reply.text
