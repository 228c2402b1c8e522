"""The monthly worksheet, which is set from a seat's own books and grades itself. It never changes a score."""

from collections.abc import Mapping
from typing import NamedTuple

from games.engine.moves import BLANK, Argument
from games.engine.words import Money, Words, series
from games.engine.words import gettext as _
from games.rules.venture.accounts import LABELS, Account
from games.rules.venture.books import Books

ENTRIES_ASKED_ABOUT = 2
NOT_ANSWERED = _("Not answered")


class Blank(NamedTuple):
    """One thing to fill in."""

    name: str  # of the move's argument
    question: Words
    takes_an_account: bool = False  # otherwise an amount

    def in_words(self, answer: Argument) -> Words | Money:
        if answer == BLANK:
            return NOT_ANSWERED
        if not self.takes_an_account:
            return Money(int(answer))
        return Account(int(answer)).label if answer in LABELS else _("Nothing")


class Graded(NamedTuple):
    question: Words
    given: Words | Money
    correct: Words | Money

    @property
    def is_right(self) -> bool:
        return self.given == self.correct


class Problem(NamedTuple):
    blank: Blank
    answer: int


def blanks(books: Books) -> list[Blank]:
    """The worksheet without its answers."""
    return [problem.blank for problem in _problems(books)]


def grade(books: Books, given: Mapping[str, Argument]) -> list[Graded]:
    return [
        Graded(blank.question, given=blank.in_words(given[blank.name]), correct=blank.in_words(answer))
        for blank, answer in _problems(books)
    ]


def in_words(sheet: list[Graded]) -> Words:
    """Such as “9 of 11”."""
    right = sum(1 for answer in sheet if answer.is_right)
    return _("{right} of {asked}", right=right, asked=len(sheet))


def grades_in_words(worksheets: list[list[Graded]]) -> Words:
    """Such as “Worksheets: 9 of 11, 11 of 11”."""
    return _("Worksheets: {grades}", grades=series(in_words(sheet) for sheet in worksheets))


def _problems(books: Books) -> list[Problem]:
    return [*_journal_problems(books), _ledger_problem(books), *_statement_problems(books)]


def _journal_problems(books: Books) -> list[Problem]:
    """Which account each of the last entries debits, and which it credits."""
    problems = []
    for number, entry in enumerate(books.journal[-ENTRIES_ASKED_ABOUT:]):
        debit = _("{entry}, {amount}: debit", entry=entry.text, amount=Money(entry.amount))
        credit = _("{entry}, {amount}: credit", entry=entry.text, amount=Money(entry.amount))
        problems += [
            Problem(Blank(f"debit{number}", debit, takes_an_account=True), entry.debit),
            Problem(Blank(f"credit{number}", credit, takes_an_account=True), entry.credit),
        ]
    return problems


def _ledger_problem(books: Books) -> Problem:
    question = _(
        "Cash has debits of {debits} and credits of {credits}. Its balance",
        debits=Money(books.debits[Account.CASH]),
        credits=Money(books.credits[Account.CASH]),
    )
    return Problem(Blank("cash", question), books.balance(Account.CASH))


def _statement_problems(books: Books) -> list[Problem]:
    totals = books.totals()
    return [
        Problem(Blank("assets", _("Total assets")), totals.assets),
        Problem(Blank("liabilities", _("Total liabilities")), totals.liabilities),
        Problem(Blank("income", _("Total income")), totals.income),
        Problem(Blank("expenses", _("Total expenses")), totals.expenses),
        Problem(Blank("profit", _("Profit")), totals.profit),
        Problem(Blank("equity", _("Equity, with the profit")), totals.equity),
    ]
