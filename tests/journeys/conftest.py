import os
import shutil

import pytest
from django.urls import reverse
from playwright.sync_api import expect, sync_playwright

from games.lessons import replay
from smg.common.cache import RevisionCache
from tests.support.browser import slow_down
from tests.support.cast import Cast, browser_of
from tests.support.room import Room

pytest.register_assert_rewrite("tests.journeys.mishaps")

CHROMEBOOK = {"width": 1366, "height": 768}
# The headless shell is Chromium without its windows and toolbars, which take much of the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
# Unlike localhost, this name is not a secure context.
LIKE_A_SCHOOL_NETWORK = "--host-resolver-rules=MAP classroom.test 127.0.0.1"
expect.set_options(timeout=20_000)


def is_a_failure(reply):
    """A disk is full only when a test has filled it."""
    return reply.status >= 500 and "disk is full" not in reply.headers.get("x-notice", "")


@pytest.fixture
def new_page():
    """Opens a page in a browser of its own. A script error or a blocked resource fails the test."""
    names = (os.environ.get("TEST_BROWSER", ""), *BROWSERS)
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("needs Chromium or Chrome on PATH, or its path in TEST_BROWSER")
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*QUIET, LIKE_A_SCHOOL_NETWORK])

        def open_page(url, **options):
            page = browser.new_context(**{"viewport": CHROMEBOOK} | options).new_page()
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            page.on("response", lambda reply: is_a_failure(reply) and faults.append(reply.url))
            page.on("dialog", lambda dialog: dialog.accept())
            page.goto(url)
            return page

        yield open_page
        browser.close()
    assert faults == []


@pytest.fixture
def cast(committed, live_server, monkeypatch):
    """On Monday morning, on a site that a browser can reach while the test reads its database."""
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")  # Playwright runs an event loop in the test's thread.
    return Cast().go("10-05 10:00")


@pytest.fixture
def page_of(cast, live_server, new_page):
    """Opens a page as that user, or as nobody, in a browser of their own. A subject is a row, or its number."""

    def open_page(user, route, *subjects, **options):
        page = new_page("about:blank", base_url=live_server.url, **options)
        if user:
            session = browser_of(user).cookies["sessionid"].value
            page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        page.goto(reverse(route, args=[getattr(subject, "pk", subject) for subject in subjects]))
        return page

    return open_page


@pytest.fixture
def slow_page(page_of):
    """Like `page_of`, with 400 ms of latency."""
    return lambda *arguments, **options: slow_down(page_of(*arguments, **options))


@pytest.fixture
def room(cast, page_of, monkeypatch):
    """Games are remembered by their seed, which these tests use again and again."""
    monkeypatch.setattr(replay, "_bookmarks", RevisionCache(replay.TABLES_REMEMBERED))
    return Room(cast, page_of)
