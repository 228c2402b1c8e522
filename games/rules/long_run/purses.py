"""The money of many seats in many lives, and the moves that a seat makes with what it holds (LR-5, LR-7 to LR-9)."""

import numpy as np

from games.rules.long_run.cents import CEILING, MILLION, PERCENT, Numbers, divide, scale, take_in_order
from games.rules.long_run.investments import KEYS
from games.rules.long_run.plans import EVERYTHING, Plans

TAX = 1500
EARLY_PENALTY = 1000

# The lines of the ledger. Each is a running total of what was added to a seat's worth, so a cost is below zero.
PAY, MATCH, RETURNS, OFFERS, FEES, TAXES, CARD_INTEREST, SURPRISES = LINES = range(8)

_INVESTMENTS = np.arange(len(KEYS))[:, np.newaxis, np.newaxis]


class Purses:
    """Every array is in cents, and its last two axes are the seat and the life."""

    def __init__(self, seats: int, lives: int, *, full: bool) -> None:
        self.full = full  # whether there are taxes and a retirement account
        self.prices = np.full(lives, MILLION, dtype=np.int64)
        self.held = np.zeros((len(KEYS), seats, lives), dtype=np.int64)  # the ordinary account, by investment
        self.gains = np.zeros_like(self.held)  # how much of that is a gain that has not been taxed
        self.retirement = np.zeros_like(self.held)
        self.debt = np.zeros((seats, lives), dtype=np.int64)
        self.ledger = np.zeros((len(LINES), seats, lives), dtype=np.int64)

    def add_copy_of(self, seat: int) -> None:
        """Add a last seat, which has just what this one has."""
        seats = [*range(len(self.debt)), seat]
        self.held = self.held[:, seats]
        self.gains = self.gains[:, seats]
        self.retirement = self.retirement[:, seats]
        self.debt = self.debt[seats]
        self.ledger = self.ledger[:, seats]

    def assets(self) -> Numbers:
        total: Numbers = self.held.sum(axis=0)
        if self.full:
            total += self.retirement.sum(axis=0)
        return total

    def worth(self) -> Numbers:
        """What is held less what is owed, in today's money."""
        return self.assets() - self.debt

    def scores(self) -> Numbers:
        """That worth in first-year money (LR-11)."""
        return scale(self.worth(), MILLION, self.prices)

    def at_todays_prices(self, first_year_cents: int) -> Numbers:
        return scale(first_year_cents, self.prices, MILLION)

    def repay_card(self, cash: Numbers) -> Numbers:
        """Put this cash toward the card, and return what is left of it."""
        repaid = np.minimum(cash, self.debt)
        self.debt -= repaid
        return cash - repaid

    def charge_tax(self, amount: Numbers, rate: int = TAX) -> Numbers:
        """Enter the tax on an amount in the ledger, and return it for the caller to pay. A loss earns no refund."""
        tax = scale(np.maximum(amount, 0), rate if self.full else 0)
        self.ledger[TAXES] -= tax
        return tax

    def withdraw(self, plans: Plans) -> None:
        """Take money out of the retirement account. Less the penalty, it repays the card and follows the split."""
        taken = scale(self.retirement, plans.withdraw, PERCENT)
        self.retirement -= taken
        cash = taken.sum(axis=0)
        cash -= self.charge_tax(cash, EARLY_PENALTY)
        self.held += divide(self.repay_card(cash), plans.split)

    def clear_card(self, plans: Plans) -> None:
        """Sell enough to pay the card and the tax on the sale, starting with Savings."""
        owed = self.debt * plans.clear
        if not owed.any():
            return
        tax = self._tax_on_selling(take_in_order(owed, self.held))
        sold = take_in_order(owed + tax, self.held)
        self.held -= sold
        self.debt -= sold.sum(axis=0) - tax

    def stake(self, plans: Plans) -> Numbers:
        """Sell the same share of every ordinary holding, and return what that raises for the offer."""
        sold = scale(self.held, plans.offer, PERCENT)
        tax = self._tax_on_selling(sold)
        self.held -= sold
        raised: Numbers = sold.sum(axis=0) - tax
        return raised

    def move_into_split(self, plans: Plans) -> None:
        """Share out the chosen holdings by the split, in each account. Only what leaves an investment is sold."""
        chosen = (plans.sell == EVERYTHING) | (plans.sell == _INVESTMENTS)
        moved = self.held * chosen
        total = moved.sum(axis=0)
        if self.full:
            total -= self._tax_on_selling(np.maximum(moved - divide(total, plans.split), 0))
            sheltered = self.retirement * chosen
            self.retirement += divide(sheltered.sum(axis=0), plans.split) - sheltered
        self.held += divide(total, plans.split) - moved

    def _tax_on_selling(self, sold: Numbers) -> Numbers:
        """Selling part of a holding realizes that part of its gain. Losses in the same sale count against gains."""
        if not self.full:
            return np.zeros_like(self.debt)
        part_sold = scale(sold, MILLION, np.maximum(self.held, 1))
        # What is sold to pay a tax is not taxed in turn, so a gain can outlast the holding that made it.
        self.gains = self.gains.clip(-CEILING, self.held)
        realized = scale(self.gains, part_sold, MILLION)
        self.gains -= realized
        return self.charge_tax(realized.sum(axis=0))
