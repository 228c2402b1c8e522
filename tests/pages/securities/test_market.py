from smg.trading import competitions, suspensions
from tests.support.prose import card, each, prose
from tests.support.reading import rows, words
from tests.support.tabs import open_tab


def market(cast, query=""):
    return open_tab(cast.ada, "market", cast.competition, query=query)


def symbols(tab):
    return each(tab, "#results tbody .badge")


def movers(tab, heading):
    return [words(line) for line in card(tab, heading).select("li")]


def test_securities_are_listed_by_name_without_the_index_or_bonds(cast):
    expected = ["CALM", "CHEAP", "DIVI", "FUND", "FALL", "ABROAD", "GONE", "HALT", "RISE", "SMALL", "TWIN"]
    assert symbols(market(cast)) == expected


def test_bonds_come_last_where_the_rules_allow_them(cast):
    cast.start(bonds=True)
    assert symbols(market(cast))[-2:] == ["JUNK", "TBOND"]


def test_a_company_that_has_stopped_trading_is_neither_listed_nor_found(cast):
    cast.go("10-08 16:00")
    assert "GONE" not in symbols(market(cast))
    assert symbols(market(cast, "q=gone games")) == []


def test_a_row_has_the_price_and_the_days_change(cast):
    tab = market(cast.go("10-05 16:00"), "sector=Industry")
    assert rows(tab.page.table) == ["Rising Rockets RISE Launches satellites. $110.00 +10.00% Buy"]


def test_the_index_is_shown_with_its_change(cast):
    assert "Example Index +1.00% at the last close" in market(cast.go("10-05 16:00")).text


def test_sectors_come_before_other_kinds_of_security(cast):
    assert each(market(cast), "nav.chips a") == ["All", "Food", "Industry", "Shopping", "Stocks", "Mutual funds"]


def test_choosing_a_sector_marks_it_and_lists_only_its_companies(cast):
    food = market(cast).follow("Food")
    assert (symbols(food), each(food, ".chips [aria-current=true]")) == (["CALM"], ["Food"])


def test_a_search_looks_in_every_sector_and_at_what_a_company_makes(cast):
    found = market(cast, "q=satellites&sector=Food")
    assert (symbols(found), each(found, ".chips [aria-current=true]")) == (["RISE"], [])


def test_a_search_finds_bonds_only_where_they_are_allowed(cast):
    assert "Nothing in this market matches “treasury”." in market(cast, "q=treasury").text
    cast.start(bonds=True)
    assert symbols(market(cast, "q=treasury")) == ["TBOND"]


def test_the_biggest_moves_are_listed_largest_first(cast):
    tab = market(cast.go("10-06 16:00"))
    assert movers(tab, "Biggest gains") == ["Cheap Chips +100.00%", "Rising Rockets +13.64%"]
    assert movers(tab, "Biggest falls") == ["Falling Fashions −60.00%"]


def test_a_split_or_a_dividend_is_not_a_fall(cast):
    assert movers(market(cast.go("10-07 16:00")), "Biggest falls") == ["None."]


def test_a_suspended_security_says_so(cast):
    suspensions.suspend(cast.go("10-05 16:00").competition, "RISE", "A check", cast.teacher)
    assert "Suspended" in prose(market(cast, "sector=Industry").page.table)


def test_buy_opens_the_ticket_for_that_security(cast):
    assert market(cast, "sector=Food").follow("Buy").value_of("symbol") == "CALM"


def test_a_team_that_cannot_trade_is_offered_no_buy_button(cast):
    competitions.set_archived(cast.competition, True)
    assert each(market(cast), "tbody .button") == []


def test_an_empty_live_market_offers_somewhere_to_begin(live):
    assert "Coca-Cola" in each(market(live.cast), ".chips a")


def test_typing_never_asks_the_feed(live):
    tab = market(live.tick("10-01 11:00").cast)
    typed = tab.client.get(tab.path, {"q": "rockets"}, headers={"HX-Request": "true"})
    assert "Press Search to look through every Nasdaq and NYSE listing." in typed.text
    assert "Rising Rockets" not in typed.text


def test_a_company_from_the_feed_opens_from_the_results(live):
    found = market(live.tick("10-01 11:00").cast, "q=rockets")
    assert each(found.follow("Rising Rockets"), "h1") == ["Rising Rockets RISE"]
