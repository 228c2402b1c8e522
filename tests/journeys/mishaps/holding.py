"""Holding: a blank is not an amount, no rule is a surprise, and a phone can be read."""

from playwright.sync_api import expect

from games.engine.moves import move
from tests.support.browser import PHONE, fill, fits_the_screen, press
from tests.support.room import SMALL_PHONE, is_wholly_in_view, wait_until_still

BROKEN_WORDS = """elements => elements.flatMap(element => {
    const text = element.firstChild;
    return [...text.data.matchAll(/[^\\s-]+/g)].filter(word => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const lines = [...range.getClientRects()];
        return lines.length > 1 || lines.some(line => line.right > element.closest("li").getBoundingClientRect().right);
    }).map(word => word[0]);
})"""


def stuck_company(game):
    """One of Ada's with a stake in it, if there is one."""
    firm = game.firms[0]
    return next((company for company in firm.companies if company in firm.stakes), None)


class TestHolding:
    def test_neither_a_blank_form_nor_enter_invests(self, room):
        board = room.start("holding", move_seconds=0).board(0, viewport=SMALL_PHONE)
        assert board.locator(".stall .name").evaluate_all(BROKEN_WORDS) == []
        assert fits_the_screen(board)

        press(board, "Invest these")
        expect(board.get_by_role("alert")).to_contain_text("Put an amount on at least one investment")
        board.get_by_role("textbox", name="Thousands in Farmland").fill("20000")
        expect(board.locator(".ask")).to_contain_text("$19900k too much. Amounts are in thousands", use_inner_text=True)
        board.get_by_role("textbox", name="Thousands in Farmland").fill("30")
        board.keyboard.press("Enter")
        expect(board.get_by_role("textbox", name="Thousands in Blue chips")).to_be_focused()
        press(board, "More: Thousands in Blue chips")
        expect(board.locator(".ask")).to_contain_text("$60k left to invest. Keep $1k", use_inner_text=True)
        assert room.moves() == []

        press(board, "Invest these")
        expect(board.locator(".ask")).to_contain_text("You invested $40k")
        assert room.game.sealed.own(0) == {"s2": 30, "s3": 10}

    def test_a_stray_press_makes_no_bid(self, room):
        room.start("holding", move_seconds=0).play_until(lambda game: game.phase == "lot" and 0 in game.waiting())
        board = room.board(0, viewport=PHONE)
        board.get_by_role("button", name="Bid", exact=True).click()
        expect(board.get_by_role("alert")).to_contain_text("Your bid ($k): Type a number here.")
        assert room.moves(by="player") == []

        press(board, "More: Your bid")
        board.get_by_role("button", name="Bid", exact=True).click()
        expect(board.locator(".ask")).to_contain_text(f"You bid ${room.game.lots[0].card.price}k")

    def test_passing_on_a_card_says_that_it_rules_out_a_bid(self, room):
        room.start("holding", move_seconds=0, presenter_privilege="on")
        room.play_until(lambda game: game.phase == "privilege")
        board = room.board(room.game.waiting()[0], viewport=SMALL_PHONE)
        assert is_wholly_in_view(board.get_by_text("If you pass, the others bid for it and you may not."))
        press(board, "Pass, and do not bid")
        expect(board.locator(".dock")).to_contain_text("You passed on it, so you may not bid.")

    def test_selling_a_company_says_that_its_stuck_stake_goes_too(self, room):
        room.start("holding", move_seconds=0, start_capital=500)
        room.play_until(lambda game: game.phase == "invest" and game.firms[0].companies)
        while not stuck_company(room.game):
            company = next(iter(room.game.firms[0].companies))
            room.play(0, move("allocate", **room.game.default(0).args | {company: 7}))
            room.play_until(lambda game: game.phase == "deals")
            if not stuck_company(room.game):
                room.play_until(lambda game: game.phase == "invest")

        ada = room.board(0, viewport=PHONE)
        press(ada, "Deal with Ben")
        sheet = ada.locator("#firm-1")
        sheet.get_by_label("with the $7k stuck in it").check()
        press(sheet, "Send the offer")
        expect(ada.get_by_role("alert")).to_contain_text("Capital to get ($k): Say what you want in return")
        fill(sheet, {"Capital to get": "5"})
        press(sheet, "Send the offer")
        wait_until_still(ada)

        ben = room.board(1, viewport=PHONE)
        expect(ben.locator(".offer")).to_contain_text("with the $7k stuck in it")
        press(ben, "Accept")
        expect(ben.locator(".for-me")).to_contain_text(["(with the $7k stuck in it) is now yours."])
        room.catch_up(ada)
        expect(ada.locator(".for-me")).to_contain_text(["(with the $7k stuck in it) now belongs to Ben"])
