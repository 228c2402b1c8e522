"""Results say who played, as children come and go."""

import csv
from pathlib import Path

from playwright.sync_api import expect

from games.lessons.models import Lesson
from smg.coursework import erasure
from tests.support.browser import PHONE, fill, fits_the_screen, press
from tests.support.room import double_click, wait_until_still


def take_turn(board):
    board.locator("button[name=move]:visible").first.click()
    wait_until_still(board)


def move_student(console, student, seat):
    console.get_by_label("Student", exact=True).select_option(label=student)
    console.get_by_label("New seat").select_option(label=seat)
    console.get_by_role("button", name="Move", exact=True).click()
    wait_until_still(console)


def download_results(console, *columns):
    press(console, "Debrief")
    with console.expect_download() as download:
        press(console, "CSV")
    rows = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    return [tuple(row[column] for column in columns) for row in rows]


def join(room, nickname):
    guest = room.page_of(None, "join_code", room.lesson.code, viewport=PHONE)
    fill(guest, {"Nickname": nickname})
    press(guest, "Join")
    return guest


class TestWhoPlayed:
    def test_the_export_follows_a_reseated_an_erased_and_an_absent_student(self, room):
        room.start("commodity-ring", bots=[2], starter=1, move_seconds=0)
        take_turn(room.board(0))
        take_turn(room.board(1))
        console = room.console()
        move_student(console, "Ada E (table 1)", "No seat")
        expect(console.locator(".seat-name")).to_have_text(["Bot 1", "Ben E", "Cleo E"])

        erasure.erase(room.cast.ben, room.cast.teacher)
        expect(console.locator(".seat-name")).to_have_text(["Bot 1", "Bot 2", "Cleo E"])
        expect(console.get_by_role("heading", name="Period 1: finished")).to_be_visible()
        assert download_results(console, "Name", "Moves", "Place", "Part played") == [
            ("Ada Example", "1", "", "Left this seat before the end. No place or score."),
            ("Cleo Example", "0", "", "Made no move. No place or score."),
        ]
        expect(console.get_by_text("Ada E made 1 move")).to_be_visible()
        assert "Ben" not in console.content()

    def test_a_guest_at_a_late_table_drops_out_and_gets_their_own_seat_back(self, room):
        room.start("commodity-ring", starter=1, move_seconds=0)
        Lesson.objects.update(quick_bots=False)  # No timers run here, so bots then stay still.
        console = room.console(viewport=PHONE)
        double_click(console.get_by_role("button", name="Add a table"), 350)
        guest = join(room, "ada  e")
        expect(guest.get_by_text("Someone has that nickname.")).to_be_visible()
        fill(guest, {"Nickname": "Zed"})
        press(guest, "Join")
        press(console, "Admit Zed")
        press(console, "Start table 2")
        take_turn(guest)
        guest.context.close()

        move_student(console, "Zed (table 2)", "No seat")
        seats = console.locator("#table-2 .seat-name")
        join(room, "Yan")
        returning = join(room, "zed")
        expect(console.get_by_role("button", name="Yes, it is Zed")).to_be_visible()
        assert fits_the_screen(console)
        double_click(console.get_by_role("button", name="Admit Yan"), 120)
        expect(seats).to_have_text(["Bot 1", "Yan"])

        press(console, "Yes, it is Zed")
        expect(seats).to_have_text(["Zed", "Yan"])
        expect(returning.locator("#turn")).to_have_text("Waiting for Yan")
        assert download_results(console, "Name", "Table", "Moves")[3:] == [("Zed", "2", "1"), ("Yan", "2", "0")]

    def test_a_practice_game_is_not_discarded_from_a_page_that_was_open_before_it(self, room):
        old_page = room.page_of(room.cast.ada, "games", viewport=PHONE)
        board = room.page_of(room.cast.ada, "games")
        press(board, "Practice Commodity Ring")
        expect(board.locator("#turn")).to_be_visible()
        practice = Lesson.objects.get()

        press(old_page, "Practice Commodity Ring")
        press(old_page, "Carry on with it")
        expect(old_page.locator("#turn")).to_be_visible()
        assert Lesson.objects.get() == practice
