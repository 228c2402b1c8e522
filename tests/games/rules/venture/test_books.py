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
        "1 Sold 1,000 units Cash Sales $30,000",
        "1 Borrowed from the Bank Cash Bank loan $5,000",
    ]


def test_with_a_worksheet_the_books_give_away_no_totals_and_no_entries():
    screen = Screen(worksheet(), ADA)
    assert (screen.texts("#books .total dd"), screen.texts("#ledger, #journal")) == (["?"] * 6, [])


def test_the_worksheet_asks_about_the_last_two_entries_and_the_totals():
    screen = Screen(worksheet(), ADA)
    assert screen.texts(".counter h4") == ["Journal", "Ledger", "Balance sheet", "Profit and loss", "Balance sheet"]
    assert screen.texts(".sum")[3].startswith("Wages, $2,400: credit Cash Stock Loans made")
    assert screen.texts(".sum")[4:] == [
        "Cash has debits of $25,000 and credits of $2,400. Its balance",
        *("Total assets", "Total liabilities", "Total income", "Total expenses", "Profit", "Equity"),
    ]


def test_a_worksheet_is_graded_as_soon_as_it_is_handed_in():
    game = Screen(worksheet(), ADA).press("Hand in", debit1=15, credit1=2, cash="$22,600", profit="2400")
    rows = Screen(game, ADA).texts("#books > table tbody tr")
    assert rows[1:4] == [
        "Started with stock, $10,000: credit Nothing It is Owner's capital",
        "Wages, $2,400: debit Payroll ✓ Right",
        "Wages, $2,400: credit Stock It is Cash",
    ]
    assert rows[4].endswith("$22,600 ✓ Right")
    assert rows[9] == "Profit $2,400 It is −$2,400"


def test_the_grades_stay_in_the_books_next_month():
    game = positions.time_runs_out(worksheet())
    assert len(Screen(game, ADA).texts("#books > table tbody tr")) == 11
