"""A whole class's boards: who is sent one down their stream, and how a page that missed it catches up."""

import re
from datetime import timedelta
from random import Random

import pytest
from bs4 import BeautifulSoup

from accounts import sessions
from games.lessons import drafts, guests, play, running, seating
from games.lessons.locking import locked_table
from games.lessons.models import Logged
from games.pages.delivery import Addressee, Reader
from games.pages.own_boards import draw_for_streams
from games.rules.long_run import bots
from smg.coursework import erasure, moves
from tests.support.cast import make_class
from tests.support.lessons import BY_HTMX, board_of, fetch_changes, game_at, join, play_defaults, seat_at, table_of
from tests.support.whole_class import class_of, move_of, queries_for


@pytest.fixture
def lesson(db, clock):
    return class_of(3)


def student_at(lesson, seat):
    return seat_at(lesson, seat).players.get().user


def reader_of(tab, player):
    """The tab's stream, as it is opened now."""
    cookies = tab.client.cookies
    addressee = Addressee(table_of(player.lesson).pk, player.pk, "en-us")
    return Reader(addressee, cookies["sessionid"].value, cookies["csrftoken"].value)


def open_board(lesson, seat):
    tab = board_of(student_at(lesson, seat), lesson)
    return tab, reader_of(tab, seat_at(lesson, seat).players.get())


def sent_to(reader):
    return draw_for_streams(reader.addressee.table_id, [reader]).get(reader)


def fetched_by(tab):
    return tab.client.get(tab.address, headers=BY_HTMX).text


def without_tokens(board):
    return re.sub(r'name="(csrfmiddlewaretoken|form_key)" value="\w+"', "", board)


def test_each_stream_is_sent_the_board_that_its_page_would_fetch(db, clock):
    """So nothing that is drawn once for all of them shows one seat's affairs to another."""
    lesson = class_of(3, accounts="full", years="20", years_per_turn="5")
    lesson.tables.update(seed="the same history each time")
    table = table_of(lesson)
    tabs = dict(open_board(lesson, seat) for seat in range(3))
    random = Random(1)

    def check():
        sent = draw_for_streams(table.pk, tabs.values())
        for tab, reader in tabs.items():
            assert without_tokens(sent[reader]) == without_tokens(fetched_by(tab))

    def play_at_random(seat):
        with locked_table(table.pk) as locked:
            locked.play(seat, bots.at_random(locked.game.legal(seat)[1:], random), Logged.By.PLAYER)

    running.pause(lesson)
    check()
    running.start(lesson)
    while not table_of(lesson).over:
        play_at_random(0)
        drafts.keep(table_of(lesson), 1, game_at(lesson).step, {"index": 7, "sell": "index"})
        check()
        play_at_random(1)
        play_at_random(2)
    check()


def test_a_move_can_be_made_from_a_board_that_was_sent(lesson):
    tab, reader = open_board(lesson, 0)
    play_defaults(table_of(lesson))
    form = BeautifulSoup(sent_to(reader), "html.parser").select_one("#moves")
    hidden = {field["name"]: field["value"] for field in form.select("input[type=hidden]")}
    assert tab.client.post(tab.address, hidden | {"move": "keep"}, headers=BY_HTMX).status_code == 200
    assert table_of(lesson).moves == 4


# Who is not sent one


def sign_out(tab, student, clock):
    tab.press("Not you?")


def sign_out_everywhere(tab, student, clock):
    sessions.sign_out_everywhere(student)


def sit_idle(tab, student, clock):
    clock.skip(sessions.IDLE_AFTER + timedelta(seconds=1))


def get_a_new_password(tab, student, clock):
    student.set_password("not the one before")
    student.save()


def be_unseated(tab, student, clock):
    player = student.plays.get()
    seating.move_player(player.lesson, player, None)


def be_withdrawn(tab, student, clock):
    moves.withdraw(student, student.classroom.teacher)


def be_erased(tab, student, clock):
    erasure.erase(student, student.classroom.teacher)


def change_class(tab, student, clock):
    teacher = student.classroom.teacher
    moves.move_students([student], make_class(teacher, "Period 2"), teacher)


