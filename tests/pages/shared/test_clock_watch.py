"""What the server answers to a page that polls. journeys/test_open_pages.py has the browser's side."""

import json
import time

from django.test import Client

from tests.support.tabs import open_tab

HTMX = {"HX-Request": "true", "X-Background": "1"}


def poll(page, **more):
    address = page.page.select_one('[hx-trigger="every 4s"]')["hx-get"]
    return page.client.get(address, {"clock_stamp": page.value_of("clock_stamp"), **more}, headers=HTMX)


def events(reply):
    return list(json.loads(reply.get("HX-Trigger", "{}")))


def test_a_page_that_is_up_to_date_is_told_nothing(cast):
    reply = poll(open_tab(cast.ada, "summary", cast.otters))
    assert (reply.status_code, reply.text, events(reply)) == (200, "", [])


def test_an_older_page_is_told_that_the_clock_has_moved(cast):
    page = open_tab(cast.ada, "summary", cast.otters)
    cast.go("10-05 10:00")
    assert events(poll(page)) == ["clock-moved"]
    assert events(poll(page.reload())) == []


def test_quick_polling_goes_on_until_its_time_is_up(cast):
    page = open_tab(cast.ada, "summary", cast.otters)
    assert poll(page, until=int(time.time()) + 30).status_code == 200
    assert poll(page, until=int(time.time()) - 1).status_code == 286  # which stops htmx's polling


def test_the_last_quick_poll_still_brings_its_news(cast):
    page = open_tab(cast.ada, "summary", cast.otters)
    cast.go("10-05 10:00")
    assert events(poll(page, until=1)) == ["clock-moved"]


def test_a_time_that_is_no_number_is_refused(cast):
    assert poll(open_tab(cast.ada, "summary", cast.otters), until="soon").status_code == 400


def test_a_page_whose_student_was_signed_out_is_told_to_reload(cast):
    page = open_tab(cast.ada, "summary", cast.otters)
    page.client.logout()
    assert poll(page)["HX-Refresh"] == "true"


def test_a_signed_out_post_by_htmx_leaves_the_page_and_says_why(db):
    reply = Client().post("/profile/", headers={"HX-Request": "true"})
    assert reply.status_code == 401
    assert reply["X-Notice"] == "You were signed out, so that was not done. Sign in, and do it again."
