from smg.trading import jumps
from tests.support.markets import at


def test_a_week_ahead_is_the_same_time_of_day_across_the_end_of_daylight_saving(cast):
    assert jumps.next_stops(cast.go("10-30 16:00").competition).week == at("11-06 16:00")


def test_a_week_ahead_stops_at_the_final_close(cast):
    assert jumps.next_stops(cast.go("11-25 10:00").competition).week == at("11-30 16:00")


def test_a_jump_past_the_end_stops_there_and_is_confirmed_first(cast):
    jump = jumps.plan(cast.go("11-27 16:00").competition, at("12-25 12:00"))
    assert (jump.to, jump.closes, jump.needs_confirming) == (at("11-30 16:00"), 1, True)


def test_a_competition_that_has_ended_is_not_ended_again(cast):
    assert not jumps.plan(cast.go("11-30 16:00").competition, at("11-30 16:00")).needs_confirming
