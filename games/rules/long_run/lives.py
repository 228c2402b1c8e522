"""The thousand other lives: each seat's own plans, year for year, in markets that might have been."""

from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from games.rules.long_run import markets
from games.rules.long_run.cents import Numbers
from games.rules.long_run.game import LongRun
from games.rules.long_run.purses import Purses
from games.rules.long_run.stories import OFFERS
from games.rules.long_run.year import Year, live

LIVES = 1000
SEATS_AT_ONCE = 3  # few enough that their arrays stay in the processor's cache


class OtherLives(NamedTuple):
    """How one seat's plans did in the other lives. Scores are in first-year cents."""

    middle: int  # Half of the lives ended at or below this.
    worst_tenth: int  # One life in ten ended at or below this.
    best_tenth: int  # One life in ten ended at or above this.
    worse_lives: int  # how many of the thousand ended below the life that was played: the more, the luckier
    beats_rival: int  # in how many it ended above the rival
    above_middle: int  # how far the life that was played ended above the middle one

    @classmethod
    def of(cls, scores: Numbers, rivals: Numbers, played: int) -> "OtherLives":
        in_order = np.sort(scores).tolist()
        return cls(
            middle=in_order[LIVES // 2 - 1],
            worst_tenth=in_order[LIVES // 10 - 1],
            best_tenth=in_order[-(LIVES // 10)],
            worse_lives=int((scores < played).sum()),
            beats_rival=int((scores > rivals).sum()),
            above_middle=played - in_order[LIVES // 2 - 1],
        )


def scores_in_other_lives(game: LongRun) -> Numbers:
    """The final score of each column of the books, in each life."""
    years = other_years(game)
    plans = game.books.plans[: len(years)]
    scores = []
    for first in range(0, plans.shape[1], SEATS_AT_ONCE):
        some = plans[:, first : first + SEATS_AT_ONCE]
        purses = Purses(some.shape[1], LIVES, full=game.full)
        scores.append(live(purses, years, some).scores())
    return np.concatenate(scores)


def other_years(game: LongRun) -> list[Year]:
    """New markets for the years that were played. Surprises and offers come when they did, so plans still fit them."""
    random = RandomState(game.other_lives_seed)
    past = game.books.past
    if real := game.real_years():
        economy = markets.picked(real, markets.below(random, len(real), (len(past), LIVES)))
    else:
        economy = markets.simulated(random, len(past), LIVES)
    returns = markets.returns_in(economy, random)

    years = []
    for year, card in enumerate(past):
        payback = 0 if card.offer is None else markets.paybacks(random, OFFERS[card.offer].kind, LIVES)
        years.append(Year(returns[year], economy.inflation[year], card.as_year().surprise, payback))
    return years
