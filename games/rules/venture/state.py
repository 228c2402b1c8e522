"""Everything on the table, and what each seat is worth."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.engine.hidden import Deck, Sealed
from games.engine.loans import LendingGame
from games.engine.money import Cash
from games.engine.words import Words
from games.engine.words import gettext as _
from games.rules.venture import own_cards
from games.rules.venture.accounts import Account
from games.rules.venture.business import STARTING_CASH, STARTING_UNITS, UNIT_COST, Business, Owner
from games.rules.venture.cards import NEWS, QUESTIONS, Customer, News, Question


class Challenge(NamedTuple):
    """The side of a question card that the table may see."""

    question: str
    options: list[str]  # none if the answer is a number to type
    solo_for: int | None  # the only seat that may answer, unless everyone may
    may_be_negative: bool  # true of any number in a lesson with the teacher's own cards


class State(LendingGame):
    """The state that the rules work on. Every seat plays each step at once, and answers are sealed until all are in.

    Its phase is the name of the month's current step.
    """

    def set_up(self) -> None:
        self.cash = Cash.dealt(len(self.seats), STARTING_CASH)
        self.owners = [Owner() for _seat in self.seats]
        self.loans = []
        self.last_loan_step = 0  # the month that it was in
        for seat in self.seats:
            self.post(seat, _("Started with cash"), Account.CASH, Account.OWNERS_CAPITAL, STARTING_CASH)
            self.post(seat, _("Started with stock"), Account.STOCK, Account.OWNERS_CAPITAL, UNIT_COST * STARTING_UNITS)

        teachers_cards = self.dice.shuffled(own_cards.read(self.options["own_cards"]))
        usual_cards: list[Question | News] = self.dice.shuffled([*QUESTIONS, *NEWS])
        self.deck: Deck[Question | News] = Deck([*teachers_cards, *usual_cards])
        self.marker = self.dice.below(len(self.seats))  # the seat that draws the next Challenge
        self.pot = 0
        self.face_down: Deck[Question] = Deck([])  # the card being answered, whose answer is still secret
        self.challenge: Challenge | None = None
        self.solved: Question | None = None  # the last card to have been answered

        self.customer: Customer | None = None  # the last one to come
        self.visits = 0  # how many have come
        self.supply = 0  # the units that were sold or expired, and can be bought again
        self.restock_limit = 0  # for each business
        self.step_of_month = 0
        self.sealed = Sealed()

    def ask(self, seats: Iterable[int]) -> None:
        """The current step is over as soon as these seats have answered."""
        self.sealed = Sealed(seats)

    def waiting(self) -> list[int]:
        return self.sealed.waiting()

    def spin(self) -> int:
        return self.dice.roll(10)

    def businesses(self) -> Iterator[tuple[int, Business]]:
        """Every business, with its owner's seat."""
        for seat, owner in enumerate(self.owners):
            for business in owner.businesses:
                yield seat, business

    def post(self, seat: int, text: Words, debit: Account, credit: Account, amount: int) -> None:
        """Make an entry in a seat's books and, if it is of cash, on its receipt. It moves no cash and no stock."""
        owner = self.owners[seat]
        owner.books.post(self.round, text, debit, credit, amount)
        if amount and debit == Account.CASH:
            owner.receipt.add(text, amount)
        elif amount and credit == Account.CASH:
            owner.receipt.add(text, -amount)

    def note(self, seat: int, text: Words) -> None:
        """Put something that moved no cash on a seat's receipt."""
        self.owners[seat].receipt.add(text)

    def equity(self, seat: int) -> int:
        """Cash, stock at cost and principal lent, less principal owed."""
        owner = self.owners[seat]
        lent = sum(loan.principal for loan in self.loans if loan.lender == seat)
        borrowed = sum(loan.principal for loan in self.loans if loan.borrower == seat)
        return self.cash[seat] + UNIT_COST * owner.units + lent - borrowed - owner.debt

    def wealth(self, seat: int) -> int:
        """Equity, less the part of it that was sold, plus the parts that were bought of others'."""
        bought = sum(self._share(holder=seat, owner=other) for other in self.seats)
        sold = sum(self._share(holder=other, owner=seat) for other in self.seats)
        return self.equity(seat) + bought - sold

    def _share(self, holder: int, owner: int) -> int:
        """A share of negative equity is worth nothing."""
        percent = self.owners[owner].percent_sold.get(holder)
        if not percent:
            return 0
        return max(self.equity(owner), 0) * percent // 100
