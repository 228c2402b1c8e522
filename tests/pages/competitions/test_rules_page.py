import pytest

from smg.trading import terms
from tests.support.prose import each, prose
from tests.support.tabs import open_tab


def rules_page(cast):
    return open_tab(cast.ada, "rules", cast.competition)


@pytest.mark.parametrize(
    ("settings", "rule"),
    [
        ({"starting_cash": "2500"}, "Each team starts with $2,500 of pretend money, in one shared portfolio."),
        ({}, "Teams are ranked at every close by equity: cash plus what their holdings are worth."),
        ({"ranking": "vs_benchmark"}, "against the index: their percent gain minus that of the Example Index."),
        ({}, "Mutual funds trade at the next close."),
        ({"bonds": True}, "Mutual funds and bonds trade at the next close."),
        ({"bonds": True}, "Stocks, ETFs and mutual funds, Treasury bonds, and other bonds rated BBB or better."),
        ({"pricing": "end_of_day"}, "Every order is priced at the next close."),
        ({"commission_rate": "0.02"}, "Every trade costs a commission of $5 plus 2% of its value."),
        ({"sec_fee_rate": "20"}, "commission of $5. Selling also pays a tiny SEC fee of $20 per million dollars."),
        ({}, "A dividend goes into your cash by itself. If you are short, you pay it."),
        ({}, "At least 10 shares at a time."),
        ({}, "No penny stocks: the price and the last close must both be $3 or more."),
        ({}, "No company worth less than $25.0 million."),
        ({"max_position": "0.25"}, "No more than 25% of your equity in any one thing."),
        ({"cboe_etfs": True}, "ETFs listed on Cboe are allowed too."),
        ({}, "There are no stops, and no orders that wait for days."),
        ({"standing_orders": True}, "A waiting order is tested at each open and close, and not in between."),
        ({"standing_orders": True, "pricing": "end_of_day"}, "A waiting order is tested at each close, and not"),
        ({}, "you borrow the rest at 7% a year. This is called buying on margin."),
        ({"margin_call_days": 1}, "below 30% of your holdings, you get a margin call. You have 1 day to sell enough."),
        ({"margin": False}, "There is no borrowing or short selling."),
    ],
)
def test_each_setting_is_put_into_words(cast, settings, rule):
    cast.start(**settings)
    assert rule in prose(rules_page(cast).page.main)


def test_rules_that_are_turned_off_are_left_out(cast):
    cast.start(margin=False, min_shares=1, min_price="0", min_market_cap=0, sec_fee_rate="0")
    text = rules_page(cast).text
    mentioned = [words for words in ("you are short", "At least", "penny", "worth less", "SEC fee") if words in text]
    assert mentioned == []


def test_blocked_symbols_are_listed(cast):
    terms.change(cast.competition, cast.teacher, {}, block=terms.securities_named(cast.competition, ["RISE", "CALM"]))
    assert "These are blocked: CALM, RISE." in each(rules_page(cast), "li")


def test_the_organizers_information_and_announcements_are_shown(cast):
    cast.join_program(information="Play fair.")
    cast.competition.announcements.create(typed="No school on Monday.")
    assert each(rules_page(cast), ".card")[0].startswith("Play fair.")
    assert "No school on Monday." in rules_page(cast).text


def test_the_live_market_names_its_exchanges_and_what_it_bars(live):
    listed = each(rules_page(live.cast), "li")
    assert "No ETFs listed on Cboe." in listed
    assert any(rule.endswith("and no leveraged or inverse ETFs or rarely traded stocks.") for rule in listed)
