"""Actions that the feed reports after their day's price has been stored."""

from dataclasses import replace
from datetime import date
from fractions import Fraction

from smg.market.gate import checks, dividends, splits
from smg.market.gate.doubts import Cause, Fix, Step, fixes
from smg.market.gate.splits import NO_SPLIT
from smg.market.gate.timeline import Timeline
from smg.market.live.record import SecurityRecord
from smg.market.settlements import SAME_EVENT_WITHIN
from smg.rules.schedule import Point
from smg.rules.securities import Action, ActionKind


def take_late(record: SecurityRecord, ex_date: date, new: Fix, point: Point) -> None:
    """Judge a late action by the stored prices around its ex-date, with all else that is reported for that day."""
    series = record.recent()
    timeline = Timeline(replace(series, dividends={}))
    about = min(ex_date, record.priced_on)
    if not timeline.covers(about):
        return

    step = timeline.step(timeline.where_it_shows(about, new.ratio, SAME_EVENT_WITHIN))
    step = step._replace(dividend=record.history.dividends.get(ex_date, 0))
    step = step._replace(ratio=record.history.splits.get(ex_date, NO_SPLIT))
    verdict = checks.judge(step, series)
    if checks.is_one_spin_off(step) and not (new.dividend and new.ratio != NO_SPLIT):
        return  # its other listing has been dealt with

    if new.ratio != NO_SPLIT:
        _take_late_split(record, step, verdict, point, was_paid=not new.dividend)
    if new.dividend:
        record.hold([doubt for doubt in verdict.doubts if doubt.cause is Cause.LARGE_DIVIDEND], point)
        paid = verdict.dividend_as_settled
        if paid and not record.suspensions.explain_by_dividend(ex_date, paid):
            record.store(Action(ex_date, record.security.pk, ActionKind.DIVIDEND, paid), point)


def _take_late_split(
    record: SecurityRecord, step: Step, verdict: checks.Verdict, point: Point, *, was_paid: bool
) -> None:
    if verdict.ratio != NO_SPLIT:
        right_dividend = verdict.dividend_as_settled
        was_paid_wrongly = was_paid and right_dividend != step.dividend
        record.suspensions.confirm_late_split(step, point, right_dividend if was_paid_wrongly else 0)

    for doubt in verdict.doubts:
        if doubt.cause is not Cause.SPLIT:
            continue
        by_price = fixes(doubt)[0].ratio
        if by_price not in (NO_SPLIT, step.ratio) and not record.suspensions.is_held_near(step.day):
            # Teams have traded since, so only a restatement can be right. Feed and price agree that it split.
            record.suspensions.confirm_late_split(step._replace(ratio=by_price), point)
        else:
            record.hold([doubt], point)


def showed_earlier(record: SecurityRecord, ratio: Fraction, price: int | None) -> bool:
    """Whether a split is dated a little after the day on which the price moved."""
    if not record.bars or not price or ratio == NO_SPLIT or splits.is_shown(record.last_price, price, ratio):
        return False
    timeline = Timeline(record.recent())
    index = timeline.where_it_shows(record.priced_on, ratio, SAME_EVENT_WITHIN)
    return index > 0 and splits.matches(timeline.prices[index - 1], timeline.prices[index], ratio)


def take_late_gains(record: SecurityRecord, point: Point) -> None:
    """Pay a fund's capital gain that was added to its dividend days later, if the price showed both."""
    for ex_date, total in record.history.dividends.items():
        same_day = [action for action in record.stored if action.ex_date == ex_date]
        paid = sum(action.amount for action in same_day if action.kind is ActionKind.DIVIDEND)
        if not paid or total < paid * dividends.SAME_AMOUNT or record.history.splits or ex_date >= point.day:
            continue
        timeline = Timeline(record.recent())
        if timeline.covers(ex_date):
            step = timeline.step(timeline.first_on(ex_date))
            if dividends.is_shown(total - paid, step.before - paid, step.after):
                record.store(Action(ex_date, record.security.pk, ActionKind.DIVIDEND, total - paid), point)
