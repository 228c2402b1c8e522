"""Dividends and splits that the live feed gets wrong. The Otters start with $100,000, and pay no fees or interest."""

import pytest

from smg.market import settlements
from smg.market.models import CorporateAction, Suspension
from smg.oversight.corrections import late_splits, posting
from smg.reports.account import account_of
from smg.trading import suspensions
from smg.trading.errors import Conflict
from smg.trading.models import Competition
from tests.support.series import october
from tests.support.tabs import open_tab

TUESDAY = october(6)


@pytest.fixture
def live(live):
    live.cast.start("live", commission=0, credit_rate=0, debit_rate=0, sec_fee_rate=0)
    return live


def hold(live, quantity, steps):
    """The Otters buy ODD on Monday's open."""
    entry = live.prices(
        "ODD", {day: price if isinstance(price, tuple) else (price, price) for day, price in steps.items()}
    )
    live.tick("10-05 08:00").order("buy", quantity, "ODD")
    live.through("10-05 22:00")
    return entry


def books(team):
    account = account_of(team)
    return [holding.size for holding in account.holdings], account.valuation.equity / 100


def every_close(team):
    return {statement.equity / 100 for statement in team.statements.all()}


def take_the_suggestion(live):
    suspension = settlements.open_site_wide().get()
    suggestion = settlements.suggestions(suspension)[0]
    suspensions.settle(None, suspension, suggestion, live.cast.teacher)
    return suggestion.summary


def test_a_dividend_100_times_too_large_is_held_and_then_paid_rightly(live):
    hold(live, 100, {0: 100, 6: 99.75}).dividends = {TUESDAY: 25}
    live.through("10-07 22:00")
    assert books(live.cast.otters) == ([100], 100_000)
    assert take_the_suggestion(live) == "Pay holders $0.25 a share, and resume"
    live.through("10-08 22:00")
    assert (live.cast.otters.cash, books(live.cast.otters)) == (9_002_500, ([100], 100_000))


@pytest.mark.parametrize("later", [{7: 1}, {5: 1}])
def test_the_same_dividend_on_neighboring_days_is_paid_once(live, later):
    entry = hold(live, 100, {0: 100, 6: 99})
    entry.dividends = {TUESDAY: 1}
    live.through("10-06 22:00")
    entry.dividends |= {october(day): amount for day, amount in later.items()}
    live.through("10-09 22:00")
    assert (every_close(live.cast.otters), CorporateAction.objects.filter(security__symbol="ODD").count()) == (
        {100_000},
        1,
    )


@pytest.mark.parametrize(("ratio", "after", "reported"), [((2, 1), 49, 1), ((2, 1), 49, 2), ((1, 10), 980, 20)])
def test_the_price_decides_a_split_days_dividend(live, ratio, after, reported):
    entry = hold(live, 100, {0: 100, 6: after})
    entry.splits = {TUESDAY: ratio}
    entry.dividends = {TUESDAY: reported}
    live.through("10-07 22:00")
    assert (every_close(live.cast.otters), Suspension.objects.count()) == ({100_000}, 0)


@pytest.mark.parametrize("reported_at", ["10-05 23:00", "10-08 08:00"])
def test_a_wrong_ratio_gets_the_one_that_the_price_shows(live, reported_at):
    entry = hold(live, 1000, {0: 5, 6: 100})
    live.through(reported_at)
    entry.splits = {TUESDAY: (1, 12)}
    live.through("10-08 22:00")
    assert take_the_suggestion(live) == "Apply a 1-for-20 split"
    live.through("10-12 22:00")
    assert (books(live.cast.otters), every_close(live.cast.otters)) == (([50], 100_000), {100_000})


def test_a_spin_off_that_is_listed_twice_counts_once(live):
    entry = hold(live, 100, {0: 100, 6: 75.53})
    entry.splits = {TUESDAY: (1324, 1000)}
    entry.dividends = {TUESDAY: 24.47}
    live.through("10-09 22:00")
    assert (books(live.cast.otters), every_close(live.cast.otters), Suspension.objects.count()) == (
        ([100], 100_000),
        {100_000},
        0,
    )


def test_a_spin_off_that_is_listed_again_the_next_day_counts_once(live):
    entry = hold(live, 100, {0: 100, 6: 80})
    entry.splits = {TUESDAY: (1251, 1000)}
    entry.dividends = {october(7): 20}
    live.through("10-07 22:00")
    assert take_the_suggestion(live) == "Pay holders $20.0639 a share, and resume"
    live.through("10-08 22:00")
    assert books(live.cast.otters) == ([100], 100_006.39)


