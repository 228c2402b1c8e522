"""Taking a security's whole history through the gate, with a teacher's answer to each doubt."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction

from smg.market.gate import checks, words
from smg.market.gate.doubts import Cause, Doubt, Fix, Step, fixes
from smg.market.gate.fixing import mend_prices
from smg.market.gate.listing import tidy_actions
from smg.market.gate.questions import Question, Questions
from smg.market.gate.series import Series
from smg.market.gate.splits import NO_SPLIT
from smg.market.gate.timeline import Timeline
from smg.rules.money import Price, price_text
from smg.rules.securities import Bar

# These bound the work. Twenty years of a wild stock that pays every month come to less.
MAX_STEPS_OF_NOTE = 750
MAX_SPLITS = 40


class TooEventful(Exception):
    pass


@dataclass
class Screened:
    bars: list[Bar] = field(default_factory=list)
    dividends: dict[date, Price] = field(default_factory=dict)
    splits: dict[date, Fraction] = field(default_factory=dict)
    adjusted_for: list[date] = field(default_factory=list)  # splits that the prices already allow for
    questions: list[Question] = field(default_factory=list)
    real_moves: list[Question] = field(default_factory=list)  # crashes and spikes, which get through unless overruled


def screen(series: Series, answers: Mapping[str, int]) -> Screened:
    """`answers` has the place of the chosen fix by question's key. Without one, the suggested fix is taken."""
    timeline = Timeline(series)
    if len(timeline.steps_of_note()) > MAX_STEPS_OF_NOTE or len(series.splits) > MAX_SPLITS:
        raise TooEventful
    questions = Questions(answers)
    tidy_actions(timeline, questions)
    mend_prices(timeline, questions)
    screened = Screened()
    mended = timeline.as_series()
    for index in timeline.steps_of_note():
        _judge(index, timeline, mended, questions, screened)
    screened.bars = timeline.bars()
    screened.adjusted_for = sorted(timeline.adjusted_for)
    asked = sorted(questions.asked, key=lambda question: question.day)
    screened.questions = [question for question in asked if question.cause != Cause.JUMP]
    screened.real_moves = [question for question in asked if question.cause == Cause.JUMP]
    return screened


def _judge(index: int, timeline: Timeline, mended: Series, questions: Questions, screened: Screened) -> None:
    step = timeline.step(index)
    if step.day in timeline.adjusted_for and step.dividend:
        step = _in_adjusted_shares(step, timeline.adjusted_for[step.day], timeline, questions)
    verdict = checks.judge(step, mended)
    paid = verdict.dividend
    ratio = verdict.ratio
    for doubt in verdict.doubts:
        if doubt.is_a_jump and index in timeline.real_moves:
            continue
        fix = _ask(doubt, timeline, questions)
        paid += fix.dividend
        ratio *= fix.ratio
    if paid:
        screened.dividends[step.day] = paid
    if ratio != NO_SPLIT:
        screened.splits[step.day] = screened.splits.get(step.day, NO_SPLIT) * ratio
        timeline.split_the_open_before(index, ratio)


def _in_adjusted_shares(step: Step, ratio: Fraction, timeline: Timeline, questions: Questions) -> Step:
    """Where the prices already allow for the day's split, its dividend is needed for each new share."""
    as_traded = step._replace(before=step.before * ratio, ratio=ratio)
    if checks.is_one_spin_off(as_traded):
        evidence = words.evidence(Doubt(Cause.SPIN_OFF_TWICE, step._replace(ratio=ratio)), timeline.source)
        questions.ask(Cause.SPIN_OFF_TWICE, step.day, evidence, ["Pay nothing: the prices allow for it already"])
        return step._replace(dividend=0)
    expected = checks.expected_dividend(step.day, timeline.series) * ratio
    doubt = Doubt(Cause.DIVIDEND_WITH_A_SPLIT, as_traded, expected)
    amounts = [fix.dividend / ratio for fix in fixes(doubt)]
    choices = [f"Pay {price_text(amount)} for each new share" for amount in amounts]
    chosen = questions.ask(doubt.cause, step.day, words.evidence(doubt, timeline.source), choices)
    return step._replace(dividend=amounts[chosen])


def _ask(doubt: Doubt, timeline: Timeline, questions: Questions) -> Fix:
    offered = fixes(doubt)
    evidence = words.evidence(doubt, timeline.source)
    choices = [_choice(fix, doubt) for fix in offered]
    return offered[questions.ask(doubt.cause, doubt.step.day, evidence, choices, needs_a_person=doubt.needs_a_person)]


def _choice(fix: Fix, doubt: Doubt) -> str:
    if fix.ratio != NO_SPLIT:
        return f"Apply {words.a_split(fix.ratio)}"
    if fix.dividend:
        share = "for each old share" if doubt.cause is Cause.DIVIDEND_WITH_A_SPLIT else "a share"
        return f"Pay holders {price_text(fix.dividend)} {share}"
    if doubt.is_a_jump:
        return "Keep it as a real move in price"
    return "Pay nothing" if doubt.cause is Cause.LARGE_DIVIDEND else "Leave holdings as they are"
