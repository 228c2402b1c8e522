"""The one life that a table plays: everyone's money, and the record of each year so far."""

from collections.abc import Sequence

import numpy as np

from games.rules.long_run.cents import MILLION
from games.rules.long_run.plans import ROW_LENGTH, Plan, Plans
from games.rules.long_run.purses import OFFERS, Purses
from games.rules.long_run.script import YearCard
from games.rules.long_run.year import live_year

# The books have a column for each seat, after these two. The second never moves, and a late joiner gets a copy of it.
RIVAL, EMPTY_SEAT, FIRST_SEAT = range(3)


def column_of(seat: int) -> int:
    return FIRST_SEAT + seat


class Books:
    """The records are arrays by year and column, because those are quick to copy for each request."""

    def __init__(self, seats: int, years: int, *, full: bool) -> None:
        columns = FIRST_SEAT + seats
        self.purses = Purses(columns, lives=1, full=full)
        self.past: list[YearCard] = []
        self.prices = [MILLION]  # at the start, and after each year
        self.scores = np.zeros((years + 1, columns), dtype=np.int64)  # likewise
        self.plans = np.zeros((years, columns, ROW_LENGTH), dtype=np.int8)
        self.debts = np.zeros((years, columns), dtype=np.int64)  # as each year started
        self.on_card = np.zeros((years, columns), dtype=np.int64)  # the part of each year's bill
        self.from_offer = np.zeros((years, columns), dtype=np.int64)  # what each year's offer gained or lost

    def add_seat(self) -> None:
        columns = [*range(self.scores.shape[1]), EMPTY_SEAT]
        self.purses.add_copy_of(EMPTY_SEAT)
        self.scores = self.scores[:, columns]
        self.plans = self.plans[:, columns]
        self.debts = self.debts[:, columns]
        self.on_card = self.on_card[:, columns]
        self.from_offer = self.from_offer[:, columns]

    def live(self, card: YearCard, plans: Sequence[Plan]) -> None:
        """Play the next year, with a plan for each column."""
        year = len(self.past)
        offers_before = self.purses.ledger[OFFERS, :, 0].copy()
        self.plans[year] = [plan.row() for plan in plans]
        self.debts[year] = self.purses.debt[:, 0]

        on_card = live_year(self.purses, card.as_year(), Plans.from_rows(self.plans[year]))

        self.past.append(card)
        self.prices.append(int(self.purses.prices[0]))
        self.scores[year + 1] = self.purses.scores()[:, 0]
        self.on_card[year] = on_card[:, 0]
        self.from_offer[year] = self.purses.ledger[OFFERS, :, 0] - offers_before

    def score(self, column: int) -> int:
        """In first-year cents."""
        return self.scores.item(len(self.past), column)

    def debt(self, column: int) -> int:
        return self.purses.debt.item(column, 0)

    def standing_plan(self, column: int) -> Plan:
        if not self.past:
            return Plan()
        return Plan.from_row(self.plans[len(self.past) - 1, column].tolist()).standing()

    def turns(self) -> list[int]:
        """The first year of each turn so far, from 0."""
        return [year for year, card in enumerate(self.past) if card.starts_turn]

    def follows_a_crash(self, year: int) -> bool:
        return year > 0 and self.past[year - 1].is_crash

    def failures(self, before: int | None = None) -> list[int]:
        """The company of each failure so far, or in only the first so many years."""
        return [company for card in self.past[:before] for company in card.failures]