@pytest.mark.parametrize(
    "leave",
    [sign_out, sign_out_everywhere, sit_idle, get_a_new_password, be_unseated, be_withdrawn, be_erased, change_class],
)
def test_a_student_who_has_left_is_sent_nothing(lesson, clock, leave):
    tab, reader = open_board(lesson, 0)
    assert sent_to(reader)
    leave(tab, student_at(lesson, 0), clock)
    assert sent_to(reader) is None


def test_a_tab_that_the_last_student_left_open_is_sent_nothing(lesson):
    _tab, left_open = open_board(lesson, 0)
    _tab, next_students = open_board(lesson, 1)
    assert sent_to(left_open._replace(session_key=next_students.session_key)) is None


@pytest.mark.parametrize("cookie", ["session_key", "csrf_cookie"])
def test_a_browser_without_its_cookies_is_sent_nothing(lesson, cookie):
    _tab, reader = open_board(lesson, 0)
    assert sent_to(reader._replace(**{cookie: ""})) is None


def admitted(lesson, nickname):
    tab = join(lesson, nickname)
    guests.admit(lesson, lesson.players.get(admitted=False).pk)
    tab = tab.reload()
    return tab, reader_of(tab, lesson.players.get(nickname=nickname))


def test_a_guest_is_sent_boards_until_they_are_removed(lesson):
    _tab, reader = admitted(lesson, "Zed")
    assert sent_to(reader)
    guests.remove(lesson, reader.addressee.player_id)
    assert sent_to(reader) is None


def test_a_guests_last_board_leads_to_the_debrief_and_offers_no_replay(lesson):
    _tab, reader = admitted(lesson, "Zed")
    play.stop(table_of(lesson).pk)
    assert BeautifulSoup(sent_to(reader), "html.parser").select_one(".game-over").text.strip() == "What happened?"


def test_a_guest_who_frees_the_browser_is_sent_nothing(lesson):
    tab, reader = admitted(lesson, "Zed")
    tab.press("Not you?")
    assert sent_to(reader) is None


def test_a_guest_who_comes_back_is_sent_boards_only_on_the_new_browser(lesson):
    _tab, old = admitted(lesson, "Zed")
    _tab, new = admitted(lesson, "Zed")
    assert list(draw_for_streams(table_of(lesson).pk, [old, new])) == [new]


# Catching up


def test_a_classmates_sealed_move_changes_nothing_on_a_board(lesson):
    move_of(lesson, 0)()
    decided, _reader = open_board(lesson, 0)
    undecided, _reader = open_board(lesson, 1)
    before = [without_tokens(fetched_by(tab)) for tab in (decided, undecided)]
    move_of(lesson, 2)()
    assert [without_tokens(fetched_by(tab)) for tab in (decided, undecided)] == before
    assert [fetch_changes(tab).status_code for tab in (decided, undecided)] == [204, 204]


def test_a_seats_other_tab_catches_up_with_its_move(lesson):
    tab, _reader = open_board(lesson, 0)
    move_of(lesson, 0)()
    assert fetch_changes(tab).status_code == 200


def test_a_page_that_missed_the_end_of_a_turn_catches_up(lesson):
    tab, _reader = open_board(lesson, 0)
    play_defaults(table_of(lesson))
    assert fetch_changes(tab).status_code == 200


# What it costs


def test_forty_boards_take_four_queries(db):
    lesson = class_of(40)
    table = table_of(lesson)
    readers = [open_board(lesson, seat)[1] for seat in range(40)]
    sent = {}
    assert queries_for(lambda: sent.update(draw_for_streams(table.pk, readers))) == 4
    assert len(sent) == 40


def test_the_last_boards_take_no_query_each_either(lesson):
    table = table_of(lesson)
    readers = [open_board(lesson, seat)[1] for seat in range(3)]
    play.stop(table.pk)
    draw_for_streams(table.pk, [])  # This process catches up with the log.
    for_one = queries_for(lambda: draw_for_streams(table.pk, readers[:1]))
    assert queries_for(lambda: draw_for_streams(table.pk, readers)) == for_one


def test_a_page_that_is_up_to_date_costs_one_query_more_than_a_bare_page(lesson):
    tab, _reader = open_board(lesson, 0)
    assert queries_for(lambda: fetch_changes(tab)) == queries_for(lambda: tab.client.get("/privacy/")) + 1
