from playwright.sync_api import expect

from games.lessons import running
from tests.support.browser import fits_the_screen, press
from tests.support.looking_back import made_up_years
from tests.support.room import SMALL_PHONE, is_wholly_in_view, main_button, violations, wait_until_still


def button_of(page, investment, label):
    return page.get_by_role("group", name=investment).get_by_role("button", name=label)


def split_on(page):
    return [int(percent) for percent in page.locator("#split input").evaluate_all("all => all.map(box => box.value)")]


class TestLongRun:
    def test_the_first_turn_fits_a_phone_and_its_split_outlasts_a_pause_and_a_reload(self, room):
        page = room.start("long-run", move_seconds=0).board(0, viewport=SMALL_PHONE)
        for part in [*page.locator("#split li").all(), page.locator(".opening"), main_button(page)]:
            assert is_wholly_in_view(part), part.inner_text()

        for _ in range(3):
            button_of(page, "Index fund", "More").click()
        summary = page.locator("#split-summary")
        expect(summary).to_have_text("Not sent yet: Savings 70% · Index fund 30%")

        running.pause(room.lesson)
        room.catch_up(page)
        expect(page.locator("#turn")).to_have_text("Paused")
        running.start(room.lesson)
        room.catch_up(page)
        expect(summary).to_have_text("Not sent yet: Savings 70% · Index fund 30%")

        with page.expect_response(lambda reply: "typed-savings=45" in (reply.request.post_data or "")):
            page.get_by_role("textbox", name="Savings").fill("45")
        page.reload()
        assert split_on(page) == [45, 55]
        main_button(page).click()
        expect(page.locator(".sent")).to_contain_text("Savings 45% · Index fund 55%")

    def test_eight_investments_and_an_offer_are_played_on_a_phone(self, room):
        room.start("long-run", bots=[1, 2], move_seconds=0, accounts="full")
        room.play_until(lambda game: game.round > 7 and game.pitch)
        page = room.board(0, viewport=SMALL_PHONE, reduced_motion="reduce")
        assert fits_the_screen(page)
        assert violations(page) == {}
        page.get_by_role("radio", name="25%").check()
        press(page, "Change")
        expect(page.locator("#split h3")).to_be_in_viewport()

        # More than the whole is said at once, and then refused.
        boxes = page.locator("#split input")
        boxes.nth(1).fill("0")
        boxes.nth(2).fill("130")
        expect(page.locator("#split-summary")).to_have_text("That makes 130%. Take away 30.")
        main_button(page).click()
        expect(page.get_by_role("alert")).to_contain_text("from 0 to 100")
        wait_until_still(page)

        # Typing, buttons and arrow keys keep the total. They use Savings first, and then the largest share.
        boxes.nth(2).fill("100")
        boxes.nth(1).fill("60")
        boxes.nth(1).press("Enter")
        assert split_on(page) == [0, 60, 40, 0, 0, 0, 0, 0]
        button_of(page, "Star fund", "More").click()
        assert split_on(page) == [0, 50, 40, 10, 0, 0, 0, 0]
        boxes.nth(2).press("ArrowDown")
        assert split_on(page) == [10, 50, 30, 10, 0, 0, 0, 0]
        boxes.nth(7).press("ArrowUp")
        assert split_on(page) == [0, 50, 30, 10, 0, 0, 0, 10]

        page.get_by_label("The money that you already hold").select_option("all")
        extras = "Put 25% in the offer · Move all that you hold · 50% to retirement"
        expect(page.locator("#extras-summary")).to_have_text(extras)
        main_button(page).click()
        expect(page.locator(".bulletin.offer")).to_be_attached()
        sent = room.table.log.get(by="player").args
        assert (sent["index"], sent["company4"], sent["offer"], sent["sell"]) == (50, 10, 25, "all")

        # The split stands, but a sale is made once. The next turn starts at its news.
        assert split_on(page) == [0, 50, 30, 10, 0, 0, 0, 10]
        expect(page.get_by_label("The money that you already hold")).to_have_value("none")
        assert page.locator(".scene").evaluate("scene => scene.scrollTop") == 0
        expect(page.locator("#this-turn")).to_be_focused()

    def test_a_phone_shows_the_choices_of_the_first_two_turns_without_scrolling(self, room):
        room.start("long-run", bots=[1, 2], move_seconds=0, accounts="full", years="20", history=made_up_years(5))
        page = room.board(0, viewport=SMALL_PHONE, reduced_motion="reduce")
        for part in page.locator(".investments :is(p, .dial)").all():
            expect(part).to_be_in_viewport(ratio=1)
        main_button(page).click()
        expect(page.locator(".opened")).to_be_in_viewport(ratio=1)

    def test_a_split_that_was_never_sent_is_not_played_and_the_next_turn_says_so(self, room):
        page = room.start("long-run", move_seconds=15).board(0)
        button_of(page, "Index fund", "More").click()
        room.let_pass(15)
        room.catch_up(page)
        assert room.game.view(0)["own"].plan.split[:2] == (100, 0)
        expect(page.locator("#too-late")).to_be_visible()
        expect(page.locator("#split-summary")).to_have_text("Not sent yet: Savings 90% · Index fund 10%")

        main_button(page).click()
        expect(page.locator(".sent")).to_be_visible()
        room.let_pass(15)
        room.catch_up(page)
        expect(page.locator("#split-summary")).to_have_text("Savings 90% · Index fund 10%")
        expect(page.locator("#too-late")).to_be_hidden()
