from smg.trading import suspensions
from tests.support.cast import api_of


def get(cast, path=""):
    return api_of(cast.ada).get(f"/api/v1/competitions/{cast.competition.pk}/securities/{path}")


def test_the_list_has_everything_with_a_price_even_the_index_and_bonds(cast):
    prices = {row["symbol"]: row["price"] for row in get(cast.go("10-05 16:00")).data["results"]}
    assert len(prices) == 14
    assert (prices["RISE"], prices["IDX"], prices["TBOND"]) == ("110.0000", "1010.0000", "99.5000")


def test_history_is_as_traded_and_stops_at_the_clock(cast):
    assert get(cast.go("10-08 10:00"), "twin/").json()["history"][-2:] == [
        {"date": "2026-10-06", "close": "80.0000"},
        {"date": "2026-10-07", "close": "40.0000"},
    ]


def test_a_bond_has_its_terms(cast):
    bond = get(cast, "JUNK/").json()
    assert (bond["coupon"], bond["maturity"], bond["rating"]) == ("9.000000", "2031-04-15", "BBB-")


def test_a_suspended_security_says_so(cast):
    suspensions.suspend(cast.competition, "CALM", "A check", cast.teacher)
    assert get(cast, "CALM/").data["suspended"] is True


def test_an_unknown_symbol_is_not_found(cast):
    assert get(cast, "NOPE/").status_code == 404


def test_on_the_live_market_a_new_symbol_is_looked_up(live):
    assert get(live.tick("10-01 11:00").cast, "RISE/").data["name"] == "Rising Rockets"


def test_a_cashtag_is_taken_as_on_the_pages(cast):
    assert get(cast, "$calm/").data["symbol"] == "CALM"
