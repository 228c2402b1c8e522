"""A page that is left open follows the competition's clock, and spares whoever is using it."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.support.browser import fill


@pytest.fixture
def summary(cast, slow_page):
    cast.order("buy", 100, "RISE")
    page = slow_page(cast.ada, "summary", cast.otters)
    expect(page.locator("#equity")).to_have_text("$99,995.00")
    return page


def test_the_figures_and_the_day_follow_the_clock_without_a_reload(cast, summary):
    summary.evaluate("window.sameDocument = true")
    cast.go("10-06 10:00")
    expect(summary.locator("#equity")).to_have_text("$101,995.00")
    expect(summary.locator("#clock")).to_contain_text("Oct 6")
    cast.go("10-07 10:00")
    expect(summary.locator("#equity")).to_have_text("$102,495.00")
    assert summary.evaluate("window.sameDocument")


def test_following_the_clock_is_not_a_student_at_the_keyboard(cast, summary):
    requests = []
    summary.on("request", lambda request: request.resource_type == "xhr" and requests.append(request))
    cast.go("10-06 10:00")
    expect(summary.locator("#clock")).to_contain_text("Oct 6")
    assert len(requests) >= 2
    assert all("x-background" in request.headers for request in requests)


def test_an_open_meaning_is_left_alone_until_it_is_closed(cast, summary):
    summary.get_by_role("button", name="Equity").click()
    cast.go("10-06 10:00")
    summary.wait_for_timeout(6000)
    expect(summary.locator(":popover-open")).to_be_visible()
    summary.keyboard.press("Escape")
    expect(summary.locator("#equity")).to_have_text("$101,995.00")


def test_the_ticket_keeps_what_was_typed_and_shows_the_new_price(cast, slow_page):
    page = slow_page(cast.ada, "trade", cast.otters)
    fill(page, {"Company or symbol": "RISE", "How many?": "100"})
    expect(page.locator("#total")).to_have_text("$10,005.00")
    cast.go("10-06 10:00")
    expect(page.locator("#total")).to_have_text("$12,005.00")
    expect(page.locator("#clock")).to_contain_text("Oct 6")
    expect(page.get_by_label("How many?")).to_have_value("100")


def test_a_page_goes_on_polling_after_the_network_has_been_away(cast, summary):
    summary.route("**/*", lambda request: request.abort())
    summary.wait_for_event("requestfailed")
    cast.go("10-06 10:00")
    summary.unroute("**/*")
    expect(summary.locator("#equity")).to_have_text("$101,995.00")


def test_a_signed_out_students_figures_leave_the_screen(summary):
    Session.objects.all().delete()
    expect(summary.get_by_role("heading", name="Sign in")).to_be_visible()


def test_so_does_a_page_that_has_no_clock(cast, slow_page):
    page = slow_page(cast.ada, "glossary")
    Session.objects.all().delete()
    page.wait_for_url("**/sign-in/**")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
