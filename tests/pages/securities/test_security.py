from smg.trading import suspensions, terms
from tests.support.prose import card, each
from tests.support.reading import rows, words
from tests.support.tabs import open_tab


def page(cast, symbol, user=None):
    return open_tab(user or cast.ada, "security", cast.competition, symbol)


def facts(tab):
    return words(card(tab, "Facts"))


def test_it_shows_the_price_and_the_facts(cast):
    tab = page(cast.go("10-05 16:00"), "rise")
    assert "$110.00 +10.00%" in tab.text
    assert "Sector Industry Exchange NASDAQ" in facts(tab)
    assert "$9.0 billion" in facts(tab)


def test_an_unknown_symbol_is_not_found(cast):
    assert page(cast, "NOPE").response.status_code == 404


def test_the_closes_stop_at_the_clock(cast):
    closes = rows(page(cast.go("10-06 10:00"), "RISE").page.table)
    assert closes[:2] == ["Mon, Oct 5, 2026 $110.00", "Fri, Oct 2, 2026 $100.00"]


def test_one_close_makes_no_chart(cast):
    assert "The chart appears after another close." in page(cast, "CALM").text


def test_closes_before_a_split_are_in_todays_shares(cast):
    tab = page(cast.go("10-07 16:00"), "TWIN")
    assert rows(tab.page.table)[:2] == ["Wed, Oct 7, 2026 $40.00", "Tue, Oct 6, 2026 $40.00"]
    assert "2-for-1 split · Oct 7, 2026" in facts(tab)


def test_a_dividend_is_listed_only_once_its_day_has_come(cast):
    assert "Dividend of" not in facts(page(cast.go("10-06 16:00"), "DIVI"))
    assert "Dividend of $1.00 a share · Oct 7, 2026" in facts(page(cast.go("10-07 16:00"), "DIVI"))


def test_a_company_that_was_bought_says_what_its_owners_got(cast):
    assert "Stopped trading. Owners got $30.00 a share" in facts(page(cast.go("10-08 16:00"), "GONE"))


def test_a_bond_has_its_coupon_maturity_and_rating(cast):
    shown = facts(page(cast, "JUNK"))
    assert "9% a year" in shown
    assert "Matures Apr 15, 2031 Rating BBB-" in shown


def test_an_owner_can_buy_more_or_sell(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    tab = page(cast, "CALM")
    assert each(tab, "a.button") == ["Sell", "Buy"]
    assert "You own 10 shares" in facts(tab)


def test_a_short_seller_can_only_cover(cast):
    cast.go("10-05 10:00").order("short", 10, "CALM")
    tab = page(cast, "CALM")
    assert each(tab, "a.button") == ["Cover"]
    assert "You are short 10 shares" in facts(tab)


def test_a_penny_stock_says_why_it_cannot_be_bought(cast):
    tab = page(cast, "CHEAP")
    assert each(tab, "a.button") == []
    assert "$3" in each(tab, ".notice")[0]


def test_a_blocked_stock_cannot_be_bought(cast):
    terms.change(cast.competition, cast.teacher, {}, block=terms.securities_named(cast.competition, ["CALM"]))
    assert each(page(cast, "CALM"), "a.button") == []


def test_a_suspension_is_announced(cast):
    suspensions.suspend(cast.competition, "CALM", "A check", cast.teacher)
    assert "Trading is suspended while its price is checked." in page(cast, "CALM").text


def test_a_teacher_with_no_portfolio_only_reads(cast):
    tab = page(cast, "CALM", cast.teacher)
    assert each(tab, ".button") == []
    assert "Report a wrong price" not in tab.text
