from datetime import timedelta

import time_machine

from smg.trading import clock
from smg.trading.models import Competition, Pace
from tasks.jobs import move_clocks
from tests.support.markets import at

WALL = at("12-04 10:00")  # a Friday


def clock_after(seconds=0, **wait):
    with time_machine.travel(WALL + timedelta(seconds=seconds, **wait), tick=False):
        move_clocks()
        while clock.unfinished_advances():
            move_clocks()
    return Competition.objects.get().now


def play(cast, pace, zone="America/New_York"):
    with time_machine.travel(WALL, tick=False):
        clock.play(cast.competition, pace, zone)


def test_a_day_a_minute_rings_a_bell_every_half_minute(cast):
    play(cast, Pace.MINUTE)
    bells = ["10-01 00:00", "10-01 09:30", "10-01 09:30", "10-01 16:00", "10-02 09:30"]
    assert [clock_after(seconds) for seconds in (29, 30, 31, 60, 90)] == [at(bell) for bell in bells]


def test_a_closed_lid_does_not_play_out_the_term(cast):
    play(cast, Pace.MINUTE)
    assert clock_after(hours=14) == at("10-01 09:30")


def test_school_days_follow_the_teachers_time_zone_skip_weekends_and_are_made_up(cast):
    play(cast, Pace.SCHOOL_DAY, "America/Los_Angeles")
    assert clock_after(days=2, hours=23) == at("10-01 00:00")  # Monday, 6 a.m. there
    assert clock_after(days=3) == at("10-01 09:30")
    assert clock_after(days=5, hours=10) == at("10-05 16:00")  # asleep until Wednesday, 5 p.m. there


def test_playing_stops_on_a_pause_and_at_the_end(cast):
    play(cast, Pace.MINUTE)
    clock.pause(cast.competition)
    assert clock_after(hours=1) == at("10-01 00:00")
    play(cast, Pace.SCHOOL_DAY)
    assert clock_after(days=200) == at("11-30 16:00")
    assert Competition.objects.get().pace == ""
