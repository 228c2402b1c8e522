"""Any number of tabs, on real servers with real streams."""

import csv
import json
import shutil
import string
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import fill, press
from tests.support.room import main_button, wait_until_still
from tests.support.server import Site
from tests.support.services import Services

# The browser takes this name for this computer. Like an address on a school's network, it is no secure context.
HOST = "classroom.test"
BEFORE_A_HEARTBEAT = 13_000  # milliseconds

SET_UP = """
import json, secrets
from accounts.models import User
from games.lessons import running, seating
from games.lessons.models import Seat
from tests.support.cast import browser_of, make_class

teacher = User.objects.create(username=secrets.token_hex(4), role="teacher")
classroom = make_class(teacher, "Period 1", Everyone=[f"Kid{{number}}" for number in range({students})])
lessons = [running.create(teacher, "commodity-ring", dict(starter=1, move_seconds=0), classroom) for _ in range(2)]
for lesson in lessons:
    seating.seat_everyone(lesson, 4, fill=True)
    running.start(lesson)

students = [seat.players.get().user for seat in Seat.objects.at(lessons[0]).filter(bot=False, table__number=1)]
sessions = [browser_of(user).cookies["sessionid"].value for user in [teacher, *students]]
print(json.dumps([[lesson.pk for lesson in lessons], sessions]))
"""
FINISH_LONG_AGO = """
from datetime import timedelta
from django.db.models import F
from games.lessons import play
from games.lessons.models import Table

tables = Table.objects.filter(lesson={lesson})
for table in tables:
    play.stop(table.pk)
tables.update(step_at=F("step_at") - timedelta(days=7))
"""

# A page cannot ask for changes by itself, so whatever it shows was pushed to it.
NO_POLLING = """
const repeat = setInterval;
window.setInterval = (task, ...rest) => task.name === "poll" ? (window.pollingIsOff = true) : repeat(task, ...rest);
"""
COUNT_EVENTS = """
window.eventsHeard = 0;
document.addEventListener("stream:heard", () => window.eventsHeard++);
"""
NO_SHARED_WORKERS = "delete window.SharedWorker"


class Browser:
    """One person's browser, whose tabs share six connections to the site."""

    def __init__(self, new_page, site, session, *scripts):
        self.url = f"http://{HOST}:{site.port}"
        self.context = new_page("about:blank").context
        self.context.add_cookies([{"name": "sessionid", "value": session, "url": self.url}])
        self.context.add_init_script("\n".join([COUNT_EVENTS, *scripts]))
        self.errors = []
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("dialog", lambda dialog: dialog.accept())

    def open(self, lesson, page=""):
        tab = self.context.new_page()
        tab.goto(f"{self.url}/lessons/{lesson}/{page}")
        assert not tab.evaluate("isSecureContext")
        return tab

    def kill_the_shared_worker(self):
        """As the crash of the process that it runs in would."""
        devtools = self.context.browser.new_browser_cdp_session()
        targets = devtools.send("Target.getTargets")["targetInfos"]
        [worker] = [target for target in targets if target["type"] == "shared_worker"]
        devtools.send("Target.closeTarget", {"targetId": worker["targetId"]})


def set_up(site, students):
    """Two lessons of one teacher. Returns their ids, and the sessions of the teacher and of the first table's seats."""
    return json.loads(site.python(SET_UP.format(students=students)))


def events_heard(tab):
    return tab.evaluate("eventsHeard")


def wait_for_an_event(tab, after=0):
    tab.wait_for_function("after => eventsHeard > after", arg=after, polling=50, timeout=40_000)


def version_shown(tab):
    return tab.locator("#live").get_attribute("data-version")


def wait_for_a_redraw(tab, version):
    expect(tab.locator("#live")).not_to_have_attribute("data-version", version, timeout=BEFORE_A_HEARTBEAT)


def pause_and_resume(console, tabs):
    press(console, "Pause")
    for tab in tabs:
        expect(tab.get_by_text("Paused", exact=True).first).to_be_visible(timeout=BEFORE_A_HEARTBEAT)
    press(console, "Resume")
    for tab in tabs:
        expect(tab.locator("#live").get_by_text("Paused", exact=True)).to_have_count(0, timeout=BEFORE_A_HEARTBEAT)


def press_under_more(console, name):
    console.locator("#more-1 summary").click()
    press(console, name)


def status_of(site, address):
    with closing(site.connect()) as connection:
        connection.request("GET", address)
        return connection.getresponse().status


def take_a_turn(board):
    version = version_shown(board)
    main_button(board).click()
    wait_for_a_redraw(board, version)


def wait_for_the_turn(board, timeout=20_000):
    expect(board.locator(".status.mine")).to_be_visible(timeout=timeout)


def set_the_timer(console, seconds, board):
    version = version_shown(board)
    fill(console, {"Seconds a move": seconds})
    press(console, "Change timers")
    wait_for_a_redraw(board, version)


def exported_rows(console):
    press(console, "Debrief")
    with console.expect_download() as download:
        press(console, "CSV")
    lines = Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()
    return list(csv.DictReader(lines))


