"""Interest on cash and on borrowing (F3)."""

from datetime import date, datetime

from smg.rules.money import divide
from smg.rules.portfolio import Entry, EntryKind, Portfolio, Rule
from smg.rules.settings import Rules, ratio


def accrue_day(portfolio: Portfolio) -> None:
    """Count the balance at the end of a calendar day. Nothing counts before the first fill (T2)."""
    if portfolio.first_fill_on is None:
        return
    if portfolio.cash >= 0:
        portfolio.credit_cent_days += portfolio.cash
    else:
        portfolio.debit_cent_days -= portfolio.cash


def post_interest(portfolio: Portfolio, at: datetime, through: date, rules: Rules) -> None:
    """Post what the days since the last posting have earned, less what they owe, rounded once."""
    credit = portfolio.credit_cent_days
    debit = portfolio.debit_cent_days

    # (credit × credit rate − debit × debit rate) ÷ 365, in integers, since it is done for every team.
    earned, per_credit = ratio(rules.credit_rate)
    owed, per_debit = ratio(rules.debit_rate)
    amount = divide(credit * earned * per_debit - debit * owed * per_credit, 365 * per_credit * per_debit)
    if amount:
        inputs: dict[str, int | str] = {"credit_cent_days": credit, "debit_cent_days": debit}
        portfolio.post(Entry(EntryKind.INTEREST, Rule.INTEREST, at, through, amount, inputs=inputs))

    portfolio.credit_cent_days = 0
    portfolio.debit_cent_days = 0
