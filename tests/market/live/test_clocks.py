from datetime import date, timedelta
from html import unescape

import pytest

from smg.market import wall_clock
from smg.market.live import budget, clock, feed
from smg.market.live.budget import Need
from smg.market.live.source import OverBudget
from smg.market.models import DailyPrice
from tests.support.markets import at
from tests.support.status import metrics, site_status

TUESDAY = date(2026, 10, 6)
with_and_without_dates = pytest.mark.parametrize("dated", [True, False])


def outcome(order):
    order.refresh_from_db()
    return order.status, order.reason or order.price


def closes(day=TUESDAY):
    prices = DailyPrice.objects.filter(security__tracking__isnull=False, day=day).exclude(close=None)
    return dict(prices.values_list("security__symbol", "close"))


@pytest.fixture
def holding(live):
    """On Monday night. RISE will close at $125 on Tuesday, and the fund at $21."""
    live.prices("FUND", {0: (20, 20), 6: (21, 21)})
    live.at("10-05 08:00").order("buy", 10, "RISE")
    live.order("buy", 10, "FUND")
    return live.through("10-05 22:00")


@with_and_without_dates
@pytest.mark.parametrize("fast", [timedelta(minutes=25), timedelta(hours=9), timedelta(days=400)], ids=str)
def test_a_fast_clock_stores_no_close_before_its_time(holding, dated, fast):
    holding.yahoo.dated = dated
    holding.yahoo.clock_error = fast
    for when in ("08:00", "12:00", "15:59", "16:05"):
        holding.tick(f"10-06 {when}")
        assert closes() == {}
    assert set(closes(holding.tick("10-06 16:30") and TUESDAY)) == {"SPX", "RISE"}
    holding.tick("10-06 21:30")
    assert (closes()["RISE"], closes()["FUND"]) == (1250000, 210000)
    assert holding.cast.competition.now == at("10-06 16:00")


def test_a_funds_bar_that_is_stamped_before_the_close_is_not_believed(holding, monkeypatch):
    source = type(feed.source())
    history = source.history

    def with_yesterdays_price(self, symbol, since):
        found = history(self, symbol, since)
        if symbol == "FUND":
            found.bars[TUESDAY] = found.bars[date(2026, 10, 5)]._replace(day=TUESDAY)
            found.as_of = at("10-06 08:06")
        return found

    monkeypatch.setattr(source, "history", with_yesterdays_price)
    holding.yahoo.unquoted = {"FUND"}
    assert "FUND" not in closes(holding.through("10-06 23:59") and TUESDAY)


def test_a_feed_that_is_stuck_at_midday_gives_no_close(holding):
    for when in ("12:00", "16:21", "19:00", "23:00"):
        holding.yahoo.delay = at(f"10-06 {when}") - at("10-06 12:00")
        holding.tick(f"10-06 {when}")
    assert closes() == {}
    holding.yahoo.delay = timedelta()
    assert closes(holding.tick(minutes=11) and TUESDAY)["RISE"] == 1250000


@with_and_without_dates
def test_a_slow_clock_drops_no_quotes_and_tells_the_operator(live, dated, caplog, settings):
    live.yahoo.dated = dated
    live.yahoo.clock_error = timedelta(seconds=-90)
    order = live.tick("10-01 11:00").order("buy", 10, "CALM")
    live.tick(seconds=3)
    assert (order.entered_at, outcome(order)) == (at("10-01 11:00"), ("filled", 500000))
    assert "The server's clock is 90 seconds slow" in unescape(site_status(live.cast))
    assert "clock is 90 seconds slow" in caplog.text
    assert metrics(settings)["smg_clock_error_seconds"] == -90
    live.yahoo.clock_error = timedelta()
    live.tick(minutes=2)
    assert (wall_clock.now(), "server's clock" in site_status(live.cast)) == (live.yahoo.now, False)


@with_and_without_dates
def test_an_order_stamped_by_a_clock_just_set_back_gets_no_price_that_was_visible(live, dated):
    live.yahoo.dated = dated
    live.yahoo.listed["CALM"].ticks = [(at("10-01 10:59:30"), 50), (at("10-01 11:00:10"), 51)]
    live.tick("10-01 08:00").order("buy", 10, "CALM", by=live.cast.cleo)
    live.tick("10-01 10:55").at("10-01 11:00").yahoo.clock_error = timedelta(seconds=-90)
    order = live.order("buy", 10, "CALM")
    live.tick(seconds=3)
    assert outcome(order) == ("pending", None)
    assert outcome(live.tick(minutes=2) and order) == ("filled", 510000)


