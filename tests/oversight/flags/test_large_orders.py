from smg.market.models import DailyPrice
from tests.support.flagging import flagged


def trade(cast, side, quantity, volume):
    DailyPrice.objects.filter(security__symbol="CALM").update(volume=volume)
    cast.go("10-05 10:00").order(side, quantity, "CALM")
    return cast


def test_a_twentieth_of_the_days_volume_is_flagged(cast):
    trade(cast, "short", 1000, volume=20_000).go("10-05 20:00")
    evidence = "Its order to short 1,000 CALM on 2026-10-05 was 5% of the 20,000 shares traded that day."
    assert flagged(cast) == [("Otters", evidence)]


def test_one_share_fewer_is_not(cast):
    assert flagged(trade(cast, "buy", 999, volume=20_000).go("10-05 20:00")) == []


def test_a_day_with_no_volume_on_record_is_passed_over(cast):
    assert flagged(trade(cast, "buy", 1000, volume=0).go("10-05 20:00")) == []


def test_a_days_volume_is_not_given_away_before_its_close(cast):
    assert flagged(trade(cast, "buy", 1000, volume=2000)) == []
