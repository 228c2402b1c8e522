from tests.support.cast import api_of


def transactions(cast):
    return api_of(cast.ada).get(f"/api/v1/teams/{cast.otters.pk}/transactions/").json()["results"]


def test_before_the_first_trade(cast):
    assert transactions(cast) == []


def test_a_sale(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.go("10-06 10:00").order("sell", 100, "RISE")
    assert transactions(cast)[0] == {
        "date": "2026-10-06",
        "kind": "sell",
        "rule": "O3",
        "description": "Sold 100 shares of RISE",
        "symbol": "RISE",
        "quantity": -100,
        "price": "120.0000",
        "fees": "5.25",
        "cash": "11994.75",
        "gain": "1989.75",
    }


def test_interest_has_no_symbol_or_price(cast):
    cast.go("10-09 10:00").order("buy", 2500, "CALM")
    interest = transactions(cast.go("10-10 10:00"))[0]
    assert (interest["symbol"], interest["price"], interest["cash"]) == (None, None, "-4.80")


def test_a_shorts_daily_settlements_are_left_out(cast):
    cast.go("10-05 10:00").order("short", 100, "RISE")
    assert [line["kind"] for line in transactions(cast.go("10-07 10:00"))] == ["short"]
