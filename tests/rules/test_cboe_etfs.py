from random import Random

import pytest

from smg.market.replay.disguise import disguise
from smg.market.store import save_market
from smg.trading.models import Competition
from smg.wording import words
from tests.support.cast import api_of
from tests.support.markets import PRICES, SECURITIES, market_data, prices_csv
from tests.support.paper import Paper
from tests.support.tabs import open_tab

SPELLINGS = ["Cboe", "CBOE", "Cboe BZX", "Cboe BZX U.S. Equities Exchange", "cboe-bzx", "BATS", "BZX", "Bats BZX"]


def market_with(exchange="Cboe", kind="etf"):
    return market_data(
        securities=SECURITIES + f"NOVA,Example Innovation,{kind},{exchange}\n",
        prices=prices_csv(PRICES | {"NOVA": {0: (50, 50)}}),
    )


@pytest.mark.parametrize("side", ["buy", "short"])
@pytest.mark.parametrize("exchange", SPELLINGS)
def test_with_the_setting_on_an_etf_on_cboe_is_listed(exchange, side):
    game = Paper(market_with(exchange), cboe_etfs=True).go("10-05 10:00")
    assert game.order(side, 10, "NOVA").status == "filled"


@pytest.mark.parametrize("exchange", SPELLINGS)
def test_by_default_it_is_refused_and_the_setting_is_named(exchange):
    refusal = Paper(market_with(exchange)).go("10-05 10:00").order("buy", 10, "NOVA")
    assert refusal.reason == "not_listed"
    assert "“Allow ETFs listed on Cboe” (cboe_etfs) is off" in words(refusal.fact)


@pytest.mark.parametrize("setting", [True, False])
@pytest.mark.parametrize(
    ("exchange", "kind"),
    [
        ("Cboe", "stock"),
        ("Cboe", "fund"),
        ("Cboe Europe", "etf"),
        ("Cboe Canada", "etf"),
        ("OTC", "etf"),
        ("US", "etf"),
    ],
)
def test_nothing_else_is_let_in_or_told_of_the_setting(exchange, kind, setting):
    refusal = Paper(market_with(exchange, kind), cboe_etfs=setting).go("10-05 10:00").order("buy", 10, "NOVA")
    assert refusal.reason == "not_listed"
    assert "cboe_etfs" not in words(refusal.fact)


def test_a_disguised_copy_keeps_it_on_cboe():
    masked, _ = disguise(market_with("BATS"), Random(1))
    assert [listing.exchange for listing in masked.listings if listing.kind == "etf"] == ["Cboe"]


def test_it_is_set_through_the_api(cast):
    terms = {"name": "Spring", "market": cast.market.pk, "starts_on": "2026-10-01", "ends_on": "2026-10-30"}
    reply = api_of(cast.teacher).post("/api/v1/competitions/", terms | {"rules": {"cboe_etfs": True}})
    assert reply.data["rules"]["cboe_etfs"] is True


def test_it_is_set_on_the_settings_page_and_told_on_the_rules_page(cast):
    cast.start(save_market("With an ETF", "replay", cast.teacher, market_with()))
    assert "Cboe" not in open_tab(cast.ada, "rules", cast.competition).text
    open_tab(cast.teacher, "settings", cast.competition).press("Save the rules", cboe_etfs="on")
    assert "ETFs listed on Cboe are allowed" in open_tab(cast.ada, "rules", cast.competition).text
    assert cast.go("10-05 10:00").order("buy", 10, "NOVA").status == "filled"


def test_a_competition_stored_before_the_setting_has_it_off(cast):
    del cast.competition.settings["cboe_etfs"]
    Competition.objects.update(settings=cast.competition.settings)
    reply = api_of(cast.teacher).get(f"/api/v1/competitions/{cast.competition.pk}/")
    assert reply.data["rules"]["cboe_etfs"] is False
