"""A seat's costliest moves, found by playing the same history again without each."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, takewhile
from typing import NamedTuple

import numpy as np

from games.engine.words import Words, series
from games.engine.words import gettext as _
from games.rules.long_run import investments
from games.rules.long_run.books import Books
from games.rules.long_run.bots import MATCHED_PERCENT
from games.rules.long_run.cents import DOLLAR, PERCENT
from games.rules.long_run.investments import SAVINGS
from games.rules.long_run.plans import (
    CLEAR,
    EVERYTHING,
    NOTHING,
    OFFER,
    RETIRE,
    RIVALS_PLAN,
    SELL,
    SPLIT,
    WITHDRAW,
    Plan,
)
from games.rules.long_run.purses import Purses
from games.rules.long_run.stories import OFFERS
from games.rules.long_run.year import live

SHOWN = 3


class CostlyMove(NamedTuple):
    year: int  # the year that was about to start, from 1
    # What was done: "split", "sell", "offer", "clear", "retire" or "withdraw".
    # Or what was left undone: "savings" (stayed there), "card" (left it unpaid) or "match" (passed it up).
    kind: str
    after_crash: bool  # whether the year before was a crash
    words: Words  # one sentence, said to the player, without the cost
    cost: int  # how much higher the score would have been without it, in first-year cents


class Trial(NamedTuple):
    """A move, and the seat's plans for every year had it not been made."""

    year: int  # from 0
    kind: str
    words: Words
    plans: np.ndarray


def costliest_moves(books: Books, columns: Sequence[int]) -> list[list[CostlyMove]]:
    """Up to three for each column, costliest first. A move that gained, or cost under a dollar, is not among them."""
    trials = {column: list(Trials(books, column)) for column in columns}
    scores = iter(_scores_of(books, list(chain.from_iterable(trials.values()))))

    costliest = []
    for column in columns:
        moves = []
        for trial in trials[column]:
            cost = next(scores) - books.score(column)
            after_crash = trial.year > 0 and books.past[trial.year - 1].is_crash
            if cost >= DOLLAR:
                moves.append(CostlyMove(trial.year + 1, trial.kind, after_crash, trial.words, cost))
        costliest.append(sorted(moves, key=lambda move: move.cost, reverse=True)[:SHOWN])
    return costliest


def _scores_of(books: Books, trials: list[Trial]) -> list[int]:
    """Play the history once more, with each trial in a seat of its own."""
    if not trials:
        return []
    purses = Purses(len(trials), lives=1, full=books.purses.full)
    years = [card.as_year() for card in books.past]
    live(purses, years, np.stack([trial.plans for trial in trials], axis=1))
    scores: list[int] = purses.scores()[:, 0].tolist()
    return scores


