"""Each game, played to its end in real browsers by two students and, at a small table, two bots."""

import json
import shutil
import string
import time
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from games.rules import all_games
from tests.support.browser import PHONE, fill, fits_the_screen, go, press, sign_in
from tests.support.room import main_button, violations, wait_until_still
from tests.support.server import Site
from tests.support.services import Services
from tests.support.streams import SET_UP, Screen

PASSWORD = "chalkdust42"
PEOPLE = f"""
from accounts.models import User
from tests.support.cast import make_class
for student in make_class(User.objects.get(), "Period 1", Otters=["Ada", "Ben"]).students.all():
    student.username = student.first.lower()
    student.set_password("{PASSWORD}")
    student.save()
"""


def take_a_turn(page):
    """Presses the board's main button, by keyboard. The board may be redrawn at any moment."""
    with suppress(Error):
        if page.locator(".status.mine").count():
            before = page.locator("#live").get_attribute("data-version")
            wait_until_still(page)
            main_button(page).press("Enter", timeout=1000)
            page.locator(f'#live:not([data-version="{before}"])').wait_for(timeout=3000)
            return True
    return False


def play_on(pages, turns=10_000):
    deadline = time.monotonic() + 240
    while turns > 0 and not all(page.get_by_role("heading", name="Game over").count() for page in pages):
        assert time.monotonic() < deadline, [page.locator("#turn").inner_text() for page in pages]
        turns -= sum(take_a_turn(page) for page in pages)
        pages[0].wait_for_timeout(10)


def set_up(site, new_page, game):
    site.run("adduser", "teacher", "--role", "teacher", "--password-stdin", stdin=PASSWORD)
    site.python(PEOPLE)
    teacher = sign_in(new_page(site.start().url), "teacher", PASSWORD)
    go(teacher, "Board games")
    press(teacher, f"Set up a lesson of {game}")
    press(teacher, "Seat the class")
    expect(teacher.locator("#code")).to_be_visible()
    site.python("from games.lessons.models import Table; assert Table.objects.update(seed='the same cards each run')")
    return teacher


def test_a_guest_joins_and_makes_a_deal_while_a_bot_and_the_timer_play_on(site, new_page):
    teacher = set_up(site, new_page, "Venture")
    guest = new_page(f"{site.url}/join/")
    fill(guest, {"Code": teacher.locator("#code").inner_text().lower(), "Nickname": "Zed"})
    press(guest, "Join")
    press(teacher, "Admit Zed")
    expect(guest.get_by_text("You are at table 1").first).to_be_visible()
    teacher.locator("#more-1 summary").click()
    press(teacher, "Add bot for Seat 4")
    expect(teacher.get_by_role("button", name="Remove bot for Bot 4")).to_be_visible()
    fill(teacher, {"Seconds a move": "15"})
    press(teacher, "Start")
    press(guest, "Deal with Bot 4")
    deal = guest.locator(":popover-open")
    deal.get_by_label("How many").fill("9000")
    deal.get_by_label("Total price").fill("2000")
    press(deal, "Send the offer")
    expect(guest.get_by_role("alert")).to_have_text("Bot 4 has 2,000 units.")
    deal.get_by_label("How many").fill("100")
    press(deal, "Send the offer")
    expect(guest.locator(".news")).to_contain_text("Bot 4 sells Zed 100 units for $2,000")
    expect(guest.locator(".news")).to_contain_text("Prices are set", timeout=40_000)


def wait_on_a_phone_that_cannot_stream(site, new_page, about):
    """Ben is at his table, behind a proxy that blocks streams."""
    ben = sign_in(new_page(site.url, viewport=PHONE, color_scheme="dark"), "ben", PASSWORD)
    ben.add_init_script("delete window.SharedWorker")  # as on many phones; a worker's requests cannot be blocked here
    ben.route("**/live/**", lambda route: route.abort())
    press(ben, "Games")
    press(ben, f"{about.name}, Period 1")
    welcome = "You are in." if about.whole_class else "You are at table 1"
    expect(ben.get_by_text(welcome).first).to_be_visible()
    return ben


def add_two_quick_bots(teacher):
    teacher.locator("#more-1 summary").click()
    for seat in (3, 4):
        press(teacher, f"Add bot for Seat {seat}")
        expect(teacher.get_by_role("button", name=f"Remove bot for Bot {seat}")).to_be_visible()
    teacher.get_by_label("Quick bots").check()


