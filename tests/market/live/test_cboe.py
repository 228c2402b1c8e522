"""ETFs listed on Cboe join with their prices, and trade where `cboe_etfs` is on."""

import pytest

from smg.market.models import Lookup
from smg.rules.securities import Barred
from smg.trading.errors import Conflict
from tests.support.reading import open_page, team_page, words


@pytest.fixture
def etf(live):
    entry = live.prices("IDEAS", {0: (40, 40), 2: (41, 42)})
    entry.name = "Example Ideas ETF"
    entry.type = "ETF"
    entry.exchange = "BTS"
    live.cast.start("live", cboe_etfs=True)
    live.tick("10-01 11:00")
    return entry


@pytest.fixture
def stored_without_prices(live, etf):
    """As the first release left it."""
    Lookup.objects.create(query="symbol IDEAS", results=True, at=live.yahoo.now)
    securities = live.cast.competition.market.securities
    return securities.create(symbol="IDEAS", name=etf.name, kind="etf", exchange="Cboe", barred=Barred.THIN)


def bought(live):
    order = live.order("buy", 10, "IDEAS")
    live.through("10-02 22:00")
    order.refresh_from_db()
    return order


def test_it_trades_and_gets_each_close(live, etf):
    order = bought(live)
    assert (order.status, order.price) == ("filled", 400000)
    assert live.cast.competition.view().find("IDEAS").price == 420000


def test_it_is_refused_where_the_setting_is_off(live, etf):
    live.cast.start("live")
    order = live.order("buy", 10, "IDEAS")
    assert order.reason == "not_listed"
    assert "cboe_etfs" in order.message


def test_a_stock_on_cboe_is_not_tracked(live, etf):
    etf.type = "EQUITY"
    assert live.order("buy", 10, "IDEAS").reason == "not_listed"
    assert not live.cast.competition.market.securities.filter(symbol="IDEAS", tracking__isnull=False).exists()


def test_one_stored_without_prices_gets_them_and_trades(live, stored_without_prices):
    order = bought(live)
    assert (order.status, order.price, order.security_id) == ("filled", 400000, stored_without_prices.pk)


def test_one_stored_without_prices_is_priced_on_the_ticket(live, stored_without_prices):
    page = team_page(live.cast, "trade/?symbol=IDEAS&amount=10")
    assert "$40.00" in words(page.select_one("#preview"))
    assert page.select_one("#place")


def test_no_order_waits_on_one_whose_prices_cannot_be_had(live, etf, stored_without_prices):
    etf.bars.clear()
    with pytest.raises(Conflict, match="cannot be looked up just now"):
        live.order("buy", 10, "IDEAS")


@pytest.mark.parametrize(("allowed", "first"), [(True, "IDEAS"), (False, "MORE")])
def test_a_search_puts_it_first_only_where_it_can_be_bought(live, etf, allowed, first):
    live.prices("MORE", {0: (9, 9)}).name = "More Ideas Inc"
    competition = live.cast.start("live", cboe_etfs=allowed)
    page = open_page(live.cast.ada, f"/competitions/{competition.pk}/market/?q=ideas")
    assert page.select_one("#results .badge").text == first
