"""Counting who took part."""

from smg.trading import teams
from smg.trading.models import Competition
from tests.support.cast import api_of
from tests.support.statewide import rows_in


def test_a_competition_is_counted_by_region_division_and_school(statewide):
    statewide.go("10-05 10:00").order("buy", 10, "RISE")
    teams.own_portfolio(statewide.competition, statewide.coordinator)
    found = api_of(statewide.coordinator).get(f"/api/v1/competitions/{statewide.competition.pk}/participation/").json()
    north = {"schools": 1, "teachers": 1, "classes": 1, "teams": 2, "traded": 1, "students": 3}
    south = {"schools": 1, "teachers": 1, "classes": 1, "teams": 1, "traded": 0, "students": 1}
    assert found["total"] == {"schools": 2, "teachers": 2, "classes": 2, "teams": 3, "traded": 1, "students": 4}
    assert [(row["name"], row["counts"]) for row in found["by_region"]] == [("North", north), ("South", south)]
    assert [row["counts"] for row in found["by_school"]] == [north, south]
    assert found["by_division"] == [{"id": None, "name": "", "counts": found["total"]}]


def test_a_program_counts_a_student_in_two_competitions_once(statewide):
    statewide.start()
    Competition.objects.update(program=statewide.program)
    total = api_of(statewide.coordinator).get(f"/api/v1/programs/{statewide.program.pk}/participation/").json()["total"]
    assert (total["teams"], total["classes"], total["students"]) == (5, 2, 4)


def test_the_file_starts_with_the_total(statewide):
    url = f"/api/v1/programs/{statewide.program.pk}/participation/?export=csv"
    total = rows_in(api_of(statewide.coordinator).get(url))[0]
    assert (total["Counted by"], total["Teams"], total["Students"]) == ("Total", "3", "4")
