"""A press means what was on the screen."""

import pytest
from playwright.sync_api import expect

from games.lessons import play
from games.rules import all_games
from tests.support.browser import PHONE, press
from tests.support.room import double_click, main_button, wait_until_still

every_game = pytest.mark.parametrize("slug", all_games())
every_game_with_a_shared_screen = pytest.mark.parametrize(
    "slug", [slug for slug, game in all_games().items() if not game.about.whole_class]
)
GAPS = (120, 350, 200, 280)  # milliseconds between the two clicks


class TestPresses:
    @every_game
    def test_a_double_click_plays_one_move_on_ones_own_board(self, room, slug):
        """The bots answer at once, so the next decision is drawn before the second click."""
        room.start(slug, bots=[1, 2], move_seconds=0)
        board = room.board(0)
        for clicks, gap in enumerate(GAPS, start=1):
            double_click(main_button(board), gap)
            assert len(room.moves(by="player")) == clicks
            expect(board.get_by_role("alert")).to_have_count(0)

    @every_game_with_a_shared_screen
    def test_a_double_click_never_plays_for_the_next_child(self, room, slug):
        screen = room.start_on_one_screen(slug, move_seconds=0).shared_screen(viewport=PHONE)
        for clicks, gap in enumerate(GAPS, start=1):
            if screen.locator(".hand-over").count():
                double_click(screen.get_by_role("button", name="I am"), gap)
                assert len(room.moves()) == clicks - 1
            holder = room.table.screen_seat

            double_click(main_button(screen), gap)
            assert len(room.moves()) == clicks
            assert room.moves()[-1][0] == holder
            assert room.table.screen_seat in (holder, None)

    def test_a_double_click_that_opens_a_sheet_presses_nothing_in_it(self, room):
        board = room.start("rate-board", bots=[1, 2], market="dice").board(0, viewport=PHONE)
        press(board, "Roll the dice")
        opener = board.locator("[popovertarget=share-2]").first
        opener.hover()
        # Wherever a screen's size puts the sheet, here its Buy button comes up under the pointer.
        opener.evaluate(
            """opener => {
                const box = opener.getBoundingClientRect();
                const buy = document.querySelector("#share-2 [value^=buy]");
                const place = { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` };
                Object.assign(buy.style, { position: "fixed", height: `${box.height}px`, ...place });
            }"""
        )
        double_click(opener, 350)
        expect(board.locator("#share-2")).to_be_visible()
        assert room.moves(by="player") == [(0, "roll")]

    def test_a_click_as_the_timer_moves_does_not_play_the_next_decision(self, room):
        board = room.start("commodity-ring", bots=[1, 2], starter=1, move_seconds=15).board(0)
        board.evaluate(
            """document.addEventListener("drawn", () => document.querySelector(".dock [name=move]").click())"""
        )
        room.let_pass(15)
        room.catch_up(board)
        wait_until_still(board)
        assert room.moves(by="timer") == [(0, "play")]
        assert room.moves(by="player") == []

    def test_a_key_that_is_held_down_plays_one_move(self, room):
        board = room.start("futures-pit", bots=[1, 2], move_seconds=0).board(0)
        main_button(board).focus()
        for _ in range(6):
            board.keyboard.down("Enter")
            wait_until_still(board)
        assert len(room.moves(by="player")) == 1

    def test_a_move_pressed_offline_is_plainly_refused_and_never_sent(self, room):
        board = room.start("commodity-ring", starter=1).board(0)
        board.context.set_offline(True)
        main_button(board).click()
        expect(board.get_by_role("alert")).to_contain_text("You are offline, so that was not sent.")

        board.context.set_offline(False)
        expect(board.get_by_text("Reconnecting")).to_be_hidden()
        assert room.moves() == []
        main_button(board).click()
        expect(board.locator("#turn")).to_have_text("Waiting for Ben E")

    def test_not_you_asks_first(self, room):
        board = room.start("commodity-ring", starter=1).board(0)
        board.evaluate("() => { window.confirm = (question) => !(window.asked = question); }")
        press(board, "Not you?")
        assert board.evaluate("window.asked") == "Leave the game, and sign out?"
        play.stop(room.table.pk)
        expect(board.locator("#turn")).to_contain_text("Game over")
