"""Parts of pages that talk to the server by script, while its disk is full and afterwards."""

import errno

import pytest
from playwright.sync_api import expect

from games.lessons import running
from games.lessons.models import Logged, Player
from games.rules import all_games
from smg.coursework import journals
from smg.coursework.models import JournalWeek


def notice_on(page):
    return page.get_by_role("alert").filter(has_text="The server's disk is full")


def test_a_journal_keeps_its_words_until_there_is_room(cast, disk, slow_page):
    page = slow_page(cast.ada, "journal", cast.competition)
    with disk.full():
        page.locator("textarea").fill("We bought hats.")
        expect(notice_on(page)).to_be_visible()
        expect(page.locator("output")).to_have_text("Not saved yet. It is kept on this computer.")
    expect(page.locator("output")).to_have_text("Draft saved")
    expect(notice_on(page)).to_have_count(0)
    page.reload()
    expect(page.locator("textarea")).to_have_value("We bought hats.")


def test_a_comment_is_saved_once_there_is_room(cast, disk, slow_page):
    journals.hand_in(cast.ada, cast.competition, 1, "We bought hats.")
    page = slow_page(cast.teacher, "journals", cast.competition)
    row = page.locator(f"#student-{cast.ada.pk}")
    with disk.full():
        row.get_by_role("textbox").fill("Why hats?")
        expect(notice_on(page)).to_be_visible()
    expect(row.locator("output")).to_have_text("Saved")
    assert JournalWeek.objects.get().comment == "Why hats?"


def test_a_part_that_cannot_be_drawn_says_why(cast, disk, slow_page, monkeypatch):
    def no_room(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    page = slow_page(cast.ada, "trade", cast.otters)
    with monkeypatch.context() as patch:
        patch.setattr("smg.trading.access.teams_for", no_room)
        page.locator("#id_symbol").fill("CAL")
        expect(notice_on(page)).to_be_visible()
    page.locator("#id_symbol").fill("CALM")
    expect(notice_on(page)).to_have_count(0)


@pytest.fixture
def board(cast, slow_page):
    """The page of the student whose turn it is."""
    options = all_games()["rate-board"].about.classroom | {"move_seconds": 0}
    lesson = running.create(cast.teacher, "rate-board", options, cast.classroom)
    running.start(lesson)
    pages = (slow_page(student, "own_board", lesson) for student in (cast.ada, cast.ben, cast.cleo))
    return next(page for page in pages if page.locator(".status.mine").count())


def test_a_board_is_still_shown_and_its_move_is_made_once_there_is_room(disk, board):
    move = board.locator("button[name=move]:visible:enabled").first
    Player.objects.update(seen_at=None)
    with disk.full():
        assert board.reload().status == 200
        move.click()
        expect(notice_on(board)).to_be_visible()
    move.click()
    expect(notice_on(board)).to_have_count(0)
    assert Logged.objects.filter(by=Logged.By.PLAYER).count() == 1
