from tests.support.reading import rows, team_page, words
from tests.support.tabs import open_tab


def lines(cast):
    return rows(team_page(cast, "history/"))


def test_before_the_first_trade(cast):
    text = words(team_page(cast, "history/"))
    assert "Trades, dividends and interest will be listed here." in text
    assert "You started with $100,000.00." in text


def test_trades_come_newest_first_with_their_fees_and_reasons(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE", note="Rockets")
    cast.go("10-06 10:00").order("sell", 100, "RISE")
    assert lines(cast) == [
        "Oct 6 Sold 100 shares of RISE $5.00 commission, $0.25 SEC fee $120.00 +$11,994.75",
        "Oct 5 Bought 100 shares of RISE $5.00 commission “Rockets” $100.00 −$10,005.00",
    ]


def test_a_dividend(cast):
    cast.go("10-05 10:00").order("buy", 30, "DIVI")
    assert lines(cast.go("10-07 10:00"))[0] == "Oct 7 Dividend from DIVI 30 shares × $1.00 +$30.00"


def test_a_dividend_owed_on_a_short(cast):
    cast.go("10-05 10:00").order("short", 30, "DIVI")
    assert lines(cast.go("10-07 10:00"))[0] == "Oct 7 Dividend owed on short DIVI 30 shares × $1.00 −$30.00"


def test_a_split(cast):
    cast.go("10-05 10:00").order("buy", 15, "TWIN")
    assert lines(cast.go("10-07 10:00"))[0].startswith("Oct 7 TWIN split 2-for-1 15 shares became 30 ")


def test_interest_on_a_loan(cast):
    cast.go("10-09 10:00").order("buy", 2500, "CALM")
    assert lines(cast.go("10-10 10:00"))[0] == "Oct 9 Interest paid on borrowed money For the week to this day −$4.80"


def test_a_bond_and_its_coupon(cast):
    cast.start(bonds=True, credit_rate="0")
    cast.go("10-05 10:00").order("buy", 1000, "TBOND")
    assert lines(cast.go("10-15 16:00")) == [
        "Oct 15 Coupon from TBOND +$20.00",
        "Oct 5 Bought $1,000 of face value of TBOND $5.00 commission, $18.91 accrued interest $99.50 −$1,018.91",
    ]


def test_a_coordinator_sees_no_reasons(cast):
    cast.join_program(owner=cast.coordinator).go("10-05 10:00").order("buy", 10, "CALM", note="Breakfast")
    assert "Breakfast" not in open_tab(cast.coordinator, "history", cast.otters).text
