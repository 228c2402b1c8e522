from tests.support.reading import plain_words, team_page
from tests.support.tabs import open_tab
from tests.support.ticket import place_button


def holdings(cast, reader=None):
    return open_tab(reader or cast.ada, "holdings", cast.otters)


def cells(cast):
    return [plain_words(cell) for cell in team_page(cast, "holdings/").select("tbody th, tbody td[data-label]")]


def test_with_nothing_held(cast):
    page = holdings(cast)
    assert "You hold nothing: all the money is in cash." in page.text
    assert page.follow("Find something to buy").path == f"/competitions/{cast.competition.pk}/market/"


def test_with_nothing_held_and_a_debt(cast):
    cast.start(commission="0", sec_fee_rate="0", debit_rate="0", leverage="2")
    cast.go("10-05 10:00").order("buy", 2000, "FALL")
    cast.go("10-06 10:00").order("sell", 2000, "FALL")
    assert "You hold nothing, and you owe $20,000.00." in holdings(cast).text


def test_a_stock(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    assert cells(cast.go("10-06 10:00")) == [
        "Rising Rockets RISE",
        "100 shares",
        "$120.00 cost $100.05",
        "$12,000.00 100% of what you own",
        "+$1,995.00 +19.94%",
    ]


def test_a_short(cast):
    cast.go("10-05 10:00").order("short", 100, "FALL")
    assert cells(cast.go("10-06 10:00")) == [
        "Falling Fashions Short FALL",
        "100 shares",
        "$40.00 sold at $99.95",
        "$4,000.00 100% of your shorts",
        "+$5,994.79 +59.98%",
    ]


def test_a_bond(cast):
    cast.start(bonds=True)
    cast.go("10-05 10:00").order("buy", 1000, "TBOND")
    assert cells(cast.go("10-05 16:00"))[1:4] == [
        "$1,000 face value",
        "$99.50 per $100 cost $101.89",
        "$1,013.91 with $18.91 interest 100% of what you own",
    ]
    assert "with fees and any accrued interest." in holdings(cast).text


def test_one_share(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    cast.order("sell", 9, "CALM")
    assert cells(cast)[1] == "1 share"


def test_the_largest_comes_first(cast):
    cast.go("10-05 10:00").order("buy", 20, "CALM")
    cast.order("buy", 30, "RISE")
    assert cells(cast)[3::5] == ["$3,000.00 75% of what you own", "$1,000.00 25% of what you own"]


def test_sell_all_fills_in_the_ticket(cast):
    cast.go("10-05 10:00").order("buy", 1200, "CALM")
    assert place_button(holdings(cast).follow("Sell all CALM")) == "Sell 1,200 shares of CALM"


def test_cover_all_fills_in_the_ticket(cast):
    cast.go("10-05 10:00").order("short", 30, "FALL")
    assert place_button(holdings(cast).follow("Cover all FALL")) == "Cover 30 shares of FALL"


def test_sell_leaves_the_amount_to_the_student(cast):
    cast.go("10-05 10:00").order("buy", 30, "CALM")
    ticket = holdings(cast).follow("Sell CALM")
    assert (ticket.value_of("symbol"), ticket.value_of("amount")) == ("CALM", "")


def test_a_teacher_gets_no_buttons(cast):
    cast.go("10-05 10:00").order("buy", 30, "CALM")
    assert not holdings(cast, cast.teacher).page.select("main [href*='/trade/']")
