"""Drawing what the markets do (LR-2 to LR-4, LR-8), for one life or for thousands at once.

Stored games must always replay. So chance comes only from the whole numbers of numpy's `RandomState`, whose stream
is frozen for good, and is shaped only by whole-number arithmetic.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from games.rules.long_run.cents import PERCENT, WHOLE, Numbers, scale
from games.rules.long_run.history import RealYear
from games.rules.long_run.investments import BONDS, COMPANIES, FIRST_COMPANY, INDEX, KEYS, SAVINGS, STAR

# In basis points a year. A spread is a standard deviation.
STOCKS_MEAN = 1150
STOCKS_SPREAD = 1950
BONDS_MEAN = 490
BONDS_SPREAD = 750
INFLATION_MEAN = 310
INFLATION_SHOCK = 240
INFLATION_KEPT = 6000  # how much of last year's gap from the mean is still there
STAR_LUCK = 600
COMPANY_LUCK = 3000
FAILURE_CHANCE = 100

BELL_DICE = 4
BELL_REACH = 8660  # Four dice that run from minus this to plus this add up to a spread of 10,000.


class Economy(NamedTuple):
    """In basis points, by year and life."""

    stocks: Numbers
    bonds: Numbers
    inflation: Numbers


def simulated(random: RandomState, years: int, lives: int) -> Economy:
    """Each year's stocks and bonds are drawn afresh. Only inflation remembers the year before."""
    shape = (years, lives)
    stocks = STOCKS_MEAN + _bell(random, STOCKS_SPREAD, shape)
    bonds = BONDS_MEAN + _bell(random, BONDS_SPREAD, shape)
    gaps = _bell(random, INFLATION_SHOCK, shape)
    for year in range(1, years):
        gaps[year] += scale(gaps[year - 1], INFLATION_KEPT)
    return Economy(stocks, bonds, INFLATION_MEAN + gaps)


def picked(real: Sequence[RealYear], places: Numbers) -> Economy:
    """The real years at these places in the list."""
    return Economy(
        stocks=np.array([year.stocks for year in real], dtype=np.int64)[places],
        bonds=np.array([year.bonds for year in real], dtype=np.int64)[places],
        inflation=np.array([year.inflation for year in real], dtype=np.int64)[places],
    )


def returns_in(economy: Economy, random: RandomState) -> Numbers:
    """What each investment returns before fees, by year, investment and life. A company that fails returns −100%."""
    years, lives = economy.stocks.shape
    stocks = WHOLE + economy.stocks
    returns = np.empty((years, len(KEYS), lives), dtype=np.int64)
    returns[:, SAVINGS] = np.maximum(economy.inflation, 0)
    returns[:, INDEX] = economy.stocks
    returns[:, BONDS] = economy.bonds
    returns[:, STAR] = scale(stocks, WHOLE + _bell(random, STAR_LUCK, (years, lives))) - WHOLE

    shape = (years, len(COMPANIES), lives)
    survivors = scale(stocks[:, np.newaxis], _company_luck(random, shape), WHOLE - FAILURE_CHANCE)
    fails = below(random, WHOLE, shape) < FAILURE_CHANCE
    returns[:, FIRST_COMPANY:] = np.where(fails, 0, survivors) - WHOLE
    return returns


def paybacks(random: RandomState, kind: str, lives: int) -> Numbers:
    """How much of a stake in an offer comes back in each life, in basis points."""
    chance = below(random, PERCENT, (lives,))
    if kind == "fraud":
        # Now and then the police get a little of it back.
        return np.where(chance < 20, 2_000, 0).astype(np.int64)
    after_the_bust = 1_000 * (1 + below(random, 5, (lives,)))
    return np.where(chance < 15, 2 * WHOLE, after_the_bust)


def below(random: RandomState, count: int, shape: tuple[int, ...]) -> Numbers:
    """Numbers from 0 to one less than `count`. The type is named because the default differs between platforms."""
    return random.randint(0, count, shape, dtype=np.int64)


def _bell(random: RandomState, spread: int, shape: tuple[int, ...]) -> Numbers:
    """A bell curve around 0, which ends at three and a half spreads on each side."""
    dice = below(random, 2 * BELL_REACH + 1, (BELL_DICE, *shape)) - BELL_REACH
    return scale(dice.sum(axis=0), spread)


def _company_luck(random: RandomState, shape: tuple[int, ...]) -> Numbers:
    """A multiplier whose mean is 1. Squaring a narrower bell keeps it above 0, and gives it a few big winners."""
    half = COMPANY_LUCK // 2
    root = WHOLE + _bell(random, half, shape)
    mean_of_squares = WHOLE + half * half // WHOLE
    return scale(root, root, mean_of_squares)
