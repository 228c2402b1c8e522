"""Which companies and funds a short list starts with, and what it does to orders."""

from datetime import date
from io import BytesIO

import pytest
from django.core.exceptions import ValidationError

from smg.market.models import DailyPrice
from smg.market.store import save_market
from smg.oversight.corrections.new_securities import add_security
from smg.reports.luck.hat import stock_returns
from smg.trading import short_lists, switching_on, terms
from smg.trading.audit import audit
from tests.support.markets import ACTIONS, PRICES, at, market_data, prices_csv
from tests.support.presets import list_only, start_beginner


def listed(cast):
    return short_lists.symbols_of(cast.competition)


def test_a_replays_list_has_only_what_could_be_bought_on_the_first_day(cast):
    late = market_data(prices=prices_csv(PRICES | {"RISE": {0: None, 5: (100, 110)}}))
    start_beginner(cast, save_market("Late", "replay", cast.teacher, late))
    # GONE closes down in a week, which nobody could know yet.
    assert listed(cast) == ["CALM", "DIVI", "FALL", "FUND", "GONE", "HALT", "TWIN"]


def test_a_replays_list_goes_by_what_was_traded_before_the_start(cast, monkeypatch):
    monkeypatch.setattr(short_lists, "COMPANIES_OF_A_REPLAY", 1)
    DailyPrice.objects.filter(security__symbol="TWIN", day=date(2026, 9, 30)).update(volume=1000)
    DailyPrice.objects.filter(security__symbol="RISE", day__gte=date(2026, 10, 1)).update(volume=9_000_000)
    assert listed(start_beginner(cast)) == ["FUND", "TWIN"]


def test_what_is_off_the_list_is_refused(cast):
    order = list_only(cast, "CALM").go("10-05 10:00").order("buy", 10, "RISE")
    assert (order.status, order.reason) == ("rejected", "blocked")
    assert order.message == "RISE is not on the list for this game. Pick something from the Market page."
    assert cast.order("short", 10, "RISE").reason == "blocked"
    assert cast.order("buy", 10, "CALM").status == "filled"


def test_what_is_taken_off_the_list_can_still_be_sold(cast):
    cast.go("10-05 10:00").order("buy", 10, "RISE")
    assert list_only(cast, "CALM").order("sell", 10, "RISE").status == "filled"


def test_a_renamed_company_stays_on_the_list(cast):
    renamed = market_data(actions=ACTIONS + "2026-10-06,CALM,rename,,COZY\n")
    cast.start(save_market("Renamed", "replay", cast.teacher, renamed))
    list_only(cast, "CALM").go("10-06 10:00")
    assert listed(cast) == ["COZY"]
    assert cast.order("buy", 10, "COZY").status == "filled"


def test_shares_from_a_spin_off_can_be_sold_but_not_added_to(cast):
    spun = market_data(actions=ACTIONS + "2026-10-06,RISE,spinoff,1:10,CALM\n")
    cast.start(save_market("Spun", "replay", cast.teacher, spun))
    list_only(cast, "RISE").go("10-05 10:00").order("buy", 100, "RISE")
    cast.go("10-06 10:00")
    assert listed(cast) == ["RISE"]
    assert cast.order("buy", 10, "CALM").reason == "blocked"
    assert cast.order("sell", 10, "CALM").status == "filled"
    assert list(audit()) == []


def test_bonds_need_no_place_on_the_list(cast):
    switching_on.allow_bonds(list_only(cast, "CALM").competition, cast.teacher)
    assert cast.go("10-05 10:00").order("buy", 1000, "TBOND").status == "pending"


def test_the_index_and_bonds_cannot_be_put_on_it(cast):
    with pytest.raises(ValidationError, match="Take out IDX, TBOND"):
        terms.short_list_named(cast.competition, ["CALM", "TBOND", "IDX"])


def test_a_security_that_the_owner_adds_joins_the_list(cast):
    prices = BytesIO(b"date,open,close\n2026-10-05,10,10\n")
    add_security(list_only(cast, "CALM").competition, cast.teacher, "NEWCO", "Asked for", "New Company", prices)
    assert cast.go("10-05 10:00").order("buy", 10, "NEWCO").status == "filled"


def test_random_portfolios_pick_from_the_list(cast):
    list_only(cast, "CALM", "RISE").go("10-05 16:00")
    assert stock_returns(cast.competition, at("10-01 09:30"), at("10-05 16:00")) == pytest.approx([0, 0.1])
