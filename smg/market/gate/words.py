"""What the gate tells a teacher: the evidence for each doubt, and the fixes to choose from."""

from datetime import date
from fractions import Fraction

from django.utils import dateformat
from django.utils.translation import gettext as _

from smg.market.gate import splits
from smg.market.gate.doubts import Cause, Doubt, Fix, Step
from smg.market.gate.series import Source
from smg.market.gate.splits import NO_SPLIT
from smg.rules.facts import Code, Fact
from smg.rules.money import Price, price_text
from smg.wording import doubts, words


def ratio_figures(ratio: Fraction) -> dict[str, int | str]:
    """A split's `new` and `old`, as they are shown: 3 for 2, but 1.04 for 1 where it stands for a spin-off."""
    if splits.is_spin_off(ratio):
        return {"new": f"{float(ratio):g}", "old": 1}
    return {"new": ratio.numerator, "old": ratio.denominator}


def ratio_text(ratio: Fraction) -> str:
    """Such as "2-for-1"."""
    return _("{new}-for-{old}").format(**ratio_figures(ratio))


def split_text(ratio: Fraction) -> str:
    """Such as "2-for-1 split"."""
    return _("{ratio} split").format(ratio=ratio_text(ratio))


def split_fact(ratio: Fraction) -> Fact:
    """A split, as a figure of another fact."""
    return doubts.A_SPLIT(**ratio_figures(ratio))


def a_split(ratio: Fraction) -> str:
    """Such as "a 2-for-1 split"."""
    return words(split_fact(ratio))


def day_text(day: date) -> str:
    return dateformat.format(day, "F j")


def _by_source(source: Source, *, file: str, feed: str) -> str:
    return file if source is Source.FILE else feed


# Doubts about one step in price.


def evidence(doubt: Doubt, source: Source) -> str:
    """What looks wrong, in one or two sentences."""
    return words(doubts.EVIDENCE(sentences=evidence_facts(doubt, source)))


def evidence_facts(doubt: Doubt, source: Source) -> list[Fact]:
    """What looks wrong, with a fact for each sentence."""
    step = doubt.step
    facts = [_doubt_fact(doubt, source)]
    if step.after and not doubt.is_a_jump:
        facts.append(doubts.PRICE_MOVED(before=step.before, after=step.after))
    return facts


def _doubt_fact(doubt: Doubt, source: Source) -> Fact:
    step = doubt.step
    split = split_fact(step.ratio)
    match doubt.cause:
        case Cause.JUMP:
            return doubts.JUMP(before=step.before, after=step.after or 0)
        case Cause.UNREPORTED_SPLIT:
            return doubts.UNREPORTED_SPLIT(source=source.value, before=step.before, after=step.after or 0)
        case Cause.SPLIT:
            code = _what_is_odd_about(step.ratio)
            return code(source=source.value, split=split)
        case Cause.LARGE_DIVIDEND:
            return doubts.LARGE_DIVIDEND(source=source.value, dividend=step.dividend)
        case Cause.DIVIDEND_WITH_A_SPLIT:
            return doubts.DIVIDEND_WITH_A_SPLIT(source=source.value, dividend=step.dividend, split=split)
        case Cause.SPIN_OFF_TWICE:
            return doubts.SPIN_OFF_TWICE(source=source.value, split=split, dividend=step.dividend)


def _what_is_odd_about(ratio: Fraction) -> Code:
    if splits.is_spin_off(ratio):
        return doubts.SPLIT_LIKE_A_SPIN_OFF
    if not splits.is_ordinary(ratio):
        return doubts.UNUSUAL_SPLIT
    return doubts.SPLIT_NOT_IN_THE_PRICE