class TestManyTabs:
    @pytest.fixture(scope="class")
    @classmethod
    def school(cls, tmp_path_factory):
        with Site(tmp_path_factory.mktemp("school")) as site:
            site.env["SMG_ALLOWED_HOSTS"] = HOST
            yield site.migrated().start()

    @pytest.fixture
    def two_servers(self, site):
        """On one database, with Redis between them. Celery runs the timers and the bots."""
        if not shutil.which("redis-server"):
            pytest.skip("needs redis-server")
        with Services() as services:
            site.env |= {
                "REDIS_URL": services.redis(),
                "DATABASE_URL": site.env["DATABASE_URL"] or f"sqlite:///{site.folder}/data/smg.sqlite3",
                "SMG_SECRET_KEY": string.ascii_letters,
                "SMG_ALLOWED_HOSTS": HOST,
            }
            other = Site(site.folder)
            other.env = site.env | {"SMG_DATA_DIR": str(site.folder / "other")}
            site.start()
            services.celery(site, "worker", "--concurrency", "2")
            services.celery(site, "beat")
            services.callback(other.start().kill)
            yield site, other

    def test_pause_is_pushed_to_a_dozen_tabs_whichever_of_them_close(self, school, new_page):
        (lesson, other_lesson), (teacher, *_students) = set_up(school, students=32)
        browser = Browser(new_page, school, teacher, NO_POLLING)
        first = browser.open(lesson, "room/")
        console = browser.open(lesson)
        tables = [browser.open(lesson, f"tables/{number}/") for number in range(1, 9)]
        other_console = browser.open(other_lesson)
        other_table = browser.open(other_lesson, "tables/1/")
        wait_for_an_event(other_table)
        assert first.evaluate("pollingIsOff")

        pause_and_resume(console, [first, *tables])
        first.close()
        tables.pop().close()
        pause_and_resume(console, tables)

        # Table 2 hears nothing of table 1's moves. At most it hears a heartbeat or two.
        heard_before = events_heard(tables[1])
        for _ in range(3):
            version = version_shown(tables[0])
            console.get_by_role("button", name="Skip").first.click()
            wait_for_a_redraw(tables[0], version)
            wait_until_still(console)
        assert events_heard(tables[1]) - heard_before < 3

        browser.kill_the_shared_worker()
        wait_for_an_event(other_table, after=events_heard(other_table))
        pause_and_resume(other_console, [other_table])
        assert browser.errors == []

    def test_a_browser_with_no_shared_workers_streams_to_the_tab_in_use(self, school, new_page):
        (lesson, _other_lesson), (teacher, *_students) = set_up(school, students=4)
        browser = Browser(new_page, school, teacher, NO_SHARED_WORKERS)
        tables = [browser.open(lesson, "tables/1/") for _ in range(7)]
        console = browser.open(lesson)
        wait_for_an_event(console)
        pause_and_resume(console, tables)

        heard_before = events_heard(tables[0])
        tables[0].locator("#turn").click()
        wait_for_an_event(tables[0], after=heard_before)
        assert browser.errors == []

    def test_a_streams_address_expires_with_its_lesson(self, school, new_page):
        (finished, deleted), (teacher, *_students) = set_up(school, students=4)
        browser = Browser(new_page, school, teacher)
        tabs = {lesson: browser.open(lesson, "tables/1/") for lesson in (finished, deleted)}
        addresses = {lesson: tab.locator("#live").get_attribute("data-stream") for lesson, tab in tabs.items()}
        assert [status_of(school, address) for address in addresses.values()] == [200, 200]
        school.python(FINISH_LONG_AGO.format(lesson=finished))

        with closing(school.connect()) as connection:
            connection.request("GET", addresses[deleted])
            open_stream = connection.getresponse()
            press(browser.open(deleted), "Delete the lesson")
            events = sum(line.startswith(b"data:") for line, _ in zip(open_stream, range(12), strict=False))
            assert events < 4, "The stream went on sending heartbeats."
        assert [status_of(school, address) for address in addresses.values()] == [404, 404]
        expect(tabs[deleted].locator("#live")).to_have_count(0)

        # The page that was left open comes back to life with its game.
        left_open = tabs[finished]
        expect(left_open.locator(".game-over")).to_be_visible()
        heard_before = events_heard(left_open)
        press_under_more(browser.open(finished), "Take back the stop")
        expect(left_open.locator(".game-over")).to_have_count(0)
        wait_for_an_event(left_open, after=heard_before)
        assert browser.errors == []

    def test_a_lesson_runs_across_two_servers(self, two_servers, new_page):
        here, there = two_servers
        (lesson, _other_lesson), (teacher, *students) = set_up(here, students=2)
        console = Browser(new_page, here, teacher, NO_POLLING).open(lesson)
        projector = Browser(new_page, there, teacher, NO_POLLING).open(lesson, "room/")
        near = Browser(new_page, here, students[0], NO_POLLING).open(lesson, "play/")
        far = Browser(new_page, there, students[1], NO_POLLING).open(lesson, "play/")

        # A move, and its undoing, cross to the other server.
        take_a_turn(near)
        wait_for_the_turn(far, timeout=BEFORE_A_HEARTBEAT)
        press_under_more(console, "Undo move")
        expect(far.locator(".status.mine")).to_have_count(0, timeout=BEFORE_A_HEARTBEAT)
        wait_for_the_turn(near)
        take_a_turn(near)

        # The timer moves for the far student, and then the two bots move.
        set_the_timer(console, "15", far)
        wait_for_the_turn(near, timeout=90_000)
        set_the_timer(console, "", near)
        press(console, "Call time")
        expect(projector.locator(".banner")).to_contain_text("Last round!")

        for board in (near, far):
            wait_for_the_turn(board)
            take_a_turn(board)

        expect(projector.get_by_role("img", name="Winner")).to_be_visible(timeout=40_000)
        rows = sorted(exported_rows(console), key=lambda row: int(row["Missed"] or 0))
        results = [(row["Moves"], row["Missed"], row["Finished"]) for row in rows]
        assert results == [("2", "0", "yes"), ("1", "1", "yes")]