def test_a_slow_clock_lets_nobody_order_at_a_close_that_has_passed(live):
    live.cast.start("live", pricing="end_of_day")
    live.yahoo.clock_error = timedelta(minutes=-5)
    order = live.tick("10-05 15:00").at("10-05 16:02").order("buy", 10, "RISE")
    assert order.due_at == at("10-06 16:00")


def test_one_quote_from_the_future_is_left_out_and_logged(live, caplog, monkeypatch):
    live.yahoo.dated = False
    live.yahoo.listed["CALM"].facts["regularMarketTime"] = at("10-01 15:00").timestamp()
    order = live.tick("10-01 11:00").order("buy", 10, "CALM")
    live.tick(seconds=3)
    assert (outcome(order), wall_clock.now()) == (("pending", None), live.yahoo.now)
    assert "stamped in the future were left out: CALM" in caplog.text


def test_without_dates_the_operator_hears_that_the_feed_is_late_or_the_clock_fast(holding, caplog):
    holding.yahoo.dated = False
    holding.yahoo.clock_error = timedelta(hours=3)
    holding.tick("10-06 11:00")
    assert "prices are 3 hours behind this server's clock" in site_status(holding.cast)
    assert "latest trade is 3 hours old" in caplog.text


@with_and_without_dates
@pytest.mark.parametrize("jump", [timedelta(days=30), timedelta(days=-30), timedelta(hours=-3)], ids=str)
def test_a_jump_and_its_repair_leave_the_same_books(holding, dated, jump):
    holding.yahoo.dated = dated
    order = holding.order("buy", 10, "RISE")
    holding.yahoo.clock_error = jump
    holding.yahoo.status = 429
    holding.tick("10-06 08:00").yahoo.status = 200
    holding.through("10-06 12:00").yahoo.clock_error = timedelta()
    holding.through("10-06 22:00")
    assert (outcome(order), holding.cast.competition.days_played) == (("filled", 1200000), 4)
    assert holding.cast.otters.statements.get(day=TUESDAY).long_value == 271000


def test_an_open_is_not_played_on_the_clocks_word_alone(holding):
    holding.yahoo.clock_error = timedelta(hours=14)
    holding.run("days").tick(seconds=20)
    assert holding.order("buy", 10, "RISE", by=holding.cast.cleo).due_at == at("10-06 09:30")
    assert holding.cast.competition.now < at("10-06 09:30")


def quote_until_refused(yahoo):
    before = len(yahoo.asked_at)
    with pytest.raises(OverBudget), feed.calling(Need.ORDERS) as source:
        [source.quotes(["CALM"]) for _ in range(100)]
    return len(yahoo.asked_at) - before


@pytest.mark.parametrize("jump", [timedelta(hours=5), timedelta(hours=-5)], ids=str)
def test_a_jump_neither_refills_the_budget_nor_holds_it_for_long(db, yahoo, settings, jump):
    settings.FEED_REQUESTS_PER_HOUR = 30
    with feed.calling(Need.ORDERS) as source:
        [source.quotes(["CALM"]) for _ in range(20)]
    yahoo.clock_error = jump
    quote_until_refused(yahoo)
    assert yahoo.peak_hour() == 30
    yahoo.now += timedelta(minutes=61)
    assert quote_until_refused(yahoo) == 30


@pytest.mark.parametrize("header", [None, "", "yesterday", "Mon, 05 Oct 2026 12:00:00 GMT"])
def test_a_date_that_is_unreadable_or_from_an_old_copy_is_ignored(holding, header):
    with budget.charging(Need.CLOSES, None):
        clock.note_date(header)
    assert wall_clock.now() == holding.yahoo.now


def test_a_clock_set_by_one_wrong_date_is_put_right_within_minutes(holding):
    with feed.calling(Need.SEARCHES):
        budget.spend()
        clock.note_date("Mon, 05 Oct 2026 23:00:00 GMT")
    assert wall_clock.now() == at("10-05 19:00")
    assert holding.tick(seconds=80).yahoo.now == wall_clock.now()


@pytest.mark.parametrize("fast", [timedelta(hours=2), timedelta(days=3)], ids=str)
def test_an_order_stamped_by_a_clock_that_has_just_jumped_ahead_is_priced_from_the_correction(holding, fast):
    holding.through("10-06 11:00")
    holding.yahoo.clock_error = fast
    order = holding.order("buy", 10, "RISE")
    for _ in range(4):
        holding.tick(seconds=20)
    assert outcome(order) == ("filled", 1200000)
    assert at("10-06 11:00") <= order.entered_at <= at("10-06 11:01")
