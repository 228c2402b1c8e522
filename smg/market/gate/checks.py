"""Judging one step from a trusted price to the next, with the dividend and split that are reported for it.

The live market calls `judge` at each bell, and a replay for each step of its history.
"""

from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction

from smg.market.gate import dividends, splits
from smg.market.gate.doubts import Cause, Doubt, Step, dividend_readings, fixes
from smg.market.gate.series import Series
from smg.market.gate.splits import NO_SPLIT
from smg.rules.money import Price
from smg.rules.prices import is_jump


@dataclass
class Verdict:
    """What is believed as reported. The fix chosen for each doubt comes on top of it."""

    dividend: Price = 0
    ratio: Fraction = NO_SPLIT
    doubts: list[Doubt] = field(default_factory=list)

    @property
    def dividend_as_settled(self) -> Price:
        """The believed dividend, together with the suggested fix of each doubt that needs no person."""
        return self.dividend + sum(fixes(doubt)[0].dividend for doubt in self.doubts if not doubt.needs_a_person)


def judge(step: Step, series: Series) -> Verdict:
    """Decide what of a step's dividend and split to believe, and what to doubt.

    `series` has the security's nearby prices, volumes and dividends, which show what is usual for it.
    """
    if is_one_spin_off(step):
        return Verdict(doubts=[Doubt(Cause.SPIN_OFF_TWICE, step)])

    verdict = Verdict()
    shown_ratio = NO_SPLIT
    if step.ratio != NO_SPLIT:
        shown_ratio = _judge_split(step, series, verdict)
    paid: Price = 0
    if step.dividend:
        paid = _judge_dividend(step, shown_ratio, series, verdict)

    expected = (step.before - paid) / verdict.ratio
    waits_for_a_person = any(doubt.needs_a_person for doubt in verdict.doubts)
    if step.after and not waits_for_a_person and is_jump(expected, step.after):
        verdict.doubts.append(jump(Step(step.day, expected, step.after), series))
    return verdict


def jump(step: Step, series: Series) -> Doubt:
    """The doubt about a large move that no action explains: it is a real move, or a split that nobody reported."""
    assert step.after is not None
    suspected = splits.suspected_ratio(step.before, step.after, step.day, series)
    return Doubt(Cause.UNREPORTED_SPLIT if suspected else Cause.JUMP, step)


def is_one_spin_off(step: Step) -> bool:
    """Whether a split and a dividend of about the same worth are one event, so that the price fell only once."""
    if step.ratio <= 1 or not step.dividend or not step.after:
        return False
    amount = dividend_readings(step, NO_SPLIT)[0]
    if not dividends.is_worth_a_spin_off(amount, step.ratio, step.before):
        return False
    once = Fraction(step.before - amount)
    fell_once = abs(step.after - once) < abs(step.after - once / step.ratio)
    return fell_once and dividends.is_shown(amount, step.before, step.after)


def _judge_split(step: Step, series: Series, verdict: Verdict) -> Fraction:
    """Add the split to the verdict, as believed or as doubted. Returns the ratio that the price really moved by."""
    before = step.before
    if step.dividend and step.after:
        # The day's dividend, read either way or not at all, comes out of the price first.
        left = [before - amount for amount in (0, *dividend_readings(step, step.ratio)) if amount < before]
        before = min(left, key=lambda price: abs(price / step.ratio - (step.after or 0)))
    is_vouched_for = series.as_traded.get(step.day, False)
    if splits.is_ordinary(step.ratio) and splits.is_shown(before, step.after, step.ratio, is_vouched_for):
        verdict.ratio = step.ratio
        return step.ratio
    doubt = Doubt(Cause.SPLIT, Step(step.day, before, step.after, ratio=step.ratio))
    verdict.doubts.append(doubt)
    likeliest = fixes(doubt)[0]
    return step.ratio if likeliest.dividend else likeliest.ratio


def _judge_dividend(step: Step, shown_ratio: Fraction, series: Series, verdict: Verdict) -> Price:
    """Add the dividend to the verdict, as believed or as doubted. Returns what comes out of the price."""
    step = step._replace(ratio=shown_ratio)
    expected = expected_dividend(step.day, series)
    amount = dividend_readings(step, shown_ratio, expected)[0]
    after = step.after * shown_ratio if step.after else None
    if dividends.is_too_large(amount, step.day, step.before, after, series):
        hundredth = step._replace(dividend=Fraction(step.dividend, dividends.HUNDREDFOLD))
        too_large = dividend_readings(hundredth, shown_ratio, expected)[0] * dividends.HUNDREDFOLD
        comparable = step.after if shown_ratio == NO_SPLIT else None
        verdict.doubts.append(Doubt(Cause.LARGE_DIVIDEND, Step(step.day, step.before, comparable, too_large)))
        return 0
    if shown_ratio == NO_SPLIT:
        verdict.dividend = amount
    else:
        verdict.doubts.append(Doubt(Cause.DIVIDEND_WITH_A_SPLIT, step, expected))
    return amount


def expected_dividend(day: date, series: Series) -> Price:
    """What a file's adjusted closes imply, or else the dividend before this one. Zero if there is neither."""
    implied = series.implied_dividends.get(day)
    if implied:
        return implied
    earlier = [when for when in series.dividends if when < day]
    return series.dividends[max(earlier)] if earlier else 0
