"""One seat's double-entry books, and the worksheet that is set from them."""

from collections import Counter
from typing import Any, NamedTuple

CASH, STOCK, LENT, STAKES = ASSETS = ("Cash", "Stock", "Loans made", "Shares bought")
BANK_LOAN, BORROWED = LIABILITIES = ("Bank loan", "Loans from rivals")
CAPITAL = ("Owner's capital", "Shares sold")
INCOME = ("Sales", "Loyalty", "Service", "Prizes", "Other income")
EXPENSES = (
    *("Cost of sales", "Payroll", "Marketing", "Quality", "Staffing"),
    *("Interest", "Tax", "Expired stock", "Challenges", "Other costs"),
)
ACCOUNTS = (*ASSETS, *LIABILITIES, *CAPITAL, *INCOME, *EXPENSES)
JOURNAL_QUESTIONS = 2


class Entry(NamedTuple):
    month: int
    text: str
    debit: str
    credit: str
    amount: int


class Books:
    def __init__(self) -> None:
        self.journal: list[Entry] = []
        self.debits: Counter[str] = Counter()
        self.credits: Counter[str] = Counter()

    def post(self, month: int, text: str, debit: str, credit: str, amount: int) -> None:
        if amount:
            debit, credit = (debit, credit) if amount > 0 else (credit, debit)
            self.journal.append(Entry(month, text, debit, credit, abs(amount)))
            self.debits[debit] += abs(amount)
            self.credits[credit] += abs(amount)

    def balance(self, account: str) -> int:
        """On the side that the account usually stands."""
        return (self.debits[account] - self.credits[account]) * (1 if account in (*ASSETS, *EXPENSES) else -1)

    def lines(self, accounts: tuple[str, ...]) -> list[tuple[str, int]]:
        return [(account, self.balance(account)) for account in accounts if self.balance(account)]

    def totals(self) -> dict[str, int]:
        groups = {"assets": ASSETS, "liabilities": LIABILITIES, "income": INCOME, "expenses": EXPENSES}
        totals = {name: sum(map(self.balance, accounts)) for name, accounts in groups.items()}
        profit = totals["income"] - totals["expenses"]
        return totals | {"profit": profit, "equity": sum(map(self.balance, CAPITAL)) + profit}

    def statements(self) -> dict[str, Any]:
        groups = {
            "assets": ASSETS,
            "liabilities": LIABILITIES,
            "capital": CAPITAL,
            "income": INCOME,
            "expenses": EXPENSES,
        }
        used = (account for account in ACCOUNTS if self.debits[account] or self.credits[account])
        ledger = [(account, self.debits[account], self.credits[account], self.balance(account)) for account in used]
        lines = {name: self.lines(accounts) for name, accounts in groups.items()}
        return lines | {"journal": self.journal[::-1], "ledger": ledger, "totals": self.totals()}

    def worksheet(self) -> dict[str, tuple[str, str, Any]]:
        """Each question's statement, its words and its answer. An account is answered by its place in ACCOUNTS."""
        sheet: dict[str, tuple[str, str, Any]] = {}
        for number, entry in enumerate(self.journal[-JOURNAL_QUESTIONS:]):
            for side in ("debit", "credit"):
                words = f"{entry.text}, ${entry.amount:,}: {side}"
                sheet[f"{side}{number}"] = ("Journal", words, ACCOUNTS.index(getattr(entry, side)) + 1)
        words = f"Cash has debits of ${self.debits[CASH]:,} and credits of ${self.credits[CASH]:,}. Its balance"
        sheet["cash"] = ("Ledger", words, self.balance(CASH))
        for name, total in self.totals().items():
            statement = "Profit and loss" if name in ("income", "expenses", "profit") else "Balance sheet"
            sheet[name] = (statement, name.capitalize() if name in ("profit", "equity") else f"Total {name}", total)
        return sheet
