from datetime import date

import pytest

from smg.trading import competitions, terms
from smg.trading.models import Competition
from tests.support.markets import at
from tests.support.prose import each
from tests.support.tabs import open_tab


def clock_page(cast):
    return open_tab(cast.teacher, "competition", cast.competition)


def jump(cast, day):
    return clock_page(cast).press("Jump to that close", day=day)


def now():
    return Competition.objects.get().now


@pytest.mark.parametrize(
    ("button", "arrives"),
    [("Next open", "10-05 09:30"), ("Next close", "10-02 16:00"), ("One week", "10-09 10:00")],
)
def test_each_button_moves_the_clock_from_a_friday_morning(cast, button, arrives):
    clock_page(cast.go("10-02 10:00")).press(button)
    assert now() == at(arrives)


def test_the_next_bell_is_the_first_button(cast):
    assert each(clock_page(cast), "button.tall")[0].startswith("Next open")
    assert each(clock_page(cast.go("10-01 10:00")), "button.tall")[0].startswith("Next close")


def test_the_same_button_in_two_tabs_moves_the_clock_once(cast):
    for tab in [clock_page(cast), clock_page(cast)]:
        tab.press("One week")
        assert now() == at("10-08 00:00")


def test_a_stale_button_cannot_move_the_clock_back(cast):
    stale = clock_page(cast)
    cast.go("10-06 10:00")
    assert "The clock cannot go back" in stale.press("Next close").text
    assert now() == at("10-06 10:00")


def test_a_jump_of_five_closes_goes_at_once(cast):
    jump(cast, "2026-10-07")
    assert now() == at("10-07 16:00")


def test_a_jump_of_six_closes_asks_first(cast):
    assert each(jump(cast, "2026-10-08"), "h1") == ["Jump 6 trading days?"]
    assert now() == at("10-01 00:00")


def test_a_long_jump_goes_once_it_is_confirmed(cast):
    asked = jump(cast.go("10-08 00:00"), "2026-10-30")
    assert "Jump 17 trading days?" in asked.text
    asked.press("Yes, move the clock")
    assert now() == at("10-30 16:00")


def test_a_jump_to_a_weekend_stops_at_four_that_afternoon(cast):
    jump(cast, "2026-10-03")
    assert now() == at("10-03 16:00")


def test_a_jump_to_a_half_day_stops_at_its_early_close(cast):
    jump(cast.go("11-25 10:00"), "2026-11-27")
    assert now() == at("11-27 13:00")


@pytest.mark.parametrize("day", ["2026-10-04", "2026-12-01"])
def test_a_day_in_the_past_or_after_the_end_is_refused(cast, day):
    refused = jump(cast.go("10-05 10:00"), day)
    assert "Choose a day from Mon, Oct 5, 2026 to Mon, Nov 30, 2026" in refused.text
    assert now() == at("10-05 10:00")


@pytest.mark.parametrize("day", ["", "soon"])
def test_a_jump_needs_a_day(cast, day):
    assert "Choose a day to go to." in jump(cast, day).text


def test_the_final_close_asks_first_however_near_it_is(cast):
    asked = clock_page(cast.go("11-30 10:00")).press("Next close")
    assert each(asked, "h1") == ["End the competition?"]
    assert "The competition is over" in asked.press("Yes, move the clock").text


def test_a_jump_that_has_become_the_end_asks_again(cast):
    asked = jump(cast, "2026-10-30")
    terms.change(cast.competition, cast.teacher, {"ends_on": date(2026, 10, 30)})
    assert each(asked.press("Yes, move the clock"), "h1") == ["End the competition?"]
    assert now() == at("10-01 00:00")


def test_a_clock_that_has_been_archived_since_does_not_move(cast):
    stale = clock_page(cast)
    competitions.set_archived(cast.competition, True)
    assert "Bring it back under Settings first" in stale.press("Next close").text
    assert now() == at("10-01 00:00")
