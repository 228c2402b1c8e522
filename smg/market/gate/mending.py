"""Faults that show only in a whole history: prices adjusted for a split late, twice or in part, and stray prices."""

from datetime import timedelta
from fractions import Fraction

from smg.market.gate import checks, splits, words
from smg.market.gate.checks import Cause, Step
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


def mend_prices(timeline: Timeline, questions: Questions) -> None:
    _note_adjusted_splits(timeline)
    factors = {}
    for index in timeline.steps_of_note():
        step = timeline.step(index)
        mend = _on_a_splits_day if step.ratio != NO_SPLIT else _on_another_day
        if (factor := mend(index, step, timeline, questions)) != 1:
            factors[index] = factor
    timeline.rescale(factors)
    for index in timeline.steps_of_note():
        _replace_stray_prices(index, timeline, questions)


def _note_adjusted_splits(timeline: Timeline) -> None:
    """Most downloads list a split and have allowed for it already. The feed's prices always come as traded."""
    if not timeline.series.file:
        return
    for day in list(timeline.splits):
        if _is_adjusted(timeline.step(timeline.first_on(day))):
            timeline.adjusted_for[day] = timeline.splits.pop(day)


def _is_adjusted(step: Step) -> bool:
    """Whether the price is nearer to where it was, after any dividend, than to where the split would leave it."""
    assert step.after is not None
    if checks.is_one_spin_off(step):
        return False
    readings = (0, step.dividend, step.dividend * step.ratio, step.dividend / step.ratio)
    left = [step.before - amount for amount in readings if amount < step.before]
    unmoved = min(left, key=lambda price: apart(price, step.after or 0))
    as_traded = min(apart(price / step.ratio, step.after) for price in left)
    return apart(unmoved, step.after) < as_traded and not is_jump(unmoved, step.after)


def _on_a_splits_day(index: int, step: Step, timeline: Timeline, questions: Questions) -> Fraction:
    """What the earlier prices must be multiplied by, for the step to show its split once."""
    doubts = [doubt for doubt in checks.judge(step, timeline.series).doubts if doubt.cause is Cause.SPLIT]
    if not doubts or not step.after or apart(step.ratio, 1) < checks.SHOWS_IN_THE_PRICE:
        return Fraction(1)
    before = doubts[0].step.before
    after = step.after
    power = min([1, *WRONG_POWERS], key=lambda power: apart(before / step.ratio**power, after))
    if power == 1 or apart(before / step.ratio**power, after) >= checks.WRONG_RATIO:
        return Fraction(1)
    evidence = (
        f"{timeline.source} reports a {words.split_text(step.ratio)}, but the price went from "
        f"{price_text(step.before)} to {price_text(after)}. Earlier prices were adjusted for it {WRONG_POWERS[power]}."
    )
    factor = step.ratio ** (1 - power)
    choices = [_rescaling(factor)]
    if power == 0:
        choices.append("Keep the prices, and leave the split out")
    if questions.ask("adjusted_wrongly", step.day, evidence, choices) == 0:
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
            f"{words.split_text(ratio)} of {day:%B} {day.day}, {day.year}. Only some prices were adjusted for it."
        )
        choices = [_rescaling(1 / shown), "Keep it as a real move in price"]
        if questions.ask("adjusted_in_part", step.day, evidence, choices, needs_a_person=not nearby) == 0:
            return 1 / shown
        timeline.real_moves.add(index)
        break
    return Fraction(1)


def _rescaling(factor: Fraction) -> str:
    if factor > 1:
        return f"Multiply the earlier prices by {float(factor):g}"
    return f"Divide the earlier prices by {float(1 / factor):g}"


def _replace_stray_prices(index: int, timeline: Timeline, questions: Questions) -> None:
    """A jump that is taken back almost at once, and exactly, was never a price."""
    step = timeline.step(index)
    prices = timeline.prices
    if index in timeline.real_moves or not is_jump(prices[index - 1], prices[index]):
        return
    if not any(doubt.is_a_jump for doubt in checks.judge(step, timeline.series).doubts) or step.ratio != NO_SPLIT:
        return
    for back in range(index + 1, min(index + LONGEST_STRAY + 1, len(prices))):
        if timeline.step(back).ratio != NO_SPLIT:
            return
        if is_jump(prices[back - 1], prices[back]) and apart(step.before, prices[back]) <= BACK_WITHIN:
            evidence = (
                f"The price went from {price_text(step.before)} to {price_text(prices[index])}, "
                f"and straight back to {price_text(prices[back])}."
            )
            choices = [f"Use {price_text(step.before)} until it is back", "Keep it as a real move in price"]
            if questions.ask("stray_price", step.day, evidence, choices) == 0:
                prices[index:back] = [prices[index - 1]] * (back - index)
            else:
                timeline.real_moves |= {index, back}
            return
