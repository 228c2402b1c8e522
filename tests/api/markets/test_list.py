from smg.market.store import save_market
from tests.support.cast import api_of
from tests.support.markets import market_data


def listed(user):
    return api_of(user).get("/api/v1/markets/").json()["results"]


def test_a_market_is_listed_with_its_dates(cast):
    dates = {"first_day": "2026-09-30", "last_day": "2026-11-30"}
    assert listed(cast.teacher) == [{"id": cast.market.pk, "name": "Round numbers", **dates}]


def test_the_newest_comes_first_and_practice_markets_are_left_out(cast):
    save_market("Newer", "replay", cast.teacher, market_data())
    save_market("Made up", "practice", cast.teacher, market_data())
    assert [market["name"] for market in listed(cast.teacher)] == ["Newer", "Round numbers"]


def test_a_student_never_learns_the_name_of_the_market_being_played(cast):
    assert listed(cast.ada) == []


def test_another_teacher_sees_none_of_them(cast):
    assert listed(cast.other_teacher) == []
