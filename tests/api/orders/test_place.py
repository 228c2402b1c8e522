"""Entering an order through the API."""

import pytest

from smg.trading.models import Order
from tests.support.cast import api_of

V1 = "/api/v1"
BUY = {"side": "buy", "symbol": "CALM", "quantity": 10}


@pytest.mark.parametrize(
    "bad",
    [
        *({"quantity": value} for value in (0, -10, 10.5, 1e30, "ten", None, True, 10**40)),
        *({"limit_price": value} for value in ("NaN", "Infinity", "0", "-1", "1e30", "1.00001")),
        {"side": "steal"},
        {"symbol": ""},
        {"symbol": "A\0"},
        {"note": "x" * 1001},
        {"limit": "50"},
    ],
    ids=lambda bad: repr(bad)[:30],
)
def test_a_malformed_order_names_its_field_and_changes_nothing(cast, bad):
    reply = api_of(cast.ada).post(f"{V1}/teams/{cast.otters.pk}/orders/", BUY | bad)
    assert (reply.status_code, reply.data.keys()) == (400, bad.keys())
    assert not Order.objects.exists()


@pytest.mark.parametrize(
    "body", ['{"side": "buy", "symbol": "CALM", "quantity": 10, "limit_price": NaN}', "[1]", "{", "[" * 9999]
)
def test_a_body_that_is_no_json_object_is_a_400(cast, body):
    assert (
        api_of(cast.ada).post(f"{V1}/teams/{cast.otters.pk}/orders/", body, content_type="application/json").status_code
        == 400
    )


def test_the_same_key_returns_the_first_order_within_a_team(cast):
    def send(student):
        return (
            api_of(student)
            .post(f"{V1}/teams/{cast.team_of(student).pk}/orders/", BUY, HTTP_IDEMPOTENCY_KEY="k")
            .data["id"]
        )

    assert send(cast.ada) == send(cast.ben) != send(cast.cleo)
