"""Loans between seats, for the games that have them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from games.engine.game import Game
from games.engine.money import Cash
from games.engine.moves import Choice, Illegal
from games.engine.words import Seat
from games.engine.words import gettext as _

AMOUNTS = range(1_000_001)


@dataclass
class Loan:
    lender: int
    borrower: int
    principal: int  # what is left of it: payments clear it first
    owed: int
    due: int  # a round


class LendingGame(Game):
    cash: Cash
    loans: list[Loan]

    def others(self, seat: int) -> list[int]:
        return [other for other in self.seats if other != seat]

    def loan_choices(self, seat: int, rounds: range) -> list[Choice]:
        terms: dict[str, Any] = {"principal": AMOUNTS[1:], "repayment": AMOUNTS[1:], "due": rounds}
        return [Choice("offer_loan", to=self.others(seat), side=("lend", "borrow"), **terms)] if rounds else []

    def need_cash(self, seat: int, amount: int) -> None:
        if amount and self.cash[seat] < amount:
            raise Illegal(
                _(
                    "That takes {amount}, and {seat} has {cash}.",
                    amount=self.about.figure(amount),
                    seat=Seat(seat),
                    cash=self.about.figure(self.cash[seat]),
                )
            )

    def do_offer_loan(self, seat: int, to: int, side: str, principal: int, repayment: int, due: int) -> None:
        lender, borrower = (seat, to) if side == "lend" else (to, seat)
        if repayment < principal:
            raise Illegal(_("The repayment must be at least the amount lent."))
        self.need_cash(lender, principal)
        text = _(
            "{lender} lends {borrower} {principal}, to get {repayment} back in {round} {due}.",
            lender=Seat(lender),
            borrower=Seat(borrower),
            principal=self.about.figure(principal),
            repayment=self.about.figure(repayment),
            round=self.about.round_name,
            due=due,
        )
        self.offers.make(seat, to, {"loan": (lender, borrower, principal, repayment, due)}, text)

    def lend(self, loan: Loan) -> None:
        self.need_cash(loan.lender, loan.principal)
        self.cash.pay(loan.lender, loan.borrower, loan.principal)
        self.loans.append(loan)

    def collect_loans(self) -> Iterator[tuple[Loan, int, int]]:
        """Oldest first, from what cash there is. Yields each loan with the principal and the interest paid."""
        for loan in self.loans:
            if loan.due <= self.round and (paid := min(loan.owed, self.cash[loan.borrower])) > 0:
                principal = min(paid, loan.principal)
                self.cash.pay(loan.borrower, loan.lender, paid)
                loan.owed = loan.owed - paid
                loan.principal = loan.principal - principal
                self.say(
                    _("{seat} repays {amount} of a loan.", seat=Seat(loan.borrower), amount=self.about.figure(paid))
                )
                yield loan, principal, paid - principal
        self.loans = [loan for loan in self.loans if loan.owed]


def worth_to(seat: int, terms: tuple[int, int, int, int, int], cash: list[int]) -> bool:
    """A bot lends a little at good interest, and borrows only when it is nearly free."""
    lender, _borrower, principal, repayment, _due = terms
    if seat == lender:
        return repayment >= 1.25 * principal and 4 * principal <= cash[seat]
    return repayment <= 1.05 * principal and principal <= cash[lender]
