"""A coordinator sorts out schools and teachers, and shows a ranking on a phone, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, fill, fits_the_screen, press, sign_in, table_rows

PASSWORD = "chalk dust 42"
SET_UP = f"""
import json
from tests.support.cast import Cast
from smg.oversight.programs import membership

cast = Cast()
cast.join_program(owner=cast.coordinator)
cast.coordinator.set_password({PASSWORD!r})
cast.coordinator.save()
membership.join(cast.other_teacher, cast.program.code, "Exampel High")
cast.competition.teams.filter(name="Otters").update(name="The Magnificent Otters")
cast.go("10-05 10:00").order("buy", 100, "RISE")
cast.go("10-06 20:00")
print(json.dumps([cast.program.pk, cast.competition.pk]))
"""


@pytest.fixture
def coordinator(site, new_page):
    """At the program's page, with the address of its competition."""
    program, competition = json.loads(site.python(SET_UP))
    page = sign_in(new_page(site.start().url), "coordinator", PASSWORD)
    page.goto(f"{site.url}/programs/{program}/")
    return page, f"{site.url}/competitions/{competition}/"


def test_placing_merging_and_refusing(coordinator):
    page, _ = coordinator
    program = page.url
    press(page, "2 teachers")
    page.get_by_role("checkbox", name="other").check()
    fill(page, {"Set school": "Exmple High"})
    page.get_by_label("Set school").press("Enter")
    expect(page.get_by_text("Teachers changed: 1.")).to_be_visible()
    assert table_rows(page)[0].startswith("other Exmple High Waiting")

    page.goto(program)
    press(page, "2 schools")
    press(page, "Exmple High")
    page.get_by_label("Merge it into").select_option(label="Example High (North)")
    press(page, "Preview the merge")
    press(page, "Merge them")
    expect(page.get_by_role("heading", name="1 school")).to_be_visible()

    page.goto(program)
    press(page, "North")
    fill(page, {"Name": "Upstate"})
    page.get_by_label("Name").press("Enter")
    press(page, "2 teachers")
    expect(page.get_by_role("cell", name="Upstate")).to_have_count(2)

    press(page, "Refuse other")
    press(page, "Refuse this teacher")
    expect(page.get_by_text("other is not in Example State now.")).to_be_visible()
    assert len(table_rows(page)) == 1


def test_the_projector_shows_whole_names_on_a_phone(coordinator):
    page, competition = coordinator
    page.set_viewport_size(PHONE)
    page.goto(f"{competition}rankings/")
    press(page, "Example High")
    press(page, "Show on the projector")
    expect(page.get_by_role("heading", level=1)).to_contain_text("School: Example High (North)")
    name = page.locator(".board strong")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    assert name.bounding_box()["width"] > PHONE["width"] / 2
    assert fits_the_screen(page)
