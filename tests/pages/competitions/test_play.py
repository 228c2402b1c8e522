from smg.trading.models import Competition
from tests.support.tabs import open_tab


def clock_page(cast):
    return open_tab(cast.teacher, "competition", cast.competition)


def test_the_clock_plays_at_the_chosen_pace(cast):
    assert "Playing: a day every 5 minutes" in clock_page(cast).press("Play by itself", pace="5_minutes").text
    assert Competition.objects.get().next_step_at is not None


def test_a_school_day_is_in_the_browsers_time_zone(cast):
    playing = clock_page(cast).press("Play by itself", pace="school_day", time_zone="America/Denver")
    assert "on weekdays (America/Denver)" in playing.text


def test_an_unknown_time_zone_keeps_the_competitions_own(cast):
    playing = clock_page(cast).press("Play by itself", pace="school_day", time_zone="Mars/Olympus")
    assert "on weekdays (America/New_York)" in playing.text


def test_an_unknown_pace_starts_nothing(cast):
    clock_page(cast).press("Play by itself", pace="warp")
    assert Competition.objects.get().pace == ""


def test_pausing_stops_the_clock(cast):
    paused = clock_page(cast).press("Play by itself").press("Pause")
    assert "Play by itself" in paused.text
    assert Competition.objects.values_list("pace", "next_step_at").get() == ("", None)


def test_pausing_in_a_second_tab_does_not_start_it_again(cast):
    playing = clock_page(cast).press("Play by itself")
    playing.reload().press("Pause")
    playing.press("Pause")
    assert Competition.objects.get().pace == ""


def test_a_competition_that_has_ended_since_cannot_play(cast):
    stale = clock_page(cast)
    cast.go("11-30 16:00")
    assert "its clock has nowhere to go" in stale.press("Play by itself").text


def test_an_unknown_pace_does_not_pause_a_clock_that_is_playing(cast):
    stale = clock_page(cast)
    clock_page(cast).press("Play by itself", pace="hour")
    assert "Select a valid choice" in stale.press("Play by itself", pace="warp").text
    assert Competition.objects.get().pace == "hour"
