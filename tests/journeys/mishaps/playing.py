"""Each game on a phone, from its first tip to its end, and what the frame shows of each move."""

import pytest
from playwright.sync_api import expect

from games.rules import all_games
from tests.support.browser import fits_the_screen, press
from tests.support.room import SMALL_PHONE, is_wholly_in_view, main_button, wait_until_still

every_game = pytest.mark.parametrize("slug", all_games())
MOST_TABS = 40
MOST_DECISIONS = 60
RECORD_MOTION = """
    window.moved = [];
    document.addEventListener("drawn", () => {
        const running = document.getAnimations().filter((animation) => animation.playState === "running");
        window.moved.push(...running.map((animation) => animation.effect.target.getAttribute("class")));
    });
"""


def tab_to(button):
    for _ in range(MOST_TABS):
        if button.evaluate("button => button === document.activeElement"):
            return
        button.page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {button.inner_text()!r}")


def check_that_one_screen_holds_the_turn(board):
    for part in (board.locator("#turn"), board.locator(".purse [data-figure]"), main_button(board)):
        assert is_wholly_in_view(part), part.inner_text()
    assert fits_the_screen(board)


class TestPlaying:
    @every_game
    def test_a_game_is_finished_by_keyboard_with_each_turn_on_one_phone_screen(self, room, slug):
        others = [1, 2] if all_games()[slug].about.whole_class else [1, 2, 3]  # A class has no empty fourth seat.
        board = room.start(slug, bots=others, move_seconds=0).board(0, viewport=SMALL_PHONE)
        for decision in range(MOST_DECISIONS):
            if decision == 4:
                room.call_time()
                room.catch_up(board)
            wait_until_still(board)
            if room.table.over:
                break
            check_that_one_screen_holds_the_turn(board)
            tab_to(main_button(board))
            board.keyboard.press("Enter")
            wait_until_still(board)
            assert len(room.moves(by="player")) == decision + 1, board.locator("#refusal").text_content()
        expect(board.locator("#turn")).to_contain_text("Game over")
        assert is_wholly_in_view(board.get_by_role("link", name="What happened?"))

    def test_an_offer_and_an_error_are_on_that_screen_too(self, room):
        room.start("venture")
        board = room.board(0, viewport=SMALL_PHONE)
        room.offer_a_loan(by=1, to=0)
        room.catch_up(board)
        check_that_one_screen_holds_the_turn(board)
        assert is_wholly_in_view(board.locator(".offer p"))
        assert is_wholly_in_view(board.get_by_role("button", name="Accept"))

        board.context.set_offline(True)
        press(board, "Accept")
        expect(board.get_by_role("alert")).to_be_in_viewport(ratio=1)
        check_that_one_screen_holds_the_turn(board)

    def test_a_tip_is_shown_until_its_decision_has_been_played(self, room):
        board = room.start("commodity-ring", bots=[1, 2], starter=1).board(0)
        about = room.lesson.about
        tips = board.locator("[data-tip]:visible")
        expect(tips).to_have_text([about.goal, about.guide[room.game.tip(0)]])
        main_button(board).click()
        wait_until_still(board)
        board.reload()
        expect(tips).to_have_text([about.guide[room.game.tip(0)]])

        press(board, "Hide tips")
        board.reload()
        expect(board.locator(".tips")).to_be_hidden()

        press(board, "How to play")
        press(board, "Show the tips again")
        expect(board.locator(".tips")).to_be_visible()

    @pytest.mark.parametrize("motion", ["no-preference", "reduce"])
    def test_the_dice_roll_unless_less_motion_is_asked_for(self, room, motion):
        board = room.start("rate-board", bots=[1, 2], market="dice").board(0, reduced_motion=motion)
        board.evaluate(RECORD_MOTION)
        press(board, "Roll the dice")
        expect(board.get_by_role("button", name="End turn")).to_be_visible()
        moved = board.evaluate("window.moved")
        assert moved == [] if motion == "reduce" else "die" in moved

    def test_sound_is_off_until_it_is_turned_on(self, room):
        board = room.start("commodity-ring", bots=[1, 2], starter=1).board(0)
        board.evaluate("() => { window.notes = 0; OscillatorNode.prototype.start = () => window.notes++; }")
        board.evaluate("() => { OscillatorNode.prototype.stop = () => {}; }")
        main_button(board).click()
        wait_until_still(board)
        assert board.evaluate("window.notes") == 0

        press(board, "How to play")
        board.get_by_label("Sound").check()
        assert board.evaluate("window.notes") > 0
