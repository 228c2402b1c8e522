import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from smg.market.models import Market, Security
from smg.trading.models import Competition
from tests.support.cast import api_of
from tests.support.markets import files, prices_csv

V1 = "/api/v1"
BUY = {"side": "buy", "symbol": "CALM", "quantity": 10}


def upload(api, **changed):
    sent = {name: SimpleUploadedFile(f"{name}.csv", data) for name, data in files(**changed).items()}
    return api.post(f"{V1}/markets/", {"name": "Mine", **sent}, format="multipart")


def term(market, **changed):
    return {"name": "Term", "market": market, "starts_on": "2026-10-01", "ends_on": "2026-10-30"} | changed


def test_a_competition_from_upload_to_rankings(cast):
    teacher = api_of(cast.other_teacher)
    made = teacher.post(f"{V1}/competitions/", term(upload(teacher).data["id"], rules={"commission": "1"})).json()
    assert made["now"] == "2026-10-01T00:00:00-04:00"
    competition = f"{V1}/competitions/{made['id']}"
    team = teacher.post(
        f"{competition}/teams/", {"name": "Owls", "students": [{"first": "Dev", "last": "Sample"}]}
    ).json()
    student = api_of(None)
    student.credentials(HTTP_AUTHORIZATION=f"Token {student.post(f'{V1}/tokens/', team['students'][0]).data['token']}")
    teacher.post(f"{competition}/advance/", {"to": "2026-10-05T12:00:00Z"})
    order = student.post(f"{V1}/teams/{team['id']}/orders/", BUY | {"symbol": "rise", "limit_price": "100"}).json()
    assert (order["status"], order["reason"], order["price"]) == ("pending", None, None)
    assert teacher.post(f"{competition}/advance/", {"to": "2026-10-06T10:00:00-04:00"}).status_code == 200
    assert student.get(f"{V1}/orders/{order['id']}/").data["price"] == "100.0000"
    assert student.post(f"{V1}/orders/{order['id']}/cancel/").status_code == 409
    portfolio = student.get(f"{V1}/teams/{team['id']}/portfolio/").json()
    assert (portfolio["cash"], portfolio["equity"], portfolio["positions"][0]["quantity"]) == (
        "98999.00",
        "100199.00",
        10,
    )
    security = student.get(f"{competition}/securities/RISE/").json()
    assert (security["price"], security["history"][-1]) == ("120.0000", {"date": "2026-10-05", "close": "110.0000"})
    (row,) = student.get(f"{competition}/rankings/").json()["results"]
    assert (row["rank"], row["equity"], row["percent_return"], row["vs_benchmark"]) == (
        1,
        "100099.00",
        "0.0990",
        "-0.9010",
    )
    assert student.get(f"{V1}/teams/{team['id']}/transactions/").data["results"][0]["cash"] == "-1001.00"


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


def test_another_teachers_market_and_class_cannot_be_used(cast):
    assert "market" in api_of(cast.other_teacher).post(f"{V1}/competitions/", term(cast.market.pk)).data
    team = {"name": "Owls", "students": [{"first": "Dev"}], "classroom": cast.outsider.classroom_id}
    assert list(api_of(cast.teacher).post(f"{V1}/competitions/{cast.competition.pk}/teams/", team).data) == [
        "classroom"
    ]


def test_each_practice_competition_has_prices_of_its_own(cast):
    api = api_of(cast.teacher)
    made = [api.post(f"{V1}/competitions/", term("practice")).data for _ in range(2)]
    first, second = (api.get(f"{V1}/competitions/{row['id']}/securities/ALLOF/").data["history"] for row in made)
    assert made[0]["simulated"]
    assert first != second
    assert first[-1]["date"] == "2026-09-30"
    assert api.post(f"{V1}/competitions/", term(made[0]["market"])).status_code == 400


@pytest.mark.parametrize(
    "to", ["2026-10-05T10:00:00", "2026-10-05", "2026-10-01T12:00:00Z", "9999-12-31T23:59:59-23:00", 5]
)
def test_the_clock_needs_an_offset_and_never_goes_back(cast, to):
    reply = api_of(cast.teacher).post(f"{V1}/competitions/{cast.go('10-02 10:00').competition.pk}/advance/", {"to": to})
    assert (reply.status_code, list(reply.data)) == (400, ["to"])


def test_the_clock_may_go_past_the_end(cast):
    reply = api_of(cast.teacher).post(
        f"{V1}/competitions/{cast.competition.pk}/advance/", {"to": "3000-01-01T00:00:00-05:00"}
    )
    assert (reply.status_code, reply.data["now"], reply.data["finished"]) == (200, "3000-01-01T00:00:00-05:00", True)


def test_a_bad_market_file_is_refused_whole(cast):
    before = (Market.objects.count(), Security.objects.count())
    reply = upload(
        api_of(cast.teacher), prices=prices_csv().replace("2026-10-01,CALM,50,50", "2026-10-01,CALM,50,fifty")
    )
    assert reply.status_code == 400
    assert reply.data["prices"][0].startswith("Line 17: The close “fifty” is not a number")
    assert (Market.objects.count(), Security.objects.count()) == before


def test_the_openapi_schema_is_valid_and_complete(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert "/api/v1/teams/{id}/orders/" in (tmp_path / "schema.yaml").read_text()
