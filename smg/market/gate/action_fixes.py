"""Actions that a source lists twice or on the wrong day, and splits that a download's prices allow for already."""

from collections.abc import Iterator
from datetime import date, timedelta
from fractions import Fraction

from django.utils.translation import gettext as _

from smg.market.gate import checks, dividends, splits, words
from smg.market.gate.doubts import Step
from smg.market.gate.questions import SUGGESTED, HistoryCause, Questions
from smg.market.gate.splits import times_apart
from smg.market.gate.timeline import Timeline
from smg.rules.money import price_text

MISDATED_SPLIT_WITHIN = timedelta(days=7)  # of the day on which the price shows it


def fix_actions(timeline: Timeline, questions: Questions) -> None:
    """Leave each dividend and split on the timeline once, on the day that it happened."""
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
        twin = dividends.twin_of(day, kept, reported)
        if twin:
            yield twin, day


def _drop_repeated_dividends(timeline: Timeline, questions: Questions) -> None:
    """Of two twins, the real one is on the day that the price fell by it."""
    for first, second in _twins(timeline.dividends):
        amount = timeline.dividends[second]
        real, repeat = sorted([first, second], key=lambda day: abs(timeline.fall_on(day) - amount))
        evidence = words.repeated_dividend(amount, first, timeline.series.source)
        choices = [_("Pay it once, on {day}").format(day=words.day_text(real)), _("Pay it on both days")]
        if questions.ask(HistoryCause.REPEATED_DIVIDEND, second, evidence, choices) == SUGGESTED:
            del timeline.dividends[repeat]


def _drop_repeated_splits(timeline: Timeline, questions: Questions) -> None:
    """Both twins stay only if the price clearly shows both."""
    for first, second in _twins(timeline.splits):
        ratio = timeline.splits[second]
        real, repeat = sorted([first, second], key=lambda day: not timeline.shows(timeline.first_on(day), ratio))
        is_too_small_to_show = times_apart(ratio, 1) < splits.SHOWS_IN_THE_PRICE
        if is_too_small_to_show or not timeline.shows(timeline.first_on(repeat), ratio):
            evidence = words.repeated_split(ratio, first, timeline.series.source)
            choices = [_("Count it once, on {day}").format(day=words.day_text(real))]
            questions.ask(HistoryCause.REPEATED_SPLIT, second, evidence, choices)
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
    """Move a split to a day close by, if the price moved by its ratio then, and stood still on the listed day."""
    ratio = timeline.splits[day]
    listed = timeline.step(timeline.first_on(day))
    index = timeline.where_it_shows(day, ratio, MISDATED_SPLIT_WITHIN)
    shown = timeline.step(index)
    has_its_own_split = shown.ratio != splits.NO_SPLIT or shown.day in timeline.splits.keys() - {day}
    if not listed.after or not shown.after or has_its_own_split:
        return
    stood_still = times_apart(listed.before, listed.after) <= splits.WRONG_RATIO
    if not stood_still or not splits.matches(shown.before, shown.after, ratio):
        return
    if shown.day != day and splits.traded_like_a_real_move(ratio, shown.day, timeline.series):
        return

    if shown.day == day:
        evidence = words.split_after_a_stale_open(ratio, timeline.series.source)
        choices = [_("Use {price} as the open").format(price=price_text(shown.before / ratio))]
    else:
        evidence = words.split_on_another_day(ratio, shown, timeline.series.source)
        choices = [_("Apply it on {day}").format(day=words.day_text(shown.day)), _("Leave it where it is")]
    if questions.ask(HistoryCause.SPLIT_ON_ANOTHER_DAY, day, evidence, choices) == SUGGESTED:
        timeline.splits[shown.day] = timeline.splits.pop(day)
        timeline.split_the_open_before(index, ratio)


def _is_allowed_for(step: Step, timeline: Timeline, questions: Questions) -> bool:
    """Whether a download's prices are already adjusted for the split that it lists, as most are."""
    assert step.after is not None
    if checks.is_one_spin_off(step):
        return False

    amounts = (0, step.dividend, step.dividend * step.ratio, step.dividend / step.ratio)
    left = [step.before - amount for amount in amounts if amount < step.before]
    off_if_adjusted = min(times_apart(price, step.after) for price in left)
    off_if_as_traded = min(times_apart(price / step.ratio, step.after) for price in left)
    looks_adjusted = off_if_adjusted < off_if_as_traded
    better_fit = min(off_if_adjusted, off_if_as_traded)
    worse_fit = max(off_if_adjusted, off_if_as_traded)

    # A clear price comes first, then the file's own word, then a likely price, and last the teacher.
    is_large = times_apart(step.ratio, 1) > splits.ROUGHLY
    if is_large and better_fit <= splits.CLOSE_TO_A_SMALL_RATIO:
        return looks_adjusted
    if step.day in timeline.series.as_traded:
        return not timeline.series.as_traded[step.day]
    if is_large or better_fit**splits.FITS_BETTER < worse_fit:
        return looks_adjusted
    return _ask_if_allowed_for(step, looks_adjusted, questions)


def _ask_if_allowed_for(step: Step, suggested: bool, questions: Questions) -> bool:
    evidence = _("The file reports {split}, and does not show whether its prices allow for it.").format(
        split=words.a_split(step.ratio)
    )
    labels = {True: _("They allow for it already"), False: _("Apply it")}
    answers = [suggested, not suggested]
    choices = [labels[answer] for answer in answers]
    chosen = questions.ask(HistoryCause.SMALL_SPLIT, step.day, evidence, choices, needs_a_person=True)
    return answers[chosen]
