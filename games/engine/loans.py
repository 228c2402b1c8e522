"""Loans between seats, for the games that have them."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.game import Game, View
from games.engine.money import BANK, Cash
from games.engine.moves import Choice, Illegal
from games.engine.words import Seat, Words
from games.engine.words import gettext as _

AMOUNTS = range(1_000_001)  # what may be typed into an offer
POSITIVE_AMOUNTS = AMOUNTS[1:]
SIDES = {"lend": _("lend"), "borrow": _("borrow")}


@dataclass
class Loan:
    """The terms of an offer, and then the loan itself."""

    lender: int
    borrower: int
    principal: int  # what is left of it: payments clear it first
    owed: int  # the principal and the interest together
    due: int  # a round

    @property
    def owed_to_bank(self) -> bool:
        return self.lender == BANK


class Repayment(NamedTuple):
    loan: Loan
    principal: int
    interest: int


class LendingGame(Game):
    """Adds the move `offer_loan`. A game calls `lend` when one is accepted, and `collect_loans` once a round."""

    cash: Cash
    loans: list[Loan]

    def view(self, seat: int | None) -> View:
        return super().view(seat) | {"loan_sides": SIDES}

    def others(self, seat: int) -> list[int]:
        return [other for other in self.seats if other != seat]

    def need_cash(self, seat: int, amount: int) -> None:
        """Refuse a payment that the seat cannot afford. Even an overdrawn seat can afford to pay nothing."""
        if amount and self.cash[seat] < amount:
            raise Illegal(
                _(
                    "That takes {amount}, and {seat} has {cash}.",
                    amount=self.about.figure(amount),
                    seat=Seat(seat),
                    cash=self.about.figure(self.cash[seat]),
                )
            )

    def loan_choices(self, seat: int, rounds: range) -> list[Choice]:
        """Offering to lend or to borrow, until any of these rounds."""
        if not rounds:
            return []
        offer = Choice(
            "offer_loan",
            to=self.others(seat),
            side=tuple(SIDES),
            principal=POSITIVE_AMOUNTS,
            repayment=POSITIVE_AMOUNTS,
            due=rounds,
        )
        return [offer]

    def do_offer_loan(self, seat: int, to: int, side: str, principal: int, repayment: int, due: int) -> None:
        """Offer to lend to the seat `to`, or to borrow from it. The lender must have the cash now."""
        if side == "lend":
            loan = Loan(lender=seat, borrower=to, principal=principal, owed=repayment, due=due)
        else:
            loan = Loan(lender=to, borrower=seat, principal=principal, owed=repayment, due=due)

        if repayment < principal:
            raise Illegal(_("The repayment must be at least the amount lent."), "repayment")
        self.need_cash(loan.lender, principal)

        self.offers.make(seat, to, loan, self.loan_in_words(loan))

    def loan_in_words(self, loan: Loan) -> Words:
        """The terms of an offer. A game whose rounds have another name says them in its own way."""
        return _(
            "{lender} lends {borrower} {principal}, to get {repayment} back in round {due}.",
            lender=Seat(loan.lender),
            borrower=Seat(loan.borrower),
            principal=self.about.figure(loan.principal),
            repayment=self.about.figure(loan.owed),
            due=loan.due,
        )

    def lend(self, loan: Loan) -> None:
        self.need_cash(loan.lender, loan.principal)
        self.cash.pay(loan.lender, loan.borrower, loan.principal)
        self.loans.append(loan)

    def collect_loans(self) -> list[Repayment]:
        """Those that are due, oldest first, from what cash there is. Any shortfall stays due."""
        repayments = []
        for loan in self.loans:
            if loan.due <= self.round and self.cash[loan.borrower] > 0:
                repayments.append(self.collect(loan))
        return repayments

    def collect(self, loan: Loan) -> Repayment:
        """As much of one loan as its borrower's cash covers. The borrower must have some."""
        paid = min(loan.owed, self.cash[loan.borrower])
        principal = min(paid, loan.principal)
        self.cash.pay(loan.borrower, loan.lender, paid)
        loan.owed -= paid
        loan.principal -= principal
        self.loans = [other for other in self.loans if other.owed]
        self.say(_("{seat} repays {amount} of a loan.", seat=Seat(loan.borrower), amount=self.about.figure(paid)))
        return Repayment(loan, principal, interest=paid - principal)


def worth_to(seat: int, loan: Loan, cash: list[int]) -> bool:
    """A bot lends up to a quarter of its cash at 25% or more, and borrows only at 5% or less."""
    if seat == loan.lender:
        return loan.owed >= 1.25 * loan.principal and 4 * loan.principal <= cash[seat]
    return loan.owed <= 1.05 * loan.principal and loan.principal <= cash[loan.lender]
