"""Venture's worksheet keeps what is typed, and its vote asks first."""

import csv
from pathlib import Path

from playwright.sync_api import expect

from games.rules.venture.accounts import Account
from tests.support.browser import fill, fits_the_screen, press
from tests.support.lessons import seat_at
from tests.support.room import SMALL_PHONE, is_wholly_in_view, main_button, violations, wait_until_still

ADA, BEN = range(2)
ANSWER_NO = "() => { window.asked = []; window.confirm = (question) => !window.asked.push(question); }"


def at_the_worksheet(room):
    room.start("venture", bots=[2], months=1, accounting="worksheet", move_seconds=30)
    room.play_until(lambda game: game.phase == "worksheet")
    return room.board(ADA, viewport=SMALL_PHONE)


def right_answers(room):
    """Ada's, by the name of each blank."""
    books = room.game.owners[ADA].books
    answers = {"cash": books.balance(Account.CASH), **books.totals()._asdict()}
    for number, entry in enumerate(books.journal[-2:]):
        answers |= {f"debit{number}": entry.debit, f"credit{number}": entry.credit}
    return answers


def fill_in(board, answers):
    for name, answer in answers.items():
        if isinstance(answer, Account):
            board.locator(f"#sheet-{name}").select_option(label=str(answer.label))
        else:
            board.locator(f"#sheet-{name}").fill(f"−${-answer:,}" if answer < 0 else f"${answer:,}")


def numbers_in(board):
    values = board.locator(".worksheet :is(input, select)").evaluate_all("fields => fields.map(field => field.value)")
    return [value.replace("$", "").replace(",", "").replace("−", "-") for value in values]


def wait_for_draft(room, board, draft):
    for _ in range(400):
        if seat_at(room.lesson, ADA).draft == draft:
            break
        board.wait_for_timeout(50)
    assert seat_at(room.lesson, ADA).draft == draft


def exported_notes(room):
    console = room.console()
    press(console, "Debrief")
    with console.expect_download() as download:
        press(console, "CSV")
    rows = csv.DictReader(Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines())
    return {row["Name"]: row["Notes"] for row in rows}


class TestVenture:
    def test_nine_right_answers_outlast_decline_borrow_reload_and_the_timer(self, room):
        board = at_the_worksheet(room)
        answers = right_answers(room)
        assert answers.pop("liabilities") == 0  # so leaving it blank must not count as right
        del answers["equity"]
        fill_in(board, answers)
        typed = numbers_in(board)
        questions = board.locator(".worksheet").inner_text()

        room.offer_a_loan(by=BEN, to=ADA)
        room.catch_up(board)
        press(board, "Decline")
        expect(board.locator(".offer")).to_have_count(0)
        press(board, "Bank")
        press(board, "Borrow $5,000")
        expect(board.locator("#bank h3")).to_have_text("You owe the Bank $5,000")
        assert numbers_in(board) == typed

        wait_for_draft(room, board, answers)
        board.reload()
        assert (numbers_in(board), board.locator(".worksheet").inner_text()) == (typed, questions)

        room.let_pass(300)
        room.catch_up(board)
        press(board, "Books")
        expect(board.get_by_role("row", name="Total liabilities")).to_contain_text("Not answered")
        notes = exported_notes(room)
        assert (notes["Ada Example"], notes["Ben Example"]) == ("Worksheets: 9 of 11", "Worksheets: 0 of 11")

    def test_a_half_filled_worksheet_is_not_handed_in_by_accident(self, room):
        board = at_the_worksheet(room)
        board.evaluate(ANSWER_NO)
        assert violations(board) == {}
        fill(board, {"Total assets": "5"})
        board.keyboard.press("Enter")
        expect(board.get_by_label("Total liabilities")).to_be_focused()
        assert is_wholly_in_view(board.locator(".worksheet dt", has_text="Owner's capital"))
        assert is_wholly_in_view(main_button(board))
        assert fits_the_screen(board)

        press(board, "Hand in with blanks")
        assert board.evaluate("window.asked") == [
            "Some answers are still blank, and a blank is wrong. Hand it in anyway?"
        ]
        answers = right_answers(room)
        fill_in(board, answers)
        fill(board, {"Total income": "lots"})
        press(board, "Hand in")
        expect(board.get_by_role("alert")).to_have_text("Total income: That cannot be read as a whole number.")
        assert room.moves(by="player") == []

        fill(board, {"Total income": str(answers["income"]), "Total expenses": "-$3,000"})
        press(board, "Hand in")
        expect(board.locator(".for-me").last).to_contain_text("Your worksheet: 10 of 11.")
        assert room.table.log.get(by="player").args["expenses"] == -3000
        assert len(board.evaluate("window.asked")) == 1

    def test_a_typed_answer_counts_when_the_teacher_skips(self, room):
        room.start("venture", bots=[1, 2], own_cards="What part of 8 is 2, in percent? | 25 | A quarter.")
        board = room.play_until(lambda game: game.phase == "challenge").board(ADA)
        fill(board, {"Your answer": "25%"})
        board.keyboard.press("Enter")
        wait_for_draft(room, board, {"n": 25})
        assert room.moves(by="player") == []

        press(room.console(), "Skip Ada")
        expect(board.locator(".receipt")).to_contain_text("Won the Challenge")

    def test_voting_to_stop_asks_first(self, room):
        room.start("venture", bots=[1, 2], months=2, move_seconds=0)
        board = room.play_until(lambda game: game.phase == "success").board(ADA)
        board.evaluate(ANSWER_NO)
        press(board, "Vote to stop")
        wait_until_still(board)
        assert (len(board.evaluate("window.asked")), room.moves(by="player")) == (1, [])

        board.reload()
        press(board, "Vote to stop")
        expect(board.locator("#turn")).to_contain_text("Game over")
