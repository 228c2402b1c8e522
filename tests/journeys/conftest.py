import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMEBOOK = {"width": 1366, "height": 768}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
expect.set_options(timeout=20_000)


@pytest.fixture
def new_page():
    """Opens a page in a browser of its own. A script error or a blocked resource fails the test."""
    names = (os.environ.get("TEST_BROWSER", "chromium"), "chromium-browser", "google-chrome", "chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("needs Chromium or Chrome on PATH, or its path in TEST_BROWSER")
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)

        def open_page(url, **options):
            page = browser.new_context(**{"viewport": CHROMEBOOK} | options).new_page()
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            page.on("response", lambda reply: reply.status >= 500 and faults.append(reply.url))
            page.on("dialog", lambda dialog: dialog.accept())
            page.goto(url)
            return page

        yield open_page
        browser.close()
    assert faults == []
