"""A lesson in real browsers, on a server inside the test, so that the test can set up a position and move the clock.

That server has no streams and runs no timers. Pages ask for changes every two seconds, or at once with `catch_up`.
"""

from datetime import timedelta
from random import Random

from axe_playwright_python.sync_playwright import Axe
from django.db.models import F
from playwright.sync_api import expect

from games.engine import simulation
from games.engine.moves import move
from games.lessons import play, running, seating, timers
from games.lessons.locking import locked_table
from games.lessons.models import Lesson, Logged, Table
from games.pages import own_boards
from games.pages.live import version_of
from tests.support.browser import WCAG
from tests.support.lessons import game_at, seat_at, seated_lesson, table_of

MOST_MOVES = 3000
SMALL_PHONE = {"width": 360, "height": 640}


class Room:
    def __init__(self, cast, page_of):
        self.cast = cast
        self.page_of = page_of
        self.students = [cast.ada, cast.ben, cast.cleo]
        self.lesson = None

    def start(self, game, bots=(), **options):
        """Ada, Ben and Cleo have seats 0 to 2. Bots take the seats given, of 0 to 3, and move at once."""
        self.lesson = seated_lesson(self.cast, game, **options)
        Lesson.objects.filter(pk=self.lesson.pk).update(quick_bots=True)
        for index in bots:
            seating.set_bot(self.lesson, seat_at(self.lesson, index), bot=True)
        running.start(self.lesson)
        return self

    def start_on_one_screen(self, game, names=("Red", "Blue", "Green"), **options):
        self.lesson = running.create(self.cast.teacher, game, options, None)
        seating.add_table(self.lesson, names)
        self.lesson.tables.update(seed="the same dice each time")
        running.start(self.lesson)
        return self

    # Pages

    def board(self, seat, **options):
        return self.page_of(self.students[seat], "own_board", self.lesson, **options)

    def console(self, **options):
        return self.page_of(self.cast.teacher, "console", self.lesson, **options)

    def shared_screen(self, **options):
        return self.page_of(self.cast.teacher, "shared_screen", self.lesson, 1, **options)

    def projector(self, **options):
        return self.page_of(self.cast.teacher, "projected_table", self.lesson, 1, **options)

    def catch_up(self, page):
        """Have a board ask for changes now, and wait until it shows them."""
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.locator("#live")).to_have_attribute("data-version", self.version_for(page))

    def version_for(self, page):
        """At a whole class's table, each seat's board has a version of its own."""
        if not self.lesson.about.whole_class:
            return version_of(self.table)
        seat = page.locator(".table-top").get_attribute("data-viewer").partition(".")[2]
        return own_boards.version_for(int(seat), self.table, self.game)

    # The game

    @property
    def table(self):
        return table_of(self.lesson)

    @property
    def game(self):
        return game_at(self.lesson)

    def moves(self, by=None):
        """Each logged move's seat and name."""
        log = self.table.log.filter(by=by) if by else self.table.log
        return list(log.values_list("seat", "name"))

    def play(self, seat, wanted):
        with locked_table(self.table.pk) as locked:
            locked.play(seat, wanted, Logged.By.PLAYER)

    def offer_a_loan(self, by, to):
        [offering] = [choice for choice in self.game.legal(by) if choice.name == "offer_loan"]
        terms = {"side": "lend", "principal": 10, "repayment": 11, "due": offering.values["due"][0]}
        self.play(by, move("offer_loan", to=to, **terms))

    def call_time(self):
        play.call_time(self.table.pk)

    def play_until(self, is_reached, seed=1):
        """The game's own bot plays every seat, until the game is one that `is_reached`."""
        random = Random(seed)
        with locked_table(self.table.pk) as locked:
            while not is_reached(locked.game):
                assert not locked.game.over
                assert len(locked.new_moves) < MOST_MOVES
                seat = locked.game.prompted()[0]
                locked.play(seat, simulation.bot(locked.game, seat, random), Logged.By.BOT)
        return self

    def let_pass(self, seconds):
        """Move the table's timers on, as if that long had gone by, and do what is then due."""
        while seconds > 0:
            step = timedelta(seconds=min(seconds, 2))  # A longer one could be taken for an outage.
            seconds -= 2
            earlier = {name: F(name) - step for name in ("step_at", "screen_turn_at", "due_at")}
            Table.objects.filter(lesson=self.lesson).update(**earlier)
            timers.run_timers()


def main_button(page):
    """The one that takes the game on, with the fields as they are drawn."""
    buttons = page.locator(".dock button[name=move]:visible")
    buttons.first.wait_for()
    primary = buttons.and_(page.locator(".primary"))
    return (primary if primary.count() else buttons).first


def double_click(button, apart=200):
    """Two clicks on one spot, that many milliseconds apart, whatever is drawn there in between."""
    button.hover()
    expect(button).to_be_enabled()
    page = button.page
    box = button.bounding_box()
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}

    # Each event says when it was made, as a real mouse's does. So a busy computer cannot stretch the gap.
    mouse = page.context.new_cdp_session(page)
    first_at = page.evaluate("Date.now()") / 1000
    for count, at in enumerate([first_at, first_at + apart / 1000], start=1):
        page.wait_for_function("at => Date.now() >= 1000 * at", arg=at, polling=5)
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send("Input.dispatchMouseEvent", {"type": kind, "clickCount": count, "timestamp": at, **middle})
    wait_until_still(page)


def wait_until_still(page):
    """Until every press has had its answer, and the page takes presses again."""
    expect(page.locator("#live [aria-disabled=true], #live [aria-busy=true]")).to_have_count(0)


def is_wholly_in_view(element):
    """It needs no scrolling to, and nothing covers its middle."""
    return element.evaluate(
        """element => {
            const box = element.getBoundingClientRect();
            const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            const fits = box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
            return fits && element.contains(onTop);
        }"""
    )


def violations(page):
    """What axe finds, once nothing is fading in or out."""
    wait_until_still(page)
    expect(page.locator("#effects > *")).to_have_count(0)
    page.wait_for_function(
        """() => document.getAnimations().every(
            (animation) => animation.playState !== "running" || animation.effect.getTiming().iterations === Infinity
        )"""
    )
    found = Axe().run(page, options=WCAG).response["violations"]
    return {violation["id"]: violation["nodes"][0]["html"][:150] for violation in found}
