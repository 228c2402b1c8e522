from datetime import date

import pytest

from smg.market.models import Build
from tasks import jobs
from tests.support.markets import at
from tests.support.reading import words
from tests.support.tabs import open_tab
from tests.support.uploads import is_made, symbols_made


@pytest.fixture(autouse=True)
def december(yahoo):
    yahoo.now = at("12-01 12:00")


def fetch(cast, **changed):
    typed = {"name": "Mine", "symbols": "CALM", "first_day": "2026-10-01", "last_day": "2026-11-20"}
    return open_tab(cast.teacher, "from_feed").press("Fetch it", **typed | changed)


def symbols_asked_for():
    return list(Build.objects.get().parts.order_by("pk").values_list("symbol", flat=True))


def test_fetching_leads_back_to_the_list(cast):
    tab = fetch(cast)
    assert tab.path == "/markets/"
    assert "0 of 2 symbols fetched." in tab.text


def test_symbols_are_tidied_and_the_benchmark_is_added(cast):
    fetch(cast, symbols="calm, RISE\nbrk-b,,CALM")
    assert symbols_asked_for() == ["SPX", "CALM", "RISE", "BRK.B"]


def test_a_market_with_nothing_to_check_is_made_and_its_card_goes(cast):
    tab = fetch(cast)
    jobs.run_job("builds")
    assert symbols_made() == ["CALM"]
    assert "symbols fetched" not in tab.reload().text
    assert "Dismiss" not in tab.reload().text


def test_a_symbol_that_was_left_out_is_named_beside_the_finished_market(cast):
    tab = fetch(cast, symbols="CALM NOPE")
    jobs.run_job("builds")
    assert symbols_made() == ["CALM"]
    assert "NOPE was left out: nothing trades under this symbol today." in tab.reload().text


def test_with_no_prices_at_all_no_market_is_made(cast):
    tab = fetch(cast, first_day="2020-01-02", last_day="2020-03-02")
    jobs.run_job("builds")
    text = tab.reload().text
    assert "The feed has no prices for these symbols and dates." in text
    assert "CALM was left out: it has no prices in those dates." in text
    assert not is_made()


def test_the_list_says_when_the_feed_is_not_answering(cast, yahoo):
    tab = fetch(cast)
    yahoo.status = 429
    jobs.run_job("builds")
    assert "The price feed is not answering just now." in tab.reload().text


@pytest.mark.parametrize(
    ("changed", "field", "error"),
    [
        ({"symbols": "CALM A&B"}, "symbols", "These are not symbols: A&B."),
        ({"symbols": ", ,"}, "symbols", "Give from 1 to 200 symbols."),
        ({"symbols": " ".join(f"S{number}" for number in range(201))}, "symbols", "Give from 1 to 200 symbols."),
        ({"first_day": "1970-06-01"}, "first_day", "Choose a day from 1972 on, and before the last day."),
        ({"first_day": "2026-11-20"}, "first_day", "Choose a day from 1972 on, and before the last day."),
        ({"last_day": "2026-12-01"}, "last_day", "Choose a day before today, within 5 years of the first."),
        ({"first_day": "2021-11-01"}, "last_day", "Choose a day before today, within 5 years of the first."),
    ],
)
def test_a_refusal_is_shown_beside_its_field(cast, changed, field, error):
    tab = fetch(cast, **changed)
    assert words(tab.page.select_one(f"#id_{field}_error")) == error
    assert tab.value_of("name") == "Mine"
    assert not Build.objects.exists()


def test_200_symbols_are_allowed(cast):
    fetch(cast, symbols=" ".join(f"S{number}" for number in range(200)))
    assert len(symbols_asked_for()) == 201


def test_a_ready_list_fills_in_the_form(cast):
    tab = open_tab(cast.teacher, "from_feed").follow("2008")
    assert words(tab.page.select_one('.chips [aria-current="true"]')) == "2008: the financial crisis"
    tab.press("Fetch it")
    build = Build.objects.get()
    assert build.name == "2008: the financial crisis"
    assert (build.first_day, build.last_day) == (date(2008, 6, 2), date(2009, 6, 30))
    assert "AIG" in symbols_asked_for()


def test_an_unknown_ready_list_leaves_the_form_empty(cast):
    tab = open_tab(cast.teacher, "from_feed", query="list=1066")
    assert tab.value_of("symbols") == ""
    assert not tab.page.select('.chips [aria-current="true"]')
