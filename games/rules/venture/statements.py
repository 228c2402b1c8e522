"""The books, laid out for their owner to read."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.words import Words
from games.engine.words import gettext as _
from games.rules.venture.accounts import ASSETS, CAPITAL, EXPENSES, INCOME, LIABILITIES, Account
from games.rules.venture.books import Books, Entry


class Line(NamedTuple):
    account: Account
    debits: int
    credits: int
    balance: int


class Section(NamedTuple):
    """Some accounts of a statement, and the total under them."""

    name: str  # of the worksheet's blank for its total
    lines: list[Line]
    title: Words
    total: int | None  # None when it is the owner's to work out


class Statements(NamedTuple):
    profit_and_loss: list[Section]
    balance_sheet: list[Section]
    ledger: list[Line]
    journal: list[Entry]  # newest first


def statements(books: Books, *, with_answers: bool) -> Statements:
    """Without answers there are no totals, ledger or journal, since a worksheet asks about those."""
    totals = books.totals()

    def section(name: str, accounts: Iterable[Account], title: Words, total: int) -> Section:
        lines = [_line(books, account) for account in accounts if books.balance(account)]
        return Section(name, lines, title, total if with_answers else None)

    used = [account for account in Account if books.debits[account] or books.credits[account]]
    return Statements(
        profit_and_loss=[
            section("income", INCOME, _("Total income"), totals.income),
            section("expenses", EXPENSES, _("Total expenses"), totals.expenses),
            section("profit", [], _("Profit"), totals.profit),
        ],
        balance_sheet=[
            section("assets", ASSETS, _("Total assets"), totals.assets),
            section("liabilities", LIABILITIES, _("Total liabilities"), totals.liabilities),
            section("equity", CAPITAL, _("Equity, with the profit"), totals.equity),
        ],
        ledger=[_line(books, account) for account in used] if with_answers else [],
        journal=books.journal[::-1] if with_answers else [],
    )


def _line(books: Books, account: Account) -> Line:
    return Line(account, books.debits[account], books.credits[account], books.balance(account))
