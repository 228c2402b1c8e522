from smg.market.models import Security
from tests.support.prose import card, each
from tests.support.tabs import open_tab


def page(cast, symbol="CALM", user=None):
    return open_tab(user or cast.ada, "security", cast.competition, symbol)


def watchlist(cast, user=None):
    listed = card(open_tab(user or cast.ada, "market", cast.competition), "Your watchlist")
    return [link.text.strip() for link in listed.select("a")] if listed else []


def watch_others(cast, count):
    for number in range(count):
        other = Security.objects.create(market=cast.market, symbol=f"W{number}", name="Widgets", kind="stock")
        cast.ada.watches.create(competition=cast.competition, security=other)


def test_a_watched_security_is_on_the_market_page(cast):
    assert each(page(cast).press("Watch"), "form button") == ["Stop watching"]
    assert watchlist(cast) == ["Calm Cereal"]


def test_stopping_takes_only_that_one_off(cast):
    page(cast, "RISE").press("Watch")
    page(cast).press("Watch").press("Stop watching")
    assert watchlist(cast) == ["Rising Rockets"]


def test_watching_from_two_tabs_does_not_undo_it(cast):
    for tab in [page(cast), page(cast)]:
        tab.press("Watch")
    assert watchlist(cast) == ["Calm Cereal"]


def test_a_teammate_has_a_watchlist_of_their_own(cast):
    page(cast).press("Watch")
    page(cast, user=cast.ben).press("Watch").press("Stop watching")
    assert (watchlist(cast), watchlist(cast, cast.ben)) == (["Calm Cereal"], [])


def test_each_competition_has_its_own_watchlist(cast):
    page(cast).press("Watch")
    cast.start()
    assert watchlist(cast) == []


def test_a_watchlist_holds_thirty(cast):
    watch_others(cast, 29)
    page(cast).press("Watch")
    refused = page(cast, "RISE").press("Watch")
    assert "A watchlist holds 30. Take something off it first." in refused.text
    assert cast.ada.watches.count() == 30


def test_watching_again_what_is_on_a_full_list_is_no_refusal(cast):
    watch_others(cast, 29)
    stale = page(cast)
    page(cast).press("Watch")
    assert each(stale.press("Watch"), ".notice") == []
