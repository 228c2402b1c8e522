import pytest

from tests.support.cast import api_of
from tests.support.statewide import race


def get(cast, user=None, **asked):
    return api_of(user or cast.ada).get(f"/api/v1/competitions/{cast.competition.pk}/rankings/", asked)


def places(reply):
    return [(row["rank"], row["team_name"]) for row in reply.data["results"]]


def test_a_row_has_every_figure(ranked):
    assert get(ranked).json()["results"][1] == {
        "rank": 2,
        "moved": None,
        "class_rank": 2,
        "team": ranked.otters.pk,
        "team_name": "Otters",
        "equity": "100000.00",
        "percent_return": "0.0000",
        "vs_benchmark": "-1.0000",
        "school": None,
        "school_id": None,
    }


def test_it_stays_at_the_last_close_while_the_market_is_open(ranked):
    assert get(ranked.go("10-06 10:00")).data["results"][0]["equity"] == "101000.00"


def test_a_day_before_the_first_close_has_no_ranks(ranked):
    assert places(get(ranked, day="2026-09-01")) == []


def test_a_class_is_ranked_among_itself(statewide):
    assert places(get(race(statewide), classroom=statewide.classroom.pk)) == [(1, "Otters"), (2, "Foxes")]


def test_another_teachers_class_is_not_found(statewide):
    assert get(statewide, statewide.teacher, classroom=statewide.outsider.classroom_id).status_code == 404


def test_a_school_is_chosen_by_name_or_by_id(statewide):
    (owls,) = get(race(statewide), school="sample middle").data["results"]
    assert (owls["team_name"], owls["school"]) == ("Owls", "Sample Middle")
    assert places(get(statewide, school_id=owls["school_id"])) == [(1, "Owls")]


@pytest.mark.parametrize("name", ["region", "division", "school_id"])
def test_an_unknown_place_has_no_teams(ranked, name):
    assert places(get(ranked, **{name: 999})) == []


@pytest.mark.parametrize("bad", [{"day": "soon"}, {"measure": "luck"}, {"region": 0}, {"export": "pdf"}], ids=str)
def test_a_bad_filter_is_named(cast, bad):
    reply = get(cast, **bad)
    assert (reply.status_code, reply.data.keys()) == (400, bad.keys())


def test_a_file_is_named_after_its_filters(ranked):
    assert "rankings-search-fox.csv" in get(ranked, export="csv", q="fox")["Content-Disposition"]


def test_a_search_finds_a_schools_town(statewide):
    race(statewide).admit(statewide.other_teacher, "Sample Middle", "South", town="Madeupton")
    assert places(get(statewide, q="madeup")) == [(2, "Owls")]
