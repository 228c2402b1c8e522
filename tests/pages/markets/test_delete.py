import pytest

from smg.market.models import CorporateAction, DailyPrice, Market
from smg.market.store import save_market
from tests.support.markets import market_data
from tests.support.tabs import open_tab


@pytest.fixture
def spare(cast):
    return save_market("Spare", "replay", cast.teacher, market_data())


def test_a_market_that_nobody_plays_is_deleted_with_its_prices(cast, spare):
    tab = open_tab(cast.teacher, "markets").press("Delete")
    assert "Spare is deleted." in tab.text
    assert list(Market.objects.all()) == [cast.market]
    assert not DailyPrice.objects.exclude(security__market=cast.market)
    assert not CorporateAction.objects.exclude(security__market=cast.market)


def test_deleting_asks_first(cast, spare):
    assert open_tab(cast.teacher, "markets").page.select_one("button.danger")["data-confirm"] == "Delete this market?"


def test_a_market_that_came_into_use_meanwhile_is_kept(cast, spare):
    tab = open_tab(cast.teacher, "markets")
    cast.start(spare)
    assert "A competition uses Spare, so it cannot be deleted." in tab.press("Delete").text
    assert spare.securities.count() == 14


def test_a_double_click_gets_the_first_answer(cast, spare):
    submission = open_tab(cast.teacher, "markets").fill_in("Delete")
    submission.send()
    assert submission.send().path == "/markets/"


def test_a_market_that_another_tab_deleted_is_not_found(cast, spare):
    stale = open_tab(cast.teacher, "markets")
    open_tab(cast.teacher, "markets").press("Delete")
    assert stale.press("Delete").response.status_code == 404
