from tests.support.reading import facts, rows, team_page, words


def gains(cast):
    return team_page(cast, "gains/")


def test_before_any_sale(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert "You have not done either yet." in words(gains(cast))


def test_the_parts_add_up(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.order("buy", 100, "DIVI")
    cast.go("10-07 10:00").order("sell", 100, "RISE")
    assert facts(gains(cast)) == {
        "Realized": "+$2,489.74 On what you have sold or covered",
        "Unrealized": "−$105.00 On what you still hold",
        "Dividends and interest": "+$100.00 Earned, less paid",
        "Altogether": "+$2,484.74 After $15.26 in fees",
    }


def test_interest_is_counted_with_dividends(cast):
    cast.go("10-09 10:00").order("buy", 2500, "CALM")
    assert facts(gains(cast.go("10-10 10:00")))["Dividends and interest"] == "−$4.80 Earned, less paid"


def test_a_sale_shows_its_share_of_the_cost(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.go("10-06 10:00").order("sell", 40, "RISE")
    assert rows(gains(cast)) == ["Sold 40 shares of RISE Oct 6 $4,002.00 $4,794.90 +$792.90"]


def test_a_short_is_sold_first_and_bought_later(cast):
    cast.go("10-05 10:00").order("short", 100, "FALL")
    assert facts(gains(cast))["Unrealized"] == "−$5.21 On what you still hold or are short"
    cast.go("10-06 10:00").order("cover", 100, "FALL")
    assert rows(gains(cast)) == ["Covered 100 shares of FALL Oct 6 $4,005.00 $9,994.79 +$5,989.79"]


def test_without_margin_nothing_is_said_of_covering(cast):
    cast.start(margin=False)
    assert facts(gains(cast))["Realized"] == "$0.00 On what you have sold"
