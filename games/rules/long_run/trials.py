"""One seat's plans, and the same plans with one thing changed. `costly` plays them to see what that thing cost."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from games.engine.words import Words, series
from games.engine.words import gettext as _
from games.rules.long_run import investments
from games.rules.long_run.books import Books
from games.rules.long_run.plans import Plan


class Trial(NamedTuple):
    """A move, and the seat's plans for every year had it not been made."""

    year: int  # how many had been played, which is the year that the player's screen showed
    kind: str
    words: Words
    plans: np.ndarray


class Record:
    """What one seat did. Years count from 0, and a turn is known by its first."""

    def __init__(self, books: Books, column: int, missed: Collection[int]) -> None:
        self.books = books
        self.missed = missed  # the turns in which no person chose
        self.debts = books.debts[:, column]
        self.rows = books.plans[: len(books.past), column]
        self.plans = [Plan.from_row(row) for row in self.rows.tolist()]
        self.turns = books.turns()
        self.first_choice = next((turn for turn in self.turns if turn not in missed), len(self.plans))

    def while_unchanged(self, year: int, part: int | slice) -> range:
        """The years from this one until that part of the plan next changed."""
        values = self.rows[:, part].tolist()
        changes = (later for later in range(year, len(values)) if values[later] != values[year])
        return range(year, next(changes, len(values)))

    def changed(self, years: int | Sequence[int], part: int | slice, value: int | tuple[int, ...]) -> np.ndarray:
        rows = self.rows.copy()
        rows[years, part] = value
        return rows

    def split_in(self, year: int) -> Words:
        failures = self.books.failures(before=year)
        return series(
            _("{percent}% {investment}", percent=percent, investment=investments.name_of(investment, failures))
            for investment, percent in enumerate(self.plans[year].split)
            if percent
        )


def dated(year: int, sentence: Words) -> Words:
    when = _("After year {year}", year=year) if year else _("At the start")
    return _("{when}: {sentence}", when=when, sentence=sentence)


def dated_over(years: range, sentence: Words) -> Words:
    if years.start:
        when = _("From year {first} to year {last}", first=years.start, last=years.stop)
    else:
        when = _("Up to year {last}", last=years.stop)
    return _("{when}: {sentence}", when=when, sentence=sentence)
