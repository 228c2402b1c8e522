"""Money to and from the Bank, each payment with its entry in the books, and the month's Loan step."""

from games.engine.loans import Repayment
from games.engine.money import BANK
from games.engine.moves import Choice
from games.engine.words import Money, Seat, Words
from games.engine.words import gettext as _
from games.rules.venture.accounts import Account
from games.rules.venture.state import State

LOAN_STEP = 5000
MOST_DEBT = 35_000
INTEREST_PERCENT = 12  # a month


def earn(game: State, seat: int, text: Words, account: Account, amount: int) -> None:
    game.cash.pay(BANK, seat, amount)
    game.post(seat, text, Account.CASH, account, amount)


def spend(game: State, seat: int, text: Words, account: Account, amount: int) -> None:
    """What cannot be afforded is borrowed up to the limit, and after that overdrawn."""
    if not amount:
        return
    _borrow_toward(game, seat, amount)
    game.cash.pay(seat, BANK, amount)
    game.post(seat, text, account, Account.CASH, amount)


def _borrow_toward(game: State, seat: int, bill: int) -> None:
    while game.cash[seat] < bill and _credit_left(game, seat):
        borrow(game, seat, min(LOAN_STEP, _credit_left(game, seat)))


def _credit_left(game: State, seat: int) -> int:
    return MOST_DEBT - game.owners[seat].debt


def can_borrow(game: State, seat: int) -> bool:
    return _credit_left(game, seat) >= LOAN_STEP


def borrowing_choices(game: State, seat: int) -> list[Choice]:
    if not can_borrow(game, seat):
        return []
    return [Choice("borrow", amount=range(LOAN_STEP, _credit_left(game, seat) + 1, LOAN_STEP))]


def borrow(game: State, seat: int, amount: int) -> None:
    game.owners[seat].debt += amount
    earn(game, seat, _("Borrowed from the Bank"), Account.BANK_LOAN, amount)
    game.say(_("{seat} borrows {amount} from the Bank.", seat=Seat(seat), amount=Money(amount)))


def collect_on_loans(game: State) -> None:
    """The Bank's interest, then what is due to rivals. Anyone who could repay the Bank is then asked how much."""
    for seat, owner in enumerate(game.owners):
        spend(game, seat, _("Interest to the Bank"), Account.INTEREST, owner.debt * INTEREST_PERCENT // 100)

    for repayment in game.collect_loans():
        _post_repayment(game, repayment)
    game.last_loan_step = game.round

    game.ask(seat for seat in game.seats if most_to_repay(game, seat))


def settle_loans(game: State) -> None:
    """When the game ends, every loan between seats is due. They are paid oldest first, from cash and the Bank's credit.

    No seat is overdrawn for one, or two friends could agree on a repayment of any size and have the Bank pay it.
    """
    if not game.loans:
        return
    game.say(_("The game is ending, so every loan between seats is due."))

    # A seat that has just been repaid may be able to pay more of its own loans.
    for _seat in game.seats:
        for loan in game.loans:
            _borrow_toward(game, loan.borrower, loan.owed)
            if game.cash[loan.borrower] > 0:
                _post_repayment(game, game.collect(loan))

    for loan in game.loans:
        game.say(
            _(
                "{borrower} cannot pay {lender} the last {amount}.",
                borrower=Seat(loan.borrower),
                lender=Seat(loan.lender),
                amount=Money(loan.owed),
            )
        )


def _post_repayment(game: State, repayment: Repayment) -> None:
    """The books keep the interest apart, but a receipt shows the whole payment on one line."""
    loan, principal, interest = repayment
    borrower = game.owners[loan.borrower]
    lender = game.owners[loan.lender]
    borrower.books.post(game.round, _("Repaid a rival"), Account.LOANS_FROM_RIVALS, Account.CASH, principal)
    borrower.books.post(game.round, _("Interest to a rival"), Account.INTEREST, Account.CASH, interest)
    lender.books.post(game.round, _("Repaid by a rival"), Account.CASH, Account.LOANS_MADE, principal)
    lender.books.post(game.round, _("Interest from a rival"), Account.CASH, Account.OTHER_INCOME, interest)
    borrower.receipt.add(_("Repaid a rival"), -(principal + interest))
    lender.receipt.add(_("Repaid by a rival"), principal + interest)

    paid = Money(principal + interest)
    game.say_to(loan.borrower, _("You repaid {seat} {amount}.", seat=Seat(loan.lender), amount=paid))
    game.say_to(loan.lender, _("{seat} repaid you {amount}.", seat=Seat(loan.borrower), amount=paid))


def most_to_repay(game: State, seat: int) -> int:
    return min(game.owners[seat].debt, max(game.cash[seat], 0))


def take_repayments(game: State) -> None:
    """A deal may have used up some cash since a seat answered, and then it repays what it can."""
    answers: dict[int, int] = game.sealed.reveal()
    for seat, wanted in answers.items():
        amount = min(wanted, most_to_repay(game, seat))
        game.owners[seat].debt -= amount
        spend(game, seat, _("Repaid the Bank"), Account.BANK_LOAN, amount)