class Trials:
    """Every move of one seat, each part of a turn's plan counting as a move of its own."""

    def __init__(self, books: Books, column: int) -> None:
        self.books = books
        self.debts = books.debts[:, column]
        self.rows = books.plans[: len(books.past), column]
        self.plans = [Plan.from_row(row) for row in self.rows.tolist()]

    def __iter__(self) -> Iterator[Trial]:
        if not self.plans:
            return
        yield from self._slow_starts()
        yield from self._unpaid_cards()
        before = Plan()
        for year, plan in enumerate(self.plans):
            yield from self._changes(year, before, plan)
            yield from self._single_acts(year, plan)
            before = plan

    def _slow_starts(self) -> Iterator[Trial]:
        """Doing nothing is a move too. Staying in Savings is measured against what the rival did in those years."""
        saving = list(takewhile(lambda plan: plan.split[SAVINGS] > PERCENT // 2, self.plans))
        if saving:
            rows = self.rows.copy()
            for year, plan in enumerate(saving):
                like_the_rival = RIVALS_PLAN if self.books.past[year].starts_turn else RIVALS_PLAN.standing()
                rows[year] = like_the_rival._replace(retire=plan.retire, offer=plan.offer, withdraw=plan.withdraw).row()
            words = _("Up to year {year}, your money sat mostly in Savings, where it grew slowly.", year=len(saving))
            yield Trial(0, "savings", words, rows)
        if self.books.purses.full and self.plans[0].retire == 0:
            years = self._while_unchanged(0, RETIRE)
            words = _("Up to year {year}, you passed up your employer's free retirement money.", year=years.stop)
            yield Trial(0, "match", words, self._with(years, RETIRE, MATCHED_PERCENT))

    def _unpaid_cards(self) -> Iterator[Trial]:
        """Turn after turn of leaving the card unpaid is one move."""
        starts = [year for year, card in enumerate(self.books.past) if card.starts_turn]
        for unpaid, turns in groupby(starts, key=lambda year: self.debts[year] > 0 and not self.plans[year].clear):
            if unpaid:
                years = list(turns)
                words = _("In year {year}, you did not sell to pay off your card.", year=years[0] + 1)
                yield Trial(years[0], "card", words, self._with(years, CLEAR, True))

    def _changes(self, year: int, before: Plan, plan: Plan) -> Iterator[Trial]:
        """Without a change, what stood before goes on standing until the seat's next change."""
        if plan.split != before.split or plan.sell != NOTHING:
            rows = self._with(self._while_unchanged(year, SPLIT), SPLIT, before.split)
            rows[year, SELL] = NOTHING
            yield Trial(year, "split" if plan.sell == NOTHING else "sell", self._split_words(year, plan), rows)
        if plan.retire != before.retire:
            words = _(
                "In year {year}, you changed the share for retirement from {old}% to {new}%.",
                year=year + 1,
                old=before.retire,
                new=plan.retire,
            )
            yield Trial(year, "retire", words, self._with(self._while_unchanged(year, RETIRE), RETIRE, before.retire))

    def _single_acts(self, year: int, plan: Plan) -> Iterator[Trial]:
        offer = self.books.past[year].offer
        if plan.offer and offer is not None:
            words = _(
                "In year {year}, you put {percent}% of your money in {offer}.",
                year=year + 1,
                percent=plan.offer,
                offer=OFFERS[offer].name,
            )
            yield Trial(year, "offer", words, self._with(year, OFFER, 0))
        if plan.clear:
            words = _("In year {year}, you sold to pay off your card.", year=year + 1)
            yield Trial(year, "clear", words, self._with(year, CLEAR, False))
        if plan.withdraw:
            words = _(
                "In year {year}, you took {percent}% out of your retirement account.",
                year=year + 1,
                percent=plan.withdraw,
            )
            yield Trial(year, "withdraw", words, self._with(year, WITHDRAW, 0))

    def _split_words(self, year: int, plan: Plan) -> Words:
        failures = self.books.failures(before=year)
        split = series(
            _("{percent}% {investment}", percent=percent, investment=investments.name_of(investment, failures))
            for investment, percent in enumerate(plan.split)
            if percent
        )
        if plan.sell == NOTHING:
            return _("In year {year}, you changed your split to {split}.", year=year + 1, split=split)
        if plan.sell != EVERYTHING:
            sold = investments.name_of(plan.sell, failures)
            return _("In year {year}, you moved your {sold} money to {split}.", year=year + 1, sold=sold, split=split)
        if year and self.books.past[year - 1].is_crash:
            return _("In year {year}, after a crash, you moved all your money to {split}.", year=year + 1, split=split)
        return _("In year {year}, you moved all your money to {split}.", year=year + 1, split=split)

    def _while_unchanged(self, year: int, part: int | slice) -> slice:
        """The years from this one until that part of the plan next changed."""
        values = self.rows[:, part].tolist()
        changes = (later for later in range(year, len(values)) if values[later] != values[year])
        return slice(year, next(changes, len(values)))

    def _with(self, years: int | slice | list[int], part: int | slice, value: int | tuple[int, ...]) -> np.ndarray:
        rows = self.rows.copy()
        rows[years, part] = value
        return rows
