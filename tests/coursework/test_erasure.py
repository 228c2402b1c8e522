"""Erased means gone: the whole database is searched afterwards."""

import json
import re
from datetime import date

import pytest

from accounts.models import Group, SignInFailures, User
from games.lessons import guests, running, seating
from games.lessons.models import Lesson
from smg.coursework import drafts, erasure, journals, moves
from smg.oversight import price_reports
from smg.trading import interventions, plans, suspensions
from smg.trading.audit import audit
from smg.trading.models import Order, Team
from smg.trading.teams import follow_class
from tests.support.cast import browser_of, make_class
from tests.support.stored_text import everything_stored
from tests.support.tabs import open_tab

TRACES = re.compile("zo[eë]|quimby|600601|My dad|Dear diary", re.IGNORECASE)


@pytest.fixture
def zoe(cast):
    """She has written things herself, and is named wherever anyone else can type."""
    User.objects.filter(pk=cast.ada.pk).update(first="Zoë", last="Quimby", sis_id="600601", username="zoe47")
    zoe = User.objects.get(pk=cast.ada.pk)
    competition = cast.go("10-05 10:00").competition
    Group.objects.filter(pk=zoe.group_id).update(name="TeamZoeRocks")
    follow_class(cast.classroom)
    cast.order("buy", 10, "CALM", note="My dad works there")
    cast.order("buy", 10, "RISE", by=cast.ben, note="zoe said to spend $1,005.00")
    journals.hand_in(zoe, competition, 1, "Dear diary")
    journals.hand_in(cast.ben, competition, 1, "Zoë’s idea made $600,601.")
    journals.respond(cast.ben, competition, 1, comment="Thank Quimby")
    for editor in ("laptop", "phone"):
        drafts.save(cast.cleo, competition, 1, drafts.Writing(f"A secret about ZOE, on my {editor}", editor=editor))
    report = price_reports.report(cast.otters, cast.ben, "zoe", date(2026, 10, 5), "Zoe saw another price")
    price_reports.reply(report, cast.teacher, "Thanks, Zoë Quimby (600601).")
    interventions.act_on_team(cast.otters, cast.teacher, "warn", "Zoe shared her password")
    interventions.act_on_team(cast.foxes, cast.teacher, "rename", "Rude", name="We beat Zoe")
    suspensions.suspend(competition, "TWIN", "Zoe asked", cast.teacher)
    competition.announcements.create(typed="Well done, Zoe!")
    plans.change_for_every_class(competition, cast.teacher, {"prompts": ["Was Zoe right?"]})
    lesson = running.create(cast.teacher, "futures-pit", {}, cast.classroom)
    seating.add_table(lesson, ["Red", "Gus"])
    lesson.tables.last().seats.filter(label="Red").update(label="Zoe Q")  # as if typed before she joined the class
    guests.ask_to_join(lesson, "zoe2")
    SignInFailures.objects.create(username="zoe quimby", last_at=competition.now)
    return zoe


def traces():
    """Random keys and sealed answers are left out, since they can spell anything."""
    lines = everything_stored(leaving_out=["django_session", "once_receipt"]).splitlines()
    return [
        line for line in lines if TRACES.search(re.sub(r"'![\w]{40}'|'[0-9a-f]{32}'|\d{10,}|datetime\(.*?\)", "", line))
    ]


def test_the_teacher_sees_each_mention_and_none_is_left(cast, zoe):
    page = open_tab(cast.teacher, "student", zoe).follow("Erase")
    assert "zoe said to spend $1,005.00" in page.text
    assert "secret" not in page.text, "a draft is its writer's alone"
    assert len(traces()) > 15
    page.press("Erase for good")
    assert traces() == []
    assert list(audit()) == []


def test_the_rest_of_each_text_stays_with_its_amounts(cast, zoe):
    erasure.erase(zoe, cast.teacher)
    assert Order.objects.get(entered_by=cast.ben).note == "[name] said to spend $1,005.00"
    assert cast.ben.journal.get().text == "[name]’s idea made $600,601."
    assert cast.team_of(cast.ben).log.get().reason == "[name] shared her password"
    assert all(re.fullmatch(r"Team \d+", team.name) for team in Team.objects.all())