def start_with_no_timer(teacher):
    fill(teacher, {"Seconds a move": ""})
    press(teacher, "Start")
    expect(teacher.get_by_role("heading", name="Period 1: playing")).to_be_visible()


def close_the_lid_for_a_turn(student, teacher, about):
    student.context.set_offline(True)
    teacher.get_by_role("button", name="Go on" if about.whole_class else "Skip").first.click()
    student.context.set_offline(False)


def check_that_the_board_outlasts_the_server(site, student):
    board = student.locator(".scene").inner_text()
    site.kill()
    expect(student.get_by_text("Reconnecting")).to_be_visible()
    site.start()
    expect(student.get_by_text("Reconnecting")).to_be_hidden()
    student.reload()
    assert student.locator(".scene").inner_text() == board


def look_back_at_the_game(student, about):
    press(student, "What happened?")
    expect(student.get_by_text(about.questions[0])).to_be_visible()
    if about.whole_class:
        student.go_back()
        press(student, "Replay with other choices")
        expect(student.locator("#turn")).to_have_text("Your turn")
    else:
        press(student, "Replay")
        press(student, "Next")
        expect(student.get_by_text("Move 1 of")).to_be_visible()


def exported_names(teacher):
    press(teacher, "Debrief")
    with teacher.expect_download() as download:
        press(teacher, "CSV")
    rows = Path(download.value.path()).read_text().splitlines()[1:]
    return sorted(row.split(",")[0] for row in rows)


@pytest.mark.parametrize("slug", all_games())
def test_a_lesson(site, new_page, slug):
    about = all_games()[slug].about
    teacher = set_up(site, new_page, about.name)
    ben = wait_on_a_phone_that_cannot_stream(site, new_page, about)
    if not about.whole_class:
        add_two_quick_bots(teacher)
    start_with_no_timer(teacher)
    ada = sign_in(new_page(site.url), "ada", PASSWORD)
    expect(ada.locator("#turn")).to_be_visible()
    players = [ada, ben]

    play_on(players, turns=2)
    expect(ben.locator("#announcer")).not_to_be_empty()
    ben.unroute("**/live/**")
    ben.reload()
    assert ada.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert fits_the_screen(ben)
    assert [violations(page) for page in players] == [{}, {}]

    close_the_lid_for_a_turn(ada, teacher, about)
    press(teacher, "Pause")
    for page in players:
        expect(page.locator("#turn")).to_have_text("Paused")
    check_that_the_board_outlasts_the_server(site, ada)
    press(teacher, "Resume")

    play_on(players, turns=6)
    press(teacher, "Call time")
    play_on(players)
    expect(teacher.get_by_role("heading", name="Period 1: finished")).to_be_visible()

    look_back_at_the_game(ada, about)
    assert exported_names(teacher) == ["Ada Example", "Ben Example"]


@pytest.mark.parametrize("processes", [1, 2])
def test_a_move_is_pushed_to_more_streams_than_there_are_threads(site, processes):
    """Across two servers it goes through Redis."""
    if processes == 2 and not shutil.which("redis-server"):
        pytest.skip("needs redis-server")
    with Services() as services:
        other = site
        if processes == 2:
            other = Site(site.folder)
            database = site.env["DATABASE_URL"] or f"sqlite:///{site.folder}/shared.sqlite3"
            site.env |= {
                "REDIS_URL": services.redis(),
                "DATABASE_URL": database,
                "SMG_SECRET_KEY": string.ascii_letters,
            }
            other.env = site.env | {"SMG_DATA_DIR": str(site.folder / "other")}
        site.start()
        lesson, [sessions] = json.loads(site.python(SET_UP.format(game="rate-board", students=4)))
        if other is not site:
            services.callback(other.start().kill)
        screens = (Screen(site.connect, lesson, session).refresh() for session in sessions)
        mover = next(screen for screen in screens if "Your turn" in screen.page)
        watcher = Screen(other.connect, lesson, sessions[0]).refresh()
        streams = [watcher.listen() for _ in range(40)]
        mover.move("roll")
        for next_event in streams:
            next_event()
            next_event.close()
        assert watcher.refresh().version == mover.version
