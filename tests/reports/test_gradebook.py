"""How weeks and goals count. The competition starts on a Thursday, and its tenth week is one day long."""

from fractions import Fraction

import pytest

from smg.coursework import journals
from smg.trading import plans
from tests.support.tabs import open_tab
from tests.support.term import add_student


def test_a_week_both_handed_in_and_excused_counts_once(cast, term):
    term.writes(cast.ada, 1, 2)
    journals.respond(cast.ada, cast.go("10-23 16:00").competition, 2, excused=True)
    assert term.grades()["Ada"].journal == (2, 4)


def test_an_excused_week_that_was_not_written_comes_off_the_goal(cast, term):
    term.writes(cast.ada, 1, 2)
    journals.respond(cast.ada, cast.go("10-23 16:00").competition, 3, excused=True)
    grade = term.grades()["Ada"]
    assert (grade.journal, grade.missing_weeks) == ((2, 3), [4])


def test_an_excused_weeks_share_of_the_trades_goal_is_kept_exactly(cast, term):
    cast.go("10-01 10:00").order("buy", 10, "CALM", note="Breakfast")
    journals.respond(cast.ada, cast.go("11-30 16:00").competition, 3, excused=True)
    assert term.grades()["Ada"].reasons == (1, Fraction(27, 10))
    assert "1 of 2.7" in open_tab(cast.teacher, "gradebook", cast.competition).text


def test_the_running_week_does_not_cover_for_a_missed_one(cast, term):
    cast.go("10-12 10:00")
    term.writes(cast.ada, 1, 3)
    assert term.grades()["Ada"].journal == (1, 2)


def test_changing_an_entry_after_the_end_does_not_make_it_late(cast, term):
    term.writes(cast.ada, 1)
    cast.go("11-30 16:00")
    term.writes(cast.ada, 1)
    assert term.grades()["Ada"].journal.done == 1


def set_goals(cast, **goals):
    plans.change_for_every_class(cast.competition, cast.teacher, goals)


def test_only_a_filled_trade_with_a_reason_counts_and_only_for_who_entered_it(cast, term):
    cast.go("10-01 10:00").order("buy", 10, "CALM", note="Breakfast")
    cast.order("buy", 10, "RISE")
    cast.order("buy", 10, "DIVI", limit="1", note="Still waiting")
    assert [term.grades()[name].reasons.done for name in ("Ada", "Ben")] == [1, 0]


def test_doing_more_than_one_goal_asks_does_not_make_up_for_another(cast, term):
    term.ada_trades()
    cast.go("10-02 16:00")
    assert term.scores()["Ada"] == 66.7


def test_a_goal_of_zero_is_left_out(cast, term):
    set_goals(cast, reasons_goal=0)
    term.writes(cast.cleo, 1)
    cast.go("10-02 16:00")
    assert term.scores()["Cleo"] == 50


def test_with_no_goals_everyone_has_100(cast, term):
    set_goals(cast, reasons_goal=0, holdings_goal=0, journal=False)
    cast.go("10-09 16:00")
    assert term.scores() == {"Ada": 100, "Ben": 100, "Cleo": 100}
    assert term.grades()["Ada"].missing_weeks == []


@pytest.mark.parametrize(("now", "asked"), [("10-09 16:00", 2), ("10-30 16:00", 3)])
def test_a_journal_goal_never_asks_for_more_weeks_than_are_over(cast, term, now, asked):
    set_goals(cast, journal_goal=3)
    cast.go(now)
    assert term.grades()["Ada"].journal == (0, asked)


def test_holdings_count_only_while_they_are_held_together(cast, term):
    cast.go("10-01 10:00").order("buy", 10, "CALM")
    cast.order("sell", 10, "CALM")
    cast.order("buy", 10, "RISE")
    assert term.grades()["Ada"].holdings == (1, 5)


def test_a_student_who_joins_on_a_weekend_joins_the_week_after_it(cast, term):
    add_student(cast.go("10-03 12:00"), "Fay")
    assert term.grades()["Fay"].joined_in_week == 2


def test_a_student_who_joins_at_fridays_close_is_not_asked_for_that_week(cast, term):
    add_student(cast.go("10-09 16:00"), "Fay")
    assert term.grades()["Fay"].missing_weeks == []
