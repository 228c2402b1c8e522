"""The books and the worksheet, as a seat sees them."""

from tests.games.rules.venture import positions
from tests.games.rules.venture.positions import ADA, step, venture, worksheet
from tests.support.games import play
from tests.support.screens import Screen


def after_a_loan_and_a_sale():
    game = play(venture(2, accounting="shown"), ADA, "borrow", amount=5000)
    return Screen(step(game, "customers", positions.WANTS_30_DOLLARS, 9, 1), ADA)


def test_there_are_no_books_unless_the_teacher_chose_them_and_none_on_the_projector():
    assert Screen(venture(), ADA).texts("#books, #open-books") == []
    assert Screen(venture(accounting="shown"), None).texts("#books, #open-books") == []


def test_the_profit_and_loss_statement():
    assert after_a_loan_and_a_sale().texts("#books .facts")[0] == (
        "Sales $30,000 Total income $30,000 Cost of sales $5,000 Total expenses $5,000 Profit $25,000"
    )


def test_the_balance_sheet():
    assert after_a_loan_and_a_sale().texts("#books .facts")[1] == (
        "Cash $60,000 Stock $5,000 Total assets $65,000 Bank loan $5,000 Total liabilities $5,000 "
        "Owner's capital $35,000 Equity, with the profit $60,000"
    )


def test_the_ledger_has_each_account_that_was_used():
    assert after_a_loan_and_a_sale().texts("#ledger tbody tr") == [
        "Cash $60,000 $0 $60,000",
        "Stock $10,000 $5,000 $5,000",
        "Bank loan $0 $5,000 $5,000",
        "Owner's capital $0 $35,000 $35,000",
        "Sales $0 $30,000 $30,000",
        "Cost of sales $5,000 $0 $5,000",
    ]


def test_the_journal_has_the_newest_entry_first():
    assert after_a_loan_and_a_sale().texts("#journal tbody tr")[:3] == [
        "1 The cost of those units Cost of sales Stock $5,000",
        "1 Sold 1,000 units at $30 Cash Sales $30,000",
        "1 Borrowed from the Bank Cash Bank loan $5,000",
    ]


def test_with_a_worksheet_the_books_give_away_no_totals_and_no_entries():
    screen = Screen(worksheet(), ADA)
    assert (screen.texts("#books .total dd"), screen.texts("#ledger, #journal")) == (["?"] * 6, [])


def test_the_worksheet_asks_about_the_last_two_entries_and_the_cash_account():
    assert Screen(worksheet(), ADA).texts(".worksheet section:first-child label") == [
        *("Started with stock, $10,000: debit", "Started with stock, $10,000: credit"),
        *("Wages for 2 staff, $2,400: debit", "Wages for 2 staff, $2,400: credit"),
        "Cash has debits of $25,000 and credits of $2,400. Its balance",
    ]


def test_each_total_is_asked_for_under_the_accounts_that_make_it_up():
    assert Screen(worksheet(), ADA).texts(".worksheet section")[1:] == [
        "Profit and loss, since the start Total income Payroll $2,400 Total expenses Profit",
        "Balance sheet Cash $22,600 Stock $10,000 Total assets Total liabilities "
        "Owner's capital $35,000 Equity, with the profit",
    ]


def test_borrowing_changes_nothing_on_the_worksheet_or_in_the_books_that_it_asks_about():
    before = Screen(worksheet(), ADA)
    after = Screen(play(worksheet(), ADA, "borrow", amount=5000), ADA)
    assert after.texts(".worksheet, #books") == before.texts(".worksheet, #books")


def test_a_worksheet_is_graded_as_soon_as_it_is_handed_in():
    game = Screen(worksheet(), ADA).press("Hand in", debit1=15, credit1=2, cash="$22,600", profit="2400")
    rows = Screen(game, ADA).texts("#books > table tbody tr")
    assert rows[1:4] == [
        "Started with stock, $10,000: credit Not answered It is Owner's capital",
        "Wages for 2 staff, $2,400: debit Payroll ✓ Right",
        "Wages for 2 staff, $2,400: credit Stock It is Cash",
    ]
    assert rows[4].endswith("$22,600 ✓ Right")
    assert rows[9] == "Profit $2,400 It is −$2,400"


def test_the_grades_stay_in_the_books_next_month():
    game = positions.time_runs_out(worksheet())
    assert len(Screen(game, ADA).texts("#books > table tbody tr")) == 11
