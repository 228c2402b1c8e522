"""Long Run's projector and debrief, in a browser."""

from playwright.sync_api import expect

from games.rules.long_run.bots import ALL_SAVINGS, INDEX_FUND
from tests.support.looking_back import long_run, made_up_years, play_turns
from tests.support.room import SMALL_PHONE

PROJECTORS = [{"width": 1366, "height": 768}, {"width": 1920, "height": 1080}]
SPILLING = """() => [document.documentElement, ...document.querySelectorAll(".banner, .panel")]
    .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.className || "the page")"""


def test_the_projector_never_scrolls_and_the_debrief_fits_a_phone(cast, page_of):
    lesson = long_run(cast, more_students=2, history=made_up_years(12, -31))
    projector = page_of(cast.teacher, "room", lesson)
    for turns, shown in [(0, "20 years ahead"), (1, "Stocks fall 31%"), (2, "Year 12 of 20"), (9, "1901 to 1920")]:
        play_turns(lesson, [ALL_SAVINGS, *[INDEX_FUND] * 4], turns)
        projector.evaluate("dispatchEvent(new Event('online'))")
        expect(projector.locator(".room")).to_contain_text(shown)
        projector.evaluate("document.getAnimations().forEach((animation) => animation.cancel())")
        for size in PROJECTORS:
            projector.set_viewport_size(size)
            assert projector.evaluate(SPILLING) == []

    phone = page_of(cast.ada, "table_debrief", lesson, 1, viewport=SMALL_PHONE)
    expect(phone.locator("#costly")).to_contain_text("Savings")
    assert phone.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