def test_a_jump_that_looks_like_a_split_never_releases_itself(live):
    hold(live, 1000, {0: 5, 6: 51})
    live.through("10-13 22:00")
    assert every_close(live.cast.otters) == {100_000}
    assert "looks like a split" in settlements.evidence_text(settlements.open_site_wide().get())
    assert take_the_suggestion(live) == "Apply a 1-for-10 split"


def test_a_crash_by_half_on_heavy_trading_gets_through(live):
    hold(live, 100, {0: 100, 6: 50})
    live.through("10-06 22:00")
    settlements.open_site_wide().get().security.prices.filter(day=TUESDAY).update(volume=20_000_000)
    live.through("10-07 22:00")
    assert (books(live.cast.otters), settlements.open_site_wide().count()) == (([100], 95_000), 0)


def test_a_split_reported_two_days_late_restates_the_days_between(live):
    entry = hold(live, 1000, {0: 5, 6: 50, 7: 55})
    live.through("10-08 08:00")
    entry.splits = {TUESDAY: (1, 10)}
    live.through("10-08 22:00")
    otters = live.cast.otters
    assert [close.equity / 100 for close in otters.statements.order_by("day")] == [100_000, 100_000, 100_500, 100_500]
    assert [rank.equity / 100 for rank in otters.ranks.order_by("day")] == [100_000, 100_000, 100_500, 100_500]
    assert (books(otters), settlements.open_site_wide().count()) == (([100], 100_500), 0)


def resume_and_trade(live):
    """The teacher resumes a split's jump by mistake. The Otters sell all that they seem to have, and the Foxes buy."""
    entry = hold(live, 1000, {0: 5, 6: 50})
    live.through("10-06 22:00")
    suspensions.settle(live.cast.competition, Suspension.objects.get(), settlements.RESUME, live.cast.teacher)
    live.order("sell", 1000, "ODD")
    live.order("buy", 30, "ODD", by=live.cast.cleo)
    live.through("10-07 22:00")
    assert books(live.cast.otters) == ([], 145_000)
    entry.splits = {TUESDAY: (1, 10)}


def test_a_late_split_takes_back_a_false_gain_and_spares_a_later_buyer(live):
    resume_and_trade(live)
    live.through("10-08 22:00")
    assert (books(live.cast.otters), every_close(live.cast.otters)) == (([], 100_000), {100_000})
    assert books(live.cast.foxes) == ([30], 100_000)
    assert "was cut to 100" in live.cast.competition.log.filter(team=live.cast.otters).get().what


def test_a_late_split_of_many_teams_is_restated_in_the_background(live, monkeypatch):
    monkeypatch.setattr(posting, "TEAMS_AT_ONCE", 1)
    resume_and_trade(live)
    live.through("10-08 22:00")
    while posting.unfinished():
        posting.work_on(live.cast.competition.pk)
    assert (every_close(live.cast.otters), every_close(live.cast.foxes)) == ({100_000}, {100_000})


def test_a_late_split_too_small_to_jump_is_restated_too(live):
    entry = hold(live, 100, {0: 100, 6: 80})
    live.through("10-07 22:00")
    entry.splits = {TUESDAY: (5, 4)}
    live.through("10-08 22:00")
    assert (books(live.cast.otters), every_close(live.cast.otters)) == (([125], 100_000), {100_000})


@pytest.mark.parametrize("by_the_operator", [False, True])
def test_a_split_that_was_applied_by_hand_is_not_applied_again(live, by_the_operator):
    entry = hold(live, 1000, {0: 5, 6: 50})
    live.through("10-06 22:00")
    suspension = Suspension.objects.get()
    competition = None if by_the_operator else live.cast.competition
    suspensions.settle(competition, suspension, settlements.suggestions(suspension)[0], live.cast.teacher)
    live.through("10-07 22:00")
    entry.splits = {TUESDAY: (1, 10)}
    live.through("10-09 22:00")
    assert (books(live.cast.otters), every_close(live.cast.otters)) == (([100], 100_000), {100_000})


