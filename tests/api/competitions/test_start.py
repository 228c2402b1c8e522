import pytest

from smg.trading.models import Competition
from tests.support.cast import api_of

V1 = "/api/v1"


def term(market, **changed):
    return {"name": "Term", "market": market, "starts_on": "2026-10-01", "ends_on": "2026-10-30"} | changed


def test_it_starts_with_the_usual_rules(cast):
    reply = api_of(cast.teacher).post(f"{V1}/competitions/", term(cast.market.pk))
    assert (reply.status_code, reply.data["now"], reply.data["finished"]) == (201, "2026-10-01T00:00:00-04:00", False)
    assert (reply.data["rules"]["starting_cash"], reply.data["rules"]["margin"]) == ("100000", True)


def test_rules_that_are_left_out_keep_their_defaults(cast):
    reply = api_of(cast.teacher).post(f"{V1}/competitions/", term(cast.market.pk, rules={"margin": False}))
    assert (reply.data["rules"]["margin"], reply.data["rules"]["commission"]) == (False, "5")


def test_a_market_id_may_come_as_text(cast):
    assert api_of(cast.teacher).post(f"{V1}/competitions/", term(str(cast.market.pk))).data["market"] == cast.market.pk


def test_another_teachers_market_cannot_be_used(cast):
    assert "market" in api_of(cast.other_teacher).post(f"{V1}/competitions/", term(cast.market.pk)).data


def test_a_coordinator_starts_one_for_their_program(cast):
    sent = term("practice", program=cast.program.pk, ends_on="2026-10-02")
    assert api_of(cast.coordinator).post(f"{V1}/competitions/", sent).data["program"] == cast.program.pk


def test_a_teacher_cannot_start_one_for_a_program_that_they_only_play_in(cast):
    reply = api_of(cast.teacher).post(f"{V1}/competitions/", term(cast.market.pk, program=cast.program.pk))
    assert reply.json() == {"program": ["Give the id of a program that you coordinate."]}


@pytest.mark.parametrize(
    ("bad", "field"),
    [
        ({"starts_on": "2026-09-30"}, "starts_on"),
        ({"starts_on": "0001-01-01"}, "starts_on"),
        ({"ends_on": "2026-12-01"}, "ends_on"),
        ({"ends_on": "2026-09-01"}, "ends_on"),
        ({"starts_on": "2026-10-03", "ends_on": "2026-10-04"}, "ends_on"),
        ({"market": 10**30}, "market"),
        ({"rules": {"color": "blue"}}, "color"),
        ({"rules": {"leverage": "4"}}, "leverage"),
        ({"rules": {"starting_cash": "1e30"}}, "starting_cash"),
        ({"rules": {"min_shares": 1.5}}, "min_shares"),
        ({"rules": {"pricing": "soon"}}, "pricing"),
    ],
)
def test_a_malformed_competition_names_its_field(cast, bad, field):
    reply = api_of(cast.teacher).post(f"{V1}/competitions/", term(cast.market.pk) | bad)
    assert (reply.status_code, list(reply.data.get("rules", reply.data))) == (400, [field])
    assert Competition.objects.count() == 1


def test_each_practice_competition_has_prices_of_its_own(cast):
    api = api_of(cast.teacher)
    made = [api.post(f"{V1}/competitions/", term("practice")).data for _ in range(2)]
    first, second = (api.get(f"{V1}/competitions/{row['id']}/securities/ALLOF/").data["history"] for row in made)
    assert made[0]["simulated"]
    assert first != second
    assert first[-1]["date"] == "2026-09-30"
    assert api.post(f"{V1}/competitions/", term(made[0]["market"])).status_code == 400
