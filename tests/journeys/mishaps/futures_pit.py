"""Futures Pit: leaving a contract's sheet, voting to end, and running out of money."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.engine import simulation
from games.rules.futures_pit.balance import reckless
from games.rules.futures_pit.game import FuturesPit
from tests.support.browser import press
from tests.support.room import SMALL_PHONE, is_wholly_in_view, main_button, violations, wait_until_still

ADA = 0
WILD = {"starting_cash": 20_000, "volatility": 4, "contracts_per_landing": 5, "rounds": 20}


def adas_downfall():
    """A seed and its moves, in which Ada bets everything, gets a margin call and then goes bankrupt."""
    players = [reckless, simulation.bot, simulation.bot]
    for number in range(100):
        game = FuturesPit(len(players), WILD, f"downfall {number}")
        moves = []
        for played in simulation.moves_of(game, players, Random(1)):
            moves.append(played)
            if game.traders[ADA].margin_calls and game.solvent_seats() in ([1, 2], [2, 1]) and not game.over:
                return f"downfall {number}", moves
    pytest.fail("Ada never went bankrupt.")


def answer_questions(page, agree):
    page.evaluate(
        "agree => { window.asked = []; window.confirm = question => window.asked.push(question) && agree; }", agree
    )


class TestFuturesPit:
    def test_cancel_leaves_a_contracts_sheet_and_handing_back_says_what_it_pays(self, room):
        room.start("futures-pit", move_seconds=0)
        room.play_until(lambda game: game.phase == "turn" and game.active == ADA and game.traders[ADA].contracts)
        before = room.game
        position = before.view(ADA)["desk"].positions[0]
        board = room.board(ADA, viewport=SMALL_PHONE, reduced_motion="reduce")
        sheet = board.locator(":popover-open")

        press(board, position.commodity.name)
        expect(sheet).to_contain_text("Each of these uses your turn")
        expect(board.get_by_role("button", name="Close")).to_have_count(0)
        assert violations(board) == {}
        press(sheet, "Cancel")
        expect(sheet).to_have_count(0)
        wait_until_still(board)
        assert room.moves(by="player") == []

        press(board, position.commodity.name)
        press(sheet, f"Hand back 1 contract for ${position.commodity.deposit:,}")
        expect(board.locator(".purse [data-figure]")).to_have_text(
            f"${before.cash[ADA] + position.commodity.deposit:,}"
        )
        expect(sheet).to_have_count(0)
        assert room.moves(by="player") == [(ADA, "close")]

    def test_voting_to_end_asks_first(self, room):
        board = room.start("futures-pit", bots=[1, 2], move_seconds=0).board(ADA)
        answer_questions(board, agree=False)
        press(board, "Vote to end the game")
        wait_until_still(board)
        assert "It ends as soon as everyone agrees" in board.evaluate("window.asked[0]")
        assert (room.moves(by="player"), room.table.over) == ([], False)

        answer_questions(board, agree=True)
        press(board, "Vote to end the game")
        expect(board.locator("#turn")).to_contain_text("Game over")

    def test_a_reckless_seat_gets_a_margin_call_goes_bankrupt_and_comes_last(self, room):
        seed, moves = adas_downfall()
        room.start("futures-pit", move_seconds=0, **WILD).lesson.tables.update(seed=seed)
        first_call = [(seat, played.name) for seat, played in moves].index((ADA, "surrender"))
        for seat, played in moves[:first_call]:
            room.play(seat, played)

        ada = room.board(ADA, viewport=SMALL_PHONE, color_scheme="dark", reduced_motion="reduce")
        expect(ada.locator(".alarm")).to_contain_text("Margin call! Ada E must find")
        assert is_wholly_in_view(main_button(ada))
        assert violations(ada) == {}
        main_button(ada).click()
        wait_until_still(ada)
        assert room.game.traders[ADA].forced_sales == 1

        for seat, played in moves[first_call + 1 :]:
            room.play(seat, played)
        room.catch_up(ada)
        expect(ada.locator(".dock")).to_contain_text("You are bankrupt.")
        expect(ada.locator("button[name=move]")).to_have_count(0)
        assert violations(ada) == {}

        next_seat = room.game.active
        rival = room.board(next_seat)
        expect(rival.locator(".alarm")).to_contain_text("Ada E is out of the pit.")
        main_button(rival).click()
        wait_until_still(rival)
        room.play_until(lambda game: game.over)
        later_moves = room.moves()[len(moves) :]
        assert later_moves[0] == (next_seat, "roll")
        assert {seat for seat, _name in later_moves} == {1, 2}

        room.catch_up(ada)
        expect(ada.locator(".dock")).to_contain_text("You came 3rd.")
