"""The page on which a student writes."""

import pytest

from smg.coursework import journals
from smg.trading import plans
from smg.trading.models import Competition
from tests.support.reading import words
from tests.support.tabs import open_tab


def journal(cast, query=""):
    return open_tab(cast.ada, "journal", cast.competition, query=query)


def week_shown(page):
    return words(page.page.select_one("[aria-label=Weeks] [aria-current=true]"))


@pytest.mark.parametrize(
    ("query", "week"), [("", "Week 3"), ("week=1", "Week 1"), ("week=4", "Week 3"), ("week=x", "Week 3")]
)
def test_it_opens_at_this_week_unless_an_earlier_one_is_asked_for(cast, query, week):
    assert week_shown(journal(cast.go("10-12 10:00"), query)) == week


def test_each_week_says_how_it_stands(cast, term):
    term.writes(cast.ada, 1, 2)
    journals.respond(cast.ada, cast.competition, 1, comment="Good")
    journals.respond(cast.ada, cast.competition, 3, excused=True)
    assert "Week 1: comment Week 2: done Week 3: excused Week 4 " in journal(cast.go("10-19 10:00")).text


def test_the_teachers_comment_is_shown_with_its_week(cast):
    journals.respond(cast.ada, cast.competition, 1, comment="Why hats?")
    assert "Your teacher says: Why hats?" in journal(cast.go("10-05 10:00"), "week=1").text
    assert "Why hats?" not in journal(cast).text


def test_the_teachers_prompts_start_over_when_they_run_out(cast):
    plans.change_for_every_class(cast.competition, cast.teacher, {"prompts": ["Why?", "How?"]})
    assert words(journal(cast.go("10-12 10:00")).page.main.label) == "Why?"


def test_it_says_when_no_journal_is_asked_for(cast):
    assert "not asking" not in journal(cast).text
    plans.change_for_every_class(cast.competition, cast.teacher, {"journal": False})
    assert "Your teacher is not asking for one in this competition." in journal(cast).text


def test_it_links_to_journals_in_other_competitions(cast, term):
    term.writes(cast.ada, 1)
    Competition.objects.update(name="Last spring")
    cast.start()
    assert journal(cast).follow("Last spring").value_of("text") == "My thoughts"


def test_a_teacher_is_sent_to_the_classs_journals(cast):
    assert open_tab(cast.teacher, "journal", cast.competition).path.endswith("/journals/")
