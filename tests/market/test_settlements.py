from datetime import date
from fractions import Fraction

import pytest

from smg.market import settlements
from smg.rules.schedule import Phase
from tests.support.markets import at

RESUME = "Resume trading, and change no holdings"


def suspend(cast, cause, symbol="CALM", **figures):
    security = cast.market.securities.get(symbol=symbol)
    when = {"starts_at": at("10-06 09:29"), "day": date(2026, 10, 6)}
    return security.suspensions.create(cause=cause, last_price=500000, **when, **figures)


def suggested(suspension):
    return [str(resolution.summary) for resolution in settlements.suggestions(suspension)]


def actions_of(suspension):
    return [row.action() for row in suspension.settlements.get().actions.order_by("pk")]


@pytest.mark.parametrize(
    ("cause", "figures", "evidence"),
    [
        ("by_hand", {"note": "A rumor"}, "A rumor"),
        ("silent", {}, "It last traded at $50.00, three trading days before. It was probably bought."),
        (
            "reused",
            {},
            "Another company now trades under its symbol. It last traded at $50.00. "
            "If it trades on under a new symbol, whoever runs the site can enter that.",
        ),
        (
            "action",
            {"amount": 200000},
            "The feed reports a very large dividend of $20.00 a share, which may be 100 times too much.",
        ),
        ("late_split", {"ratio": "8"}, "The feed has reported an 8-for-1 split late. It is being applied."),
        (
            "jump",
            {"new_price": 210000},
            "The price went from $50.00 to $21.00, and no split or dividend explains it. "
            "It resumes by itself if the next day's prices agree.",
        ),
        (
            "action",
            {"ratio": "3", "new_price": 500000},
            "The feed reports a 3-for-1 split, without a matching price. The price went from $50.00 to $50.00.",
        ),
        ("action", {"ratio": "331/250"}, "The feed reports a 1.324-for-1 split, which usually means a spin-off."),
        ("action", {"ratio": "27/40"}, "The feed reports a 27-for-40 split, which is an unusual ratio."),
    ],
)
def test_the_evidence_for_each_cause(cast, cause, figures, evidence):
    assert settlements.evidence_text(suspend(cast, cause, **figures)) == evidence


@pytest.mark.parametrize(
    ("cause", "figures", "suggestions"),
    [
        ("by_hand", {}, [RESUME]),
        ("reused", {}, ["Close every position at $50.00 a share", RESUME]),
        ("late_split", {"ratio": "1/10"}, ["Apply a 1-for-10 split"]),
        (
            "action",
            {"amount": 200000},
            ["Pay holders $0.20 a share, and resume", RESUME, "Pay holders $20.00 a share, and resume"],
        ),
    ],
)
def test_the_suggestions_for_each_cause(cast, cause, figures, suggestions):
    assert suggested(suspend(cast, cause, **figures)) == suggestions


def test_resuming_adds_no_action(cast):
    suspension = suspend(cast, "by_hand")
    assert settlements.settle(suspension, settlements.RESUME, at("10-08 09:30"))
    assert actions_of(suspension) == []
    assert not settlements.open_site_wide()


def test_a_suspension_is_settled_once(cast):
    suspension = suspend(cast, "by_hand")
    settlements.settle(suspension, settlements.RESUME, at("10-08 09:30"))
    assert not settlements.settle(suspension, settlements.pay(10000), at("10-08 09:30"), scope=1)
    assert suspension.settlements.count() == 1


def test_a_competition_that_ends_before_the_sites_settlement_can_have_its_own(cast):
    suspension = suspend(cast, "by_hand")
    settlements.settle(suspension, settlements.RESUME, at("10-08 09:30"))
    last_close = at("10-07 16:00")
    assert settlements.settle(suspension, settlements.RESUME, last_close, scope=1, too_late_after=last_close)


def test_an_action_at_a_close_comes_after_that_days_trading(cast):
    suspension = suspend(cast, "silent")
    settlements.settle(suspension, settlements.cash_out(500000), at("10-08 16:00"))
    [action] = actions_of(suspension)
    assert (action.day, action.phase, action.late_from) == (date(2026, 10, 8), Phase.CLOSED, None)


def test_a_dividend_on_the_day_that_a_split_is_applied_needs_no_top_up(cast):
    suspension = suspend(cast, "jump", "DIVI")
    settlements.settle(suspension, settlements.split(Fraction(3)), at("10-07 09:30"))
    assert [action.kind for action in actions_of(suspension)] == ["split"]


def test_a_split_that_explains_a_jump_tops_up_the_dividends_paid_since(cast):
    suspension = suspend(cast, "jump", "DIVI")  # It paid $1 a share on October 7.
    settlements.settle(suspension, settlements.split(Fraction(3)), at("10-09 09:30"))
    split, top_up = actions_of(suspension)
    assert (split.ratio, split.late_from) == (3, date(2026, 10, 6))
    assert (top_up.amount, top_up.day, top_up.late_from) == (20000, date(2026, 10, 9), date(2026, 10, 7))
