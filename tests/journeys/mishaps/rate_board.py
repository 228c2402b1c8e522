from playwright.sync_api import expect

from games.engine.moves import move
from tests.support.room import SMALL_PHONE, is_wholly_in_view, wait_until_still

ADA = 0
CLEO = 2


def cleo_is_trading(room):
    room.start("rate-board", market="dice")
    room.play(CLEO, move("roll"))


class TestRateBoard:
    def test_enter_in_the_box_for_units_buys_nothing(self, room):
        cleo_is_trading(room)
        page = room.board(CLEO)
        page.locator(".share-4 .balloon").click()
        wait_until_still(page)
        sheet = page.locator("#share-4")
        sheet.get_by_role("textbox", name="Units").fill("3")
        page.keyboard.press("Enter")
        expect(sheet.get_by_role("button", name="Buy")).to_be_focused()

        # Had Enter bought, the share could not be traded again for another amount.
        sheet.get_by_role("button", name="More: Units").click()
        sheet.get_by_role("button", name="Buy").click()
        expect(page.locator(".latest")).to_contain_text("Cleo E bought 4 Moonhop")
        assert room.moves() == [(CLEO, "roll"), (CLEO, "buy")]

    def test_the_maker_of_an_offer_is_told_that_it_was_declined(self, room):
        cleo_is_trading(room)
        room.play(CLEO, move("buy", share=1, n=2))
        cleo = room.board(CLEO, viewport=SMALL_PHONE)
        cleo.get_by_role("button", name="Offer a deal").click()
        cleo.get_by_label("I want to").select_option("sell")
        cleo.get_by_label("Dollars each").fill("$1,200")
        cleo.get_by_role("button", name="Send").click()
        expect(cleo.locator(".offer")).to_contain_text("Cleo E sells Ada E 1 Puddle Boats at $1,200 each.")

        ada = room.board(ADA, viewport=SMALL_PHONE)
        ada.get_by_role("button", name="Decline").click()
        expect(ada.locator(".offer")).to_have_count(0)
        room.catch_up(cleo)
        expect(cleo.locator(".for-me")).to_have_text("Ada E declined your offer.")
        assert is_wholly_in_view(cleo.locator(".for-me"))
        assert is_wholly_in_view(cleo.get_by_role("button", name="End turn"))

    def test_a_hand_stays_as_it_was_picked_when_the_partner_shows_first(self, room):
        room.start("rate-board")
        room.play(CLEO, move("choose_partner", partner=ADA))
        page = room.board(ADA, viewport=SMALL_PHONE)
        page.get_by_role("radio", name="4").check()
        page.get_by_role("radio", name="Palm down").check()
        room.play(CLEO, move("show", fingers=3, palm="down"))
        room.catch_up(page)

        show = page.get_by_role("button", name="Show", exact=True)
        assert is_wholly_in_view(show)
        show.click()
        expect(page.locator(".shown p")).to_have_text(["Down Both palms down", "Share 7 3 + 4 = 7"])
