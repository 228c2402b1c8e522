"""The Idempotency-Key header."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from smg.market.models import Market
from smg.trading import interventions
from smg.trading.models import Order, Team
from tests.support.cast import api_of
from tests.support.markets import files
from tests.support.stored_text import everything_stored

KEY = {"Idempotency-Key": "first"}
BUY = {"side": "buy", "symbol": "twin", "quantity": 10, "limit_price": "90", "note": "Toys"}
TEAM = {"name": "Yaks", "students": [{"first": "Zed"}]}


def send_order(cast, by, **changed):
    return api_of(by).post(f"/api/v1/teams/{cast.otters.pk}/orders/", BUY | changed, headers=KEY)


@pytest.mark.parametrize(
    "changed", [{"side": "short"}, {"symbol": "CALM"}, {"quantity": 11}, {"limit_price": None}, {"note": "Dolls"}]
)
def test_the_same_key_with_a_different_order_is_refused(cast, changed):
    assert send_order(cast, cast.ada).status_code == 201
    assert send_order(cast, cast.ada, **changed).status_code == 409
    assert Order.objects.count() == 1


def test_an_order_is_still_known_after_a_split_and_a_disqualification(cast):
    first = send_order(cast.go("10-06 20:00"), cast.ada).data
    cast.go("10-07 10:00")
    interventions.act_on_team(cast.otters, cast.teacher, "disqualify", "Why")
    again = send_order(cast, cast.ben)
    assert (again.status_code, again.data["id"]) == (201, first["id"])
    assert (again.data["quantity"], again.data["entered_quantity"]) == (20, 10)


def test_any_other_call_is_made_once_and_gets_the_same_answer(cast):
    api = api_of(cast.teacher)
    url = f"/api/v1/competitions/{cast.competition.pk}/teams/"
    first = api.post(url, TEAM, headers=KEY)
    second = api.post(url, TEAM, headers=KEY)
    assert (second.status_code, second.json()) == (201, first.json())
    assert api.post(url, TEAM | {"name": "Gnus"}, headers=KEY).status_code == 409
    assert Team.objects.filter(name__in=["Yaks", "Gnus"]).count() == 1
    assert first.json()["students"][0]["password"] not in everything_stored()


def test_a_refused_call_leaves_its_key_free(cast):
    api = api_of(cast.teacher)
    url = f"/api/v1/competitions/{cast.competition.pk}/teams/"
    assert api.post(url, {"name": "Yaks"}, headers=KEY).status_code == 400
    assert api.post(url, TEAM, headers=KEY).status_code == 201


def test_an_upload_is_known_by_its_files(cast):
    api = api_of(cast.teacher)

    def upload(**changed):
        sent = {name: SimpleUploadedFile(f"{name}.csv", data) for name, data in files(**changed).items()}
        return api.post("/api/v1/markets/", sent | {"name": "Twice"}, format="multipart", headers=KEY).status_code

    assert [upload(), upload(), upload(actions="")] == [201, 201, 409]
    assert Market.objects.filter(name="Twice").count() == 1
