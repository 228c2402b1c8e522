"""Reading the rows of a price file, for each security in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from smg.market import calendar
from smg.market.gate.source_figures import snap
from smg.market.replay.downloads.file_names import as_symbol
from smg.market.replay.downloads.layout import Group, PriceTable
from smg.market.replay.file_cells import read_ratio
from smg.market.tables.cells import parse_count, parse_number, written_mark
from smg.market.tables.reading import Row
from smg.rules.money import MAX_PRICE_DOLLARS, TICKS_PER_DOLLAR
from smg.rules.securities import Bar

MISSING = {"", "null", "nan", "na", "n/a", "#n/a", "#n/a n/a", "none", "-", "--", "–", "—", ".", "$-", "$ -"}
EVENT = re.compile(r"dividends?|distributions?|capital gains?|(?:stock )?splits?", re.IGNORECASE)
MAX_VOLUME = 10**15
MULTIPLES = {"K": 10**3, "M": 10**6, "B": 10**9}
ZERO = Decimal(0)


class Day(NamedTuple):
    """One row's figures as they are written. Zero stands for one that is missing."""

    open: Decimal
    close: Decimal
    adjusted: Decimal
    volume: int | None
    has_range: bool  # its high and low differ


@dataclass
class History:
    symbol: str
    fields: set[str]  # those that the file has a column for
    days: dict[date, Day] = field(default_factory=dict)
    dividends: dict[date, Decimal] = field(default_factory=dict)
    capital_gains: dict[date, Decimal] = field(default_factory=dict)
    splits: dict[date, Fraction] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @property
    def is_from_yfinance(self) -> bool:
        """Its closes always allow for splits."""
        return {"dividends", "stock splits"} <= self.fields

    def bars(self) -> list[Bar]:
        return [Bar(day, _ticks(row.open) or None, _ticks(row.close)) for day, row in self.days.items()]


def _ticks(dollars: Decimal) -> int:
    ticks = round(dollars * TICKS_PER_DOLLAR)
    return ticks if ticks % 100 == 0 else int(snap(float(dollars), 4))


def count_of_days(days: Sequence[date]) -> str:
    return f"{days[0]}" if len(days) == 1 else f"{len(days):,} days from {min(days)} to {max(days)}"


def read_histories(table: PriceTable, most: int) -> list[History]:
    found: dict[tuple[int, str], History] = {}
    for row in table:
        for number, group in enumerate(table.groups):
            if len(table.groups) > 1 and _has_ended(row, group):
                continue
            label = group.symbol or row[group.columns.get("symbol", "")].upper()
            if (number, label) not in found:
                if len(found) == most:
                    table.refuse(f"The file holds more than {most} securities.")
                found[number, label] = History(as_symbol(label), set(group.columns))
            _read_row(row, group.columns, found[number, label])
    for history in found.values():
        _check_daily(table, history)
        _keep_trading_days(history)
    return list(found.values())


def _has_ended(row: Row, group: Group) -> bool:
    """One of several tables that stand side by side can be shorter than the rest."""
    return not any(row[column] for column in group.columns.values())


def _read_row(row: Row, columns: dict[str, str], history: History) -> None:
    day = row.date(columns["date"])
    event = row[columns["event"]]
    if " " in event and EVENT.search(event) and not _is_price_row(row, columns):
        _read_event(row, event, day, history)
        return
    as_traded = "close" in columns
    figures = Day(
        open=_amount(row, columns.get("open" if as_traded else "adjusted open")),
        close=_amount(row, columns["close" if as_traded else "adjusted close"]),
        adjusted=_amount(row, columns.get("adjusted close")),
        volume=_volume(row, columns.get("volume")),
        has_range=row[columns.get("high", "")] != row[columns.get("low", "")],
    )
    if history.days.setdefault(day, figures) != figures:
        row.refuse(
            "This day has more than one row. Download daily prices, or tell securities apart in a Symbol column."
        )
    if dividend := _amount(row, columns.get("dividend") or columns.get("dividends")):
        history.dividends[day] = dividend
    if gain := _amount(row, columns.get("capital gain")):
        history.capital_gains[day] = gain
    split_column = columns.get("stock splits") or columns.get("split")
    if split_column and (ratio := _split(row, split_column)) not in (0, 1):
        history.splits[day] = ratio


