"""Actions that a source lists twice or on the wrong day, and splits that a download's prices allow for already."""

from collections.abc import Iterator
from datetime import date, timedelta
from fractions import Fraction

from smg.market.gate import checks, dividends, splits, words
from smg.market.gate.doubts import Step
from smg.market.gate.questions import Questions
from smg.market.gate.splits import apart
from smg.market.gate.timeline import Timeline
from smg.rules.money import price_text

WRONG_DAY_WITHIN = timedelta(days=7)


def tidy_actions(timeline: Timeline, questions: Questions) -> None:
    _drop_repeated_dividends(timeline, questions)
    _drop_repeated_splits(timeline, questions)
    _join_spin_offs(timeline)
    for day in list(timeline.splits):
        _move_split(day, timeline, questions)
    if timeline.series.file:
        for day in list(timeline.splits):
            if _is_allowed_for(timeline.step(timeline.first_on(day)), timeline, questions):
                timeline.adjusted_for[day] = timeline.splits.pop(day)


def _twins(listed: dict[date, Fraction]) -> Iterator[tuple[date, date]]:
    """Each pair of neighboring days with the same action. The caller may delete either from `listed`."""
    reported = dict(sorted(listed.items()))
    days = list(reported)
    for place, day in enumerate(days):
        kept = [earlier for earlier in days[max(place - 2, 0) : place] if earlier in listed]
        if twin := dividends.twin_of(day, kept, reported):
            yield twin, day


def _drop_repeated_dividends(timeline: Timeline, questions: Questions) -> None:
    for first, second in _twins(timeline.dividends):
        amount = timeline.dividends[second]
        real, repeat = sorted([first, second], key=lambda day: abs(timeline.fall_on(day) - amount))
        evidence = (
            f"{timeline.source} reports the same dividend of {price_text(amount)} for {words.day_text(first)} too."
        )
        choices = [f"Pay it once, on {words.day_text(real)}", "Pay it on both days"]
        if questions.ask("repeated_dividend", second, evidence, choices) == 0:
            del timeline.dividends[repeat]


def _drop_repeated_splits(timeline: Timeline, questions: Questions) -> None:
    for first, second in _twins(timeline.splits):
        ratio = timeline.splits[second]
        real, repeat = sorted([first, second], key=lambda day: not timeline.shows(timeline.first_on(day), ratio))
        if not timeline.shows(timeline.first_on(repeat), ratio) or apart(ratio, 1) < splits.SHOWS_IN_THE_PRICE:
            evidence = f"{timeline.source} reports the same {words.split_text(ratio)} for {words.day_text(first)} too."
            questions.ask("repeated_split", second, evidence, [f"Count it once, on {words.day_text(real)}"])
            del timeline.splits[repeat]


def _join_spin_offs(timeline: Timeline) -> None:
    """A spin-off's two listings can be a day or two apart. They are judged together, on the day that the price fell."""
    for day, ratio in list(timeline.splits.items()):
        if day in timeline.dividends:
            continue
        for other, amount in list(timeline.dividends.items()):
            if dividends.repeats_a_spin_off(other, amount, day, ratio, timeline.price_before(day)):
                fell_on = max(day, other, key=timeline.fall_on)
                timeline.dividends[fell_on] = timeline.dividends.pop(other)
                timeline.splits[fell_on] = timeline.splits.pop(day)
                break


def _move_split(day: date, timeline: Timeline, questions: Questions) -> None:
    """To a day close by, if the price moved by its ratio then, and stood still on the day that is listed."""
    ratio = timeline.splits[day]
    listed = timeline.step(timeline.first_on(day))
    index = timeline.where_it_shows(day, ratio, WRONG_DAY_WITHIN)
    shown = timeline.step(index)
    if (
        not listed.after
        or not shown.after
        or shown.ratio != splits.NO_SPLIT
        or shown.day in timeline.splits.keys() - {day}
    ):
        return
    if apart(listed.before, listed.after) > splits.WRONG_RATIO or not splits.matches(shown.before, shown.after, ratio):
        return
    if shown.day != day and splits.traded_like_a_real_move(ratio, shown.day, timeline.series):
        return
    reported = f"{timeline.source} reports {words.a_split(ratio)} for this day"
    if shown.day == day:
        evidence = f"{reported}, but its open is still at the old price."
        choices = [f"Use {price_text(shown.before / ratio)} as the open"]
    else:
        moved = f"from {price_text(shown.before)} to {price_text(shown.after)}"
        evidence = f"{reported}, but the price went {moved} on {words.day_text(shown.day)}."
        choices = [f"Apply it on {words.day_text(shown.day)}", "Leave it where it is"]
    if questions.ask("split_on_another_day", day, evidence, choices) == 0:
        timeline.splits[shown.day] = timeline.splits.pop(day)
        timeline.split_the_open_before(index, ratio)


def _is_allowed_for(step: Step, timeline: Timeline, questions: Questions) -> bool:
    """Most downloads list a split that their prices allow for already. The feed's prices always come as traded."""
    assert step.after is not None
    if checks.is_one_spin_off(step):
        return False
    amounts = (0, step.dividend, step.dividend * step.ratio, step.dividend / step.ratio)
    left = [step.before - amount for amount in amounts if amount < step.before]
    if_adjusted = min(apart(price, step.after) for price in left)
    if_as_traded = min(apart(price / step.ratio, step.after) for price in left)
    by_the_price = if_adjusted < if_as_traded
    is_large = apart(step.ratio, 1) > splits.ROUGHLY
    if is_large and min(if_adjusted, if_as_traded) <= splits.CLOSE_TO_A_SMALL_RATIO:
        return by_the_price
    if step.day in timeline.series.as_traded:
        return not timeline.series.as_traded[step.day]
    if is_large or min(if_adjusted, if_as_traded) ** splits.FITS_BETTER < max(if_adjusted, if_as_traded):
        return by_the_price
    evidence = f"The file reports {words.a_split(step.ratio)}, and does not show whether its prices allow for it."
    answers = [by_the_price, not by_the_price]
    choices = ["They allow for it already" if is_allowed_for else "Apply it" for is_allowed_for in answers]
    return answers[questions.ask("small_split", step.day, evidence, choices, needs_a_person=True)]