def test_a_mention_that_is_unchecked_stays(cast, zoe):
    page = open_tab(cast.teacher, "erase_student", zoe)
    checked = page.fill_in("Erase for good").values["redact"]
    page.press("Erase for good", redact=[key for key in checked if "Announcement" not in key])
    [left] = traces()
    assert "Well done, Zoe!" in left


def test_a_mention_written_since_the_page_was_opened_is_shown_first(cast, zoe):
    page = open_tab(cast.teacher, "erase_student", zoe)
    cast.order("buy", 10, "CALM", by=cast.cleo, note="Copying Zoe")
    again = page.press("Erase for good")
    assert "Copying Zoe" in again.text
    assert User.objects.filter(pk=zoe.pk).exists()
    again.press("Erase for good")
    assert traces() == []


def test_she_is_taken_out_of_a_class_that_she_has_left_too(cast, zoe):
    second = make_class(cast.teacher, "Period 2", Yaks=["Zed"])
    open_tab(cast.teacher, "student", zoe).press("Save", classroom=second.pk)
    erasure.erase(User.objects.get(pk=zoe.pk), cast.teacher)
    assert traces() == []


def test_in_another_class_only_her_whole_name_means_her(cast, zoe):
    second = make_class(cast.teacher, "Period 2", Yaks=["Zed"])
    zed = second.students.get()
    journals.hand_in(zed, cast.start(classrooms=[second]), 1, "My sister Zoe knows Zoe Quimby.")
    journals.hand_in(cast.outsider, cast.competition, 1, "Zoe Quimby is at another school.")
    erasure.erase(zoe, cast.teacher)
    assert zed.journal.get().text == "My sister Zoe knows [name]."
    assert "Zoe Quimby" in cast.outsider.journal.get().text


def test_erasing_a_class_leaves_no_name_and_the_books_whole(cast, zoe):
    page = open_tab(cast.teacher, "erase_class", cast.classroom)
    assert "Nothing was erased" in page.press("Erase for good", name="Period").text
    page.press("Erase for good", name="period 1")
    assert traces() == []
    assert not re.search("'Ben'|'Cleo'|Period 1", everything_stored(leaving_out=["django_session", "once_receipt"]))
    assert (Order.objects.count(), list(audit())) == (2, [])


def test_her_export_has_what_she_wrote_and_where_she_was(cast, zoe):
    [exported] = json.loads(browser_of(cast.teacher).get(f"/students/{zoe.pk}/export/").content)
    assert exported["orders"][0]["note"] == "My dad works there"
    assert exported["journal"][0]["text"] == "Dear diary"
    assert exported["enrollments"][0]["classroom__name"] == "Period 1"


def test_a_class_that_one_of_them_visited_knows_only_that_one_by_first_name(cast):
    second = make_class(cast.teacher, "Period 2", Yaks=["Zed"])
    zed = second.students.get()
    journals.hand_in(zed, cast.start(classrooms=[cast.classroom, second]), 1, "Ada sat with my cousin Cleo.")
    cast.competition.announcements.create(typed="Ada and Cleo")
    for classroom in (second, cast.classroom):
        moves.move_students([User.objects.get(pk=cast.ada.pk)], classroom, cast.teacher)
    erasure.erase(cast.classroom, cast.teacher)
    assert zed.journal.get().text == "[name] sat with my cousin Cleo."
    assert cast.competition.announcements.get().text == "[name] and [name]"


def test_someone_who_had_moved_on_keeps_her_grade_when_her_old_class_is_erased(cast, term):
    term.ada_trades().writes(cast.ada, 1, 2, 3)
    cast.go("11-30 16:00")
    earned = term.scores()["Ada"]
    second = make_class(cast.teacher, "Period 9")
    moves.move_students([cast.ada], second, cast.teacher)
    erasure.erase(cast.classroom, cast.teacher)
    assert term.scores(second) == {"Ada": earned}
    assert "Ada Example" in open_tab(cast.teacher, "certificates", cast.competition, query=f"class={second.pk}").text


def test_a_games_typed_cards_lose_her_name_and_its_other_options_stay(cast, zoe):
    Lesson.objects.update(options={"news": "Zoe buys wheat", "speed": "zoe", "rounds": 3})
    erasure.erase(zoe, cast.teacher)
    assert Lesson.objects.get().options == {"news": "[name] buys wheat", "speed": "zoe", "rounds": 3}
