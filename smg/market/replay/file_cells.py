"""The symbols, dates, prices and ratios in a market's files. Each reader refuses the file at a bad cell."""

import re
from datetime import date
from decimal import Decimal
from fractions import Fraction

from django.utils import dateformat
from django.utils.translation import gettext as _

from smg.common.tables.reading import Row
from smg.market import calendar
from smg.market.view.market_view import clean_symbol
from smg.rules.money import MAX_PRICE_DOLLARS, TICKS_PER_DOLLAR

SYMBOL = re.compile(r"[A-Z0-9^][A-Z0-9.^_=-]{0,15}")
# A spreadsheet takes 2:1 for a time of day, and saves it as 02:01:00.
RATIO = re.compile(r"(\d{1,7}(?:\.\d{1,6})?) ?: ?(\d{1,7}(?:\.\d{1,6})?)(?::00)?(?: AM)?", re.ASCII)
LOWEST_PRICE = Decimal("0.0001")
MAX_COUNT = 10**15  # of shares traded, or of dollars in a market cap


def read_symbol(row: Row, column: str = "symbol") -> str:
    symbol = clean_symbol(row.text(column))
    if not SYMBOL.fullmatch(symbol):
        row.refuse_cell(column, _("The {column} “{value}” must be up to 16 letters, digits, dots or dashes."))
    return symbol


def trading_day(row: Row) -> date:
    """The row's date, which must be a day on which the exchange was open."""
    day = row.date("date")
    if not calendar.FIRST_DAY <= day <= calendar.LAST_DAY:
        sentence = _("The {column} “{value}” must be from {low} to {high}.")
        row.refuse_cell("date", sentence, low=calendar.FIRST_DAY.year, high=calendar.LAST_DAY.year)
    if not calendar.session_on(day):
        sentence = _("The New York Stock Exchange was closed on {day}. Correct or remove this row.")
        row.refuse(sentence.format(day=dateformat.format(day, "l, F d, Y")))
    return day


def read_price(row: Row, column: str) -> int:
    """In ten-thousandths of a dollar."""
    dollars = row.number(column, LOWEST_PRICE, MAX_PRICE_DOLLARS, places=4)
    return int(dollars * TICKS_PER_DOLLAR)


def read_ratio(text: str) -> Fraction | None:
    """New shares for each old one, from text such as 2:1. None if the text is no such ratio."""
    parts = RATIO.fullmatch(text)
    if parts is None:
        return None
    new = Fraction(parts[1])
    old = Fraction(parts[2])
    return new / old if new and old else None
