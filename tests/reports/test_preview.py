from smg.reports.preview import preview_order
from smg.rules.orders import Side
from smg.trading.models import Order
from smg.wording import words
from tests.support.markets import at


def test_the_preview_is_what_then_happens(cast):
    preview = preview_order(cast.go("10-05 10:00").otters, Side.BUY, "calm", quantity=2500)
    assert (preview.total, preview.borrowed, preview.weekly_interest, preview.at_once) == (
        12500500,
        2500500,
        3357,
        True,
    )
    assert not Order.objects.exists()
    cast.order("buy", 2500, "CALM")
    assert cast.otters.cash == preview.after.cash


def test_dollars_buy_whole_shares_with_the_fees_inside(cast):
    quantities = [preview_order(cast.otters, Side.BUY, "CALM", dollars=cents).quantity for cents in (100499, 100500)]
    assert quantities == [19, 20]
    assert "Try $505.00 or more" in words(preview_order(cast.otters, Side.BUY, "CALM", dollars=1000).refusal.fact)


def test_pending_orders_are_counted(cast):
    cast.go("10-02 20:00").order("buy", 2000, "CALM")
    preview = preview_order(cast.otters, Side.BUY, "RISE", quantity=600)
    assert (preview.refusal.reason, preview.certain_to_fail, preview.pending_counted) == ("buying_power", False, 1)
    assert "up to 499 shares" in words(preview.refusal.fact)
    assert preview_order(cast.otters, Side.SELL, "CALM", quantity=2000).refusal is None


def test_it_warns_when_it_would_crowd_out_a_later_order(cast):
    cast.go("10-02 10:00").order("buy", 5000, "FUND")
    preview = preview_order(cast.otters, Side.BUY, "CALM", quantity=2000)
    assert preview.refusal is None
    [crowded_out] = preview.crowded_out
    assert (crowded_out.side, crowded_out.quantity, crowded_out.listing.symbol) == ("buy", 5000, "FUND")


def test_it_knows_nothing_of_tomorrow(cast):
    cast.go("10-05 20:00")
    halted, rising = (preview_order(cast.otters, Side.BUY, symbol, quantity=10) for symbol in ("HALT", "RISE"))
    assert (halted.refusal, rising.gross, rising.due_at) == (None, 110000, at("10-06 09:30"))


def test_in_the_evening_the_penny_rule_uses_todays_close(cast):
    assert preview_order(cast.go("10-06 10:00").otters, Side.BUY, "CHEAP", quantity=10).certain_to_fail
    assert preview_order(cast.go("10-06 20:00").otters, Side.BUY, "CHEAP", quantity=10).refusal is None


def test_a_covers_preview_gives_the_gain_that_it_moves_into_cash(cast):
    cast.go("10-05 10:00").order("short", 100, "FALL")
    preview = preview_order(cast.go("10-06 10:00").otters, Side.COVER, "FALL", quantity=10)
    assert preview.settled == 600_000
    assert preview.after.cash == cast.otters.cash + preview.settled - preview.fees.total


def test_dollars_to_raise_leave_the_fees_out(cast):
    cast.go("10-05 10:00").order("buy", 100, "CALM")
    assert preview_order(cast.otters, Side.SELL, "CALM", dollars=100_000).quantity == 20


def test_too_few_dollars_to_sell_one_share(cast):
    cast.go("10-05 10:00").order("buy", 100, "CALM")
    refusal = preview_order(cast.otters, Side.SELL, "CALM", dollars=4999).refusal
    assert words(refusal.fact) == "$49.99 is not enough for the smallest order, which is 1 share. Try $50.00 or more."


def test_only_the_new_part_of_a_loan_is_called_borrowed(cast):
    cast.go("10-05 10:00").order("buy", 2100, "CALM")
    assert preview_order(cast.otters, Side.BUY, "CALM", quantity=100).borrowed == 500_500
    assert preview_order(cast.otters, Side.SELL, "CALM", quantity=10).borrowed == 0


def test_a_later_order_that_fails_anyway_is_not_blamed_on_this_one(cast):
    cast.go("10-02 10:00").order("buy", 50_000, "FUND")
    assert preview_order(cast.otters, Side.BUY, "CALM", quantity=10).crowded_out == []


def test_a_pending_order_that_will_be_refused_is_not_counted(cast):
    cast.order("buy", 5000, "CALM")
    preview = preview_order(cast.otters, Side.BUY, "RISE", quantity=10)
    assert (preview.pending_counted, preview.after.cash) == (0, 9_899_500)
