"""Seating, timers, the console and guests."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from games.engine.moves import Illegal
from games.lessons import debrief, play, replay, running, seating
from games.lessons.models import Lesson, Logged, Seat, Table
from smg.coursework import erasure
from tests.support.cast import browser_of, make_class
from tests.support.markets import at


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(at("10-05 10:00"), tick=False)

    def wait(seconds):
        for _ in range(seconds):
            time_machine.shift(1)
            play.run_timers()

    wait.skip = time_machine.shift
    return wait


@pytest.fixture
def lesson(cast, clock):
    """Ada, Ben and Cleo at one table of Commodity Ring. Seat 0 starts."""
    lesson = running.create(cast.teacher, "commodity-ring", {"starter": 1, "move_seconds": 15}, cast.classroom)
    running.start(lesson)
    return lesson


def table():
    return Table.objects.get()


def in_seat(index):
    return User.objects.get(plays__seat__index=index)


def send(lesson, index, move="play?distance=1&keep=ahead", stamp=None):
    stamp = stamp or play.stamp(table(), replay.state_of(table()), index)
    return (
        browser_of(in_seat(index))
        .post(f"/lessons/{lesson.pk}/play/", {"move": move, "stamp": stamp}, headers={"X-Part": ""})
        .text
    )


def console(lesson, do, **fields):
    return (
        browser_of(lesson.facilitator).post(f"/lessons/{lesson.pk}/", {"do": do, **fields}, headers={"X-Part": ""}).text
    )


def test_thirty_students_are_spread_evenly_alone_or_by_team(cast):
    room = make_class(cast.teacher, "Big", **{f"T{number}": ["A", "B", "C"] for number in range(10)})
    lesson = running.create(cast.teacher, "rate-board", {}, room)

    def sizes():
        return sorted(one.seats.exclude(players=None).count() for one in lesson.tables.all())

    assert sizes() == [3, 3, 4, 4, 4, 4, 4, 4]
    seating.seat_everyone(lesson, 4, by_team=True, fill=True)
    assert (sizes(), Seat.objects.filter(bot=True).count()) == ([3, 3, 4], 2)
    assert {seat.name for seat in Seat.objects.filter(bot=False)} == {f"T{number}" for number in range(10)}


def test_a_repeated_stale_or_illegal_move_changes_nothing_and_says_why(lesson):
    stamp = play.stamp(table(), replay.state_of(table()), 0)
    assert "It is not your turn" in send(lesson, 1)
    assert "from 1 to 3" in send(lesson, 0, "play?distance=4&keep=ahead")
    assert 'role="alert"' not in send(lesson, 0, stamp=stamp)
    assert "already moved on" in send(lesson, 0, stamp=stamp)
    assert table().moves == Logged.objects.count() == 1


def test_the_timer_moves_for_an_absent_student_and_stands_still_for_a_weeks_pause(lesson, clock):
    clock(10)
    running.pause(lesson)
    assert "paused" in send(lesson, 0)
    clock.skip(timedelta(weeks=1))
    running.start(lesson)
    clock(4)
    assert table().moves == 0
    clock(1)
    assert list(Logged.objects.values_list("seat", "by")) == [(0, "timer")]


def test_an_outage_costs_nobody_a_turn(lesson, clock):
    clock.skip(120)
    clock(15)
    assert table().moves == 0
    clock(1)
    assert table().moves == 1


def test_play_ends_on_equal_turns_about_ten_minutes_before_the_bell(cast, clock):
    lesson = running.create(cast.teacher, "rate-board", {"market": "dice"}, cast.classroom)
    assert "ten minutes before the bell" in console(lesson, "start", bell="10:05", move_seconds=15)
    console(lesson, "start", bell="09:17", move_seconds=15, time_zone="America/Chicago")
    while not table().over:
        clock(15)
    assert timedelta(minutes=9.5) <= at("10-05 10:17") - timezone.now() <= timedelta(minutes=12)
    assert len({Logged.objects.filter(seat=seat, name="roll").count() for seat in range(3)}) == 1


def test_a_bot_takes_a_seat_and_undo_takes_back_its_reply_too(lesson, clock):
    before = replay.state_of(table()).view(0)
    seat = Seat.objects.get(index=1)
    console(lesson, f"bot {seat.pk}")
    send(lesson, 0)
    assert "A bot is playing" in send(lesson, 1)
    clock(1)
    assert table().moves == 2
    console(lesson, "undo 1 0")
    assert "already been undone" in console(lesson, "undo 1 0")
    assert replay.state_of(table()).view(0) == before
    console(lesson, f"human {seat.pk}")
    console(lesson, f"skip 1 {replay.state_of(table()).step}")
    clock(2)
    assert replay.state_of(table()).waiting() == [1]


def test_a_moved_student_leaves_a_bot_behind(lesson):
    student = in_seat(0)
    console(lesson, "move", player=student.plays.get().pk, seat=Seat.objects.get(index=2).pk)
    assert list(Seat.objects.values_list("bot", flat=True)) == [True, False, False]
    assert " & " in Seat.objects.get(index=2).name


def test_a_guest_sees_nothing_until_admitted_and_a_nickname_stays_text(cast):
    lesson = running.create(cast.teacher, "commodity-ring", {}, cast.classroom)
    guest = browser_of(None)
    assert "No open lesson" in guest.post("/join/", {"code": "nope", "nickname": "Zed"}).text
    page = guest.post("/join/", {"code": f" {lesson.code.lower()} ", "nickname": "<i>@0 Zed"}, follow=True).text
    assert ("let you in" in page, "Ada" in page) == (True, False)
    latecomer = seating.ask_to_join(lesson, "Not seen yet")
    console(lesson, f"admit {latecomer.pk - 1} all")
    assert list(lesson.players.filter(admitted=False)) == [latecomer]
    console(lesson, "start")
    for _ in range(4):
        console(lesson, f"skip 1 {replay.state_of(table()).step}")
    page = guest.get(f"/lessons/{lesson.pk}/play/").text
    assert ("<b>&lt;i&gt;@0 Zed</b> kept" in page, "<i>@" in page) == (True, False)
    assert guest.get(f"/lessons/{lesson.pk}/").status_code == 302


def test_a_table_is_played_on_one_screen_without_students(cast):
    lesson = running.create(cast.teacher, "commodity-ring", {"starter": 2}, None)
    assert "Seat someone first" in console(lesson, "start")
    console(lesson, "table", names="Red, Blue")
    console(lesson, "start")
    url = f"/lessons/{lesson.pk}/tables/1/play/"
    browser = browser_of(cast.teacher)
    page = browser.get(url)
    assert "Blue's turn" in page.text
    browser.post(url, {"move": "play?distance=1&keep=ahead", "as": 1, "stamp": page.context["stamp"]})
    assert "Red's turn" in browser.get(url).text


def test_the_results_have_a_row_for_each_student_and_an_erased_one_leaves_no_name(lesson, cast):
    send(lesson, 0)
    play.call_time(table().pk, at_once=True)
    rows = list(debrief.results(lesson))[1:]
    assert [(row[0], row[5], row[7]) for row in rows] == [
        (str(in_seat(n)), 1 if n == 0 else 2, n == 0) for n in range(3)
    ]
    assert [point.turn.move for point in debrief.turning_points(debrief.story(table()))] == [1]
    erasure.erase(cast.ada, cast.teacher)
    assert "Ada" not in browser_of(cast.teacher).get(f"/lessons/{lesson.pk}/debrief/").text
    erasure.erase(cast.classroom, cast.teacher)
    assert not Lesson.objects.exists()


def test_practice_has_three_bots_and_no_console(cast):
    page = browser_of(cast.ada).post("/games/futures-pit/practice/", follow=True)
    assert (page.status_code, Seat.objects.filter(bot=True).count()) == (200, 3)
    assert browser_of(cast.ada).get(f"/lessons/{Lesson.objects.get().pk}/").status_code == 403
    with pytest.raises(Illegal, match="does not allow"):
        running.create(cast.teacher, "futures-pit", {"minutes": 1}, None)


def test_a_state_is_the_same_from_the_log_alone(lesson, clock):
    clock(80)
    *_, replayed = replay.states(table())
    assert (table().moves, replayed.view(0)) == (5, replay.state_of(table()).view(0))


def test_a_seat_cannot_fill_the_log_with_optional_moves(cast, monkeypatch):
    monkeypatch.setattr(play, "MOST_IN_A_STEP", 3)
    running.start(lesson := running.create(cast.teacher, "futures-pit", {}, cast.classroom))
    seat = replay.state_of(table()).waiting()[0]
    pages = [send(lesson, seat, "vote_end?vote=no") for _ in range(4)]
    assert ["enough moves" in page for page in pages] == [False, False, False, True]
    assert "enough moves" not in send(lesson, seat, "roll")


def test_a_teachers_card_that_cannot_be_read_keeps_the_form_and_a_good_one_stays_secret(cast):
    sent = {"classroom": cast.classroom.pk, "months": 1, "accounting": "off", "own_cards": "What? | Yes"}
    page = browser_of(cast.teacher).post("/games/venture/lesson/", sent).text
    assert ("Line 1 of your cards" in page, "What? | Yes" in page, Lesson.objects.count()) == (True, True, 0)
    browser_of(cast.teacher).post("/games/venture/lesson/", sent | {"own_cards": "<u>How many? | 4321 | Just so."})
    running.start(lesson := Lesson.objects.get())
    for _ in range(2):
        console(lesson, f"skip 1 {replay.state_of(table()).step}")
    page = browser_of(cast.ada).get(f"/lessons/{lesson.pk}/play/").text
    assert ("&lt;u&gt;How many?" in page, "4321" in page, "Just so" in page) == (True, False, False)
    assert "Right: <b>" not in send(lesson, 0, "answer?n=$4,321") + send(lesson, 1, "answer?n=1")
    assert "for $6,000" in send(lesson, 2, "pass")