def choice(fix: Fix, doubt: Doubt) -> str:
    """The label of one of a doubt's fixes."""
    if fix.ratio != NO_SPLIT:
        return _("Apply {split}").format(split=a_split(fix.ratio))
    if fix.dividend and doubt.cause is Cause.DIVIDEND_WITH_A_SPLIT:
        return _("Pay holders {amount} for each old share").format(amount=price_text(fix.dividend))
    if fix.dividend:
        return _("Pay holders {amount} a share").format(amount=price_text(fix.dividend))
    if doubt.is_a_jump:
        return keep_the_move()
    if doubt.cause is Cause.LARGE_DIVIDEND:
        return _("Pay nothing")
    return _("Leave holdings as they are")


def keep_the_move() -> str:
    return _("Keep it as a real move in price")


# Actions that are listed twice, or for the wrong day.


def repeated_dividend(amount: Price, other_day: date, source: Source) -> str:
    """For a dividend that is listed again on a nearby day."""
    sentence = _by_source(
        source,
        file=_("The file reports the same dividend of {amount} for {day} too."),
        feed=_("The feed reports the same dividend of {amount} for {day} too."),
    )
    return sentence.format(amount=price_text(amount), day=day_text(other_day))


def repeated_split(ratio: Fraction, other_day: date, source: Source) -> str:
    """For a split that is listed again on a nearby day."""
    sentence = _by_source(
        source,
        file=_("The file reports the same {ratio} split for {day} too."),
        feed=_("The feed reports the same {ratio} split for {day} too."),
    )
    return sentence.format(ratio=ratio_text(ratio), day=day_text(other_day))


def split_after_a_stale_open(ratio: Fraction, source: Source) -> str:
    """For a split that shows in the day's close, but not in its open."""
    sentence = _by_source(
        source,
        file=_("The file reports {split} for this day, but its open is still at the old price."),
        feed=_("The feed reports {split} for this day, but its open is still at the old price."),
    )
    return sentence.format(split=a_split(ratio))


def split_on_another_day(ratio: Fraction, shown: Step, source: Source) -> str:
    """For a split that the prices show on another day than the one reported."""
    sentence = _by_source(
        source,
        file=_("The file reports {split} for this day, but the price went from {before} to {after} on {day}."),
        feed=_("The feed reports {split} for this day, but the price went from {before} to {after} on {day}."),
    )
    return sentence.format(
        split=a_split(ratio),
        before=price_text(shown.before),
        after=price_text(shown.after or 0),
        day=day_text(shown.day),
    )


# Prices that were adjusted wrongly.


def adjusted_wrongly(step: Step, times_shown: int, source: Source) -> str:
    """`times_shown` is how often the split's ratio is in the day's move: once is right."""
    reported = _by_source(
        source,
        file=_("The file reports {split}, but the price went from {before} to {after}."),
        feed=_("The feed reports {split}, but the price went from {before} to {after}."),
    ).format(split=a_split(step.ratio), before=price_text(step.before), after=price_text(step.after or 0))
    diagnoses = {
        0: _("Earlier prices were adjusted for it twice."),
        -1: _("Earlier prices were adjusted for it too often."),
        2: _("Earlier prices were adjusted for it late, or not at all."),
    }
    return f"{reported} {diagnoses[times_shown]}"


def adjusted_in_part(step: Step, ratio: Fraction, split_on: date) -> str:
    """For a move by the ratio of a split that is reported for another day."""
    return _(
        "The price went from {before} to {after}, which matches the {ratio} split of {day}. "
        "Only some prices were adjusted for it."
    ).format(
        before=price_text(step.before),
        after=price_text(step.after or 0),
        ratio=ratio_text(ratio),
        day=dateformat.format(split_on, "F j, Y"),
    )


def rescale_earlier_prices(factor: Fraction) -> str:
    if factor > 1:
        return _("Multiply the earlier prices by {factor}").format(factor=f"{float(factor):g}")
    return _("Divide the earlier prices by {factor}").format(factor=f"{float(1 / factor):g}")


def rescale_prices_in_between(factor: Fraction) -> str:
    if factor > 1:
        return _("Multiply the prices in between by {factor}").format(factor=f"{float(factor):g}")
    return _("Divide the prices in between by {factor}").format(factor=f"{float(1 / factor):g}")
