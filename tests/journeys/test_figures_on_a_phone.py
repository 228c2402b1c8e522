"""A team in trouble, on a phone: the margin notice leads to the ticket, and no amount is pushed off the screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from accounts.models import School
from tests.support.browser import PHONE, WCAG, fits_the_screen
from tests.support.cast import Cast, browser_of

LINK = "https://news.example/" + "averylongaddress" * 12


@pytest.fixture
def in_trouble(committed):
    """The Summary's path, and a student's session, for a team with a bond, a short, a debt and a margin call."""
    cast = Cast()
    cast.start(bonds=True)
    cast.go("10-02 10:00").order("buy", 10_000, "TBOND")
    cast.go("10-05 10:00").order("short", 60, "RISE")
    cast.order("buy", 15, "TWIN")
    cast.order("buy", 1380, "FALL", note=LINK)
    cast.go("10-06 10:00").order("cover", 10, "RISE")
    cast.go("10-12 10:00")
    return f"/teams/{cast.otters.pk}/", browser_of(cast.ada).cookies["sessionid"].value


@pytest.fixture
def phone(in_trouble, live_server, new_page):
    path, session = in_trouble
    page = new_page(live_server.url, viewport=PHONE)
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    page.goto(live_server.url + path)
    return page


def test_every_amount_stays_on_the_screen(phone):
    summary = phone.url
    for path in ("history/", "statement/", "holdings/", "gains/", "why/", "explain/longs/", "explain/buying-power/"):
        phone.goto(summary + path)
        right_edges = phone.locator("td.num").evaluate_all("cells => cells.map(c => c.getBoundingClientRect().right)")
        assert max(right_edges) <= PHONE["width"], path
        assert fits_the_screen(phone), path
        assert Axe().run(phone, options=WCAG).response["violations"] == [], path


def test_taking_the_notices_offer_ends_the_call(phone):
    summary = phone.url
    phone.locator("#margin-call li a").first.click()
    expect(phone.get_by_text("This ends the margin call")).to_be_visible()
    phone.get_by_role("button", name="shares of FALL").click()
    expect(phone.get_by_text("Done, at")).to_be_visible()
    phone.goto(summary)
    expect(phone.get_by_text("The call ends at the next close")).to_be_visible()


def test_a_programs_rankings_leave_room_for_each_school_and_each_figure(cast, page_of):
    cast.join_program().order("buy", 900, "FALL")
    School.objects.update(name="Imaginary Falls Middle School")
    page = page_of(cast.go("10-14 10:00").ada, "rankings", cast.competition, viewport={"width": 360, "height": 640})

    card = page.locator(".card:has(.leaderboard)").bounding_box()
    figures = [cell.bounding_box() for cell in page.locator("td.num:visible").all()]
    assert max(figure["x"] + figure["width"] for figure in figures) <= card["x"] + card["width"]
    assert page.get_by_role("rowheader", name="Otters").bounding_box()["width"] > 140
    assert Axe().run(page, options=WCAG).response["violations"] == []
