from tests.support.flagging import flagged, start_with_prices


def holding(cast, symbol, **prices):
    """Otters buy 100 on October 2, and hold them through October 8."""
    start_with_prices(cast, **prices).go("10-02 10:00").order("buy", 100, symbol)
    return cast.go("10-08 20:00")


def test_a_rise_of_a_quarter_in_a_day_is_flagged(cast):
    holding(cast, "CALM", CALM={0: (40, 40), 6: (48, 50), 7: (50, 50)})
    evidence = (
        "It made $1,000.00 on 2026-10-06 from CALM, which opened at $48.00 and closed at $50.00, after $40.00. "
        "Its whole gain is $1,000.00."
    )
    assert flagged(cast) == [("Otters", evidence)]


def test_a_slightly_smaller_rise_is_not(cast):
    assert flagged(holding(cast, "CALM", CALM={0: (40, 40), 6: (49.99, 49.99)})) == []


def test_a_tenth_is_enough_on_the_day_of_an_action(cast):
    holding(cast, "TWIN", TWIN={0: (80, 80), 7: (44, 44)})
    evidence = (
        "It made $800.00 on 2026-10-07 from TWIN, which opened at $44.00 and closed at $44.00, after $80.00, "
        "with a split. Its whole gain is $800.00."
    )
    assert flagged(cast) == [("Otters", evidence)]


def test_a_fund_has_no_open_to_tell_of(cast):
    holding(cast, "FUND", FUND={0: ("", 20), 6: ("", 30)})
    evidence = (
        "It made $1,000.00 on 2026-10-06 from FUND, which closed at $30.00, after $20.00. Its whole gain is $1,000.00."
    )
    assert flagged(cast) == [("Otters", evidence)]


def test_a_takeover_far_above_the_last_price(cast):
    holding(cast, "GONE", GONE={0: (20, 20), 8: None})
    evidence = (
        "It made $1,000.00 on 2026-10-08 from GONE, which was taken over or closed at $30.00, after $20.00. "
        "Its whole gain is $1,000.00."
    )
    assert flagged(cast) == [("Otters", evidence)]


def test_a_day_that_made_only_half_of_the_gain_is_not_flagged(cast):
    assert flagged(holding(cast, "CALM", CALM={0: (40, 40), 6: (50, 50), 7: (55, 55), 8: (60, 60)})) == []


def test_a_team_that_lost_by_the_move_is_not_flagged(cast):
    assert flagged(holding(cast, "FALL")) == []


def test_a_team_that_bought_after_the_move_is_not_flagged(cast):
    start_with_prices(cast, CALM={0: (40, 40), 6: (50, 50), 7: (51, 51)})
    cast.go("10-06 10:00").order("buy", 100, "CALM")
    assert flagged(cast.go("10-08 20:00")) == []
