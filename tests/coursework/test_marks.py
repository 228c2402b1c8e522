"""How weeks count. The competition starts on a Thursday, and its tenth week is one day long."""

import csv
from fractions import Fraction

from accounts.models import User
from smg.coursework import journals
from tests.support.cast import browser_of
from tests.support.tabs import open_tab


def test_a_week_both_handed_in_and_excused_counts_once(cast, term):
    term.writes(cast.ada, 1, 2)
    journals.respond(cast.ada, cast.go("10-23 16:00").competition, 2, excused=True)
    assert term.marks()["Ada"].journal == (2, 4)


def test_an_excused_week_that_was_not_written_comes_off_the_goal(cast, term):
    term.writes(cast.ada, 1, 2)
    journals.respond(cast.ada, cast.go("10-23 16:00").competition, 3, excused=True)
    mark = term.marks()["Ada"]
    assert (mark.journal, mark.missing_weeks) == ((2, 3), [4])


def test_the_running_week_does_not_cover_for_a_missed_one(cast, term):
    cast.go("10-12 10:00")
    term.writes(cast.ada, 1, 3)
    assert term.marks()["Ada"].journal == (1, 2)


def test_an_excused_weeks_share_of_the_trades_goal_is_kept_exactly(cast, term):
    cast.go("10-01 10:00").order("buy", 10, "CALM", note="Breakfast")
    journals.respond(cast.ada, cast.go("11-30 16:00").competition, 3, excused=True)
    assert term.marks()["Ada"].reasons == (1, Fraction(27, 10))
    assert "1 of 2.7" in open_tab(cast.teacher, "gradebook", cast.competition).text


def test_work_handed_in_after_the_end_is_flagged_and_counts_once_it_is_accepted(cast, term):
    term.ada_trades().writes(cast.ada, *range(1, 10))
    cast.go("11-30 16:00")
    told = open_tab(cast.ada, "journal", cast.competition).press("Hand it in", text="Sorry")
    assert "your teacher decides whether it counts" in told.text
    assert term.scores()["Ada"] == 96.7

    page = open_tab(cast.teacher, "gradebook", cast.competition)
    assert "Week 10 came after the end , and does not count" in page.text
    term.writes(cast.ben, 10)
    page.press("Count it")
    assert term.scores()["Ada"] == 100
    assert term.marks()["Ben"].journal.done == 0, "his was not on the page"


def test_changing_an_entry_after_the_end_does_not_make_it_late(cast, term):
    term.writes(cast.ada, 1)
    cast.go("11-30 16:00")
    term.writes(cast.ada, 1)
    assert term.marks()["Ada"].journal.done == 1


def test_namesakes_can_be_told_apart(cast, term):
    User.objects.filter(pk=cast.ben.pk).update(first="Ada")
    for route, subject in (("gradebook", cast.competition), ("journals", cast.competition), ("class", cast.classroom)):
        text = open_tab(cast.teacher, route, subject).text
        assert f"Ada Example ({cast.ada.username})" in text
        assert f"Ada Example ({cast.ben.username})" in text
        assert "Cleo Example (" not in text
    export = browser_of(cast.teacher).get(f"/competitions/{cast.competition.pk}/gradebook/?export=classroom")
    rows = list(csv.reader(export.content.decode("utf-8-sig").splitlines()))
    assert [row[3:] for row in rows[1:3]] == [["Period 1", cast.ada.username], ["Period 1", cast.ben.username]]


def test_an_entry_rewritten_after_the_end_is_flagged_and_its_first_words_are_kept(cast):
    journals.hand_in(cast.ada, cast.competition, 1, "Dot")
    for text in ("An essay", "A longer essay"):
        journals.hand_in(cast.ada, cast.go("11-30 16:00").competition, 1, text)
    page = open_tab(cast.teacher, "gradebook", cast.competition).follow("Week 1 was changed after the end")
    assert "A longer essay As it was at the end Dot" in page.text
