"""From a security's rows to its series: its kind, its actions, and an open for every day."""

from bisect import bisect_left
from dataclasses import replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import log

from smg.market.gate.series import Series
from smg.market.gate.source_figures import distribution, snap
from smg.market.replay.downloads.evidence import add_evidence
from smg.market.replay.downloads.history import History, note_about
from smg.market.replay.downloads.implied import Adjustment, is_same_split_day, steps_in
from smg.rules.money import TICKS_PER_DOLLAR
from smg.rules.securities import Bar, Kind
from smg.wording import market as wording

# Yahoo keeps 102.10 as 102.099998.
FLOAT_ERROR = Decimal("2e-7")
EXPLAINED_WITHIN = 0.05  # of the price: how near a listed action must come to a step in the adjusted closes


def as_series(history: History) -> Series:
    """What the gate needs of one security in a file."""
    series = Series(history.symbol.removeprefix("^"), _kind(history), history.bars(), notes=history.notes)
    series.volumes = {day: row.volume for day, row in history.days.items() if row.volume is not None}

    _add_listed_actions(series, history)
    listed_dividends = set(series.dividends)
    steps = steps_in(history.days)
    _add_implied_actions(series, steps)
    add_evidence(series, history, steps, listed_dividends)

    if series.kind is Kind.STOCK:
        return _with_every_open(series)
    if "open" not in history.fields:
        series.notes.append(wording.ONLY_CLOSES())
    return replace(series, bars=[bar._replace(open=None) for bar in series.bars])


def _kind(history: History) -> Kind:
    """A mutual fund has one price a day, and no volume."""
    rows = history.days.values()
    if any(row.volume or row.has_range or row.open not in (0, row.close) for row in rows):
        return Kind.STOCK
    opens_are_lost = "open" in history.fields and not any(row.open for row in rows)
    has_fund_symbol = len(history.symbol) == 5 and history.symbol.endswith("X")
    return Kind.STOCK if opens_are_lost and not has_fund_symbol else Kind.FUND


def _add_listed_actions(series: Series, history: History) -> None:
    for day, ratio in sorted(history.splits.items()):
        at = _bar_from(series, day)
        if at:
            series.splits[series.bars[at].day] = ratio

    paid_on = sorted({*history.dividends, *history.capital_gains})
    if paid_on and _allows_for_dividends(history):
        series.notes.append(wording.ADJUSTED_FOR_DIVIDENDS())
        return

    for day in paid_on:
        at = _bar_from(series, day)
        if not at:
            continue
        before = series.bars[at - 1]
        bar = series.bars[at]
        drop = ((before.close or 0) - (bar.close or 0)) / TICKS_PER_DOLLAR
        dividend = float(history.dividends.get(day, 0))
        gain = float(history.capital_gains.get(day, 0))
        paid = snap(distribution(dividend, gain, drop), 6)
        if paid:
            series.dividends[bar.day] = series.dividends.get(bar.day, 0) + paid


def _allows_for_dividends(history: History) -> bool:
    """Whether the closes are adjusted for dividends already. yfinance then leaves out Adj Close."""
    if "close" not in history.fields:
        return True
    if "adjusted close" in history.fields or "dividends" not in history.fields:
        return False
    return history.is_from_yfinance or _has_adjusted_figures(history)


def _has_adjusted_figures(history: History) -> bool:
    """Tells some of yfinance's columns from a teacher's own. Adjusting leaves fractions of a cent in earlier closes."""
    last_paid = max([*history.dividends, *history.capital_gains], default=date.min)
    earlier = [row.close for day, row in history.days.items() if day < last_paid]
    # Under a dollar, shares trade in hundredths of a cent.
    odd = [close for close in earlier if abs(close - round(close, 2 if close >= 1 else 4)) > close * FLOAT_ERROR]
    return len(odd) > len(earlier) / 2


def _bar_from(series: Series, day: date) -> int | None:
    """The place of the first bar on or after the day, unless the day is too early or late to touch any holder."""
    at = bisect_left(series.bars, day, key=lambda bar: bar.day)
    return at if 0 < at < len(series.bars) else None


def _add_implied_actions(series: Series, steps: list[Adjustment]) -> None:
    """Add the splits that the adjusted closes show and the file does not list, and the dividends if it lists none."""
    listed_splits = list(series.splits)
    lists_dividends = bool(series.dividends)
    worked_out = []
    for step in steps:
        listed_part = series.dividends.get(step.day, 0) / TICKS_PER_DOLLAR / step.close_before
        if listed_part and abs(step.left + listed_part - 1) < EXPLAINED_WITHIN:
            continue
        split = step.split()
        if split and not any(is_same_split_day(step.day, day) for day in listed_splits):
            series.splits[step.day] = split
        if not split and step.day in listed_splits and abs(step.left * series.splits[step.day] - 1) < EXPLAINED_WITHIN:
            split = series.splits[step.day]
        if not lists_dividends and (paid := step.dividend(split or Fraction(1))):
            series.dividends[step.day] = paid
            worked_out.append(step.day)
    if worked_out:
        series.notes.append(note_about(worked_out, wording.DIVIDENDS_WORKED_OUT))


def _with_every_open(series: Series) -> Series:
    """A stock needs an open on each day that it trades."""
    bars: list[Bar] = []
    missing = []
    for bar in series.bars:
        if bar.open is None:
            missing.append(bar.day)
            bars.append(bar._replace(open=_left_overnight(series, bars[-1], bar) if bars else bar.close))
        else:
            bars.append(bar)
    if missing:
        note = note_about(missing, wording.NO_OPEN)
        if missing[0] == bars[0].day:
            note = wording.NO_FIRST_OPEN(missing=note)
        series.notes.append(note)
    return replace(series, bars=bars)


def _left_overnight(series: Series, before: Bar, bar: Bar) -> int:
    """The previous close, less the day's dividend, and divided by its split unless the file has done that already."""
    previous = Fraction(before.close or 1)
    close = bar.close or 1
    after_split = previous / series.splits.get(bar.day, 1)
    price = min(after_split, previous, key=lambda reading: abs(log(reading / close)))
    dividend = series.dividends.get(bar.day, 0)
    left = price * (1 - dividend / previous)
    # A dividend too large to be true is the gate's to judge, and must not make a false open.
    is_believable = dividend < previous / 10 or abs(left - close) < abs(price - close)
    return max(round(left if is_believable else price), 1)
