"""A whole class's boards reach real browsers down their streams."""

import json

from playwright.sync_api import expect

from tests.support.streams import SET_UP

BEFORE_A_HEARTBEAT = 10_000  # ms
WITHOUT_WORKERS = "delete window.SharedWorker"
NOTE_EVENTS = """
window.events = [];
document.addEventListener("stream:heard", () => window.events.push("heard"));
"""


def open_board(site, new_page, lesson, session, script=""):
    page = new_page("about:blank")
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
    page.add_init_script(NOTE_EVENTS + script)
    page.goto(f"{site.url}/lessons/{lesson}/play/")
    page.wait_for_function("() => window.events.length > 0")
    return page


def send_choice(page):
    page.get_by_role("button", name="Send my choice").click()


def test_a_turn_arrives_unasked_and_the_next_move_is_made_from_it(site, new_page):
    lesson, [sessions] = json.loads(site.python(SET_UP.format(game="long-run", students=3)))
    site.start()
    chromebook = open_board(site, new_page, lesson, sessions[0])
    phone = open_board(site, new_page, lesson, sessions[1], WITHOUT_WORKERS)
    last = open_board(site, new_page, lesson, sessions[2])

    for page in (chromebook, phone):
        send_choice(page)
        expect(page.locator("#turn")).to_have_text("Waiting for the class")
        # From now on this page can fetch no board.
        page.route("**/play/?version=*", lambda route: route.fulfill(status=204))
    send_choice(last)

    for page in (chromebook, phone, last):
        expect(page.locator(".table-top")).to_have_attribute("data-step", "2", timeout=BEFORE_A_HEARTBEAT)
    for page in (chromebook, phone):
        page.locator("#split-savings").fill("30")
        page.locator("#split-index").fill("70")
        send_choice(page)
        expect(page.locator(".dock .sent")).to_contain_text("Savings 30% · Index fund 70%")
