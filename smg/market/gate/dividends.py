"""Telling a real dividend from one that is repeated or too large."""

from collections.abc import Iterable, Mapping
from datetime import date
from fractions import Fraction
from statistics import median

from smg.market import calendar
from smg.market.gate.series import Series
from smg.market.gate.splits import is_spin_off, times_apart, worth_of_spin_off
from smg.rules.money import Price
from smg.rules.prices import is_jump

# As shares of the price. A dividend smaller than the first is lost in an ordinary day's move.
LARGE = Fraction(5, 100)
UNMISTAKABLE = Fraction(10, 100)
HUNDREDFOLD = 100  # cents given as dollars
BEYOND_ANY_OTHER = 10  # a company can cut its dividend to a cent, and its earlier ones are still real

NEIGHBORS_WITHIN_SESSIONS = 2  # some funds really pay every week
SAME_AMOUNT = 1.02
SAME_WORTH = 1.5  # two listings of a spin-off can value it by different prices
WITHIN_DOUBLE = 2  # how far apart two amounts can be, and still be about the same size
PAYS_DAILY_FROM = 5  # payments within a week either side


def is_shown(amount: Price, before: Price, after: Price | None) -> bool:
    """Whether the price fell by about this much."""
    left = before - amount
    if not after or left <= 0:
        return False
    return abs(Fraction(after - left)) < abs(Fraction(after - before)) and not is_jump(left, after)


def is_too_large(amount: Price, day: date, before: Price, after: Price | None, series: Series) -> bool:
    """Whether a dividend is likely to be 100 times too much. `series` has the security's other dividends."""
    implied = series.implied_dividends.get(day)
    if implied and times_apart(amount, implied * HUNDREDFOLD) <= WITHIN_DOUBLE:
        return True
    if amount >= before * UNMISTAKABLE:
        return not is_shown(amount, before, after)

    others = [float(other) for when, other in series.dividends.items() if when != day and other]
    if others:
        usual = median(others)
        is_hundredfold = times_apart(amount, usual * HUNDREDFOLD) <= WITHIN_DOUBLE
        if is_hundredfold and amount > max(others) * BEYOND_ANY_OTHER:
            return True
        if times_apart(amount, usual) <= WITHIN_DOUBLE:
            return False
    return amount >= before * LARGE and not is_shown(amount, before, after)


def are_neighbors(one: date, other: date) -> bool:
    """Whether two different days are at most two trading days apart."""
    if not 0 < abs((one - other).days) <= 7:
        return False
    return len(calendar.sessions_between(min(one, other), max(one, other))) - 1 <= NEIGHBORS_WITHIN_SESSIONS


def twin_of(day: date, among: Iterable[date], reported: Mapping[date, Fraction]) -> date | None:
    """A neighboring day for which the same dividend, or the same split, is reported."""
    for other in among:
        if (
            other in reported
            and are_neighbors(day, other)
            and times_apart(reported[day], reported[other]) <= SAME_AMOUNT
        ):
            within_a_week = [when for when in reported if abs((when - day).days) <= 7]
            return other if len(within_a_week) < PAYS_DAILY_FROM else None
    return None


def is_worth_a_spin_off(amount: Price, ratio: Fraction, before: Price) -> bool:
    """Whether a dividend is worth what a spin-off of this ratio takes out of a share.

    An ordinary ratio is taken for a spin-off only if the two agree closely.
    """
    within = SAME_WORTH if is_spin_off(ratio) else SAME_AMOUNT
    return ratio > 1 and times_apart(amount, worth_of_spin_off(before, ratio)) <= within


def repeats_a_spin_off(day: date, amount: Price, split_on: date, ratio: Fraction, before: Price) -> bool:
    """Whether a dividend is the spin-off that is listed as a split on a neighboring day."""
    return are_neighbors(day, split_on) and is_worth_a_spin_off(amount, ratio, before)