def test_a_late_split_leaves_published_results_alone(live):
    published = live.cast.start("live", ends_on=october(7), commission=0, credit_rate=0)
    running = live.cast.start("live")
    live.cast.competition = published
    entry = hold(live, 100, {0: 100, 6: 80})
    live.cast.competition = running
    live.order("buy", 100, "ODD")
    live.through("10-07 22:00")
    Competition.objects.filter(pk=published.pk).update(published_at=live.yahoo.now)
    entry.splits = {TUESDAY: (5, 4)}
    live.through("10-08 22:00")
    assert CorporateAction.objects.filter(kind="split", security__symbol="ODD").exists()
    live.cast.competition = published
    assert books(live.cast.otters) == ([100], 98_000)


@pytest.mark.parametrize("prices", [{7: 25}, {6: (100, 25), 7: 25}], ids=["bar", "open"])
def test_a_split_whose_own_day_is_reported_at_the_old_price_settles_itself(live, prices):
    hold(live, 100, {0: 100} | prices).splits = {TUESDAY: (4, 1)}
    live.through("10-08 22:00")
    assert (books(live.cast.otters), every_close(live.cast.otters)) == (([400], 100_000), {100_000})
    assert not settlements.open_site_wide()


def test_a_large_dividend_that_comes_late_explains_its_jump(live):
    entry = hold(live, 100, {0: 100, 6: 50})
    live.through("10-07 22:00")
    entry.dividends = {TUESDAY: 50}
    live.through("10-12 22:00")
    assert (books(live.cast.otters), every_close(live.cast.otters)) == (([100], 100_000), {100_000})
    assert not settlements.open_site_wide()


def test_restating_a_late_split_twice_changes_nothing(live):
    entry = hold(live, 100, {0: 100, 6: 50})
    live.through("10-07 08:00")
    entry.splits = {TUESDAY: (2, 1)}
    live.through("10-07 22:00")
    with pytest.raises(Conflict):
        late_splits._restate(Suspension.objects.get())
    assert books(live.cast.otters) == ([200], 100_000)


def test_a_small_split_that_is_listed_on_two_days_counts_once(live):
    hold(live, 100, {0: 105, 6: 100}).splits = dict.fromkeys([TUESDAY, october(7)], (21, 20))
    assert books(live.through("10-08 22:00").cast.otters) == ([105], 100_000)


@pytest.mark.parametrize(
    ("after", "wrong", "right"),
    [(99.75, {"dividends": 25}, {"dividends": 0.25}), (2000, {"splits": (1, 12)}, {"splits": (1, 20)})],
)
def test_a_suspension_ends_when_the_feed_corrects_itself(live, after, wrong, right):
    entry = hold(live, 100, {0: 100, 6: after})
    for events, until in ((wrong, "10-06 22:00"), (right, "10-08 22:00")):
        for kind, size in events.items():
            setattr(entry, kind, {TUESDAY: size})
        live.through(until)
    assert (every_close(live.cast.otters), settlements.open_site_wide().count()) == ({100_000}, 0)


@pytest.mark.parametrize(("after", "events"), [(80, {"splits": {TUESDAY: (5, 4)}}), (98, {"dividends": {TUESDAY: 2}})])
def test_a_late_action_reaches_a_team_that_has_sold_though_nobody_holds_it(live, after, events):
    entry = hold(live, 100, {0: 100, 6: after})
    live.through("10-06 22:00").order("sell", 100, "ODD")
    live.through("10-08 08:00")
    vars(entry).update(events)
    assert books(live.through("10-12 22:00").cast.otters)[1] == 100_000


def test_a_security_that_nobody_holds_is_read_for_two_weeks_and_no_longer(live):
    hold(live, 100, {0: 100})
    live.order("sell", 100, "ODD")
    live.through("10-06 22:00").tick("10-20 17:00")
    assert ("chart", "ODD") in live.yahoo.requests[-4:]
    live.yahoo.requests.clear()
    live.tick("10-21 17:00")
    assert ("chart", "ODD") not in live.yahoo.requests


@pytest.mark.parametrize(
    ("after", "events", "equity"),
    [
        pytest.param(58, {}, 95_800, id="a real crash"),
        pytest.param(80, {"splits": {TUESDAY: (5, 4)}}, 100_000, id="a small split"),
        pytest.param(25, {"splits": {TUESDAY: (4, 1)}}, 100_000, id="a split"),
        pytest.param(98, {"dividends": {TUESDAY: 2}}, 100_000, id="a dividend"),
        pytest.param(60, {"dividends": {TUESDAY: 40}}, 100_000, id="a large dividend"),
    ],
)
def test_news_of_the_last_day_that_comes_after_it_reaches_the_final_ranks(live, after, events, equity):
    Competition.objects.update(archived=True)
    competition = live.cast.start("live", ends_on=TUESDAY, commission=0, credit_rate=0)
    entry = hold(live, 100, {0: 100, 6: after})
    live.through("10-08 08:00")
    vars(entry).update(events)
    live.through("10-12 22:00")
    assert live.cast.otters.ranks.get(day=TUESDAY).equity == equity * 100
    assert not suspensions.open_suspensions(competition)


