"""On the console, a press means what was on the screen, and a redraw leaves alone what is being typed."""

from playwright.sync_api import expect

from games.lessons import running, seating
from tests.support.browser import press
from tests.support.lessons import seat_at
from tests.support.room import double_click, wait_until_still

GAPS = (120, 350)  # milliseconds between the two clicks


def button(page, name):
    return page.get_by_role("button", name=name).first


def open_table(console):
    console.locator("#more-1 summary").click()
    return console


def play_a_move(room):
    game = room.game
    seat = game.waiting()[0]
    room.play(seat, game.default(seat))


def wait_for_turn_of(console, name):
    expect(console.locator(".to-move .seat-name")).to_have_text(name)


class TestConsole:
    def test_a_double_click_pauses_resumes_or_skips_once(self, room):
        console = room.start("commodity-ring", starter=1, move_seconds=0).console()
        for clicks, gap in enumerate(GAPS, start=1):
            double_click(button(console, "Pause"), gap)
            room.lesson.refresh_from_db()
            assert not room.lesson.running
            double_click(button(console, "Resume"), gap)
            room.lesson.refresh_from_db()
            assert room.lesson.running

            double_click(button(console, "Skip"), gap)
            assert len(room.moves()) == clicks
        expect(console.get_by_role("alert")).to_have_count(0)

    def test_a_double_click_undoes_or_redoes_one_move_and_the_table_is_told(self, room):
        room.start("commodity-ring", starter=1, move_seconds=0)
        for _ in range(3):
            play_a_move(room)
        played = room.moves()
        board = room.board(0)
        console = open_table(room.console())

        for left, gap in zip((2, 1), GAPS, strict=True):
            double_click(button(console, f"Undo move {left + 1}"), gap)
            assert room.moves() == played[:left]
        room.catch_up(board)
        expect(board.locator("#teachers-notice")).to_have_text("Your teacher took back Ben E's move.")

        for left, gap in zip((2, 3), GAPS, strict=True):
            double_click(button(console, f"Redo move {left}"), gap)
            assert room.moves() == played[:left]

    def test_a_double_click_calls_the_last_round_or_adds_a_bot_and_no_more(self, room):
        console = open_table(room.start("commodity-ring", starter=1, move_seconds=0).console())
        questions = []
        console.on("dialog", lambda dialog: questions.append(dialog.message))
        for gap in GAPS:
            double_click(button(console, "Last round"), gap)
            assert room.moves() == [(None, "call_time")]
            double_click(button(console, "Take back last round"), gap)
            assert room.moves() == []

            double_click(button(console, "Add bot for Cleo"), gap)
            assert seat_at(room.lesson, 2).bot
            double_click(button(console, "Remove bot for Cleo"), gap)
            assert not seat_at(room.lesson, 2).bot
        assert questions == ["Make this the last round at table 1?"] * 2

    def test_no_game_ends_when_the_teacher_says_no(self, room):
        console = open_table(room.start("commodity-ring", move_seconds=0).console())
        console.evaluate("window.asked = 0; window.confirm = () => { window.asked += 1; return false; }; undefined")
        for name in ("Stop now", "Last round", "Call time"):
            button(console, name).click()
        wait_until_still(console)
        assert console.evaluate("window.asked") == 3
        assert room.moves() == []

    def test_redraws_and_a_pause_keep_a_half_typed_bell_the_choices_and_the_scroll(self, room):
        room.start("commodity-ring", starter=1, move_seconds=0)
        for number in range(2, 10):
            seating.add_table(room.lesson, ["Red", "Blue"])
            running.start_table(room.lesson, number)
        console = open_table(room.console(viewport={"width": 1366, "height": 635}, locale="en-US"))
        student = console.get_by_label("Student", exact=True)
        student.select_option(label="Ben E (table 1)")
        console.get_by_label("New seat").select_option(label="Table 3: take the place of Blue")
        bell = console.get_by_label("The bell rings at")
        bell.press_sequentially("114")

        console.evaluate("scrollTo(0, 150)")
        play_a_move(room)
        wait_for_turn_of(console, ["Ben E", *["Red"] * 8])
        running.pause(room.lesson)
        expect(console.get_by_role("heading", name="Period 1: paused")).to_be_attached()
        assert console.evaluate("scrollY") == 150
        console.keyboard.type("5")

        running.start(room.lesson)
        press(console, "Pause")
        expect(button(console, "Resume")).to_be_enabled()
        bell.focus()
        console.keyboard.press("ArrowRight")
        console.keyboard.press("ArrowRight")
        console.keyboard.type("A")
        expect(bell).to_have_value("11:45")
        expect(student.locator(":checked")).to_have_text("Ben E (table 1)")
        expect(console.get_by_label("New seat").locator(":checked")).to_have_text("Table 3: take the place of Blue")
        expect(button(console, "Undo move 1 by Ada E")).to_be_visible()
