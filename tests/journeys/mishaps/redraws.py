"""A redraw never touches what is being typed, and a shared screen takes turns."""

from playwright.sync_api import expect

from games.lessons import running
from tests.support.browser import press
from tests.support.lessons import reseat, seat_at
from tests.support.room import SMALL_PHONE, main_button, wait_until_still


def is_investing(game):
    return any(choice.name == "allocate" for choice in game.legal(0))


def amounts(page):
    return page.locator("input[form=moves][data-part]")


class TestRedraws:
    def test_typing_the_caret_and_the_scroll_outlast_other_seats_moves(self, room):
        board = room.start("holding").play_until(is_investing).board(0, viewport=SMALL_PHONE)
        field = amounts(board).first
        field.fill("")
        field.press_sequentially("14")
        field.press("ArrowLeft")
        scrolled = board.locator(".scene").evaluate("scene => (scene.scrollTop = 30, scene.scrollTop)")
        assert scrolled > 0

        room.play(1, room.game.default(1))
        room.catch_up(board)
        assert board.locator(".scene").evaluate("scene => scene.scrollTop") == scrolled
        board.keyboard.type("0")
        expect(field).to_have_value("104")

    def test_a_redraw_that_waits_its_turn_and_then_fails_is_no_script_error(self, room):
        board = room.start("commodity-ring").board(0)
        held = []
        board.route("**/play/?version=*", lambda route: held.append(route))
        for _ in range(2):
            board.evaluate("dispatchEvent(new Event('online'))")
            board.wait_for_timeout(100)
        board.context.set_offline(True)
        board.unroute("**/play/?version=*")
        expect(board.get_by_text("Reconnecting")).to_be_visible()
        board.wait_for_timeout(300)
        assert held

    def test_typing_outlasts_a_pause(self, room):
        board = room.start("holding").play_until(is_investing).board(0)
        with board.expect_response("**/draft/"):
            amounts(board).first.fill("7")
        running.pause(room.lesson)
        room.catch_up(board)
        running.start(room.lesson)
        room.catch_up(board)
        expect(amounts(board).first).to_have_value("7")

    def test_an_open_sheet_and_its_choices_outlast_other_seats_moves(self, room):
        room.start("rate-board", market="dice")
        room.play(2, room.game.default(2))
        board = room.board(2)
        press(board, "Offer a deal")
        board.locator("#deal [name=share]").select_option("3")
        board.locator("#deal [name=n]").fill("4")

        room.call_time()
        room.catch_up(board)
        expect(board.locator("#deal")).to_be_visible()
        expect(board.locator("#deal [name=share]")).to_have_value("3")
        expect(board.locator("#deal [name=n]")).to_have_value("4")
        expect(board.locator("#deal [name=n]")).to_be_focused()

    def test_a_half_written_deal_outlasts_a_pause(self, room):
        room.start("rate-board", market="dice")
        room.play(2, room.game.default(2))
        board = room.board(2)
        press(board, "Offer a deal")
        board.locator("#deal [name=share]").select_option("3")
        board.locator("#deal [name=n]").fill("4")

        running.pause(room.lesson)
        room.catch_up(board)
        running.start(room.lesson)
        room.catch_up(board)
        press(board, "Offer a deal")
        expect(board.locator("#deal [name=share]")).to_have_value("3")
        expect(board.locator("#deal [name=n]")).to_have_value("4")

    def test_teammates_see_each_others_typing_and_either_sends_all_of_it(self, room):
        room.start("holding").play_until(is_investing)
        reseat(room.lesson, room.cast.ben, seat_at(room.lesson, 0))
        adas = room.board(0)
        bens = room.board(1)
        amounts(adas).nth(0).fill("7")
        amounts(bens).nth(1).fill("$3k")
        expect(amounts(bens).nth(0)).to_have_value("7")
        expect(amounts(adas).nth(1)).to_have_value("3")

        adas.locator("[name=move][data-default]").click()
        wait_until_still(adas)
        staked = room.table.log.get(by="player").args.values()
        assert sorted(amount for amount in staked if amount) == [3, 7]

    def test_the_next_decision_starts_with_empty_fields(self, room):
        board = room.start("holding").play_until(is_investing).board(0)
        amounts(board).first.fill("7")
        room.play_until(lambda game: game.round == 2 and is_investing(game))
        room.catch_up(board)
        expect(amounts(board).first).to_have_value("")


class TestSharedScreen:
    def test_handing_over_hides_the_last_seats_typing_secrets_and_focus(self, room):
        screen = room.start_on_one_screen("holding").play_until(is_investing).shared_screen()
        press(screen, "I am Red")
        expect(screen.locator(".whose")).to_have_text("Red's screen")
        amounts(screen).first.fill("7")
        screen.locator("[name=move][data-default]").click()

        expect(screen.locator("#turn")).to_have_text("Pass to Blue")
        expect(screen.locator("#turn")).to_be_focused()
        expect(screen.locator("#live :is(input:visible, .for-me, .purse)")).to_have_count(0)
        assert screen.locator(".playfield").inner_text() == room.projector().locator(".playfield").inner_text()

        press(screen, "I am Blue")
        expect(screen.locator(".whose")).to_have_text("Blue's screen")
        expect(amounts(screen).first).to_have_value("")

    def test_four_children_each_get_the_whole_time(self, room):
        names = ["Red", "Blue", "Green", "Gold"]
        screen = room.start_on_one_screen("venture", names, move_seconds=300).shared_screen()
        for name in names:
            press(screen, f"I am {name}")
            expect(screen.locator("#turn")).to_have_text(f"{name}'s turn")
            room.let_pass(200)
            main_button(screen).click()
            wait_until_still(screen)
        assert room.moves(by="timer") == []
        assert [seat for seat, _ in room.moves()] == [0, 1, 2, 3]
