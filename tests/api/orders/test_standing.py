import pytest

from tests.support.cast import api_of


@pytest.fixture
def send(cast):
    cast.start(standing_orders=True)
    cast.go("10-05 10:00")

    def send(key="", **terms):
        body = {"side": "short", "symbol": "RISE", "quantity": 10, **terms}
        return api_of(cast.ada).post(f"/api/v1/teams/{cast.otters.pk}/orders/", body, headers={"Idempotency-Key": key})

    return send


def read(cast, reply, *fields):
    order = api_of(cast.ada).get(f"/api/v1/orders/{reply.json()['id']}/").json()
    return [order[field] for field in fields]


def test_a_trailing_stop_shows_where_it_stands(cast, send):
    reply = send(trail="0.10", good_until="2026-10-30")
    assert (reply.status_code, reply.json()["stop_price"], reply.json()["trail"]) == (201, "90.0000", "0.1")
    cast.go("10-06 16:00")
    assert read(cast, reply, "status", "stop_price", "entered_stop_price") == ["pending", "112.5000", None]


def test_a_stop_shows_what_triggered_it(cast, send):
    reply = send(symbol="FALL", stop_price="90", good_until="2026-10-30")
    cast.go("10-06 16:00")
    assert read(cast, reply, "price", "stop_price", "trigger_price") == ["40.0000", "90.0000", "40.0000"]


def test_an_expired_order_is_canceled_with_that_reason(cast, send):
    reply = send(stop_price="90")
    cast.go("10-05 16:00")
    assert read(cast, reply, "status", "reason") == ["cancelled", "expired"]


def test_nulls_make_an_ordinary_order(send):
    assert send(stop_price=None, trail=None, good_until=None).json()["status"] == "filled"


@pytest.mark.parametrize(
    ("field", "terms"),
    [
        ("trail", {"trail": "0"}),
        ("trail", {"trail": "1"}),
        ("trail", {"trail": "5"}),
        ("trail", {"trail": "0.05", "stop_price": "90"}),
        ("stop_price", {"stop_price": "0"}),
        ("stop_price", {"stop_price": "90.00001"}),
        ("good_until", {"good_until": "Friday"}),
        ("good_until", {"good_until": "2026-02-30"}),
    ],
)
def test_malformed_terms_name_their_field(cast, send, field, terms):
    reply = send(**terms)
    assert (reply.status_code, list(reply.json())) == (400, [field])
    assert not cast.otters.orders.exists()


def test_a_key_is_for_one_set_of_terms(send):
    first = send(key="k", stop_price="90", good_until="2026-10-09")
    assert send(key="k", stop_price="90.00", good_until="2026-10-09").json()["id"] == first.json()["id"]
    assert send(key="k", stop_price="91", good_until="2026-10-09").status_code == 409
    assert send(key="k", stop_price="90", good_until="2026-10-12").status_code == 409
