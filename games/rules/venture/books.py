"""One seat's double-entry books."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from games.engine.words import Words
from games.rules.venture.accounts import ASSETS, CAPITAL, EXPENSES, INCOME, LIABILITIES, Account


class Entry(NamedTuple):
    month: int
    text: Words
    debit: Account
    credit: Account
    amount: int


class Totals(NamedTuple):
    """Since the start of the game. The books are never closed at the end of a month."""

    assets: int
    liabilities: int
    income: int
    expenses: int
    profit: int
    equity: int


class Books:
    def __init__(self) -> None:
        self.journal: list[Entry] = []
        self.debits: Counter[Account] = Counter()
        self.credits: Counter[Account] = Counter()

    def copy(self) -> "Books":
        """The books as they stand now. Later entries do not reach the copy."""
        copy = Books()
        copy.journal = self.journal.copy()
        copy.debits = self.debits.copy()
        copy.credits = self.credits.copy()
        return copy

    def post(self, month: int, text: Words, debit: Account, credit: Account, amount: int) -> None:
        """A negative amount is posted the other way around, and nothing is posted for 0."""
        if amount < 0:
            self.post(month, text, debit=credit, credit=debit, amount=-amount)
        elif amount > 0:
            self.journal.append(Entry(month, text, debit, credit, amount))
            self.debits[debit] += amount
            self.credits[credit] += amount

    def balance(self, account: Account) -> int:
        """On the side that the account usually stands: debit for assets and expenses, and credit for the rest."""
        if account in ASSETS or account in EXPENSES:
            return self.debits[account] - self.credits[account]
        return self.credits[account] - self.debits[account]

    def total(self, accounts: Iterable[Account]) -> int:
        return sum(self.balance(account) for account in accounts)

    def totals(self) -> Totals:
        income = self.total(INCOME)
        expenses = self.total(EXPENSES)
        profit = income - expenses
        return Totals(
            assets=self.total(ASSETS),
            liabilities=self.total(LIABILITIES),
            income=income,
            expenses=expenses,
            profit=profit,
            equity=self.total(CAPITAL) + profit,
        )
