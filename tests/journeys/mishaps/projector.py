"""The projector is worth watching."""

from playwright.sync_api import expect

from games.lessons import moments, play, running, seating
from tests.support.room import is_wholly_in_view, violations

SMALL_PROJECTOR = {"width": 1280, "height": 720}
NAMES = ["Red", "Blue", "Green", "Gold"]
WATCH_MOTION = """
window.slid = new Set();
const animate = Element.prototype.animate;
Element.prototype.animate = function (...details) {
    slid.add(this.dataset.glide);
    return animate.apply(this, details);
};
"""


def overflows(page):
    """Whatever needs scrolling to, or is cut off by its card."""
    return page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll(".race:not(.finished)")]
            .filter(box => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
            .map(box => box.innerText)"""
    )


class TestProjector:
    def test_ten_tables_race_on_one_screen_until_one_is_won(self, room):
        room.lesson = running.create(room.cast.teacher, "rate-board", {"market": "dice", "move_seconds": 0}, None)
        for _ in range(10):
            seating.add_table(room.lesson, NAMES)
        room.lesson.tables.filter(number=1).update(seed="the same dice each time")
        page = room.page_of(room.cast.teacher, "room", room.lesson, viewport=SMALL_PROJECTOR)
        page.evaluate(f"() => {{ {WATCH_MOTION} }}")
        table = page.locator(".race").first
        assert overflows(page) == []

        running.start(room.lesson)
        room.play_until(lambda game: game.round > 3 and len(moments.leaders_of(game)) == 1)
        [leader] = moments.leaders_of(room.game)
        expect(table.locator(".leads")).to_have_count(1)
        expect(table.locator(".leads")).to_contain_text(NAMES[leader])

        room.play_until(lambda game: len(moments.leaders_of(game)) == 1 and moments.leaders_of(game) != [leader])
        [overtaker] = moments.leaders_of(room.game)
        page.evaluate("slid.clear()")
        expect(table.locator(".leads")).to_contain_text(NAMES[overtaker])
        assert page.evaluate("[...slid]").count(f"1-{overtaker}") == 1

        running.call_time(room.lesson)
        expect(page.locator(".banner")).to_contain_text("Last round!")
        running.pause(room.lesson)
        expect(page.locator(".banner")).to_contain_text("Paused")
        assert is_wholly_in_view(page.get_by_text(room.lesson.code))

        play.stop(room.table.pk)
        winner = f"Bot for {NAMES[overtaker]}"  # A bot made every move.
        expect(table.locator(".winner")).to_contain_text(winner)
        expect(page.locator(".headlines li").first).to_have_text(f"Table 1 {winner} won!")
        assert overflows(page) == []

        confetti = "getComputedStyle(document.querySelector('.confetti')).animationName"
        assert page.evaluate(confetti) != "none"
        for color_scheme in ("light", "dark"):
            page.emulate_media(color_scheme=color_scheme, reduced_motion="reduce")
            assert page.evaluate(confetti) == "none"
            assert violations(page) == {}