def test_a_large_dividend_that_was_paid_by_hand_is_not_paid_again(live):
    entry = hold(live, 100, {0: 100, 6: 60})
    live.through("10-06 22:00")
    suspensions.settle(live.cast.competition, Suspension.objects.get(), settlements.pay(400_000), live.cast.teacher)
    live.through("10-08 08:00")
    entry.dividends = {TUESDAY: 40}
    assert books(live.through("10-12 22:00").cast.otters) == ([100], 100_000)


@pytest.mark.parametrize("paid_on", [7, 8])
def test_a_dividend_during_a_splits_suspension_is_for_the_new_shares(live, paid_on):
    hold(live, 100, {0: 100, 6: 25, paid_on: 24}).dividends = {october(paid_on): 1}
    live.through("10-07 22:00")
    assert take_the_suggestion(live) == "Apply a 4-for-1 split"
    assert books(live.through("10-09 22:00").cast.otters) == ([400], 100_000)


def test_a_late_split_shows_that_its_days_dividend_was_for_each_new_share(live):
    entry = hold(live, 100, {0: 100, 6: 49})
    entry.dividends = {TUESDAY: 1}
    live.through("10-08 08:00")
    entry.splits = {TUESDAY: (2, 1)}
    live.through("10-08 22:00")
    assert (books(live.cast.otters), every_close(live.cast.otters)) == (([200], 100_000), {100_000})


@pytest.mark.parametrize(("after", "ratio", "shares"), [(25, (4, 1), 400), (80, (5, 4), 125)])
def test_a_split_that_is_dated_a_day_after_its_price_settles_itself(live, after, ratio, shares):
    hold(live, 100, {0: 100, 6: after}).splits = {october(7): ratio}
    live.through("10-09 22:00")
    assert (books(live.cast.otters), every_close(live.cast.otters)) == (([shares], 100_000), {100_000})
    assert not settlements.open_site_wide()


def test_a_funds_capital_gain_that_is_added_later_is_paid_once(live):
    fund = live.prices("FUND", {0: (100, 100), 6: (92, 92)})
    fund.dividends = {TUESDAY: 1}
    live.tick("10-05 08:00").order("buy", 100, "FUND")
    live.through("10-07 08:00")
    fund.dividends = {TUESDAY: 8}
    fund.gains = {TUESDAY: 7}
    assert books(live.through("10-13 22:00").cast.otters) == ([100], 100_000)


def test_a_team_is_told_that_a_late_split_restated_it(live):
    entry = hold(live, 100, {0: 100, 6: 25})
    live.through("10-07 08:00")
    entry.splits = {TUESDAY: (4, 1)}
    live.through("10-07 22:00")
    assert "Applied ODD's 4-for-1 split" in open_tab(live.cast.ada, "summary", live.cast.otters).text


def test_the_teacher_and_the_operator_hear_of_a_suspended_holding_without_looking_for_it(live):
    hold(live, 100, {0: 100, 6: 25})
    operator = live.cast.other_teacher
    operator.is_operator = True
    operator.save()
    assert "Suspended" not in open_tab(operator, "home").text + open_tab(live.cast.teacher, "attention").text
    live.through("10-06 22:00")
    assert "Suspended for review: ODD." in open_tab(operator, "home").text
    assert "Apply a 4-for-1 split" in open_tab(live.cast.teacher, "attention").follow("Autumn: ODD").text


@pytest.mark.parametrize(("second_price", "shares"), [(50, 200), (25, 400)])
def test_a_split_that_is_listed_again_counts_again_only_if_the_price_moves_again(live, second_price, shares):
    hold(live, 100, {0: 100, 6: 50, 8: second_price}).splits = dict.fromkeys([TUESDAY, october(8)], (2, 1))
    live.through("10-09 22:00")
    assert (books(live.cast.otters), Suspension.objects.count()) == (([shares], 100_000), 0)
