"""What History, Holdings and statements say about shorts."""

from datetime import date

import pytest

from smg.market.store import save_market
from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.reports import history
from smg.trading.models import LedgerEntry
from tests.support.cast import api_of
from tests.support.markets import ACTIONS, market_data
from tests.support.reading import open_page, rows, team_page, words


@pytest.fixture
def short(cast):
    """Short 100 FALL at $100. It is now at $40, and the gain is not yet in cash."""
    cast.go("10-05 10:00").order("short", 100, "FALL")
    return cast.go("10-06 10:00")


def lines_of(cast):
    return history.as_lines(cast.otters, history.transactions(cast.otters))


def test_a_cover_shows_all_that_it_did_to_cash(short):
    before = short.otters.cash
    short.order("cover", 10, "FALL")
    assert short.otters.cash - before == 599_500
    page = team_page(short, "history/")
    assert rows(page)[0] == (
        "Oct 6 Covered 10 shares of FALL $6,000.00 gain on the short since it was last settled, $5.00 commission "
        "$40.00 +$5,995.00"
    )
    assert "$10,000.00 − 100 × $40.00" in words(open_page(short.ada, page.select_one("tbody a")["href"]))


def test_a_fills_cash_lines_add_up_to_its_change_in_cash(short):
    cover = short.order("cover", 10, "FALL")
    assert history.cash_lines(history.transactions(short.otters).get(order=cover)) == [
        ("Gain on the short since it was last settled", 600_000),
        ("Fees", -500),
        ("Change in cash", 599_500),
    ]
    buy = short.order("buy", 10, "CALM")
    lines = history.cash_lines(history.transactions(short.otters).get(order=buy))
    assert lines == [("Value", -50_000), ("Fees", -500), ("Change in cash", -50_500)]


def test_only_the_first_trade_of_an_instant_settles_the_gain(short):
    short.order("short", 10, "FALL")
    short.order("cover", 110, "FALL")
    assert [line.settled for line in lines_of(short)] == [0, 600_000, 0]


def test_a_margin_calls_cover_does_not_claim_the_closes_own_mark(cast):
    cast.start(margin_call_days=0, maintenance="0.6")
    cast.go("10-05 10:00").order("short", 1490, "RISE")
    forced = lines_of(cast.go("10-05 16:00"))[0]
    assert (forced.entry.rule, forced.cash) == ("M2", -500)


def test_a_spin_off_and_a_cover_at_one_open_each_show_their_own_cash(cast):
    actions = ACTIONS + "2026-10-06,FALL,spinoff,1:2,CALM\n"
    cast.start(save_market("Spun", "replay", cast.teacher, market_data(actions=actions)))
    cast.go("10-05 10:00").order("short", 100, "FALL")
    before = cast.go("10-06 09:30").otters.cash
    cast.order("cover", 100, "FALL")
    cover, delivery, spin_off, sale = lines_of(cast)
    assert cover.cash == cast.otters.cash - before == 349_500
    assert sale.cash + spin_off.cash + delivery.cash == before - 10_000_000


def test_a_corrected_cover_and_the_one_it_replaced_each_keep_their_own_gain(short):
    short.order("cover", 100, "FALL")
    short.go("10-06 16:00").competition.refresh_from_db()
    fix = corrections.price(short.competition, short.teacher, "FALL", date(2026, 10, 6), 450_000, None)
    posting.post(short.competition, short.teacher, fix, "A wrong open")
    assert lines_of(short)[0].cash == 549_500
    replaced = LedgerEntry.every.filter(team=short.otters, kind="cover", reversal__isnull=False)
    assert [line.cash for line in history.as_lines(short.otters, replaced)] == [599_500]


def test_the_api_still_gives_the_entrys_own_cash(short):
    short.order("cover", 10, "FALL")
    answer = api_of(short.ada).get(f"/api/v1/teams/{short.otters.pk}/transactions/")
    assert answer.data["results"][0]["cash"] == "-5.00"


def test_holdings_total_longs_and_shorts_apart(short):
    short.order("buy", 20, "CALM")
    page = team_page(short, "holdings/")
    assert rows(page.select_one("#longs"))[-1] == "Total of what you own $1,000.00 −$5.00"
    assert rows(page.select_one("#shorts"))[-1] == "Total of your shorts $4,000.00 +$5,994.79"
    assert "100% of what you own" in words(page.select_one("#longs"))


def test_a_statement_keeps_shorts_out_of_its_sum(short):
    page = team_page(short.go("10-09 16:00"), "statement/")
    assert rows(page.select_one("#owned")) == ["Cash $105,994.79", "Equity $105,994.79"]
    assert rows(page.select_one("#shorts")) == ["100 shares of FALL at $40.00 $4,000.00"]
    assert "settled at each close +$6,000.00" in words(page.select_one("#cash"))
