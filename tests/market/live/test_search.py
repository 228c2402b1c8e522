"""The ticket, the market page and the API find the same things, on each kind of market."""

import pytest

from smg.market.live import directory
from smg.market.store import save_market
from tests.support.cast import api_of
from tests.support.markets import SECURITIES, market_data
from tests.support.reading import open_page, team_page, words

NAME = "McDougal's Cafés"


@pytest.fixture(params=["replay", "practice", "live", "live, not yet joined"])
def market(request, cast):
    if not request.param.startswith("live"):
        data = market_data(securities=SECURITIES.replace("Calm Cereal", NAME))
        cast.start(save_market("Named", request.param, cast.teacher, data))
        return cast.go("10-01 11:00")
    live = request.getfixturevalue("live")
    live.yahoo.listed["CALM"].name = NAME
    live.tick("10-01 11:00")
    if request.param == "live":
        directory.join(cast.competition.market, "CALM")
    return cast


@pytest.mark.parametrize("text", ["mcdougals", "mcdugals cafes", "$calm"])
def test_a_misspelt_name_or_a_cashtag_is_found(market, text):
    competition = market.competition.pk
    found = api_of(market.ada).get(f"/api/v1/competitions/{competition}/search/", {"q": text})
    assert [row["symbol"] for row in found.data["results"]] == ["CALM"]
    assert NAME in words(open_page(market.ada, f"/competitions/{competition}/market/?q={text}").select_one("#results"))
    assert NAME in words(team_page(market, f"trade/?symbol={text}").select_one("#preview"))


def test_a_cashtag_is_as_certain_as_its_symbol(market):
    assert team_page(market, "trade/?symbol=$CALM&amount=10").select_one("#place")


def test_a_misspelling_is_offered_and_never_chosen_for_the_student(market):
    page = team_page(market, "trade/?symbol=mcdugals cafes&amount=10")
    assert "Which one do you mean?" in words(page)
    assert not page.select_one("#place")
