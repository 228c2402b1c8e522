"""Entering an order through the API."""

import pytest

from accounts.models import User
from smg.trading.models import Order
from tests.support.cast import api_of

BUY = {"side": "buy", "symbol": "CALM", "quantity": 10}


def place(cast, body=BUY, by=None, **options):
    student = by or cast.ada
    return api_of(student).post(f"/api/v1/teams/{cast.team_of(student).pk}/orders/", body, **options)


def test_it_fills_at_once_while_the_market_is_open(cast):
    reply = place(cast.go("10-05 10:00"), BUY | {"symbol": "calm", "limit_price": "50.5", "note": "Breakfast"})
    assert reply.status_code == 201
    assert reply.json() == {
        "id": Order.objects.get().pk,
        "team": cast.otters.pk,
        "side": "buy",
        "symbol": "CALM",
        "quantity": 10,
        "limit_price": "50.5000",
        "entered_quantity": 10,
        "entered_limit_price": "50.5000",
        "stop_price": None,
        "entered_stop_price": None,
        "trail": None,
        "good_until": None,
        "trigger_price": None,
        "triggered_at": None,
        "canceling": False,
        "note": "Breakfast",
        "voided": False,
        "cut_to": None,
        "status": "filled",
        "reason": None,
        "message": "",
        "price": "50.0000",
        "filled_quantity": 10,
        "priced_by": "open",
        "entered_at": "2026-10-05T10:00:00-04:00",
        "due_at": "2026-10-05T10:00:00-04:00",
    }


def test_it_waits_while_the_market_is_closed(cast):
    order = place(cast).json()
    assert (order["status"], order["due_at"]) == ("pending", "2026-10-01T09:30:00-04:00")


def test_a_rules_refusal_is_a_stored_order(cast):
    reply = place(cast, BUY | {"symbol": "NOSUCH"})
    assert (reply.status_code, reply.data["status"], reply.data["reason"]) == (201, "rejected", "unknown_security")


def test_after_the_end_it_is_refused(cast):
    assert place(cast.go("11-30 16:00")).data["reason"] == "competition_closed"


def test_null_means_no_limit_and_no_note(cast):
    order = place(cast, BUY | {"limit_price": None, "note": None}).json()
    assert (order["limit_price"], order["note"]) == (None, "")


def test_the_code_of_conduct_is_not_asked_for(cast):
    User.objects.update(accepted_rules_at=None)
    assert place(cast).status_code == 201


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
    reply = place(cast, BUY | bad)
    assert (reply.status_code, reply.data.keys()) == (400, bad.keys())
    assert not Order.objects.exists()


@pytest.mark.parametrize(
    "body",
    ['{"side": "buy", "symbol": "CALM", "quantity": 10, "limit_price": NaN}', "[1]", "{", "[" * 9999],
    ids=lambda body: body[:20],
)
def test_a_body_that_is_no_json_object_is_a_400(cast, body):
    assert place(cast, body, content_type="application/json").status_code == 400


def test_the_same_key_returns_the_first_order_within_a_team(cast):
    adas, bens, cleos = (place(cast, by=by, HTTP_IDEMPOTENCY_KEY="k") for by in (cast.ada, cast.ben, cast.cleo))
    assert adas.data["id"] == bens.data["id"] != cleos.data["id"]


def test_without_a_key_each_call_is_an_order(cast):
    assert place(cast).data["id"] != place(cast).data["id"]


def test_a_teacher_is_told_that_they_cannot_trade_before_any_complaint_about_fields(cast):
    reply = api_of(cast.teacher).post(f"/api/v1/teams/{cast.otters.pk}/orders/", {"side": "steal"})
    assert (reply.status_code, list(reply.data)) == (403, ["detail"])
