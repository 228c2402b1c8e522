"""A competition's own corrections, suspensions and actions hold for it, and for no other on the same market."""

from datetime import date
from fractions import Fraction

import pytest

from smg.market import settlements
from smg.market.models import Exemption, PriceCorrection
from tests.support.markets import at


@pytest.fixture
def ours(cast):
    return cast.competition


@pytest.fixture
def theirs(cast, ours):
    return cast.start()


def security(competition, symbol):
    return competition.market.securities.get(symbol=symbol)


def price(competition, symbol, when):
    return competition.view(at(when)).find(symbol).price / 10000


def actions(competition, symbol):
    found = competition.view(at("10-20 16:00")).actions(security(competition, symbol).pk)
    return [(action.kind, action.amount / 10000, action.ratio) for action in found]


def correct(competition, symbol, day, **prices):
    corrected = security(competition, symbol)
    PriceCorrection.objects.create(scope=competition.pk, security=corrected, day=date(2026, 10, day), **prices)


def suspend_rise(competition, scope):
    rise = security(competition, "RISE")
    return rise.suspensions.create(scope=scope, cause="by_hand", starts_at=at("10-05 12:00"), day=date(2026, 10, 5))


def test_a_corrected_close_holds_for_one_competition(ours, theirs):
    correct(ours, "RISE", 5, close=1050000)
    assert price(ours, "RISE", "10-05 16:00") == 105
    assert price(theirs, "RISE", "10-05 16:00") == 110


def test_a_corrected_close_leaves_the_open_alone(ours):
    correct(ours, "RISE", 6, close=1300000)
    assert price(ours, "RISE", "10-06 10:00") == 120


def test_a_correction_can_price_a_day_that_had_no_trading(ours):
    correct(ours, "HALT", 7, open=210000, close=220000)
    assert price(ours, "HALT", "10-08 16:00") == 22


def test_a_corrected_close_is_not_in_the_history_before_its_bell(ours):
    correct(ours, "RISE", 6, close=1300000)
    rise = security(ours, "RISE").pk
    assert ours.view(at("10-06 15:59")).history(rise)[-1].close == 1100000
    assert ours.view(at("10-06 16:00")).history(rise)[-1].close == 1300000


def test_a_corrected_index_moves_the_benchmark(ours, theirs):
    correct(ours, "IDX", 5, close=10200000)
    assert ours.view(at("10-06 16:00")).benchmark.on(date(2026, 10, 5)) == 10200000
    assert theirs.view(at("10-06 16:00")).benchmark.on(date(2026, 10, 5)) == 10100000


def test_a_suspension_holds_the_last_price_for_one_competition(ours, theirs):
    suspend_rise(ours, ours.pk)
    assert price(ours, "RISE", "10-07 16:00") == 100
    assert price(theirs, "RISE", "10-07 16:00") == 125


def test_the_history_leaves_out_the_days_of_a_suspension(ours):
    settlements.settle(suspend_rise(ours, ours.pk), settlements.RESUME, at("10-07 09:30"), ours.pk)
    history = ours.view(at("10-07 16:00")).history(security(ours, "RISE").pk, since=date(2026, 10, 2))
    assert [close.day.day for close in history] == [2, 7]


def test_a_site_wide_suspension_can_end_for_one_competition(ours, theirs):
    settlements.settle(suspend_rise(ours, None), settlements.RESUME, at("10-06 09:30"), ours.pk)
    assert not ours.view(at("10-07 16:00")).find("RISE").suspended
    assert theirs.view(at("10-07 16:00")).find("RISE").suspended


def test_a_competitions_own_settlement_overrules_the_sites(ours, theirs):
    suspension = suspend_rise(ours, None)
    settlements.settle(suspension, settlements.pay(20000), at("10-06 09:30"), ours.pk)
    settlements.settle(suspension, settlements.split(Fraction(2)), at("10-07 09:30"))
    assert actions(ours, "RISE") == [("dividend", 2, 1)]
    assert actions(theirs, "RISE") == [("split", 0, 2)]


def test_an_action_entered_by_hand_stands_in_for_the_markets_own(ours, theirs):
    security(ours, "TWIN").actions.create(scope=ours.pk, day=date(2026, 10, 7), kind="split", new=3)
    assert actions(ours, "TWIN") == [("split", 0, 3)]
    assert actions(theirs, "TWIN") == [("split", 0, 2)]


def test_an_action_entered_for_another_day_comes_on_top(ours):
    security(ours, "TWIN").actions.create(scope=ours.pk, day=date(2026, 10, 8), kind="split", new=3)
    assert actions(ours, "TWIN") == [("split", 0, 2), ("split", 0, 3)]


def test_an_action_of_another_kind_on_the_same_day_comes_on_top(ours):
    security(ours, "TWIN").actions.create(scope=ours.pk, day=date(2026, 10, 7), kind="dividend", amount=10000 * 10000)
    assert actions(ours, "TWIN") == [("dividend", 1, 1), ("split", 0, 2)]


def test_a_competition_can_be_exempt_from_an_action(ours, theirs):
    Exemption.objects.create(action=security(ours, "DIVI").actions.get(), scope=ours.pk)
    assert actions(ours, "DIVI") == []
    assert actions(theirs, "DIVI") == [("dividend", 1, 1)]


def test_a_competitions_own_security_cannot_be_quoted_by_another(ours, theirs):
    own = ours.market.securities.create(scope=ours.pk, symbol="OWN", name="Our Own", kind="stock")
    assert list(ours.view().quotes([own.pk])) == [own.pk]
    assert list(theirs.view().quotes([own.pk])) == []
