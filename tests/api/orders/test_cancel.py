from tests.support.cast import api_of


def cancel(order, student):
    return api_of(student).post(f"/api/v1/orders/{order.pk}/cancel/")


def test_a_teammate_cancels_a_pending_order(cast):
    reply = cancel(cast.order("buy", 10, "CALM", note="Breakfast"), cast.ben)
    assert reply.status_code == 200
    assert (reply.data["status"], reply.data["reason"], reply.data["note"]) == ("cancelled", None, "Breakfast")


def test_twice_is_a_conflict(cast):
    order = cast.order("buy", 10, "CALM")
    cancel(order, cast.ada)
    assert cancel(order, cast.ada).status_code == 409


def test_a_filled_order_is_a_conflict(cast):
    reply = cancel(cast.go("10-05 10:00").order("buy", 10, "CALM"), cast.ada)
    assert reply.status_code == 409
    assert "already filled" in reply.data["detail"]
