from tests.support.cast import api_of


def listed(cast, reader):
    return api_of(reader).get(f"/api/v1/teams/{cast.otters.pk}/orders/").json()["results"]


def one(order, reader):
    return api_of(reader).get(f"/api/v1/orders/{order.pk}/").json()


def test_a_teams_own_orders_come_newest_first(cast):
    cast.order("buy", 10, "CALM")
    cast.order("buy", 10, "FALL", by=cast.cleo)
    cast.order("buy", 10, "RISE", by=cast.ben)
    assert [order["symbol"] for order in listed(cast, cast.ada)] == ["RISE", "CALM"]


def test_a_split_keeps_the_terms_that_were_entered(cast):
    order = cast.go("10-06 20:00").order("buy", 10, "TWIN", limit="90")
    found = one(order, cast.go("10-07 10:00").ada)
    assert (found["entered_quantity"], found["entered_limit_price"]) == (10, "90.0000")
    assert (found["quantity"], found["limit_price"]) == (20, "45.0000")


def test_the_teacher_reads_a_students_note(cast):
    order = cast.order("buy", 10, "CALM", note="Breakfast")
    assert one(order, cast.teacher)["note"] == "Breakfast"
    assert listed(cast, cast.teacher)[0]["note"] == "Breakfast"


def test_the_coordinator_does_not(cast):
    order = cast.join_program(owner=cast.coordinator).order("buy", 10, "CALM", note="Breakfast")
    assert one(order, cast.coordinator)["note"] == ""
    assert listed(cast, cast.coordinator)[0]["note"] == ""
