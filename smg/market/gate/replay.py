"""Taking a security's whole history through the gate, with a teacher's answer to each doubt."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction

from django.utils.translation import gettext as _

from smg.market.gate import checks, words
from smg.market.gate.action_fixes import fix_actions
from smg.market.gate.doubts import Cause, Doubt, Fix, Step, fixes
from smg.market.gate.price_fixes import fix_prices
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
    """A history has too many actions and large moves to check."""


@dataclass
class Screened:
    """A history as it comes out of the gate, with the questions that it raised on the way."""

    bars: list[Bar] = field(default_factory=list)
    dividends: dict[date, Price] = field(default_factory=dict)
    splits: dict[date, Fraction] = field(default_factory=dict)
    adjusted_for: list[date] = field(default_factory=list)  # splits that the prices already allow for
    questions: list[Question] = field(default_factory=list)
    real_moves: list[Question] = field(default_factory=list)  # crashes and spikes, which get through unless overruled


def screen(series: Series, answers: Mapping[str, int]) -> Screened:
    """Check and fix a whole history.

    `answers` has the place of the chosen fix by each question's key. Without an answer, the suggested fix is taken.
    """
    timeline = Timeline(series)
    if len(timeline.steps_of_note()) > MAX_STEPS_OF_NOTE or len(series.splits) > MAX_SPLITS:
        raise TooEventful

    questions = Questions(answers)
    fix_actions(timeline, questions)
    fix_prices(timeline, questions)

    screened = Screened()
    fixed_series = timeline.as_series()
    for index in timeline.steps_of_note():
        _judge(index, timeline, fixed_series, questions, screened)

    screened.bars = timeline.bars()
    screened.adjusted_for = sorted(timeline.adjusted_for)
    asked = sorted(questions.asked, key=lambda question: question.day)
    screened.questions = [question for question in asked if question.cause != Cause.JUMP]
    screened.real_moves = [question for question in asked if question.cause == Cause.JUMP]
    return screened


def _judge(index: int, timeline: Timeline, fixed_series: Series, questions: Questions, screened: Screened) -> None:
    """Add one step's dividend and split to `screened`, with the chosen fix for each doubt."""
    step = timeline.step(index)
    if step.day in timeline.adjusted_for and step.dividend:
        step = _in_adjusted_shares(step, timeline.adjusted_for[step.day], timeline, questions)
    verdict = checks.judge(step, fixed_series)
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
        evidence = words.evidence(Doubt(Cause.SPIN_OFF_TWICE, step._replace(ratio=ratio)), timeline.series.source)
        questions.ask(Cause.SPIN_OFF_TWICE, step.day, evidence, [_("Pay nothing: the prices allow for it already")])
        return step._replace(dividend=0)

    expected = checks.expected_dividend(step.day, timeline.series) * ratio
    doubt = Doubt(Cause.DIVIDEND_WITH_A_SPLIT, as_traded, expected)
    amounts = [fix.dividend / ratio for fix in fixes(doubt)]
    choices = [_("Pay {amount} for each new share").format(amount=price_text(amount)) for amount in amounts]
    chosen = questions.ask(doubt.cause, step.day, words.evidence(doubt, timeline.series.source), choices)
    return step._replace(dividend=amounts[chosen])


def _ask(doubt: Doubt, timeline: Timeline, questions: Questions) -> Fix:
    offered = fixes(doubt)
    evidence = words.evidence(doubt, timeline.series.source)
    choices = [words.choice(fix, doubt) for fix in offered]
    chosen = questions.ask(doubt.cause, doubt.step.day, evidence, choices, needs_a_person=doubt.needs_a_person)
    return offered[chosen]
