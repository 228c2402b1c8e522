"""The conditions that a team must meet to win an award. The competition starts on Thursday, October 1."""

from smg.oversight import eligibility
from smg.trading.models import Competition, Team
from tests.support.programs import END


def require(cast, **terms):
    Competition.objects.update(**terms)
    return cast


def conditions(cast):
    return [(condition.text, condition.met, condition.missed) for condition in eligibility.conditions_of(cast.otters)]


def test_by_default_there_are_none(cast):
    assert conditions(cast) == []


def test_a_week_ends_on_its_friday(cast):
    require(cast, first_trade_by_week=1).go("10-02 20:00")
    assert conditions(cast) == [("Make a first trade by Oct 2", False, False)]
    assert conditions(cast.go("10-05 10:00")) == [("Make a first trade by Oct 2", False, True)]


def test_a_first_trade_on_that_friday_counts(cast):
    require(cast, first_trade_by_week=1).go("10-02 10:00").order("buy", 10, "CALM")
    assert conditions(cast.go("10-05 10:00")) == [("Make a first trade by Oct 2", True, False)]


def test_a_first_trade_after_it_does_not(cast):
    require(cast, first_trade_by_week=1).go("10-05 10:00").order("buy", 10, "CALM")
    assert conditions(cast) == [("Make a first trade by Oct 2", False, True)]


def test_a_week_after_the_end_means_the_last_day(cast):
    assert conditions(require(cast, first_trade_by_week=30)) == [("Make a first trade by Nov 30", False, False)]


def test_holdings_count_though_they_were_sold_later(cast):
    require(cast, min_holdings=2, holdings_by_week=2).go("10-05 10:00").order("buy", 10, "CALM")
    cast.order("buy", 10, "RISE")
    cast.go("10-06 10:00").order("sell", 10, "CALM")
    assert conditions(cast) == [("Hold 2 different securities at once by Oct 9", True, False)]


def test_holdings_bought_after_their_week_do_not_count(cast):
    require(cast, min_holdings=2, holdings_by_week=1).go("10-05 10:00").order("buy", 10, "CALM")
    cast.order("buy", 10, "RISE")
    assert conditions(cast) == [("Hold 2 different securities at once by Oct 2", False, True)]


def test_trades_are_missed_only_at_the_end(cast):
    require(cast, min_trades=2).go("10-05 10:00").order("buy", 10, "CALM")
    assert conditions(cast) == [("Make 2 trades (1 so far) by Nov 30", False, False)]
    assert conditions(cast.go(END)) == [("Make 2 trades (1 so far) by Nov 30", False, True)]


def test_exactly_enough_trades(cast):
    require(cast, min_trades=2).go("10-05 10:00").order("buy", 10, "CALM")
    cast.order("buy", 10, "RISE")
    assert conditions(cast) == [("Make 2 trades (2 so far) by Nov 30", True, False)]


def test_a_disqualified_team_has_missed_one(cast):
    Team.objects.update(disqualified=True)
    assert conditions(cast) == [("Keep to the rules", False, True)]
