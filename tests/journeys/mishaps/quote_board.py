"""What can go wrong at Quote Board in particular."""

from playwright.sync_api import expect

from games.engine.moves import move
from tests.support.room import SMALL_PHONE, is_wholly_in_view, main_button, wait_until_still

QUICK = {"start": "quick", "meeting_on_pass": True}


def is_about_to_roll_with_shares(game):
    return game.active == 0 and game.tip(0) == "sell"


def open_a_sale(page):
    page.locator(".dock").get_by_role("button", name="Sell").first.click()
    sheet = page.locator(":popover-open")
    expect(sheet.get_by_role("textbox", name="Shares to sell")).to_be_visible()
    return sheet


class TestQuoteBoard:
    def test_a_sale_opened_at_todays_price_is_shut_when_the_timer_rolls(self, room):
        room.start("quote-board", **QUICK).play_until(is_about_to_roll_with_shares)
        page = room.board(0)
        open_a_sale(page)
        room.play(0, move("roll"))
        room.catch_up(page)
        expect(page.locator(":popover-open")).to_have_count(0)

    def test_selling_every_share_shuts_the_sheet_and_leaves_the_roll(self, room):
        room.start("quote-board", **QUICK).play_until(is_about_to_roll_with_shares)
        stocks_held = len(room.game.players[0].holdings)
        page = room.board(0, viewport=SMALL_PHONE)
        open_a_sale(page).locator("[name=move]").click()
        expect(page.locator(".slip")).to_contain_text("Sold")
        assert len(room.game.players[0].holdings) == stocks_held - 1
        assert is_wholly_in_view(main_button(page))

    def test_going_back_to_work_does_nothing_until_it_is_confirmed(self, room):
        room.start("quote-board", **QUICK).play_until(lambda game: game.phase == "fee" and game.active < 3)
        seat = room.game.active
        page = room.board(seat)
        restart = page.get_by_role("button", name="Go back to work")

        page.evaluate("() => { window.confirm = () => false }")
        restart.click()
        wait_until_still(page)
        assert room.game.phase == "fee"

        page.evaluate("() => { window.confirm = () => true }")
        restart.click()
        expect(page.locator(".slip")).to_contain_text("Broke!")
        assert room.game.wealth(seat) == 0

    def test_a_roll_swings_the_needle_and_moves_a_pawn_that_a_phone_can_see(self, room):
        room.start("quote-board", **QUICK).play_until(is_about_to_roll_with_shares)
        page = room.board(0, viewport={"width": 390, "height": 740})
        page.get_by_role("button", name="Hide tips").click()
        page.evaluate("() => addEventListener('transitionrun', ({ target }) => target.dataset.hasMoved = 'yes')")
        main_button(page).click()
        expect(page.locator(".needle .pointer")).to_have_attribute("data-has-moved", "yes")
        expect(page.locator(".pawn.mine")).to_be_in_viewport(ratio=0.9)
        expect(page.locator(".loop")).to_be_in_viewport(ratio=0.99)
