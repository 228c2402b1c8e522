"""Judging one step from a trusted price to the next, with the dividend and split that are reported for it.

The live market calls `judge` at each bell, and a replay for each step of its history.
"""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from smg.market.gate import dividends, splits
from smg.market.gate.splits import NO_SPLIT, apart
from smg.market.series import Series
from smg.rules.money import Price
from smg.rules.prices import is_jump

SHOWS_IN_THE_PRICE = 1.09  # a smaller stock dividend is lost in an ordinary day's move
# A real move on a split's day can be large: AIG opened 13% down on its 1-for-20. Beyond this, suspect the ratio.
WRONG_RATIO = 1.18


class Step(NamedTuple):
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
    JUMP = "jump"
    UNREPORTED_SPLIT = "unreported_split"
    SPLIT = "split"
    LARGE_DIVIDEND = "large_dividend"
    DIVIDEND_WITH_A_SPLIT = "dividend_with_a_split"
    SPIN_OFF_TWICE = "spin_off_twice"


class Doubt(NamedTuple):
    cause: Cause
    step: Step  # with only the figures that it is about

    @property
    def needs_a_person(self) -> bool:
        """If not, the prices settle it, and its first fix is right."""
        return self.cause in (Cause.UNREPORTED_SPLIT, Cause.SPLIT, Cause.LARGE_DIVIDEND)

    @property
    def is_a_jump(self) -> bool:
        return self.cause in (Cause.JUMP, Cause.UNREPORTED_SPLIT)


@dataclass
class Verdict:
    """What is believed as reported. The fix chosen for each doubt comes on top of it."""

    dividend: Price = 0
    ratio: Fraction = NO_SPLIT
    doubts: list[Doubt] = field(default_factory=list)

    @property
    def dividend_as_settled(self) -> Price:
        """With the first fix of each doubt that needs no person."""
        return self.dividend + sum(fixes(doubt)[0].dividend for doubt in self.doubts if not doubt.needs_a_person)


def judge(step: Step, series: Series) -> Verdict:
    """`series` has the security's nearby prices, volumes and dividends."""
    if is_one_spin_off(step):
        return Verdict(doubts=[Doubt(Cause.SPIN_OFF_TWICE, step)])
    verdict = Verdict()
    shown_ratio = _judge_split(step, verdict) if step.ratio != NO_SPLIT else NO_SPLIT
    paid = _judge_dividend(step, shown_ratio, series, verdict) if step.dividend else 0
    expected = (step.before - paid) / verdict.ratio
    held = any(doubt.needs_a_person for doubt in verdict.doubts)
    if step.after and not held and is_jump(expected, step.after):
        verdict.doubts.append(jump(Step(step.day, expected, step.after), series))
    return verdict


def jump(step: Step, series: Series) -> Doubt:
    """A move that no action explains."""
    assert step.after is not None
    suspected = splits.suspected(step.before, step.after, step.day, series)
    return Doubt(Cause.UNREPORTED_SPLIT if suspected else Cause.JUMP, step)


def split_is_shown(before: Price, after: Price | None, ratio: Fraction) -> bool:
    """Whether the price moved as this ratio would move it, or at least says nothing against it."""
    if not after:
        return True
    off_by = apart(before / ratio, after)
    if is_jump(before / ratio, after) or (apart(ratio, 1) >= SHOWS_IN_THE_PRICE and apart(before, after) < off_by):
        return False
    return off_by < WRONG_RATIO or splits.nearest_usual(before, after) in (None, ratio)


def fixes(doubt: Doubt) -> list[Fix]:
    """The likeliest first."""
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
            return [Fix(amount) for amount in _readings(step, step.ratio)]
        case Cause.SPIN_OFF_TWICE:
            return [Fix(_readings(step, NO_SPLIT)[0])]


def _readings(step: Step, shown_ratio: Fraction) -> list[Price]:
    """A dividend on a split's day is for each old share or for each new one. The one that the price shows is first."""
    amounts = [step.dividend, step.dividend * step.ratio]
    if step.after:
        fall = step.before - step.after * shown_ratio
        amounts.sort(key=lambda amount: abs(fall - amount))
    return [amount for amount in amounts if amount < step.before] or amounts[:1]


def is_one_spin_off(step: Step) -> bool:
    """Whether a split and a dividend of about the same worth are one event, so that the price fell only once."""
    if not splits.is_spin_off(step.ratio) or not step.dividend or not step.after:
        return False
    amount = _readings(step, NO_SPLIT)[0]
    if not dividends.is_worth_a_spin_off(amount, step.ratio, step.before):
        return False
    once = Fraction(step.before - amount)
    return dividends.is_shown(amount, step.before, step.after) and (
        abs(step.after - once) < abs(step.after - once / step.ratio)
    )


def _judge_split(step: Step, verdict: Verdict) -> Fraction:
    """Returns the ratio by which the price really moved."""
    before = step.before
    if step.dividend and step.after:
        # The day's dividend, read either way or not at all, comes out of the price first.
        left = [before - amount for amount in (0, *_readings(step, step.ratio)) if amount < before]
        before = min(left, key=lambda price: abs(price / step.ratio - (step.after or 0)))
    if splits.is_ordinary(step.ratio) and split_is_shown(before, step.after, step.ratio):
        verdict.ratio = step.ratio
        return step.ratio
    doubt = Doubt(Cause.SPLIT, Step(step.day, before, step.after, ratio=step.ratio))
    verdict.doubts.append(doubt)
    likeliest = fixes(doubt)[0]
    return step.ratio if likeliest.dividend else likeliest.ratio


def _judge_dividend(step: Step, shown_ratio: Fraction, series: Series, verdict: Verdict) -> Price:
    """Returns what comes out of the price."""
    step = step._replace(ratio=shown_ratio)
    amount = _readings(step, shown_ratio)[0]
    after = step.after * shown_ratio if step.after else None
    if dividends.is_too_large(amount, step.day, step.before, after, series.dividends):
        hundredth = step._replace(dividend=Fraction(step.dividend, dividends.HUNDREDFOLD))
        too_large = _readings(hundredth, shown_ratio)[0] * dividends.HUNDREDFOLD
        verdict.doubts.append(Doubt(Cause.LARGE_DIVIDEND, Step(step.day, step.before, after, too_large)))
        return 0
    if shown_ratio == NO_SPLIT:
        verdict.dividend = amount
    else:
        verdict.doubts.append(Doubt(Cause.DIVIDEND_WITH_A_SPLIT, step))
    return amount


def _as_the_price_shows(step: Step) -> list[Fix]:
    ratio = splits.nearest_usual(step.before, step.after) if step.after else None
    return [Fix(ratio=ratio)] if ratio else []


def _fixes_of_a_split(step: Step) -> list[Fix]:
    """In the order of how near each leaves a holding to its worth before."""
    offered = [Fix(ratio=step.ratio), NOTHING, *_as_the_price_shows(step)]
    if splits.is_spin_off(step.ratio):
        # A spin-off never multiplies a team's shares, unless someone knows better.
        in_cash = Fix(round(splits.worth_of_spin_off(step.before, step.ratio)))
        return [*_nearest_first([in_cash, NOTHING], step), Fix(ratio=step.ratio)]
    return _nearest_first(list(dict.fromkeys(offered)), step)


def _nearest_first(offered: list[Fix], step: Step) -> list[Fix]:
    if not (after := step.after):
        return offered
    return sorted(offered, key=lambda fix: apart(after * fix.ratio + fix.dividend, step.before))
