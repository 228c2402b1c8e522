"""The chart of accounts."""

from enum import IntEnum

from games.engine.words import Words
from games.engine.words import gettext as _


class Account(IntEnum):
    """A worksheet is answered with these numbers, and stored moves hold them, so they must never change."""

    CASH = 1
    STOCK = 2
    LOANS_MADE = 3
    SHARES_BOUGHT = 4

    BANK_LOAN = 5
    LOANS_FROM_RIVALS = 6

    OWNERS_CAPITAL = 7
    SHARES_SOLD = 8

    SALES = 9
    LOYALTY = 10
    SERVICE = 11
    PRIZES = 12
    OTHER_INCOME = 13

    COST_OF_SALES = 14
    PAYROLL = 15
    MARKETING = 16
    QUALITY = 17
    STAFFING = 18
    INTEREST = 19
    TAX = 20
    EXPIRED_STOCK = 21
    CHALLENGES = 22
    OTHER_COSTS = 23

    @property
    def label(self) -> Words:
        return LABELS[self]


ASSETS = {
    Account.CASH: _("Cash"),
    Account.STOCK: _("Stock"),
    Account.LOANS_MADE: _("Loans made"),
    Account.SHARES_BOUGHT: _("Shares bought"),
}
LIABILITIES = {
    Account.BANK_LOAN: _("Bank loan"),
    Account.LOANS_FROM_RIVALS: _("Loans from rivals"),
}
CAPITAL = {
    Account.OWNERS_CAPITAL: _("Owner's capital"),
    Account.SHARES_SOLD: _("Shares sold"),
}
INCOME = {
    Account.SALES: _("Sales"),
    Account.LOYALTY: _("Loyalty"),
    Account.SERVICE: _("Service"),
    Account.PRIZES: _("Prizes"),
    Account.OTHER_INCOME: _("Other income"),
}
EXPENSES = {
    Account.COST_OF_SALES: _("Cost of sales"),
    Account.PAYROLL: _("Payroll"),
    Account.MARKETING: _("Marketing"),
    Account.QUALITY: _("Quality"),
    Account.STAFFING: _("Staffing"),
    Account.INTEREST: _("Interest"),
    Account.TAX: _("Tax"),
    Account.EXPIRED_STOCK: _("Expired stock"),
    Account.CHALLENGES: _("Challenges"),
    Account.OTHER_COSTS: _("Other costs"),
}
LABELS = ASSETS | LIABILITIES | CAPITAL | INCOME | EXPENSES
