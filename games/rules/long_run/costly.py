"""A seat's costliest moves, found by playing the same history again without each."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from games.engine.words import Words
from games.rules.long_run.books import Books
from games.rules.long_run.cents import DOLLAR
from games.rules.long_run.purses import Purses
from games.rules.long_run.trials import Record, Trial
from games.rules.long_run.trials_of_habits import habits_in
from games.rules.long_run.trials_of_moves import moves_in
from games.rules.long_run.year import live

SHOWN = 3
CHANGES_OF_SPLIT = ("split", "sell")
KEPT_SPLITS = ("savings", "kept")
KEPT_UP = (*KEPT_SPLITS, "match")
NOT_CHOSEN = ("late", "missed")


class CostlyMove(NamedTuple):
    year: int  # the one that the player's screen showed: 0 at the start, and 28 once 28 years had been played
    # What was done: "split", "sell", "offer", "clear", "retire" or "withdraw".
    # Or what was left: "savings" (at the start), "kept" (another split), "card" (unpaid) or "match" (passed up).
    # Or what happened while nobody was choosing: "late" (before the first choice) or "missed" (after it).
    kind: str
    after_crash: bool  # whether that year was a crash
    words: Words  # said to the player, with when it was and without the cost
    cost: int  # how much higher the score would have been without it, in first-year cents


def costliest_moves(books: Books, missed: Mapping[int, Collection[int]]) -> list[list[CostlyMove]]:
    """Up to three for each of these columns, given the turns that each missed. The costliest is first.

    A move that gained, or cost under a dollar, is not among them.
    """
    records = {column: Record(books, column, turns) for column, turns in missed.items()}
    trials = {column: [*habits_in(record), *moves_in(record)] for column, record in records.items()}
    scores = iter(_scores_of(books, list(chain.from_iterable(trials.values()))))

    costliest = []
    for column, own_trials in trials.items():
        moves = []
        for trial in own_trials:
            cost = next(scores) - books.score(column)
            if cost >= DOLLAR:
                moves.append(CostlyMove(trial.year, trial.kind, books.follows_a_crash(trial.year), trial.words, cost))
        costliest.append(sorted(_each_choice_once(moves), key=lambda move: move.cost, reverse=True)[:SHOWN])
    return costliest


def _each_choice_once(moves: Sequence[CostlyMove]) -> list[CostlyMove]:
    """Changing to a split and keeping it are one choice. It is told as the change if that is half of the cost."""
    changes = {move.year: move for move in moves if move.kind in CHANGES_OF_SPLIT}
    repeats = []
    for kept in moves:
        change = changes.get(kept.year)
        if kept.kind in KEPT_SPLITS and change:
            repeats.append(kept if 2 * change.cost >= kept.cost else change)
    return [move for move in moves if move not in repeats]


def _scores_of(books: Books, trials: list[Trial]) -> list[int]:
    """Play the history once more, with each trial in a seat of its own."""
    if not trials:
        return []
    purses = Purses(len(trials), lives=1, full=books.purses.full)
    years = [card.as_year() for card in books.past]
    live(purses, years, np.stack([trial.plans for trial in trials], axis=1))
    scores: list[int] = purses.scores()[:, 0].tolist()
    return scores