def _is_price_row(row: Row, columns: dict[str, str]) -> bool:
    """The cell after the date may be a remark, or a name such as Dividend Growth Fund."""
    close = row[columns.get("close") or columns["adjusted close"]]
    return close.lower() not in MISSING and not EVENT.search(close)


def _read_event(row: Row, text: str, day: date, history: History) -> None:
    """Such as "0.25 Dividend" or "4:1 Stock Splits"."""
    figure = EVENT.sub("", text).strip(" :")
    if "split" in text.lower():
        ratio = _written_ratio(figure)
        if ratio is None:
            row.refuse(f"“{text[:40]}” does not give new shares for old, such as 2:1.")
        history.splits[day] = ratio
    else:
        paid = history.capital_gains if "gain" in text.lower() else history.dividends
        amount = _amount(Row(row.table, row.line, {"dividend": figure}), "dividend")
        # Tables pasted from overlapping pages repeat a row.
        if paid.get(day) != amount:
            paid[day] = paid.get(day, ZERO) + amount


def _amount(row: Row, column: str | None) -> Decimal:
    if column is None or row[column].lower() in MISSING:
        return ZERO
    return row.number(column, 0, MAX_PRICE_DOLLARS, None)


def _volume(row: Row, column: str | None) -> int | None:
    """No money depends on it, so one that cannot be read is only left out."""
    text = row[column] if column else ""
    if not text:
        return None
    multiple = MULTIPLES.get(text[-1].upper())
    try:
        shares = parse_number(text[:-1], written_mark(text)) * multiple if multiple else parse_count(text)
    except ValueError:
        return None
    return int(shares) if 0 <= shares <= MAX_VOLUME else None


def _written_ratio(text: str) -> Fraction | None:
    return read_ratio(re.sub(r"/|[ -]for[ -]", ":", text))


def _split(row: Row, column: str) -> Fraction:
    if ratio := _written_ratio(row[column]):
        return ratio
    factor = _amount(row, column)
    if not factor:
        return Fraction(0)
    # A third is written 0.3333, or with more threes.
    exact = Fraction(factor)
    simple = exact.limit_denominator(1000) if exact >= 1 else 1 / (1 / exact).limit_denominator(100)
    rounding = Fraction(10) ** min(int(factor.as_tuple().exponent), -3)
    whole_shares = 1 / Fraction(round(1 / exact)) if exact < 1 else Fraction(round(exact))
    return next((ratio for ratio in (whole_shares, simple) if abs(ratio - exact) < rounding), exact)


def _check_daily(table: PriceTable, history: History) -> None:
    days = sorted(history.days)
    if len(days) > 2 and (gap := median((later - day).days for day, later in pairwise(days))) > 4:
        table.refuse(f"It has one row a {'week' if gap < 20 else 'month'}. Download daily prices.")


def _keep_trading_days(history: History) -> None:
    """Also puts them in date order."""
    kept: dict[date, Day] = {}
    closed = []
    unpriced = []
    for day, figures in sorted(history.days.items()):
        is_open = calendar.FIRST_DAY <= day <= calendar.LAST_DAY and calendar.session_on(day)
        is_priced = figures.close * TICKS_PER_DOLLAR >= 1
        if is_open and is_priced:
            kept[day] = figures
        elif is_priced:
            closed.append(day)
        elif is_open and (kept or figures.open):
            unpriced.append(day)
    history.days = kept
    if closed:
        history.notes.append(f"Left out, as the exchange's calendar has no trading then: {count_of_days(closed)}.")
    if unpriced:
        history.notes.append(f"There is no close for {count_of_days(unpriced)}, so nothing trades then.")
