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

from django.utils.translation import gettext as _

from smg.common.tables.cells import parse_count, parse_number, written_mark
from smg.common.tables.reading import Row
from smg.market import calendar
from smg.market.gate.source_figures import snap
from smg.market.replay.downloads.file_names import as_symbol
from smg.market.replay.downloads.layout import Group, PriceTable
from smg.market.replay.file_cells import read_ratio
from smg.rules.facts import Code, Fact
from smg.rules.money import MAX_PRICE_DOLLARS, TICKS_PER_DOLLAR
from smg.rules.securities import Bar
from smg.wording import market as wording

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
    """One security's rows, as the file has them."""

    symbol: str
    fields: set[str]  # those that the file has a column for
    days: dict[date, Day] = field(default_factory=dict)
    dividends: dict[date, Decimal] = field(default_factory=dict)
    capital_gains: dict[date, Decimal] = field(default_factory=dict)
    splits: dict[date, Fraction] = field(default_factory=dict)
    notes: list[Fact] = field(default_factory=list)

    @property
    def is_from_yfinance(self) -> bool:
        """Its closes always allow for splits."""
        return {"dividends", "stock splits"} <= self.fields

    def bars(self) -> list[Bar]:
        return [Bar(day, _ticks(row.open) or None, _ticks(row.close)) for day, row in self.days.items()]


def _ticks(dollars: Decimal) -> int:
    ticks = round(dollars * TICKS_PER_DOLLAR)
    return ticks if ticks % 100 == 0 else int(snap(float(dollars), 4))


def note_about(days: Sequence[date], code: Code) -> Fact:
    return code(count=len(days), first=min(days), last=max(days))


def read_histories(table: PriceTable, most: int) -> list[History]:
    """One for each security in the file, of which there may be at most `most`."""
    found: dict[tuple[int, str], History] = {}
    for row in table:
        for number, group in enumerate(table.groups):
            if len(table.groups) > 1 and _has_ended(row, group):
                continue
            label = group.symbol or row[group.columns.get("symbol", "")].upper()
            if (number, label) not in found:
                if len(found) == most:
                    table.refuse(_("The file holds more than {most} securities.").format(most=most))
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
            _("This day has more than one row. Download daily prices, or tell securities apart in a Symbol column.")
        )
    _read_action_columns(row, columns, day, history)


def _read_action_columns(row: Row, columns: dict[str, str], day: date, history: History) -> None:
    dividend = _amount(row, columns.get("dividend") or columns.get("dividends"))
    if dividend:
        history.dividends[day] = dividend

    gain = _amount(row, columns.get("capital gain"))
    if gain:
        history.capital_gains[day] = gain

    split_column = columns.get("stock splits") or columns.get("split")
    if split_column:
        ratio = _split(row, split_column)
        if ratio not in (0, 1):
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
            row.refuse(_("“{value}” does not give new shares for old, such as 2:1.").format(value=text[:40]))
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
    """The ratio in a column of splits, written as 2:1 or as a factor such as 2. Zero if there is none."""
    written = _written_ratio(row[column])
    if written:
        return written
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
    if len(days) <= 2:
        return
    usual_gap = median((later - day).days for day, later in pairwise(days))
    if usual_gap >= 20:
        table.refuse(_("It has one row a month. Download daily prices."))
    if usual_gap > 4:
        table.refuse(_("It has one row a week. Download daily prices."))


def _keep_trading_days(history: History) -> None:
    """Drop the days without a close or without trading, note that, and put the rest in date order."""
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
        history.notes.append(note_about(closed, wording.EXCHANGE_WAS_CLOSED))
    if unpriced:
        history.notes.append(note_about(unpriced, wording.NO_CLOSE))
