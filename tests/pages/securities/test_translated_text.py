"""The site's own descriptions, sectors and exchanges are translated where they are shown. Anyone else's stay whole."""

import pytest
from django.db.models import F
from django.utils import translation

from smg.rules import refusals
from smg.wording import words
from tests.support.prose import each
from tests.support.tabs import open_tab

SPANISH = {
    "Makes rockets.": "Fabrica cohetes.",
    "Energy": "Energía",
    "another exchange": "otra bolsa",
}
TYPED = "Up 100% on %(sales)s, 5%% of {all} <b>toys</b> & games"


@pytest.fixture(autouse=True)
def in_spanish(monkeypatch):
    monkeypatch.setattr(translation._trans, "gettext", lambda text: SPANISH.get(text, text))


def describe(cast, **text):
    cast.market.securities.filter(symbol="RISE").update(revision=F("revision") + 1, **text)


def security_page(cast):
    return open_tab(cast.ada, "security", cast.competition, "RISE")


def market_page(cast, query=""):
    return open_tab(cast.ada, "market", cast.competition, query=query)


def ticket(cast):
    return open_tab(cast.ada, "trade", cast.otters, query="symbol=RISE")


@pytest.mark.parametrize("page", [security_page, market_page, ticket])
def test_a_description_with_a_translation_is_shown_in_it(cast, page):
    describe(cast, description="Makes rockets.")
    assert "Fabrica cohetes." in page(cast).text


@pytest.mark.parametrize("page", [security_page, market_page, ticket])
def test_a_typed_description_is_shown_whole_and_not_as_markup(cast, page):
    describe(cast, description=TYPED)
    assert TYPED in page(cast).text


def test_the_sector_and_the_exchange_are_translated(cast):
    describe(cast, sector="Energy", exchange="another exchange")
    assert "Sector Energía Exchange otra bolsa" in security_page(cast).text


def test_a_typed_sector_is_shown_whole(cast):
    describe(cast, sector=TYPED)
    assert f"Sector {TYPED}" in security_page(cast).text


@pytest.mark.parametrize("query", ["sector=Energ%C3%ADa", "q=cohetes"])
def test_a_security_is_found_by_the_words_that_are_shown(cast, query):
    describe(cast, sector="Energy", description="Makes rockets.")
    assert each(market_page(cast, query), "#results tbody .badge") == ["RISE"]


def test_a_refusal_stores_the_exchange_in_english_and_translates_it_when_read():
    fact = refusals.OTHER_EXCHANGE(symbol="FAR", exchange="another exchange")
    assert fact["figures"]["exchange"] == "another exchange"
    assert words(fact).startswith("FAR trades on otra bolsa.")
