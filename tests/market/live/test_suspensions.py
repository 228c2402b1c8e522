from datetime import date

import pytest

from smg.market import settlements
from smg.market.models import Suspension
from smg.reports.account import account_of
from smg.trading import suspensions
from smg.trading.models import Team
from tests.support.cast import api_of, browser_of
from tests.support.markets import at

TUESDAY = date(2026, 10, 6)


def hold(live, quantity, steps):
    """The Otters buy ODD at $100 on Monday's open."""
    entry = live.prices("ODD", {0: (100, 100)} | steps)
    live.tick("10-05 08:00").order("buy", quantity, "ODD")
    live.through("10-05 22:00")
    return entry


def position(team):
    account = account_of(Team.objects.get(pk=team.pk))
    return [
        (holding.size, holding.quote.price / 10_000) for holding in account.holdings
    ], account.valuation.equity // 100


def test_a_real_crash_is_held_for_a_day_and_then_gets_through(live):
    hold(live, 1400, {6: (40, 40)})
    refused = live.through("10-06 11:00").order("sell", 10, "ODD")
    live.through("10-06 22:00")
    refused.refresh_from_db()
    assert (refused.reason, "suspended" in refused.message) == ("no_price", True)
    assert (position(live.cast.otters), live.cast.otters.margin_call_since) == (([(1400, 100)], 99995), None)
    live.through("10-07 22:00")
    assert (position(live.cast.otters), live.cast.otters.margin_call_since) == (
        ([(1400, 40)], 15995),
        date(2026, 10, 7),
    )


def test_a_bad_price_that_goes_back_never_counts(live):
    hold(live, 1400, {6: (100, 1), 7: (101, 101)})
    live.through("10-07 22:00")
    assert [statement.equity // 100 for statement in live.cast.otters.statements.order_by("day")] == [
        99995,
        99995,
        101395,
    ]
    assert not settlements.open_site_wide()


def test_a_wild_quote_fills_nothing(live):
    hold(live, 10, {}).ticks = [(at("10-06 11:00:01"), 10)]
    order = live.through("10-06 11:00").order("buy", 100, "ODD")
    live.tick(seconds=3)
    order.refresh_from_db()
    assert (order.reason, position(live.cast.otters)[0]) == ("no_price", [(10, 100)])
    assert settlements.open_site_wide().get().cause == "jump"


def test_a_split_that_the_feed_reports_late_settles_itself(live):
    entry = hold(live, 100, {6: (50, 50)})
    live.through("10-06 12:00")
    assert settlements.suggestions(settlements.open_site_wide().get())[0].summary == "Apply a 2-for-1 split"
    entry.splits = {TUESDAY: (2, 1)}
    live.through("10-08 22:00")
    assert position(live.cast.otters) == ([(200, 50)], 99995)
    assert {statement.equity for statement in live.cast.otters.statements.all()} == {9999500}


def test_a_split_that_the_price_does_not_show_is_not_applied(live):
    hold(live, 100, {}).splits = {TUESDAY: (4, 1)}
    live.through("10-07 22:00")
    assert position(live.cast.otters) == ([(100, 100)], 99995)
    assert settlements.suggestions(settlements.open_site_wide().get())[0] == settlements.RESUME


def test_a_teacher_settles_for_one_competition_and_the_operator_for_the_rest(live):
    cast = live.cast
    first = live.cast.competition
    second = cast.start("live")
    entry = live.prices("ODD", {0: (100, 100), 6: (80, 80)})
    entry.splits = {TUESDAY: (1251, 1000)}
    live.tick("10-05 08:00")
    for cast.competition in (first, second):
        live.order("buy", 100, "ODD")
    suspension = live.through("10-06 12:00") and Suspension.objects.get()
    page = browser_of(cast.teacher).get(f"/competitions/{first.pk}/suspensions/").text
    assert "usually means a spin-off" in page
    assert "Pay holders $20.0639 a share, and resume (suggested)" in page
    browser_of(cast.teacher).post(
        f"/competitions/{first.pk}/suspensions/{suspension.pk}/action/",
        {"kind": "spinoff", "value": "2:5", "other_symbol": "calm"},
    )
    live.through("10-07 12:00")
    teams = [competition.teams.get(name="Otters") for competition in (first, second)]
    assert [position(team) for team in teams] == [([(100, 80), (40, 50)], 99995), ([(100, 100)], 99995)]
    cast.other_teacher.is_operator = True
    cast.other_teacher.save()
    operator = browser_of(cast.other_teacher)
    assert "Odd Co" in operator.get("/site/").text
    operator.post(f"/site/suspensions/{suspension.pk}/", {"suggestion": 0})
    assert (
        "settled already" in operator.post(f"/site/suspensions/{suspension.pk}/", {"suggestion": 0}, follow=True).text
    )
    live.through("10-08 12:00")
    assert [position(team) for team in teams] == [([(100, 80), (40, 50)], 99995), ([(100, 80)], 100001)]


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_holding_that_is_silent_for_three_days_is_a_likely_merger(live, comes_back):
    hold(live, 100, {6: None} | ({12: (101, 101)} if comes_back else {}))
    live.through("10-08 22:00")
    assert not Suspension.objects.exists()
    suspension = live.through("10-09 07:00") and suspensions.open_suspensions(live.cast.competition).get()
    if not comes_back:
        suspensions.settle(live.cast.competition, suspension, settlements.suggestions(suspension)[0], live.cast.teacher)
    live.through("10-12 22:00")
    assert position(live.cast.otters)[0] == ([(100, 101)] if comes_back else [])
    assert (live.cast.competition.now, live.cast.otters.cash > 9_900_000) == (at("10-12 16:00"), not comes_back)


def test_an_owner_suspends_and_merges_on_a_stepped_clock_through_the_api(cast):
    api = api_of(cast.teacher)
    untouched = cast.competition
    url = f"/api/v1/competitions/{cast.start().pk}/suspensions/"
    cast.go("10-05 09:30").order("buy", 15, "RISE")
    made = api.post(url, {"symbol": "rise", "reason": "A merger is announced"}).data
    assert cast.order("sell", 1, "RISE").reason == "no_price"
    assert position(cast.go("10-06 12:00").otters)[0] == [(15, 100)]
    assert untouched.view(at("10-06 12:00")).find("RISE").price == 1200000
    settle = f"{url}{made['id']}/settle/"
    assert list(api.post(settle, {"kind": "exchange", "value": "lots"}).data) == ["value"]
    assert api.post(settle, {"kind": "exchange", "value": "5:2", "other_symbol": "CALM"}).status_code == 200
    assert (position(cast.go("10-07 09:30").otters), api.get(url).data["results"]) == (([(37, 50)], 100370), [])
