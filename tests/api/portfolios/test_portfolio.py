from tests.support.cast import api_of


def portfolio(cast):
    return api_of(cast.ada).get(f"/api/v1/teams/{cast.otters.pk}/portfolio/").json()


def test_before_the_first_trade(cast):
    assert portfolio(cast) == {
        "cash": "100000.00",
        "long_value": "0.00",
        "short_value": "0.00",
        "equity": "100000.00",
        "buying_power": "150000.00",
        "maintenance": "0.00",
        "margin_call_since": None,
        "positions": [],
    }


def test_a_holding(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    assert portfolio(cast.go("10-06 10:00"))["positions"] == [
        {
            "symbol": "RISE",
            "quantity": 100,
            "price": "120.0000",
            "value": "12000.00",
            "cost_basis": "10005.00",
            "gain": "1995.00",
        }
    ]


def test_a_short_has_a_negative_quantity(cast):
    cast.go("10-05 10:00").order("short", 100, "FALL")
    [short] = portfolio(cast.go("10-06 10:00"))["positions"]
    assert (short["quantity"], short["value"], short["gain"]) == (-100, "4000.00", "5994.79")


def test_a_margin_call_has_its_date(cast):
    cast.go("10-05 10:00").order("buy", 1400, "FALL")
    found = portfolio(cast.go("10-07 10:00"))
    assert (found["margin_call_since"], found["equity"], found["maintenance"]) == ("2026-10-06", "15995.00", "16800.00")
