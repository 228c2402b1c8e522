"""Faults that show only in a whole history: prices adjusted for a split late, twice or in part, and stray prices."""

from datetime import timedelta
from fractions import Fraction

from smg.market.gate import checks, splits, words
from smg.market.gate.doubts import Cause, Step
from smg.market.gate.questions import Questions
from smg.market.gate.splits import NO_SPLIT, apart
from smg.market.gate.timeline import Timeline
from smg.rules.money import price_text
from smg.rules.prices import is_jump

SHOWS_ON_ANY_DAY = 1.19  # a smaller ratio cannot be told from real moves, away from its own day
WRONG_DAY_WITHIN = timedelta(days=14)
# How often a split's ratio can be in the step on its day, other than once.
WRONG_POWERS = {0: "twice", -1: "too often", 2: "late, or not at all"}
LONGEST_STRAY = 3  # prices, which reach to the next day's close as on the live market
BACK_WITHIN = 1.1
IN_CENTS = 80  # a price this many times off, or more, is in the wrong unit


def mend_prices(timeline: Timeline, questions: Questions) -> None:
    factors = {}
    for index in timeline.steps_of_note():
        step = timeline.step(index)
        mend = _on_a_splits_day if step.ratio != NO_SPLIT else _on_another_day
        if (factor := mend(index, step, timeline, questions)) != 1:
            factors[index] = factor
    timeline.rescale(factors)
    steps = timeline.steps_of_note()
    for place, index in enumerate(steps):
        if _is_unexplained(index, timeline):
            back = next((later for later in steps[place + 1 :] if _is_unexplained(later, timeline)), None)
            if back:
                _mend_stray_prices(index, back, timeline, questions)


def _on_a_splits_day(index: int, step: Step, timeline: Timeline, questions: Questions) -> Fraction:
    """What the earlier prices must be multiplied by, for the step to show its split once."""
    doubts = [doubt for doubt in checks.judge(step, timeline.series).doubts if doubt.cause is Cause.SPLIT]
    if not doubts or not step.after or apart(step.ratio, 1) < splits.SMALLEST_TO_TELL:
        return Fraction(1)
    before = doubts[0].step.before
    after = step.after
    power = min([1, *WRONG_POWERS], key=lambda power: apart(before / step.ratio**power, after))
    off_by = apart(before / step.ratio**power, after)
    if power == 1 or off_by > splits.ROUGHLY or off_by**2 > apart(before / step.ratio, after):
        return Fraction(1)
    evidence = (
        f"{timeline.source} reports {words.a_split(step.ratio)}, but the price went from "
        f"{price_text(step.before)} to {price_text(after)}. Earlier prices were adjusted for it {WRONG_POWERS[power]}."
    )
    factor = step.ratio ** (1 - power)
    choices = [_rescaling(factor)]
    if power == 0:
        choices.append("Keep the prices, and leave the split out")
    could_be_real = apart(step.ratio, 1) < SHOWS_ON_ANY_DAY
    if questions.ask("adjusted_wrongly", step.day, evidence, choices, needs_a_person=could_be_real) == 0:
        return factor
    del timeline.splits[step.day]
    return Fraction(1)


def _on_another_day(index: int, step: Step, timeline: Timeline, questions: Questions) -> Fraction:
    """A move by the ratio of a split that is reported for another day is where its adjustment stops."""
    assert step.after is not None
    before = step.before - step.dividend if step.dividend < step.before else step.before
    for day, ratio in sorted(timeline.series.splits.items()):
        if day < step.day - WRONG_DAY_WITHIN or apart(ratio, 1) < SHOWS_ON_ANY_DAY:
            continue
        shown = next((one for one in (ratio, 1 / ratio) if splits.matches(before, step.after, one)), None)
        nearby = abs(day - step.day) <= WRONG_DAY_WITHIN
        if not shown or apart(step.before, step.after) < apart(step.before / shown, step.after):
            continue
        if day != step.day and splits.traded_like_a_real_move(shown, step.day, timeline.series):
            continue
        evidence = (
            f"The price went from {price_text(step.before)} to {price_text(step.after)}, which matches the "
            f"{words.split_text(ratio)} of {words.day_text(day)}, {day.year}. Only some prices were adjusted for it."
        )
        choices = [_rescaling(1 / shown), "Keep it as a real move in price"]
        if questions.ask("adjusted_in_part", step.day, evidence, choices, needs_a_person=not nearby) == 0:
            return 1 / shown
        timeline.real_moves.add(index)
        break
    return Fraction(1)


def _rescaling(factor: Fraction, which: str = "the earlier prices") -> str:
    if factor > 1:
        return f"Multiply {which} by {float(factor):g}"
    return f"Divide {which} by {float(1 / factor):g}"


def _is_unexplained(index: int, timeline: Timeline) -> bool:
    step = timeline.step(index)
    if index in timeline.real_moves or step.ratio != NO_SPLIT or not is_jump(step.before, timeline.prices[index]):
        return False
    return any(doubt.is_a_jump for doubt in checks.judge(step, timeline.series).doubts)


def _mend_stray_prices(index: int, back: int, timeline: Timeline, questions: Questions) -> None:
    """A jump that the next jump takes back exactly, on ordinary trading, was never a price."""
    prices = timeline.prices
    before = prices[index - 1]
    day = timeline.days[index]
    is_brief = back - index <= LONGEST_STRAY and apart(before, prices[back]) <= BACK_WITHIN
    ratio = splits.nearest_usual(before, prices[index])
    is_scaled = ratio is not None and splits.matches(prices[back - 1], prices[back], 1 / ratio)
    if splits.was_traded_heavily(ratio or NO_SPLIT, day, timeline.series):
        return
    # Two prices that are off by no usual ratio, and not by very much, are likelier a real day.
    is_bad_print = back - index == 1 or apart(before, prices[index]) > splits.LARGE_RATIO
    if ratio and is_scaled and not splits.traded_like_a_real_move(ratio, day, timeline.series):
        fix = _rescaling(ratio, "the prices in between")
    elif is_brief and is_bad_print:
        ratio = None
        fix = f"Use {price_text(before)} until it is back"
    else:
        return
    evidence = (
        f"The price went from {price_text(before)} to {price_text(prices[index])}, "
        f"and back to {price_text(prices[back])} on {words.day_text(timeline.days[back])}."
    )
    choices = [fix, "Keep it as a real move in price"]
    needs_a_person = not is_brief and apart(before, prices[index]) < IN_CENTS
    if questions.ask("stray_price", day, evidence, choices, needs_a_person=needs_a_person) != 0:
        timeline.real_moves |= {index, back}
    elif ratio:
        timeline.rescale({back: ratio, index: 1 / ratio})
    else:
        prices[index:back] = [before] * (back - index)
