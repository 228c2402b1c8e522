"""Faults that show only in a whole history: prices adjusted for a split late, twice or in part, and stray prices."""

from datetime import timedelta
from fractions import Fraction

from django.utils.translation import gettext as _

from smg.market.gate import checks, splits, words
from smg.market.gate.doubts import Cause, Step
from smg.market.gate.questions import SUGGESTED, HistoryCause, Questions
from smg.market.gate.splits import NO_SPLIT, times_apart
from smg.market.gate.timeline import Timeline
from smg.rules.money import price_text
from smg.rules.prices import is_jump

SHOWS_ON_ANY_DAY = 1.19  # a smaller ratio cannot be told from real moves, away from its own day
ADJUSTMENT_STOPS_WITHIN = timedelta(days=14)  # of its split, when a source adjusts the wrong stretch of prices
# How often a split's ratio can be in the step on its day. Once is right, and the others are wrong adjustments.
TIMES_SHOWN = (1, 0, -1, 2)
LONGEST_STRAY = 3  # prices, which reach to the next day's close as on the live market
BACK_WITHIN = 1.1  # a price that is this near to where it left has come back
IN_CENTS = 80  # a price this many times off, or more, is in the wrong unit


def fix_prices(timeline: Timeline, questions: Questions) -> None:
    """Put the timeline's prices back as they were traded, with a question for each change."""
    factors = {}
    for index in timeline.steps_of_note():
        step = timeline.step(index)
        if step.ratio != NO_SPLIT:
            factor = _factor_on_a_splits_day(step, timeline, questions)
        else:
            factor = _factor_on_another_day(index, step, timeline, questions)
        if factor != 1:
            factors[index] = factor
    timeline.rescale(factors)

    steps = timeline.steps_of_note()
    for place, index in enumerate(steps):
        if _is_unexplained(index, timeline):
            back = next((later for later in steps[place + 1 :] if _is_unexplained(later, timeline)), None)
            if back:
                _fix_stray_prices(index, back, timeline, questions)


def _factor_on_a_splits_day(step: Step, timeline: Timeline, questions: Questions) -> Fraction:
    """What the earlier prices must be multiplied by, for the step to show its split once."""
    doubts = [doubt for doubt in checks.judge(step, timeline.series).doubts if doubt.cause is Cause.SPLIT]
    if not doubts or not step.after or times_apart(step.ratio, 1) < splits.SMALLEST_TO_TELL:
        return Fraction(1)

    before = doubts[0].step.before
    off_by = {times: times_apart(before / step.ratio**times, step.after) for times in TIMES_SHOWN}
    times_shown = min(off_by, key=lambda times: off_by[times])
    fits_clearly_better = off_by[times_shown] <= splits.ROUGHLY and off_by[times_shown] ** 2 <= off_by[1]
    if times_shown == 1 or not fits_clearly_better:
        return Fraction(1)

    factor = step.ratio ** (1 - times_shown)
    evidence = words.adjusted_wrongly(step, times_shown, timeline.series.source)
    choices = [words.rescale_earlier_prices(factor)]
    if times_shown == 0:
        choices.append(_("Keep the prices, and leave the split out"))
    could_be_real = times_apart(step.ratio, 1) < SHOWS_ON_ANY_DAY
    chosen = questions.ask(HistoryCause.ADJUSTED_WRONGLY, step.day, evidence, choices, needs_a_person=could_be_real)
    if chosen == SUGGESTED:
        return factor
    del timeline.splits[step.day]
    return Fraction(1)


def _factor_on_another_day(index: int, step: Step, timeline: Timeline, questions: Questions) -> Fraction:
    """A move by the ratio of a split that is reported for another day is where its adjustment stops."""
    assert step.after is not None
    before = step.before - step.dividend if step.dividend < step.before else step.before
    for day, ratio in sorted(timeline.series.splits.items()):
        if day < step.day - ADJUSTMENT_STOPS_WITHIN or times_apart(ratio, 1) < SHOWS_ON_ANY_DAY:
            continue
        shown = next((one for one in (ratio, 1 / ratio) if splits.matches(before, step.after, one)), None)
        if not shown or times_apart(step.before, step.after) < times_apart(step.before / shown, step.after):
            continue
        if day != step.day and splits.traded_like_a_real_move(shown, step.day, timeline.series):
            continue

        evidence = words.adjusted_in_part(step, ratio, day)
        choices = [words.rescale_earlier_prices(1 / shown), words.keep_the_move()]
        is_far_off = abs(day - step.day) > ADJUSTMENT_STOPS_WITHIN
        chosen = questions.ask(HistoryCause.ADJUSTED_IN_PART, step.day, evidence, choices, needs_a_person=is_far_off)
        if chosen == SUGGESTED:
            return 1 / shown
        timeline.real_moves.add(index)
        break
    return Fraction(1)


def _is_unexplained(index: int, timeline: Timeline) -> bool:
    step = timeline.step(index)
    if index in timeline.real_moves or step.ratio != NO_SPLIT or not is_jump(step.before, timeline.prices[index]):
        return False
    return any(doubt.is_a_jump for doubt in checks.judge(step, timeline.series).doubts)


def _fix_stray_prices(index: int, back: int, timeline: Timeline, questions: Questions) -> None:
    """A jump at `index` that the jump at `back` undoes exactly, on ordinary trading, was never a price."""
    prices = timeline.prices
    before = prices[index - 1]
    stray = prices[index]
    day = timeline.days[index]
    ratio = splits.closely_matching_ratio(before, stray)
    if splits.was_traded_heavily(ratio or NO_SPLIT, day, timeline.series):
        return

    is_brief = back - index <= LONGEST_STRAY and times_apart(before, prices[back]) <= BACK_WITHIN
    is_scaled = ratio is not None and splits.matches(prices[back - 1], prices[back], 1 / ratio)
    # Two prices that are off by no usual ratio, and not by very much, are likelier a real day.
    is_bad_print = back - index == 1 or times_apart(before, stray) > splits.LARGE_RATIO
    if ratio and is_scaled and not splits.traded_like_a_real_move(ratio, day, timeline.series):
        fix = words.rescale_prices_in_between(ratio)
    elif is_brief and is_bad_print:
        ratio = None
        fix = _("Use {price} until it is back").format(price=price_text(before))
    else:
        return

    evidence = _("The price went from {before} to {stray}, and back to {after} on {day}.").format(
        before=price_text(before),
        stray=price_text(stray),
        after=price_text(prices[back]),
        day=words.day_text(timeline.days[back]),
    )
    choices = [fix, words.keep_the_move()]
    needs_a_person = not is_brief and times_apart(before, stray) < IN_CENTS
    chosen = questions.ask(HistoryCause.STRAY_PRICE, day, evidence, choices, needs_a_person=needs_a_person)
    if chosen != SUGGESTED:
        timeline.real_moves |= {index, back}
    elif ratio:
        timeline.rescale({back: ratio, index: 1 / ratio})
    else:
        prices[index:back] = [before] * (back - index)
