"""A step in price, what can be doubted about it, and the fixes that each doubt offers."""

from datetime import date
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from smg.market.gate import dividends, splits
from smg.market.gate.splits import NO_SPLIT, times_apart
from smg.rules.money import Price

ORDINARY_GAP = Fraction(3, 100)  # of the price, from one close to the next open
EXACT_WITHIN = Fraction(5, 100)  # of the difference between two readings of a dividend


class Step(NamedTuple):
    """A move from one trusted price to the next one, with the dividend and split that are reported between them."""

    day: date
    before: Price
    after: Price | None  # None if the bell had no price
    dividend: Price = 0
    ratio: Fraction = NO_SPLIT


class Fix(NamedTuple):
    """What holders get. With neither, their shares and cash stay as they are."""

    dividend: Price = 0  # for each share held before the split
    ratio: Fraction = NO_SPLIT


NOTHING = Fix()


class Cause(StrEnum):
    JUMP = "jump"  # a large move that is probably real
    UNREPORTED_SPLIT = "unreported_split"  # a large move that looks like a split
    SPLIT = "split"  # a reported split with an odd ratio, or one that the price does not show
    LARGE_DIVIDEND = "large_dividend"
    DIVIDEND_WITH_A_SPLIT = "dividend_with_a_split"  # it could be for each old share or each new one
    SPIN_OFF_TWICE = "spin_off_twice"  # reported both as a split and as a dividend


class Doubt(NamedTuple):
    """Something about a step that cannot be believed as it was reported."""

    cause: Cause
    step: Step  # with only the figures that it is about
    expected: Price = 0  # the dividend for each old share that the security's other figures point to

    @property
    def needs_a_person(self) -> bool:
        """Whether someone must choose the fix. If not, the prices settle it, and its first fix is right."""
        return self.cause in (Cause.UNREPORTED_SPLIT, Cause.SPLIT, Cause.LARGE_DIVIDEND)

    @property
    def is_a_jump(self) -> bool:
        return self.cause in (Cause.JUMP, Cause.UNREPORTED_SPLIT)


def fixes(doubt: Doubt) -> list[Fix]:
    """What could be done about a doubt, the likeliest first."""
    step = doubt.step
    match doubt.cause:
        case Cause.JUMP:
            return [NOTHING, *_as_the_price_shows(step)]
        case Cause.UNREPORTED_SPLIT:
            return [*_as_the_price_shows(step), NOTHING]
        case Cause.SPLIT:
            return _fixes_of_a_split(step)
        case Cause.LARGE_DIVIDEND:
            in_full = [Fix(step.dividend)] if step.dividend < step.before else []
            return [Fix(Fraction(step.dividend, dividends.HUNDREDFOLD)), NOTHING, *in_full]
        case Cause.DIVIDEND_WITH_A_SPLIT:
            return [Fix(amount) for amount in dividend_readings(step, step.ratio, doubt.expected)]
        case Cause.SPIN_OFF_TWICE:
            return [Fix(dividend_readings(step, NO_SPLIT)[0])]


def dividend_readings(step: Step, shown_ratio: Fraction, expected: Price = 0) -> list[Price]:
    """A dividend on a split's day is for each old share or for each new one. The likelier comes first.

    The price decides. Only where the difference is lost in an ordinary move does `expected` break the tie.
    """
    amounts = [step.dividend, step.dividend * step.ratio]
    price_decides = False
    if step.after:
        fall = step.before - step.after * shown_ratio
        amounts.sort(key=lambda amount: abs(fall - amount))
        difference = abs(step.dividend * (step.ratio - 1))
        are_far_apart = difference > step.before * 2 * ORDINARY_GAP
        fits_exactly = abs(fall - amounts[0]) <= difference * EXACT_WITHIN
        price_decides = are_far_apart or fits_exactly
    if expected and not price_decides:
        amounts.sort(key=lambda amount: times_apart(amount, expected))

    possible = [amount for amount in amounts if amount < step.before]
    return possible or amounts[:1]


def _as_the_price_shows(step: Step) -> list[Fix]:
    ratio = splits.roughly_matching_ratio(step.before, step.after) if step.after else None
    return [Fix(ratio=ratio)] if ratio else []


def _fixes_of_a_split(step: Step) -> list[Fix]:
    """In the order of how near each leaves a holding to what it was worth before."""
    offered = [Fix(ratio=step.ratio), NOTHING, *_as_the_price_shows(step)]
    if splits.is_spin_off(step.ratio):
        # A spin-off never multiplies a team's shares, unless someone knows better.
        in_cash = Fix(round(splits.worth_of_spin_off(step.before, step.ratio)))
        return [*_nearest_first([in_cash, NOTHING], step), Fix(ratio=step.ratio)]
    return _nearest_first(list(dict.fromkeys(offered)), step)


def _nearest_first(offered: list[Fix], step: Step) -> list[Fix]:
    after = step.after
    if not after:
        return offered
    return sorted(offered, key=lambda fix: times_apart(after * fix.ratio + fix.dividend, step.before))
