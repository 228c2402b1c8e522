from playwright.sync_api import expect

from tests.support.room import SMALL_PHONE, is_wholly_in_view, wait_until_still


class TestCommodityRing:
    def test_a_move_picked_on_the_ring_is_played_and_the_next_turn_starts_afresh(self, room):
        room.start("commodity-ring", bots=[1, 2], starter=1)
        page = room.board(0, viewport=SMALL_PHONE)
        # While a tip shows, the baskets give the scores, as the row of them would be cut off.
        expect(page.locator(".tips")).to_be_visible()
        expect(page.locator(".seats")).to_be_hidden()
        page.get_by_role("button", name="Hide tips").click()
        expect(page.locator(".seats")).to_be_visible()

        page.locator(".ring [for=landing-3]").click()
        expect(page.locator(".pile .glow:visible")).to_have_count(2)

        keep = page.get_by_role("button", name="Keep").first
        assert is_wholly_in_view(keep)
        keep.click()

        expect(page.locator(".basket.own .crop")).to_have_count(1)
        wait_until_still(page)
        assert room.table.log.first().args == {"distance": 3, "keep": "ahead"}
        expect(page.get_by_role("radio", name="Move 1")).to_be_checked()

    def test_a_match_between_teams_shows_banked_points_and_the_losers_come_second(self, room):
        room.start("commodity-ring", bots=[3], starter=1).play_until(lambda game: game.game_number == 2)
        banked = room.game.banked_points
        page = room.board(0)
        expect(page.locator(".basket.own")).to_contain_text("You and Cleo E")
        expect(page.locator(".worth")).to_have_text([f"{points} banked + 0 in hand" for points in banked])

        room.play_until(lambda game: game.over)
        loser = room.game.places().index(2)
        expect(room.board(loser).locator(".game-over")).to_contain_text("You came 2nd.")
