"""A teacher with a workbook in another language says which sheet and which columns hold the class."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from accounts.models import Classroom
from accounts.spreadsheets import XLSX
from tests.support.browser import PHONE, WCAG, fill, fits_the_screen, press
from tests.support.rosters import UNKNOWN_HEADINGS, book_of, saved

ROWS = [line.split(",") for line in UNKNOWN_HEADINGS.splitlines()]
PARTS = ["School ID", "Last name", "First name", "Team"]


@pytest.mark.parametrize("scripts", [True, False])
def test_choosing_a_sheet_and_its_columns_on_a_phone(cast, slow_page, scripts):
    page = slow_page(cast.teacher, "new_class", viewport=PHONE, java_script_enabled=scripts)

    def arrives_at(heading):
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        if scripts:  # The checks are scripts themselves.
            assert fits_the_screen(page)
            assert Axe().run(page, options=WCAG).response["violations"] == []

    book = saved(book_of(Morning=ROWS, Afternoon=ROWS))
    fill(page, {"Class name": "Period 9"})
    page.get_by_label("Or upload").set_input_files({"name": "classes.xlsx", "mimeType": XLSX, "buffer": book})
    press(page, "Preview")

    arrives_at("Which sheet")
    page.get_by_label("Afternoon").check()
    press(page, "Preview")

    arrives_at("Which column is which?")
    page.get_by_label("Which line has the headings?").select_option("1")
    for number, part in enumerate(PARTS, 1):
        page.get_by_label(f"Column {number}").select_option(label=part)
    press(page, "Preview")

    arrives_at("Check the list")
    expect(page.get_by_text("600101")).to_be_visible()
    press(page, "Change columns")

    arrives_at("Which column is which?")
    page.get_by_label("Column 4: Joukkue").select_option(label="Not used")
    press(page, "Preview")

    arrives_at("Check the list")
    press(page, "Import")
    expect(page.get_by_text("Students added: 2")).to_be_visible()
    students = Classroom.objects.get(name="Period 9").students.order_by("pk")
    assert list(students.values_list("first", "last", "sis_id", "group")) == [
        ("Ada", "Example", "600101", None),
        ("Ben", "Sample", "600102", None),
    ]
